/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-symbol-conventions.h"

#include <string.h>

/* Each list is in lower case, with a space on both sides of every symbol. */
static const char *const markers_by_rank[] = {
  [1] = " 1 ",
  [2] = " 2 start begin départ depart début debut entrée entree entrance ",
  [3] = " d p i @ ",
  [4] = " s ",
  [5] = " a ",
  [MM_RANK_UNKNOWN] = "",
  [7] = " 3 e g f b t z $ end exit goal finish arrivée arrivee sortie fin ",
};

static const char solids[] = " # █ ▓ ■ ⬛ wall mur ";
static const char obstacles[] = " x * + % @ w 1 ";
static const char items[] = " c k $ ";
static const char marks[] = " 4 . · • v ^ < > ← ↑ → ↓ ";
static const char floors[] = "   0 . _ - = o · □ ░ ⬜ path free open floor false faux none ";
static const char traces[] = " 4 0 . · • o * + x v ^ < > ← ↑ → ↓ ";
static const char strokes[] = " + - | _ ";

static gboolean
is_box_drawing (gunichar character)
{
  return character >= 0x2500 && character <= 0x257f;
}

MmSymbolConventions
mm_symbol_get_conventions (const char *symbol)
{
  g_autofree char *lower = g_utf8_casefold (symbol, -1);
  g_autofree char *key = g_strconcat (" ", lower, " ", NULL);
  MmSymbolConventions conventions = {
    .solid = strstr (solids, key) != NULL,
    .obstacle = strstr (obstacles, key) != NULL,
    .item = strstr (items, key) != NULL,
    .mark = strstr (marks, key) != NULL,
    .floor = strstr (floors, key) != NULL,
    .trace = strstr (traces, key) != NULL,
    .stroke = strstr (strokes, key) != NULL || is_box_drawing (g_utf8_get_char (symbol)),
  };

  for (int rank = 1; rank < (int) G_N_ELEMENTS (markers_by_rank); rank++)
    if (strstr (markers_by_rank[rank], key) != NULL)
      conventions.rank = rank;

  return conventions;
}

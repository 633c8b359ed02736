/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What is usually meant by a symbol, whatever maze it is in. */
typedef struct
{
  int rank;       /* among markers: of two, the lower is the start; 0 if it is not known as one */
  gboolean solid; /* so plainly a wall that it is one even where the border is open */
  gboolean floor;
  gboolean trace;  /* marks a path on the floor */
  gboolean stroke; /* one of several that draw walls together */
} MmSymbolConventions;

/* The rank of a marker that is not known. Alone, one of a lower rank is a start. */
#define MM_RANK_UNKNOWN 6

/* Looks up @symbol, in either letter case. */
MmSymbolConventions mm_symbol_get_conventions (const char *symbol);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-lab-flood.h"

#include <glib/gi18n.h>

#include "mm-field.h"

MmGridDiagram *
mm_lab_flood_run (const MmGridDiagram *board)
{
  g_autoptr (MmLayout) layout = mm_grid_diagram_to_layout (board);
  MmGridDiagram *flooded = mm_grid_diagram_copy (board);
  MmMove move = { .cell = { board->cell.column, board->cell.row }, .kind = MM_MOVE_REVEAL };
  g_auto (MmField) field;

  mm_field_init (&field, layout->size);
  field.layout = layout;
  mm_field_play (&field, &move);
  for (int i = 0; i < mm_grid_diagram_get_size (board); i++)
    if (mm_tile_is_number (field.tiles[i]))
      flooded->symbols[i] = (char) ('0' + field.tiles[i]);

  return flooded;
}

void
mm_lab_flood_set_state (MmGridDiagram *board, MmMazeCell cell, int state)
{
  char symbol = mm_grid_diagram_get (board, cell);
  const char *symbols = symbol == '*' || symbol == '@' ? "@@@@@@@@@*@" : "012345678#?";

  mm_grid_diagram_set (board, cell, symbols[MIN ((guint) state, 10)]);
}

const char *
mm_lab_flood_explain (char symbol, char expected)
{
  if (symbol == '#')
    return _("The flood stops too soon: it must open all eight neighbours of every 0.");
  if (!g_ascii_isdigit (expected))
    return _("The flood goes too far: it must go on only from a 0, and never round an edge.");

  return _("The state of an open cell must be its number of neighbouring mines.");
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-numbers.h"

typedef struct
{
  int unopened;
  int flags;
} Surroundings;

static Surroundings
count_around (MmBoard *board, MmCell cell)
{
  MmBoardSize size = mm_board_get_size (board);
  const guint8 *tiles = mm_board_get_tiles (board);
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (cell, size.width, size.height, neighbors);
  Surroundings around = { 0 };

  for (int i = 0; i < count; i++)
    {
      MmTile tile = tiles[neighbors[i].y * size.width + neighbors[i].x];

      around.unopened += !mm_tile_is_number (tile);
      around.flags += tile == MM_TILE_FLAG;
    }

  return around;
}

gboolean
mm_number_is_finished (MmBoard *board, MmCell cell)
{
  MmTile tile = mm_board_get_tile (board, cell);
  Surroundings around;

  if (tile == MM_TILE_ZERO || !mm_tile_is_number (tile))
    return FALSE;

  around = count_around (board, cell);
  return around.flags == (int) tile && around.unopened == (int) tile;
}

static gboolean
is_proved_mine (MmBoard *board, MmCell cell)
{
  MmBoardSize size = mm_board_get_size (board);
  const guint8 *tiles = mm_board_get_tiles (board);
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (cell, size.width, size.height, neighbors);

  for (int i = 0; i < count; i++)
    {
      MmTile tile = tiles[neighbors[i].y * size.width + neighbors[i].x];

      if (mm_tile_is_number (tile) && count_around (board, neighbors[i]).unopened == (int) tile)
        return TRUE;
    }

  return FALSE;
}

/* A change affects the numbers next to it, and they the cells next to them. */
GArray *
mm_numbers_list_flags (MmBoard *board, MmCellRect changed)
{
  MmBoardSize size = mm_board_get_size (board);
  const guint8 *tiles = mm_board_get_tiles (board);
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (MmMove));

  for (int y = MAX (changed.y - 2, 0); y < MIN (changed.y + changed.height + 2, size.height); y++)
    for (int x = MAX (changed.x - 2, 0); x < MIN (changed.x + changed.width + 2, size.width); x++)
      {
        MmMove mark = { .kind = MM_MOVE_MARK, .cell = { x, y } };
        MmTile tile = tiles[y * size.width + x];

        if (!mm_tile_can_be_revealed (tile) || !is_proved_mine (board, mark.cell))
          continue;

        /* A question mark takes one mark to remove before the next can place the flag. */
        if (tile == MM_TILE_QUESTION)
          g_array_append_val (marks, mark);
        g_array_append_val (marks, mark);
      }

  return marks;
}

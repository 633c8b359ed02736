/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-grids.h"

#include <string.h>

static const char symbols[] = ".#SE";

static MmMazeCell
pick_cell (const MmMazeGrid *grid, MmRandom *random)
{
  return mm_maze_grid_cell (grid, mm_random_below (random, (guint32) mm_maze_grid_get_size (grid)));
}

MmMazeGrid *
mm_test_draw_grid (const char *drawing)
{
  g_auto (GStrv) rows = g_strsplit (drawing, "/", -1);
  MmMazeGrid *grid =
      mm_maze_grid_new ((int) g_strv_length (rows), (int) strlen (rows[0]), MM_BLOCK_FREE);

  for (int row = 0; row < grid->rows; row++)
    {
      g_assert_cmpint (strspn (rows[row], symbols), ==, grid->columns);
      for (int column = 0; column < grid->columns; column++)
        mm_maze_grid_set (grid, (MmMazeCell){ row, column },
                          strchr (symbols, rows[row][column]) - symbols);
    }

  return grid;
}

void
mm_test_assert_drawing (const MmMazeGrid *grid, const char *drawing)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      if (i > 0 && i % grid->columns == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, symbols[grid->blocks[i]]);
    }

  g_assert_cmpstr (text->str, ==, drawing);
}

MmMazeGrid *
mm_test_scatter_grid (MmRandom *random, int max_side)
{
  static const int exit_counts[] = { 0, 1, 1, 1, 1, 2, 3, 30 };
  int rows = 1 + (int) mm_random_below (random, max_side);
  int columns = 1 + (int) mm_random_below (random, max_side);
  guint32 density = mm_random_below (random, 45);
  MmMazeGrid *grid = mm_maze_grid_new (rows, columns, MM_BLOCK_FREE);

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    if (mm_random_below (random, 100) < density)
      grid->blocks[i] = MM_BLOCK_WALL;

  for (int i = exit_counts[mm_random_below (random, G_N_ELEMENTS (exit_counts))]; i > 0; i--)
    mm_maze_grid_set (grid, pick_cell (grid, random), MM_BLOCK_EXIT);
  mm_maze_grid_set (grid, pick_cell (grid, random), MM_BLOCK_START);

  return grid;
}

MmMazeGrid *
mm_test_winding_grid (int side)
{
  MmMazeGrid *grid = mm_maze_grid_new (side, side, MM_BLOCK_FREE);

  g_assert_cmpint (side % 4, ==, 1);
  for (int row = 1; row < side; row += 2)
    memset (grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ row, row % 4 == 3 }),
            MM_BLOCK_WALL, side - 1);

  mm_maze_grid_set (grid, (MmMazeCell){ 0, 0 }, MM_BLOCK_START);
  mm_maze_grid_set (grid, (MmMazeCell){ side - 1, side - 1 }, MM_BLOCK_EXIT);
  return grid;
}

MmMazeCell
mm_test_find_start (const MmMazeGrid *grid)
{
  MmMazeCell start;

  g_assert_true (mm_maze_grid_find (grid, MM_BLOCK_START, &start));
  return start;
}

int *
mm_test_flood (const MmMazeGrid *grid, MmMazeCell from)
{
  gsize size = mm_maze_grid_get_size (grid);
  g_autofree MmMazeCell *queue = g_new (MmMazeCell, size);
  int *moves = memset (g_new (int, size), -1, size * sizeof (int));
  gsize length = 0;

  queue[length++] = from;
  moves[mm_maze_grid_index (grid, from)] = 0;
  for (gsize i = 0; i < length; i++)
    for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
      {
        MmMazeCell next = mm_maze_cell_step (queue[i], way);

        if (mm_maze_grid_is_open (grid, next) && moves[mm_maze_grid_index (grid, next)] < 0)
          {
            moves[mm_maze_grid_index (grid, next)] = moves[mm_maze_grid_index (grid, queue[i])] + 1;
            queue[length++] = next;
          }
      }

  return moves;
}

void
mm_test_assert_way_out (const MmMazeGrid *grid, MmMazeCell from, const MmMazePath *path)
{
  g_autofree guint8 *seen = g_malloc0 (mm_maze_grid_get_size (grid));
  MmMazeCell cell = from;

  g_assert_nonnull (path);
  g_assert_true (mm_maze_cell_equal (mm_maze_path_get_cell (path, 0), from));
  for (guint move = 0; move < mm_maze_path_get_moves (path); move++)
    {
      seen[mm_maze_grid_index (grid, cell)] = TRUE;
      cell = mm_maze_cell_step (cell, mm_maze_path_get_direction (path, move));
      g_assert_true (mm_maze_grid_is_open (grid, cell));
      g_assert_false (seen[mm_maze_grid_index (grid, cell)]);
    }

  g_assert_cmpint (mm_maze_grid_get (grid, cell), ==, MM_BLOCK_EXIT);
}

void
mm_test_assert_same_path (const MmMazePath *a, const MmMazePath *b)
{
  g_assert_true (mm_maze_cell_equal (mm_maze_path_get_end (a), mm_maze_path_get_end (b)));
  g_assert_cmpuint (mm_maze_path_get_moves (a), ==, mm_maze_path_get_moves (b));
  for (guint move = 0; move < mm_maze_path_get_moves (a); move++)
    g_assert_cmpint (mm_maze_path_get_direction (a, move), ==,
                     mm_maze_path_get_direction (b, move));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-logic.h"

static guint64
get_neighborhood (const MmPosition *position, int cell)
{
  int neighbors[8];
  guint64 set = 0;

  for (int i = mm_position_get_neighbors (position, cell, neighbors); i-- > 0;)
    set |= MM_TEST_CELL (neighbors[i]);

  return set;
}

static guint64
select_cells (const MmPosition *position, int lowest, int highest)
{
  guint64 set = 0;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (position->cells[cell] >= lowest && position->cells[cell] <= highest)
      set |= MM_TEST_CELL (cell);

  return set;
}

MmTestCertain
mm_test_find_certain (const MmPosition *position, guint64 numbers, gboolean with_count)
{
  guint64 given = select_cells (position, MM_POSITION_MINE, MM_POSITION_MINE);
  guint64 varied = with_count ? MM_TEST_ALL_CELLS : 0;
  guint64 neighborhoods[64];
  int values[64];
  int count = 0;
  MmTestCertain certain;
  guint64 mines = 0;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (mm_position_is_open (position, cell) && (numbers & MM_TEST_CELL (cell)))
      {
        neighborhoods[count] = get_neighborhood (position, cell);
        varied |= neighborhoods[count];
        values[count++] = position->cells[cell];
      }

  varied &= select_cells (position, MM_POSITION_COVERED, MM_POSITION_COVERED);
  certain = (MmTestCertain){ varied, varied };
  do
    {
      gboolean fits = !with_count || __builtin_popcountll (mines | given) == position->mine_count;

      for (int i = 0; fits && i < count; i++)
        fits = __builtin_popcountll ((mines | given) & neighborhoods[i]) == values[i];
      if (fits)
        certain = (MmTestCertain){ certain.safe & ~mines, certain.mines & mines };

      mines = (mines - varied) & varied;
    }
  while (mines != 0);

  return certain;
}

MmTestCertain
mm_test_find_certain_by (const MmPosition *position, int size)
{
  guint64 open = select_cells (position, 0, 8);
  MmTestCertain all = { 0, 0 };

  for (guint64 numbers = open; numbers != 0; numbers = (numbers - 1) & open)
    if (__builtin_popcountll (numbers) <= size)
      {
        MmTestCertain some = mm_test_find_certain (position, numbers, FALSE);

        all = (MmTestCertain){ all.safe | some.safe, all.mines | some.mines };
      }

  return all;
}

MmPosition *
mm_test_scatter_position (MmRandom *random, MmLayout **layout)
{
  static const MmCell shapes[] = { { 4, 4 }, { 5, 3 }, { 3, 5 }, { 8, 2 }, { 1, 12 }, { 6, 3 } };
  MmCell shape = shapes[mm_random_below (random, G_N_ELEMENTS (shapes))];
  MmBoardSize size = { shape.x, shape.y, 2 + (int) mm_random_below (random, 5) };
  MmPosition *position = mm_position_new (size.width, size.height, size.mines);
  guint32 percent_open = 30 + mm_random_below (random, 40);

  *layout = mm_layout_new_random (size, MM_RULE_SAFE, (MmCell){ 0, 0 }, random);
  for (int cell = 1; cell < mm_position_get_size (position); cell++)
    {
      int value = (*layout)->cells[cell];

      /* Zeros stay covered, or most positions would be easy. */
      if (value != MM_LAYOUT_MINE && value != 0 && mm_random_below (random, 100) < percent_open)
        position->cells[cell] = value;
    }

  return position;
}

MmPosition *
mm_test_sketch_position (const char *rows, int mines)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  MmPosition *position =
      mm_position_new ((int) strlen (lines[0]), (int) g_strv_length (lines), mines);

  for (int y = 0; y < position->height; y++)
    for (int x = 0; x < position->width; x++)
      if (g_ascii_isdigit (lines[y][x]))
        position->cells[y * position->width + x] = g_ascii_digit_value (lines[y][x]);

  return position;
}

guint8 *
mm_test_sketch_flags (const char *rows)
{
  guint8 *flags = g_malloc (strlen (rows));

  for (gsize cell = 0; *rows != '\0'; rows++)
    if (*rows != '/')
      flags[cell++] = *rows == 'F';

  return flags;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every text format of mazes. Whatever is read must be a sound maze, and be read again once
 * written. */

#include "mm-maze-format.h"

#define MAX_REWRITTEN_BLOCKS 10000

static void
check_reading (const MmParsedMaze *reading, const MmMazeFormat *format)
{
  const MmMazeGrid *grid = reading->grid;
  g_autofree char *guesses = mm_parsed_maze_describe (reading);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GPtrArray) again = NULL;
  MmMazeCell start;

  g_assert_true (guesses == NULL || g_utf8_validate (guesses, -1, NULL));
  g_assert_true (reading->name == NULL || g_utf8_validate (reading->name, -1, NULL));
  g_assert_false (mm_maze_grid_find (grid, MM_BLOCK_START, &start) &&
                  mm_maze_grid_find_next (grid, MM_BLOCK_START, &start));

  if (mm_maze_grid_get_size (grid) > MAX_REWRITTEN_BLOCKS || grid->tiling != NULL)
    return;

  text = format->write (grid, reading->name);
  again = mm_maze_read_text (text, NULL, NULL, NULL);
  g_assert_true (again != NULL &&
                 mm_maze_grid_equal (grid, ((MmParsedMaze *) again->pdata[0])->grid));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const MmMazeFormat *writers[] = { &mm_maze_format_digits, &mm_maze_format_csv,
                                    &mm_maze_format_python };
  MmMazeSymbols imposed = { (char *) "#", NULL, (char *) "S" };
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mazes = mm_maze_read_text (
      bytes, size % 8 == 7 ? &(MmMazeReadOptions){ imposed } : NULL, NULL, &error);

  g_assert_true (mazes != NULL ? error == NULL && mazes->len > 0
                               : g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; mazes != NULL && i < mazes->len; i++)
    check_reading (mazes->pdata[i], writers[size % G_N_ELEMENTS (writers)]);

  return 0;
}

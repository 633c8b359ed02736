/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-reading.h"

#include "mm-test.h"

char *
mm_test_spell_grid (const MmMazeGrid *grid)
{
  GString *digits = g_string_new (NULL);

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      if (i > 0 && i % (gsize) grid->columns == 0)
        g_string_append_c (digits, '/');
      g_string_append_c (digits, (char) ('0' + grid->blocks[i]));
    }

  return g_string_free (digits, FALSE);
}

MmParsedMaze *
mm_test_read_maze_text (const char *text)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mazes = mm_maze_read_text (bytes, NULL, NULL, &error);

  if (mazes == NULL)
    g_error ("%s\n%s", error->message, text);
  g_assert_cmpuint (mazes->len, ==, 1);

  return g_ptr_array_steal_index (mazes, 0);
}

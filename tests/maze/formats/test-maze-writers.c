/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-random.h"
#include "mm-test-reading.h"

static char *
write_text (const MmMazeFormat *format, const MmMazeGrid *grid, const char *name)
{
  g_autoptr (GBytes) bytes = format->write (grid, name);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_reads_back (const MmMazeGrid *grid)
{
  for (gsize i = 0; mm_maze_formats[i] != NULL; i++)
    if (!mm_maze_formats[i]->holds_rooms)
      {
        g_autofree char *text = write_text (mm_maze_formats[i], grid, NULL);
        g_autoptr (MmParsedMaze) reading = mm_test_read_maze_text (text);
        g_autofree char *guesses = mm_parsed_maze_describe (reading);

        if (!mm_maze_grid_equal (reading->grid, grid))
          g_error ("Misread:\n%s", text);
        g_assert_null (guesses);
      }
}

static void
test_any_grid_reads_back (void)
{
  for (guint64 stream = 0; stream < (g_test_thorough () ? 300000 : 4000); stream++)
    {
      MmRandom random;
      g_autoptr (MmMazeGrid) grid = NULL;
      guint32 longest = stream % 4 == 0 ? 24 : 5;
      guint32 density;
      guint32 size;
      int rows;

      mm_random_init (&random, 4, stream);
      rows = 1 + (int) mm_random_below (&random, longest);
      grid = mm_maze_grid_new (rows, 1 + (int) mm_random_below (&random, longest), MM_BLOCK_FREE);
      size = (guint32) mm_maze_grid_get_size (grid);
      density = mm_random_below (&random, 6);

      for (guint32 i = 0; i < size; i++)
        grid->blocks[i] = mm_random_below (&random, 5) < density;
      for (guint32 exits = mm_random_below (&random, stream % 7 == 0 ? size : 4); exits > 0;
           exits--)
        grid->blocks[mm_random_below (&random, size)] = MM_BLOCK_EXIT;
      if (mm_random_below (&random, 4) > 0)
        grid->blocks[mm_random_below (&random, size)] = MM_BLOCK_START;

      assert_reads_back (grid);
    }
}

static void
test_longest_sides_read_back (void)
{
  g_autoptr (MmMazeGrid) wide = mm_maze_grid_new (3, MM_MAZE_MAX_SIDE, MM_BLOCK_WALL);
  g_autoptr (MmMazeGrid) tall = mm_maze_grid_new (MM_MAZE_MAX_SIDE, 3, MM_BLOCK_FREE);

  assert_reads_back (wide);
  assert_reads_back (tall);
}

static void
test_usual_maze_is_written_plainly (void)
{
  g_autoptr (MmParsedMaze) reading = mm_test_read_maze_text ("###\nS E\n###");
  g_autofree char *digits = write_text (&mm_maze_format_digits, reading->grid, "lab");
  g_autofree char *csv = write_text (&mm_maze_format_csv, reading->grid, "lab");
  g_autofree char *python = write_text (&mm_maze_format_python, reading->grid, "Mon été");

  g_assert_cmpstr (digits, ==, "111\n203\n111\n");
  g_assert_cmpstr (csv, ==, "1,1,1\n2,0,3\n1,1,1\n");
  g_assert_cmpstr (python, ==, "Mon_ete = [\n    [1, 1, 1],\n    [2, 0, 3],\n    [1, 1, 1],\n]\n");
}

static void
test_variable_is_always_valid_python (void)
{
  const char *names[] = { NULL, "", "3d", "class", "None", "迷路" };
  g_autoptr (MmParsedMaze) reading = mm_test_read_maze_text ("###\nS E\n###");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *python = write_text (&mm_maze_format_python, reading->grid, names[i]);

      g_assert_true (g_str_has_prefix (python, "maze = ["));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/writing/any-grid-reads-back", test_any_grid_reads_back);
  g_test_add_func ("/writing/longest-sides-read-back", test_longest_sides_read_back);
  g_test_add_func ("/writing/usual-maze-is-written-plainly", test_usual_maze_is_written_plainly);
  g_test_add_func ("/writing/variable-is-always-valid-python",
                   test_variable_is_always_valid_python);

  return g_test_run ();
}

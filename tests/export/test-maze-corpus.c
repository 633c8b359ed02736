/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mm-maze-file.h"
#include "mm-maze-shortest.h"
#include "mm-test.h"

enum
{
  FIELD_FILE,
  FIELD_NAME,
  FIELD_ROWS,
  FIELD_COLUMNS,
  FIELD_START,
  FIELD_EXITS,
  FIELD_MOVES,
  N_FIELDS,
};

static char *
list_cells (const MmMazeGrid *grid, MmBlock block)
{
  GString *list = g_string_new (NULL);
  MmMazeCell cell;

  for (gboolean more = mm_maze_grid_find (grid, block, &cell); more;
       more = mm_maze_grid_find_next (grid, block, &cell))
    g_string_append_printf (list, "%s%d,%d", list->len > 0 ? ";" : "", cell.row, cell.column);

  return g_string_free (list, FALSE);
}

static MmMazeCell
parse_cell (const char *text)
{
  return (MmMazeCell){ (int) g_ascii_strtoll (text, NULL, 10),
                       (int) g_ascii_strtoll (strchr (text, ',') + 1, NULL, 10) };
}

static char *
summarize (MmMazeGrid *grid, MmMazeCell from)
{
  g_autofree char *start = list_cells (grid, MM_BLOCK_START);
  g_autofree char *exits = list_cells (grid, MM_BLOCK_EXIT);
  g_autoptr (MmMazePath) path = NULL;
  g_autofree char *moves = NULL;

  mm_maze_find_shortest (grid, from, &path, NULL, NULL);
  moves = path != NULL ? g_strdup_printf ("%u", mm_maze_path_get_moves (path)) : g_strdup ("none");

  return g_strdup_printf ("%d %d %s %s %s", grid->rows, grid->columns, start, exits, moves);
}

static void
check_row (const char *folder, char **fields)
{
  g_autofree char *path = g_build_filename (folder, fields[FIELD_FILE], NULL);
  g_autoptr (GBytes) bytes = mm_test_read (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, &error);
  g_autofree char *expected =
      g_strjoin (" ", fields[FIELD_ROWS], fields[FIELD_COLUMNS], fields[FIELD_START],
                 fields[FIELD_EXITS], fields[FIELD_MOVES], NULL);
  g_autofree char *found = NULL;
  MmParsedMaze *reading;

  g_test_message ("%s", fields[FIELD_FILE]);
  g_assert_no_error (error);

  reading = mazes->pdata[0];
  for (guint i = 1; i < mazes->len && g_strcmp0 (reading->name, fields[FIELD_NAME]) != 0; i++)
    reading = mazes->pdata[i];
  if (!g_str_equal (fields[FIELD_NAME], "-"))
    g_assert_cmpstr (reading->name, ==, fields[FIELD_NAME]);

  if (g_str_has_suffix (path, ".map"))
    {
      g_assert_cmpstr (mm_maze_describe_missing_ends (reading->grid), ==,
                       "The maze has no start and no exit.");
      mm_maze_grid_set (reading->grid, parse_cell (fields[FIELD_START]), MM_BLOCK_START);
      mm_maze_grid_set (reading->grid, parse_cell (fields[FIELD_EXITS]), MM_BLOCK_EXIT);
    }

  found = summarize (reading->grid, parse_cell (fields[FIELD_START]));
  g_assert_cmpstr (found, ==, expected);
}

static void
test_every_maze_is_as_expected (void)
{
  g_autofree char *folder = mm_test_corpus_path ("mazes");
  g_autofree char *path = NULL;
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  if (folder == NULL)
    return;

  path = g_build_filename (folder, "expected.tsv", NULL);
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);

  for (gsize i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      g_assert_cmpuint (g_strv_length (fields), >=, N_FIELDS);
      check_row (folder, fields);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/corpus/every-maze-is-as-expected", test_every_maze_is_as_expected);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-format.h"

#include <string.h>

#include "mm-graph-format.h"
#include "mm-symbol-interpreter.h"
#include "mm-table-reader.h"
#include "mm-text-readers.h"

/* Names several mazes so that each can be asked for: "maze", "maze-2"; or "1", "2". */
static void
make_names_unique (GPtrArray *mazes)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < mazes->len && mazes->len > 1; i++)
    {
      MmParsedMaze *reading = mazes->pdata[i];
      g_autofree char *base = g_strdup (reading->name);

      for (guint n = 2; reading->name == NULL || g_hash_table_contains (used, reading->name); n++)
        {
          g_free (reading->name);
          reading->name =
              base != NULL ? g_strdup_printf ("%s-%u", base, n) : g_strdup_printf ("%u", i + n - 1);
        }
      g_hash_table_add (used, reading->name);
    }
}

static gboolean
read_tables (MmTextSource *source,
             MmTableRules rules,
             const MmMazeSymbols *imposed,
             GPtrArray *mazes,
             GError **error)
{
  g_autoptr (GPtrArray) tables = mm_table_read (source, &rules, error);
  MmParsedMaze *maze;

  if (tables == NULL)
    return FALSE;
  if (tables->len == 0)
    return mm_maze_fail_unrecognized (error);
  if (((MmSymbolGrid *) tables->pdata[0])->in_program)
    return mm_choose_among_literals (tables, imposed, rules.rows_only, mazes, error);

  if (tables->len > 1)
    {
      rules.one_table = TRUE;
      mm_read_series (tables, imposed, mazes);
      return mazes->len > 0 || read_tables (source, rules, imposed, mazes, error);
    }

  maze = mm_symbol_grid_interpret (tables->pdata[0], imposed, rules.rows_only, error);
  if (maze != NULL)
    g_ptr_array_add (mazes, maze);

  return maze != NULL;
}

GPtrArray *
mm_maze_read_source (MmTextSource *source, const MmMazeSymbols *symbols, GError **error)
{
  static const MmMazeSymbols none = { NULL };
  const char *first = source->text + strspn (source->text, "\n\"");
  MmTableRules rules = { .check_size = mm_maze_grid_check_size,
                         .scan_drawing = mm_line_drawing_scan,
                         .rows_only = g_str_has_prefix (first, MM_MAZE_EXACT_NOTE) };
  g_autoptr (GPtrArray) mazes = mm_parsed_mazes_new ();

  if (mm_graph_format_recognize (source))
    {
      MmMazeGrid *grid = mm_graph_format_read (source, error);

      if (grid == NULL)
        return NULL;

      g_ptr_array_add (mazes, mm_parsed_maze_new (grid));
      return g_steal_pointer (&mazes);
    }

  if (!mm_moving_ai_read (source, mazes, error) ||
      (mazes->len == 0 && !mm_room_list_read (source, mazes, error)) ||
      (mazes->len == 0 &&
       !read_tables (source, rules, symbols != NULL ? symbols : &none, mazes, error)))
    return NULL;

  make_names_unique (mazes);
  return g_steal_pointer (&mazes);
}

GPtrArray *
mm_maze_read_text (GBytes *bytes,
                   const MmMazeReadOptions *options,
                   MmProgress *progress,
                   GError **error)
{
  g_autoptr (MmTextSource) source = mm_text_source_new (bytes, progress, error);

  if (source == NULL)
    return NULL;

  source->as_written = options != NULL && options->as_written;
  return mm_maze_read_source (source, options != NULL ? &options->symbols : NULL, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-format.h"

#include <string.h>

#include "mm-line-drawing.h"
#include "mm-moving-ai.h"
#include "mm-symbol-interpreter.h"
#include "mm-table-reader.h"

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

GPtrArray *
mm_maze_read_source (MmTextSource *source, const MmMazeSymbols *symbols, GError **error)
{
  static const MmTableRules rules = { mm_maze_grid_check_size, mm_line_drawing_scan };
  static const MmMazeSymbols none = { NULL };
  gboolean exact =
      g_str_has_prefix (source->text + strspn (source->text, "\n\""), MM_MAZE_EXACT_NOTE);
  g_autoptr (GPtrArray) mazes = mm_parsed_mazes_new ();
  g_autoptr (GPtrArray) tables = NULL;
  g_autoptr (GError) first_error = NULL;

  if (!mm_moving_ai_read (source, mazes, error))
    return NULL;
  if (mazes->len > 0)
    return g_steal_pointer (&mazes);

  tables = mm_table_read (source, &rules, error);
  if (tables == NULL)
    return NULL;

  for (guint i = 0; i < tables->len; i++)
    {
      GError **cause = first_error == NULL ? &first_error : NULL;
      MmParsedMaze *maze =
          mm_symbol_grid_check_complete (tables->pdata[i], cause)
              ? mm_symbol_grid_interpret (tables->pdata[i], symbols != NULL ? symbols : &none,
                                          exact, cause)
              : NULL;

      if (maze != NULL)
        g_ptr_array_add (mazes, maze);
    }

  if (mazes->len == 0)
    {
      g_propagate_error (error, g_steal_pointer (&first_error));
      return NULL;
    }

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

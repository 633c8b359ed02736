/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-format.h"

#include <string.h>

#include "mm-maze-lines.h"
#include "mm-maze-meaning.h"
#include "mm-text.h"

#define MIN_SERIES_ROWS 3

const MmMazeFormat *const mm_maze_formats[] = {
  &mm_maze_format_moving_ai,
  &mm_maze_format_python,
  &mm_maze_format_thin_wall,
  &mm_maze_format_digits,
  &mm_maze_format_csv,
  &mm_maze_format_art,
  NULL,
};

/* Names several mazes so that each can be asked for: "maze", "maze-2"; or "1", "2". */
static void
make_names_unique (GPtrArray *mazes)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < mazes->len && mazes->len > 1; i++)
    {
      MmMazeReading *reading = mazes->pdata[i];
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
read_drawing (MmMazeSource *source,
              const MmMazeLine *items,
              guint count,
              GPtrArray *mazes,
              GError **error)
{
  g_autoptr (GArray) lines =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *items), items, count);
  g_autoptr (MmMazeSheet) sheet = mm_maze_lines_read (lines, source, error);
  MmMazeReading *reading = sheet != NULL ? mm_maze_sheet_interpret (sheet, error) : NULL;

  if (reading != NULL)
    g_ptr_array_add (mazes, reading);

  return reading != NULL;
}

/* Reads mazes with empty lines between them. Each must have both its ends marked, or the halves of
 * one broken maze would pass for two. */
static gboolean
read_series (MmMazeSource source, const MmMazeLine *items, guint count, GPtrArray *mazes)
{
  guint first = 0;
  guint together = 0;

  for (guint i = 0; i <= count; i++)
    {
      const MmMazeReading *reading;

      if (i < count && items[i].length > 0)
        together++;
      else if (together < MIN_SERIES_ROWS)
        together = 0;
      else
        {
          if ((mazes->len == 0 && i + 1 >= count) ||
              !read_drawing (&source, items + first, i - first, mazes, NULL))
            return FALSE;

          reading = mazes->pdata[mazes->len - 1];
          if (reading->symbols.start == NULL || reading->symbols.exit == NULL)
            return FALSE;

          first = i + 1;
          together = 0;
        }
    }

  while (first < count && items[first].length == 0)
    first++;

  return mazes->len > 1 && first >= count;
}

static gboolean
read_drawings (MmMazeSource *source, const char *text, GPtrArray *mazes, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MmMazeLine));

  if (!mm_maze_lines_split (lines, text, (gsize) (source->end - text), text, error))
    return FALSE;
  if (read_series (*source, (gconstpointer) lines->data, lines->len, mazes))
    return TRUE;

  g_ptr_array_set_size (mazes, 0);
  return read_drawing (source, (gconstpointer) lines->data, lines->len, mazes, error);
}

static gboolean
read_source (MmMazeSource *source, GPtrArray *mazes, GError **error)
{
  const char *first = source->text + strspn (source->text, "\n\"");

  source->exact = g_str_has_prefix (first, MM_MAZE_EXACT_NOTE);

  for (gsize i = 0; mm_maze_formats[i] != NULL && mazes->len == 0; i++)
    if (mm_maze_formats[i]->read != NULL && !mm_maze_formats[i]->read (source, mazes, error))
      return FALSE;

  return mazes->len > 0 ||
         read_drawings (source, source->exact ? first + strcspn (first, "\n") : source->text, mazes,
                        error);
}

GPtrArray *
mm_maze_read_text (GBytes *bytes,
                   const MmMazeSymbols *symbols,
                   MmProgress *progress,
                   GError **error)
{
  g_autoptr (GPtrArray) mazes = mm_maze_readings_new ();
  gsize length = 0;
  g_autofree char *text = mm_text_decode (bytes, &length, error);
  MmMazeSource source = { .text = text, .progress = progress };
  GError *cause = NULL;

  if (text == NULL)
    return NULL;

  source.end = text + length;
  if (symbols != NULL)
    source.imposed = *symbols;

  if (!read_source (&source, mazes, &cause))
    {
      mm_maze_source_propagate (&source, cause, error);
      return NULL;
    }

  make_names_unique (mazes);
  return g_steal_pointer (&mazes);
}

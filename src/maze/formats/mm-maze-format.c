/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-format.h"

#include <string.h>

#include "mm-maze-lines.h"
#include "mm-maze-meaning.h"
#include "mm-text.h"

const MmMazeFormat *const mm_maze_formats[] = {
  &mm_maze_format_moving_ai,
  &mm_maze_format_python,
  &mm_maze_format_thin_wall,
  &mm_maze_format_digits,
  &mm_maze_format_csv,
  &mm_maze_format_art,
  NULL,
};

static gboolean
read_drawing (MmMazeSource *source, const char *text, GPtrArray *mazes, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MmMazeLine));
  g_autoptr (MmMazeSheet) sheet = NULL;
  MmMazeReading *reading;

  if (!mm_maze_lines_split (lines, text, (gsize) (source->end - text), text, error) ||
      (sheet = mm_maze_lines_read (lines, source, error)) == NULL ||
      (reading = mm_maze_sheet_interpret (sheet, error)) == NULL)
    return FALSE;

  g_ptr_array_add (mazes, reading);
  return TRUE;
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
         read_drawing (source, source->exact ? first + strcspn (first, "\n") : source->text, mazes,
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

  if (read_source (&source, mazes, &cause))
    return g_steal_pointer (&mazes);

  mm_maze_source_propagate (&source, cause, error);
  return NULL;
}

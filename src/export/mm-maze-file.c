/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-export.h"
#include "mm-maze-picture.h"
#include "mm-maze-rooms.h"

static gboolean
has_extension (const char *file_name, const char *extension)
{
  const char *dot = strrchr (file_name, '.');

  return dot != NULL && extension != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

static const MmMazeFormat *
find_format (const char *file_name)
{
  const MmMazeFormat *const *format = mm_maze_formats;

  while (*format != NULL && !has_extension (file_name, (*format)->extension))
    format++;

  return *format;
}

static const MmMazeExport *
find_export (const char *file_name)
{
  const MmMazeExport *const *kind = mm_maze_exports;

  while (*kind != NULL && !has_extension (file_name, (*kind)->extension))
    kind++;

  return *kind;
}

GPtrArray *
mm_maze_file_parse (GBytes *bytes,
                    const MmMazeReadOptions *options,
                    MmProgress *progress,
                    GError **error)
{
  MmParsedMaze *maze;
  GPtrArray *mazes;

  if (!mm_maze_is_picture (bytes))
    return mm_maze_read_text (bytes, options, progress, error);

  maze = mm_maze_read_picture (bytes, progress, error);
  if (maze == NULL)
    return NULL;

  mazes = mm_parsed_mazes_new ();
  g_ptr_array_add (mazes, maze);
  return mazes;
}

gboolean
mm_maze_file_check_name (const char *file_name, GError **error)
{
  g_autoptr (GString) extensions = g_string_new (NULL);

  if (find_format (file_name) != NULL || find_export (file_name) != NULL)
    return TRUE;

  for (gsize i = 0; mm_maze_formats[i] != NULL; i++)
    if (mm_maze_formats[i]->extension != NULL)
      g_string_append_printf (extensions, " .%s", mm_maze_formats[i]->extension);
  for (gsize i = 0; mm_maze_exports[i] != NULL; i++)
    g_string_append_printf (extensions, " .%s", mm_maze_exports[i]->extension);

  /* Translators: %s is a list of file name extensions. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
               _("The name of the file to write must end in one of: %s"), extensions->str + 1);
  return FALSE;
}

gboolean
mm_maze_file_reopens (const char *file_name)
{
  const MmMazeExport *export = find_export (file_name);

  return export != NULL ? export->reopens : find_format (file_name) != NULL;
}

GBytes *
mm_maze_file_encode (const MmMazeFigure *figure,
                     const char *file_name,
                     MmProgress *progress,
                     GError **error)
{
  const MmMazeFormat *format = find_format (file_name);
  g_autoptr (MmMazeGrid) grid = NULL;

  if (!mm_maze_file_check_name (file_name, error))
    return NULL;

  if (format == NULL)
    return find_export (file_name)->write (figure, progress, error);

  grid = (format->holds_rooms ? mm_maze_to_rooms : mm_maze_to_blocks) (figure->grid, error);
  return grid != NULL ? format->write (grid, figure->name) : NULL;
}

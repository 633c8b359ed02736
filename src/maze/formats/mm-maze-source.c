/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-maze-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

gboolean
mm_maze_source_fail (MmMazeSource *self, const char *at, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (MM_READ_ERROR, MM_READ_ERROR_INVALID, format, arguments));
  va_end (arguments);

  self->fault = at;
  return FALSE;
}

gboolean
mm_maze_source_reject (MmMazeSource *self, GError **error)
{
  g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
                       _ ("No maze was found: there are no rows of wall and floor symbols."));
  self->fault = NULL;
  return FALSE;
}

gboolean
mm_maze_source_advance (MmMazeSource *self, const char *at, GError **error)
{
  double length = (double) (self->end - self->text);

  return mm_progress_update (self->progress, (double) (at - self->text) / MAX (length, 1), error);
}

gsize
mm_maze_source_get_line (const MmMazeSource *self, const char *at)
{
  gsize line = 1;

  for (const char *p = self->text; (p = memchr (p, '\n', (gsize) (at - p))) != NULL; p++)
    line++;

  return line;
}

void
mm_maze_source_propagate (const MmMazeSource *self, GError *cause, GError **error)
{
  gsize column = 1;

  if (self->fault == NULL || !g_error_matches (cause, MM_READ_ERROR, MM_READ_ERROR_INVALID))
    {
      g_propagate_error (error, cause);
      return;
    }

  for (const char *p = self->fault; p > self->text && p[-1] != '\n'; p--)
    column += (p[-1] & 0xc0) != 0x80;

  mm_read_error_set_at (error, mm_maze_source_get_line (self, self->fault), column, "%s",
                        cause->message);
  g_error_free (cause);
}

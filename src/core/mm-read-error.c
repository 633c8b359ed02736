/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-read-error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (MmReadError, mm_read_error)

void
mm_read_error_set_at (GError **error, gsize line, gsize column, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (column == 0)
    /* Translators: %s is a sentence that says what is wrong there. */
    g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _("Line %zu: %s"), line, cause);
  else
    /* Translators: %s is a sentence that says what is wrong there. */
    g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _("Line %zu, column %zu: %s"), line,
                 column, cause);
}

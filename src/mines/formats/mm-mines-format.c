/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-format.h"

#include "mm-mines-reading.h"

#include <glib/gi18n.h>

/* Those with the clearest signs come first. */
const MmMinesFormat *const mm_mines_formats[] = {
  &mm_mines_format_rmv, &mm_mines_format_rawvf, &mm_mines_format_mine, &mm_mines_format_text,
  &mm_mines_format_avf, &mm_mines_format_evf,   &mm_mines_format_mbf,  NULL,
};

void
mm_mines_document_free (MmMinesDocument *self)
{
  g_clear_pointer (&self->layout, mm_layout_unref);
  g_clear_pointer (&self->record, mm_record_free);
  g_clear_pointer (&self->position, mm_position_free);
  g_free (self);
}

const MmMinesFormat *
mm_mines_format_recognize (GBytes *bytes)
{
  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    if ((*format)->recognize (bytes))
      return *format;

  return NULL;
}

const MmMinesFormat *
mm_mines_format_find (const char *name)
{
  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    if (g_str_equal ((*format)->name, name))
      return *format;

  return NULL;
}

const MmMinesFormat *
mm_mines_format_for_output (const char *filename, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  const char *dot = strrchr (filename, '.');

  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    for (const char *const *name = (*format)->extensions; (*format)->write && *name; name++)
      {
        if (dot != NULL && g_ascii_strcasecmp (dot + 1, *name) == 0)
          return *format;

        g_string_append_printf (choices, "%s.%s", choices->len > 0 ? ", " : "", *name);
      }

  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
               /* Translators: %s is a list such as ".txt, .mine". */
               _ ("The name must end in one of these: %s."), choices->str);
  return NULL;
}

MmMinesDocument *
mm_mines_document_read (GBytes *bytes, GError **error)
{
  g_autoptr (MmMinesDocument) self = g_new0 (MmMinesDocument, 1);

  if (!mm_file_check_size (g_bytes_get_size (bytes), MM_MINES_FILE_LIMIT, error))
    return NULL;

  /* A text board with a stray character is not recognised, but its reader can point at that. */
  self->format = mm_mines_format_recognize (bytes);
  if (self->format == NULL)
    self->format = &mm_mines_format_text;

  return self->format->read (bytes, self, error) ? g_steal_pointer (&self) : NULL;
}

GBytes *
mm_mines_document_write (const MmMinesDocument *document,
                         const MmMinesFormat *format,
                         GError **error)
{
  g_return_val_if_fail (format->write != NULL, NULL);
  g_return_val_if_fail (document->layout != NULL || document->position != NULL, NULL);

  if (document->layout == NULL && format != &mm_mines_format_mine)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
                           _ ("A position does not say where the mines are, so it can only be "
                              "written as a .mine file."));
      return NULL;
    }

  return format->write (document, error);
}

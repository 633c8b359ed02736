/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists the formats, and hands each file that is read or written to the right one. */

#include "mm-mines-format.h"

#include "mm-mines-format-private.h"

#include <glib/gi18n.h>

/* The formats that are easiest to recognise are tried first. */
const MmMinesFormat *const mm_mines_formats[] = {
  &mm_mines_format_rmv,     &mm_mines_format_rawvf, &mm_mines_format_mine,
  &mm_mines_format_plateau, &mm_mines_format_text,  &mm_mines_format_avf,
  &mm_mines_format_evf,     &mm_mines_format_mbf,   NULL,
};

void
mm_mines_document_free (MmMinesDocument *self)
{
  g_clear_pointer (&self->layout, mm_layout_unref);
  g_clear_pointer (&self->record, mm_record_free);
  g_clear_pointer (&self->position, mm_position_free);
  g_clear_error (&self->error);
  g_free (self->name);
  g_strfreev (self->alphabet);
  g_free (self->mine);
  g_free (self->covered);
  g_free (self->guesses);
  g_free (self->left_out);
  g_free (self);
}

const MmMinesFormat *
mm_mines_format_recognize (GBytes *bytes)
{
  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    if ((*format)->recognize != NULL && (*format)->recognize (bytes))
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
               _("The name must end in one of these: %s."), choices->str);
  return NULL;
}

GPtrArray *
mm_mines_read (GBytes *bytes, const MmMinesReadOptions *options, GError **error)
{
  g_autoptr (MmTextSource) source = NULL;
  const MmMinesFormat *format;

  if (!mm_file_check_size (g_bytes_get_size (bytes), MM_MINES_FILE_LIMIT, error))
    return NULL;

  format = mm_mines_format_recognize (bytes);
  if (format != NULL)
    {
      GPtrArray *documents = mm_mines_documents_new ();
      MmMinesDocument *document = g_new (MmMinesDocument, 1);

      *document = (MmMinesDocument){ .format = format,
                                     .name = g_strdup ("1"),
                                     .likelihood = MM_MINES_CERTAIN };
      if (!format->read (bytes, document, &document->error))
        g_clear_pointer (&document->layout, mm_layout_unref);
      g_ptr_array_add (documents, document);
      return documents;
    }

  source = mm_text_source_new (bytes, NULL, error);
  if (source == NULL)
    {
      g_prefix_error (error, "%s ", _("It is not a board, a position or a replay."));
      return NULL;
    }

  source->as_written = options != NULL && options->as_written;
  return mm_mines_read_source (source, options, error);
}

MmMinesDocument *
mm_mines_document_read (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) documents = mm_mines_read (bytes, NULL, error);
  guint index;

  if (documents == NULL || !mm_mines_choose (documents, NULL, &index, error))
    return NULL;

  return g_ptr_array_steal_index (documents, index);
}

GBytes *
mm_mines_document_write (const MmMinesDocument *document,
                         const MmMinesFormat *format,
                         GError **error)
{
  g_return_val_if_fail (format->write != NULL, NULL);
  g_return_val_if_fail (document->layout != NULL || document->position != NULL, NULL);
  g_return_val_if_fail (!mm_mines_document_lacks_count (document), NULL);

  if (document->layout == NULL && format != &mm_mines_format_mine)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
                           _("A position does not say where the mines are, so it can only be "
                              "written as a .mine file."));
      return NULL;
    }

  return format->write (document, error);
}

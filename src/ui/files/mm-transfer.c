/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A program often offers one thing in several forms. A local file is taken first. Text comes next,
 * since a spreadsheet offers its cells both as text and as a picture, and the text is exact. But a
 * browser offers a picture together with its address or its caption, and then the picture is meant.
 *
 * Text and pictures are fetched as bytes, so that they are decoded, limited and refused in the same
 * way as files. */

#include "mm-transfer.h"

#include <glib/gi18n.h>

/* The state of one read. The types are interned strings, or NULL if they are not on offer. */
typedef struct
{
  const char *text_type;
  const char *picture_type;
  gboolean reads_picture;
  gboolean is_unknown; /* nothing is known to be on offer, and text is asked for all the same */
} Offer;

static void read_bytes (GTask *task, gboolean picture);

static Offer
list_offer (GdkContentFormats *offered)
{
  g_autoptr (GdkContentFormats) formats =
      gdk_content_formats_union_serialize_mime_types (gdk_content_formats_ref (offered));
  const char *const *types = gdk_content_formats_get_mime_types (formats, NULL);
  Offer offer = { NULL };

  for (; types != NULL && *types != NULL; types++)
    if (g_ascii_strcasecmp (*types, "text/plain;charset=utf-8") == 0 ||
        (offer.text_type == NULL && g_str_equal (*types, "text/plain")))
      offer.text_type = *types;
    else if (g_str_equal (*types, "image/png") ||
             (offer.picture_type == NULL && g_str_has_prefix (*types, "image/")))
      offer.picture_type = *types;

  return offer;
}

static gboolean
offers_file (GdkContentFormats *offered)
{
  g_autoptr (GdkContentFormats) formats =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (offered));

  return gdk_content_formats_contain_gtype (formats, G_TYPE_FILE);
}

static void
return_transfer (GTask *task, MmTransfer transfer)
{
  g_task_return_pointer (task, g_memdup2 (&transfer, sizeof transfer),
                         (GDestroyNotify) mm_transfer_free);
}

static void
return_nothing (GTask *task)
{
  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "%s",
                           _("The clipboard holds no text, picture or file."));
}

/* An address or a caption is one line, and a board or a maze that comes with a picture is not. */
static gboolean
is_one_line (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  return size == 0 || memchr (data, '\n', size - 1) == NULL;
}

static void
on_spliced (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Offer *offer = g_task_get_task_data (task);
  g_autoptr (GBytes) bytes = NULL;
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0)
    {
      g_task_return_error (task, error);
      return;
    }

  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  if (!offer->reads_picture && offer->picture_type != NULL && is_one_line (bytes))
    read_bytes (task, TRUE);
  else
    return_transfer (task, (MmTransfer){ .bytes = g_steal_pointer (&bytes),
                                         .is_picture = offer->reads_picture });
}

static void
on_stream (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  const Offer *offer = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  const char *type;
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source)
          ? gdk_drop_read_finish (GDK_DROP (source), result, &type, &error)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, &type, &error);

  if (stream == NULL && offer->is_unknown)
    return_nothing (task);
  else if (stream == NULL)
    g_task_return_error (task, g_steal_pointer (&error));
  else
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_spliced, g_object_ref (task));
}

static void
read_bytes (GTask *task, gboolean picture)
{
  Offer *offer = g_task_get_task_data (task);
  const char *types[] = { picture ? offer->picture_type : offer->text_type, NULL };
  gpointer source = g_task_get_source_object (task);
  GCancellable *cancellable = g_task_get_cancellable (task);

  offer->reads_picture = picture;
  if (types[0] == NULL)
    return_nothing (task);
  else if (GDK_IS_DROP (source))
    gdk_drop_read_async (source, types, G_PRIORITY_DEFAULT, cancellable, on_stream,
                         g_object_ref (task));
  else
    gdk_clipboard_read_async (source, types, G_PRIORITY_DEFAULT, cancellable, on_stream,
                              g_object_ref (task));
}

static void
on_file (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Offer *offer = g_task_get_task_data (task);
  const GValue *value =
      GDK_IS_DROP (source) ? gdk_drop_read_value_finish (GDK_DROP (source), result, NULL)
                           : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);
  GFile *file = value != NULL ? g_value_get_object (value) : NULL;

  if (file != NULL && (g_file_is_native (file) || offer->picture_type == NULL))
    return_transfer (task, (MmTransfer){ .file = g_object_ref (file) });
  else
    read_bytes (task, offer->picture_type != NULL);
}

void
mm_transfer_free (MmTransfer *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self);
}

gboolean
mm_transfer_accepts (GdkContentFormats *formats)
{
  Offer offer = list_offer (formats);

  return offer.text_type != NULL || offer.picture_type != NULL || offers_file (formats);
}

void
mm_transfer_read_async (gpointer source,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, data);
  GdkContentFormats *formats =
      GDK_IS_DROP (source) ? gdk_drop_get_formats (source) : gdk_clipboard_get_formats (source);
  Offer offer = list_offer (formats);

  /* GDK learns what a new owner offers a moment after the copy, and a quick paste may come first.
   */
  if (!GDK_IS_DROP (source) && !mm_transfer_accepts (formats))
    offer = (Offer){ .text_type = "text/plain;charset=utf-8", .is_unknown = TRUE };

  g_task_set_task_data (task, g_memdup2 (&offer, sizeof offer), g_free);

  if (!offers_file (formats))
    read_bytes (task, offer.text_type == NULL);
  else if (GDK_IS_DROP (source))
    gdk_drop_read_value_async (source, G_TYPE_FILE, G_PRIORITY_DEFAULT, cancellable, on_file,
                               g_steal_pointer (&task));
  else
    gdk_clipboard_read_value_async (source, G_TYPE_FILE, G_PRIORITY_DEFAULT, cancellable, on_file,
                                    g_steal_pointer (&task));
}

MmTransfer *
mm_transfer_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

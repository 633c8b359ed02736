/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "mm-read-error.h"

#define READ_SIZE ((gsize) 64 * 1024)

gboolean
mm_file_check_size (guint64 size, gsize limit, GError **error)
{
  if (size <= limit)
    return TRUE;

  return mm_read_fail (error, MM_READ_ERROR_TOO_LARGE,
                       _("The file is larger than the limit of %zu MiB."), limit / MM_MEBIBYTE);
}

/* Returns 0 for a stream that does not know. */
static guint64
query_size (GInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info = NULL;

  if (G_IS_FILE_INPUT_STREAM (stream))
    info = g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream),
                                           G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  return info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
}

GBytes *
mm_file_read_stream (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  guint64 size = query_size (stream, cancellable);
  g_autoptr (GByteArray) content =
      g_byte_array_sized_new ((guint) ((size <= limit ? size : 0) + READ_SIZE));

  /* g_file_load_bytes() and g_output_stream_splice() take no limit, and a pipe may never end. */
  for (; mm_file_check_size (size, limit, error); size = content->len)
    {
      guint length = content->len;
      gssize count;

      g_byte_array_set_size (content, length + READ_SIZE);
      count = g_input_stream_read (stream, content->data + length, READ_SIZE, cancellable, error);
      if (count < 0)
        return NULL;

      g_byte_array_set_size (content, length + (guint) count);
      if (count == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&content));
    }

  return NULL;
}

GBytes *
mm_file_read (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  return mm_file_read_stream (G_INPUT_STREAM (stream), limit, cancellable, error);
}

static gboolean
write_in_place (GFile *file, const char *data, gsize size, GError **error)
{
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error) &&
         g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);
}

gboolean
mm_file_write (GFile *file, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *path = g_file_peek_path (file);
  g_autofree char *target = NULL;
  GStatBuf status;
  gboolean exists;
  int mode;

  if (size == 0)
    data = "";

  if (path == NULL)
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

  exists = g_stat (path, &status) == 0;
  if (!exists && errno != ENOENT)
    return mm_file_fail_with_errno (error);

  /* A device has no content to lose, and neither has a link to nothing, which GIO follows. */
  if (exists ? !S_ISREG (status.st_mode) : g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return write_in_place (file, data, size, error);

  /* Renaming a new file into place would pay no heed to the old one's being read-only, and would
   * turn a link into a file. */
  target = exists ? realpath (path, NULL) : g_strdup (path);
  if (target == NULL || (exists && g_access (path, W_OK) != 0))
    return mm_file_fail_with_errno (error);
  mode = exists ? (int) (status.st_mode & 0777) : 0666;

  /* g_file_replace_contents() is not used here because it writes in place when the folder refuses
   * a temporary file, and a failure then loses the old content. */
  if (!g_file_set_contents_full (target, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 error))
    return FALSE;

  /* This gives back what the umask took, on the file systems that have modes. */
  if (exists)
    (void) g_chmod (target, mode);

  return TRUE;
}

gboolean
mm_file_is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

gboolean
mm_file_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The folder holds "progress", which names its layout by a digest, and "layout-DIGEST". A new
 * layout is made durable before the progress that refers to it, and the old one is removed only
 * afterwards, so that renaming "progress" into place is the single step that commits a save. */

#include "mm-save-slot.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "mm-file.h"
#include "mm-read-error.h"
#include "mm-save-format.h"

#define PROGRESS_NAME "progress"
#define LAYOUT_PREFIX "layout-"
#define MAX_FILE_SIZE (1024 * MM_MEBIBYTE)

struct _MmSaveSlot
{
  char *folder;
  GBytes *layout; /* the one known to be on disk */
  char *digest;   /* its digest */
};

static GFile *
get_file (MmSaveSlot *self, const char *prefix, const char *suffix)
{
  g_autofree char *name = g_strconcat (prefix, suffix, NULL);

  return g_file_new_build_filename (self->folder, name, NULL);
}

static void
remember_layout (MmSaveSlot *self, GBytes *layout, const char *digest)
{
  g_clear_pointer (&self->layout, g_bytes_unref);
  g_free (self->digest);
  self->layout = layout != NULL ? g_bytes_ref (layout) : NULL;
  self->digest = g_strdup (digest);
}

static gboolean
fail_with_errno (GError **error, const char *path)
{
  g_autofree char *name = NULL;

  mm_file_fail_with_errno (error);
  name = g_filename_display_name (path);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static GBytes *
read_layout (MmSaveSlot *self, const char *digest, GError **error)
{
  g_autoptr (GFile) file = get_file (self, LAYOUT_PREFIX, digest);
  g_autoptr (GBytes) layout = mm_file_read (file, MAX_FILE_SIZE, NULL, error);
  g_autofree char *found = layout != NULL ? mm_save_format_digest (layout) : NULL;

  if (layout == NULL)
    return NULL;

  if (!g_str_equal (found, digest))
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _ ("The file is damaged."));
      return NULL;
    }

  return g_steal_pointer (&layout);
}

static gboolean
write_layout (MmSaveSlot *self, GBytes *layout, GError **error)
{
  g_autofree char *digest = NULL;
  g_autoptr (GFile) file = NULL;

  if (layout != NULL)
    {
      digest = layout == self->layout ? g_strdup (self->digest) : mm_save_format_digest (layout);
      file = get_file (self, LAYOUT_PREFIX, digest);
      if (!g_file_query_exists (file, NULL) && !mm_file_write (file, layout, error))
        return FALSE;
    }

  remember_layout (self, layout, digest);
  return TRUE;
}

/* Removes earlier layouts, and the temporary files of writes that were killed. */
static void
sweep (MmSaveSlot *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (name, PROGRESS_NAME ".") ||
        (g_str_has_prefix (name, LAYOUT_PREFIX) &&
         g_strcmp0 (name + strlen (LAYOUT_PREFIX), self->digest) != 0))
      {
        g_autoptr (GFile) file = get_file (self, name, NULL);

        g_file_delete (file, NULL, NULL);
      }
}

MmSaveSlot *
mm_save_slot_new (const char *folder)
{
  MmSaveSlot *self = g_new0 (MmSaveSlot, 1);

  self->folder = g_strdup (folder);
  return self;
}

void
mm_save_slot_free (MmSaveSlot *self)
{
  remember_layout (self, NULL, NULL);
  g_free (self->folder);
  g_free (self);
}

MmSave *
mm_save_slot_read (MmSaveSlot *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self, PROGRESS_NAME, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = mm_file_read (file, MAX_FILE_SIZE, NULL, &cause);
  g_autoptr (GBytes) layout = NULL;
  g_autoptr (GVariant) progress = NULL;
  g_autofree char *digest = NULL;

  if (bytes == NULL)
    {
      if (!mm_file_is_missing (cause))
        g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  progress = mm_save_format_decode (bytes, &digest, error);
  if (progress == NULL)
    return NULL;

  if (digest != NULL)
    {
      layout = read_layout (self, digest, error);
      if (layout == NULL)
        return NULL;
    }

  remember_layout (self, layout, digest);
  return mm_save_new (layout, progress);
}

gboolean
mm_save_slot_write (MmSaveSlot *self, const MmSave *save, GError **error)
{
  g_autoptr (GFile) file = get_file (self, PROGRESS_NAME, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    return fail_with_errno (error, self->folder);
  if (!write_layout (self, save->layout, error))
    return FALSE;

  bytes = mm_save_format_encode (save->progress, self->digest);
  if (!mm_file_write (file, bytes, error))
    return FALSE;

  sweep (self);
  return TRUE;
}

char *
mm_save_slot_set_aside (MmSaveSlot *self, GError **error)
{
  g_autofree char *name = NULL;

  for (guint number = 1; name == NULL || g_file_test (name, G_FILE_TEST_EXISTS); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s.kept-%u", self->folder, number);
    }

  if (g_rename (self->folder, name) != 0)
    {
      fail_with_errno (error, self->folder);
      return NULL;
    }

  remember_layout (self, NULL, NULL);
  return g_filename_display_name (name);
}

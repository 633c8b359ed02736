/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The folder holds "progress", which names its layout by a digest, and "layout-DIGEST". A new
 * layout is made durable before the progress that refers to it, and the old one is removed only
 * afterwards, so that renaming "progress" into place is the single step that commits a save.
 *
 * The lock is a file beside the folder. Lock files are never deleted, so the first number that has
 * neither a lock file nor a folder is the end of the slots. */

#include "mm-save-slot.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "mm-envelope.h"
#include "mm-file-lock.h"
#include "mm-file.h"
#include "mm-read-error.h"

#define PROGRESS_NAME "progress"
#define LAYOUT_PREFIX "layout-"
#define RESERVE_NAME "reserve"
#define RESERVE_MARGIN (MM_MEBIBYTE / 4)
#define NO_SAVE G_MININT64
#define MAX_FILE_SIZE (1024 * MM_MEBIBYTE)

struct _MmSaveSlot
{
  char *first_folder;
  guint number; /* from 1 */
  char *folder;
  MmFileLock *lock; /* NULL until it can be taken, which needs a folder that can be written */
  GBytes *progress; /* the file as this slot last read or wrote it, or NULL */
  GBytes *layout;   /* the one known to be on disk */
  char *digest;     /* its digest */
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

static char *
compute_digest (GBytes *layout)
{
  return mm_envelope_digest (g_bytes_get_data (layout, NULL), g_bytes_get_size (layout));
}

/* Points @self at slot @number, of which it then knows nothing. */
static void
move_to (MmSaveSlot *self, guint number)
{
  g_clear_pointer (&self->lock, mm_file_lock_release);
  g_clear_pointer (&self->progress, g_bytes_unref);
  remember_layout (self, NULL, NULL);
  g_free (self->folder);
  self->number = number;
  self->folder = number == 1 ? g_strdup (self->first_folder)
                             : g_strdup_printf ("%s-%u", self->first_folder, number);
}

static MmSaveSlot *
create_slot (const char *first_folder, guint number)
{
  MmSaveSlot *self = g_new0 (MmSaveSlot, 1);

  self->first_folder = g_strdup (first_folder);
  move_to (self, number);
  return self;
}

static char *
get_lock_path (MmSaveSlot *self)
{
  return g_strconcat (self->folder, ".lock", NULL);
}

/* Takes the lock if it can. Returns FALSE if another instance holds it, and otherwise TRUE, even
 * if the lock could not be taken for the reason that is then in @error. */
static gboolean
try_to_lock (MmSaveSlot *self, GError **error)
{
  g_autofree char *path = get_lock_path (self);
  g_autoptr (GError) cause = NULL;

  if (self->lock == NULL)
    self->lock = mm_file_lock_acquire (path, MM_FILE_LOCK_TRY, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    return FALSE;

  if (cause != NULL)
    {
      g_autofree char *name = g_filename_display_name (self->folder);

      g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", name);
    }

  return TRUE;
}

static guint
count_slots (const char *first_folder)
{
  g_autoptr (MmSaveSlot) slot = create_slot (first_folder, 2);

  for (;; move_to (slot, slot->number + 1))
    {
      g_autofree char *lock_path = get_lock_path (slot);

      if (!g_file_test (lock_path, G_FILE_TEST_EXISTS) &&
          !g_file_test (slot->folder, G_FILE_TEST_EXISTS))
        return slot->number - 1;
    }
}

/* Returns when the save was written, in Unix microseconds, or NO_SAVE. */
static gint64
get_save_time (MmSaveSlot *self)
{
  g_autoptr (GFile) file = get_file (self, PROGRESS_NAME, NULL);
  GStatBuf status;

  if (g_stat (g_file_peek_path (file), &status) != 0)
    return NO_SAVE;

  return (gint64) status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

/* The lock does not keep out version 1 of the program, nor anybody on some file systems. */
static gboolean
holds_foreign_save (MmSaveSlot *self)
{
  g_autoptr (GFile) file = get_file (self, PROGRESS_NAME, NULL);
  g_autoptr (GBytes) found = mm_file_read (file, MAX_FILE_SIZE, NULL, NULL);

  if (found == NULL)
    return self->progress == NULL && mm_save_slot_has_save (self);

  return self->progress == NULL || !g_bytes_equal (found, self->progress);
}

/* Makes sure that @self is a slot that it has locked and may write to. */
static gboolean
claim (MmSaveSlot *self, GError **error)
{
  for (guint next = 1;; next++)
    {
      if (try_to_lock (self, error))
        {
          if (self->lock == NULL)
            return FALSE;
          if (!holds_foreign_save (self))
            return TRUE;
        }

      move_to (self, next);
    }
}

/* Keeps enough of the disk for one more save of @size bytes, if the disk has that much. */
static void
reserve_space (MmSaveSlot *self, gsize size)
{
  g_autoptr (GFile) file = get_file (self, RESERVE_NAME, NULL);
  int fd = g_open (g_file_peek_path (file), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  off_t wanted = (off_t) ((size / RESERVE_MARGIN + 2) * RESERVE_MARGIN);
  off_t held;

  if (fd < 0)
    return;

  /* An allocation that fails may have taken the rest of the disk, which is then given back. */
  held = lseek (fd, 0, SEEK_END);
  if (held < wanted && posix_fallocate (fd, 0, wanted) != 0)
    wanted = held;
  if (lseek (fd, 0, SEEK_END) != wanted && ftruncate (fd, wanted) != 0)
    g_debug ("The reserve in %s could not be resized", self->folder);
  close (fd);
}

static void
release_reserve (MmSaveSlot *self)
{
  g_autoptr (GFile) file = get_file (self, RESERVE_NAME, NULL);

  g_file_delete (file, NULL, NULL);
}

static GBytes *
read_layout (MmSaveSlot *self, const char *digest, GError **error)
{
  g_autoptr (GFile) file = get_file (self, LAYOUT_PREFIX, digest);
  g_autoptr (GBytes) layout = mm_file_read (file, MAX_FILE_SIZE, NULL, error);
  g_autofree char *found = layout != NULL ? compute_digest (layout) : NULL;

  if (layout == NULL)
    return NULL;

  if (!g_str_equal (found, digest))
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _("The file is damaged."));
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
      digest = layout == self->layout ? g_strdup (self->digest) : compute_digest (layout);
      file = get_file (self, LAYOUT_PREFIX, digest);
      if (!g_file_query_exists (file, NULL) && !mm_file_write (file, layout, error))
        return FALSE;
    }

  remember_layout (self, layout, digest);
  return TRUE;
}

/* Removes earlier layouts, and the temporary files of writes that were killed. */
static void
remove_stale_files (MmSaveSlot *self)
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

static gboolean
write_save (MmSaveSlot *self, const MmSave *save, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!claim (self, error))
    return FALSE;
  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    return fail_with_errno (error, self->folder);
  if (!write_layout (self, save->layout, error))
    return FALSE;

  file = get_file (self, PROGRESS_NAME, NULL);
  bytes = mm_envelope_wrap_dict (save->progress, self->digest);
  if (!mm_file_write (file, bytes, error))
    return FALSE;

  g_clear_pointer (&self->progress, g_bytes_unref);
  self->progress = g_steal_pointer (&bytes);
  remove_stale_files (self);
  return TRUE;
}

MmSaveSlot *
mm_save_slot_open (const char *folder)
{
  guint n_slots = count_slots (folder);
  MmSaveSlot *newest = NULL;

  for (guint number = 1; number <= n_slots || newest == NULL; number++)
    {
      g_autoptr (MmSaveSlot) slot = create_slot (folder, number);

      if ((newest == NULL || get_save_time (slot) > get_save_time (newest)) &&
          try_to_lock (slot, NULL))
        {
          g_clear_pointer (&newest, mm_save_slot_free);
          newest = g_steal_pointer (&slot);
        }
    }

  g_debug ("Using the saved game in %s", newest->folder);
  return newest;
}

MmSaveSlot *
mm_save_slot_open_other (MmSaveSlot *self)
{
  guint n_slots = count_slots (self->first_folder);

  for (guint step = 1; step <= n_slots; step++)
    {
      g_autoptr (MmSaveSlot) slot =
          create_slot (self->first_folder, (self->number - 1 + step) % n_slots + 1);

      if (slot->number != self->number && mm_save_slot_has_save (slot) && try_to_lock (slot, NULL))
        return g_steal_pointer (&slot);
    }

  return NULL;
}

void
mm_save_slot_free (MmSaveSlot *self)
{
  g_clear_pointer (&self->lock, mm_file_lock_release);
  g_clear_pointer (&self->progress, g_bytes_unref);
  remember_layout (self, NULL, NULL);
  g_free (self->folder);
  g_free (self->first_folder);
  g_free (self);
}

gboolean
mm_save_slot_has_save (MmSaveSlot *self)
{
  return get_save_time (self) != NO_SAVE;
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

  progress = mm_envelope_unwrap_dict (bytes, &digest, error);
  if (progress == NULL)
    return NULL;

  if (digest != NULL)
    {
      layout = read_layout (self, digest, error);
      if (layout == NULL)
        return NULL;
    }

  g_clear_pointer (&self->progress, g_bytes_unref);
  self->progress = g_steal_pointer (&bytes);
  remember_layout (self, layout, digest);
  return mm_save_new (layout, progress);
}

gboolean
mm_save_slot_write (MmSaveSlot *self, const MmSave *save, GError **error)
{
  if (!write_save (self, save, error))
    return FALSE;

  reserve_space (self, g_bytes_get_size (self->progress) +
                           (save->layout != NULL ? g_bytes_get_size (save->layout) : 0));
  return TRUE;
}

gboolean
mm_save_slot_write_final (MmSaveSlot *self, const MmSave *save, GError **error)
{
  if (write_save (self, save, NULL))
    return TRUE;

  if (self->lock != NULL)
    release_reserve (self);
  return write_save (self, save, error);
}

gboolean
mm_save_slot_delete (MmSaveSlot *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self, PROGRESS_NAME, NULL);

  if (!g_file_delete (file, NULL, error))
    return FALSE;

  remember_layout (self, NULL, NULL);
  remove_stale_files (self);
  release_reserve (self);
  (void) g_rmdir (self->folder);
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

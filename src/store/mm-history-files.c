/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-files.h"

#include "mm-file.h"
#include "mm-history-format.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define LIST_LIMIT (1024 * MM_MEBIBYTE)
#define REPLAY_LIMIT (64 * MM_MEBIBYTE)

static char *
build_list_path (const char *directory)
{
  return g_build_filename (directory, "games", NULL);
}

static char *
build_replay_path (const char *directory, const MmHistoryEntry *entry)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT, entry->finished_at);

  return g_build_filename (directory, "replays", name, NULL);
}

static GBytes *
read_path (const char *path, gsize limit, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mm_file_read (file, limit, NULL, error);
}

/* Takes @bytes. */
static gboolean
write_path (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) content = bytes;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_mkdir_with_parents (parent, 0700) != 0)
    return mm_file_fail_with_errno (error);

  return mm_file_write (file, content, error);
}

/* Keeps a copy of @bytes under a name that is still free, and returns that path. The original is
 * then replaced in one step, so a crash in between loses nothing. */
static char *
set_aside (const char *path, const char *reason, GBytes *bytes, GError **error)
{
  g_autofree char *aside = g_strdup_printf ("%s.%s", path, reason);

  for (int number = 2; g_file_test (aside, G_FILE_TEST_EXISTS); number++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.%s-%d", path, reason, number);
    }

  return write_path (aside, g_bytes_ref (bytes), error) ? g_steal_pointer (&aside) : NULL;
}

static char *
describe_set_aside (MmHistoryCondition condition, const char *aside)
{
  g_autofree char *name = g_filename_display_name (aside);

  if (condition == MM_HISTORY_FILE_NEWER)
    return g_strdup_printf (_ ("The history was saved by a newer version, so it was set aside as "
                               "“%s”."),
                            name);

  return g_strdup_printf (_ ("The history was damaged. The games that could be read were kept, and "
                             "the file was set aside as “%s”."),
                          name);
}

gboolean
mm_history_files_load (const char *directory, GArray *entries, char **notice, GError **error)
{
  g_autofree char *path = build_list_path (directory);
  g_autofree char *aside = NULL;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = read_path (path, LIST_LIMIT, &cause);
  MmHistoryCondition condition;

  if (mm_file_is_missing (cause))
    return TRUE;
  if (bytes == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  condition = mm_history_format_read (bytes, entries);
  if (condition == MM_HISTORY_FILE_SOUND)
    return TRUE;

  aside = set_aside (path, condition == MM_HISTORY_FILE_NEWER ? "newer" : "damaged", bytes, error);
  if (aside == NULL)
    return FALSE;

  *notice = describe_set_aside (condition, aside);
  return write_path (path, mm_history_format_write (entries), error);
}

/* Returns where the next entry goes: over a torn one, or else at the end. */
static off_t
find_end (int fd)
{
  off_t size = MAX (lseek (fd, 0, SEEK_END), MM_HISTORY_HEADER_SIZE);
  off_t end = size - (size - MM_HISTORY_HEADER_SIZE) % MM_HISTORY_ENTRY_SIZE;
  off_t last = end - MM_HISTORY_ENTRY_SIZE;
  guint8 data[MM_HISTORY_ENTRY_SIZE];
  MmHistoryEntry entry;

  if (last > 0 && pread (fd, data, sizeof data, last) == sizeof data &&
      !mm_history_entry_decode (&entry, data))
    return last;

  return end;
}

static gboolean
append_entry (const char *path, const MmHistoryEntry *entry, GError **error)
{
  int fd = g_open (path, O_RDWR | O_CLOEXEC, 0);
  guint8 data[MM_HISTORY_ENTRY_SIZE];
  gboolean done;
  off_t end;

  if (fd < 0)
    return mm_file_fail_with_errno (error);

  mm_history_entry_encode (entry, data);
  end = find_end (fd);
  errno = ENOSPC; /* the cause of a short write, which sets none */
  done = (pwrite (fd, data, sizeof data, end) == sizeof data && g_fsync (fd) == 0) ||
         mm_file_fail_with_errno (error);
  close (fd);
  return done;
}

gboolean
mm_history_files_append (const char *directory,
                         const MmHistoryEntry *entry,
                         const MmRecord *record,
                         GError **error)
{
  g_autofree char *path = build_list_path (directory);
  g_autofree char *replay_path = build_replay_path (directory, entry);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));

  if (g_access (path, F_OK) != 0 && errno == ENOENT &&
      !write_path (path, mm_history_format_write (none), error))
    return FALSE;

  /* The entry goes first: on a disk that is nearly full, it matters more. */
  return append_entry (path, entry, error) &&
         (record == NULL ||
          write_path (replay_path, mm_history_format_write_replay (record), error));
}

MmRecord *
mm_history_files_read_replay (const char *directory, const MmHistoryEntry *entry, GError **error)
{
  g_autofree char *path = build_replay_path (directory, entry);
  g_autoptr (GBytes) bytes = read_path (path, REPLAY_LIMIT, error);

  return bytes != NULL ? mm_history_format_read_replay (bytes, error) : NULL;
}

gboolean
mm_history_files_clear (const char *directory, const GArray *entries, GError **error)
{
  g_autofree char *path = build_list_path (directory);

  if (g_unlink (path) != 0 && errno != ENOENT)
    return mm_file_fail_with_errno (error);

  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);
      g_autofree char *replay_path = build_replay_path (directory, entry);

      if (g_unlink (replay_path) != 0 && errno != ENOENT)
        return mm_file_fail_with_errno (error);
    }

  return TRUE;
}

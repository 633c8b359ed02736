/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games are only ever appended to the list, under a lock that all instances share, and an instance
 * reads the list again before it appends if another has changed it.
 *
 * The list of version 1 is migrated by the same means: those of its games that the new list lacks
 * are appended, and it is removed only once they are on disk. An attempt that fails or is killed
 * can therefore simply be repeated. The two lists have different names so that version 1, which
 * takes no lock, never writes to the new one. */

#include "mm-history-files.h"

#include "mm-file-lock.h"
#include "mm-file.h"
#include "mm-history-format.h"
#include "mm-history-players.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <unistd.h>

#define LIST_LIMIT (1024 * MM_MEBIBYTE)
#define REPLAY_LIMIT (64 * MM_MEBIBYTE)

struct _MmHistoryFiles
{
  char *directory;
  char *list_path;
  char *old_list_path;

  /* What was found when the lists were last read. */
  char *stamp;   /* from make_stamp(), or NULL if they must be read again */
  GArray *games; /* until they are taken */
  gsize list_end;
  MmStoredCondition condition;
  MmStoredCondition old_condition;
  GArray *unmigrated; /* NULL if there is no list of version 1 */

  GArray *queued_games;
  GArray *queued_namings;
  GHashTable *queued_replays; /* from a path to its GBytes */
};

static GArray *
new_entries (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
}

static char *
build_replay_path (MmHistoryFiles *self, const MmHistoryEntry *entry)
{
  return g_strdup_printf ("%s/replays/%" G_GINT64_FORMAT, self->directory, entry->finished_at);
}

static GBytes *
read_path (const char *path, gsize limit, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mm_file_read (file, limit, NULL, error);
}

/* Leaves *@bytes NULL, without failing, if there is no such list. */
static gboolean
read_list (const char *path, GBytes **bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *bytes = read_path (path, LIST_LIMIT, &cause);
  if (*bytes != NULL || mm_file_is_missing (cause))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
write_path (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_mkdir_with_parents (parent, 0700) != 0)
    return mm_file_fail_with_errno (error);

  return mm_file_write (file, bytes, error);
}

static gboolean
delete_path (const char *path, GError **error)
{
  return g_unlink (path) == 0 || errno == ENOENT || mm_file_fail_with_errno (error);
}

/* Returns a string that changes whenever either list does. */
static char *
make_stamp (MmHistoryFiles *self)
{
  const char *paths[] = { self->list_path, self->old_list_path };
  GString *stamp = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      GStatBuf status;

      if (g_stat (paths[i], &status) == 0)
        g_string_append_printf (stamp, "%jd %jd.%ld", (intmax_t) status.st_size,
                                (intmax_t) status.st_mtim.tv_sec, (long) status.st_mtim.tv_nsec);
      g_string_append_c (stamp, ';');
    }

  return g_string_free (stamp, FALSE);
}

/* Returns a new array of those @candidates that are not among @listed. */
static GArray *
select_unlisted (const GArray *candidates, const GArray *listed)
{
  g_autoptr (GHashTable) times = g_hash_table_new (g_int64_hash, g_int64_equal);
  GArray *unlisted = new_entries ();

  for (guint i = 0; i < listed->len && candidates->len > 0; i++)
    g_hash_table_add (times, &g_array_index (listed, MmHistoryEntry, i).finished_at);

  for (guint i = 0; i < candidates->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (candidates, MmHistoryEntry, i);

      if (!g_hash_table_contains (times, &entry->finished_at))
        g_array_append_vals (unlisted, entry, 1);
    }

  return unlisted;
}

static int
compare_finishing_times (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const MmHistoryEntry *) a)->finished_at;
  gint64 second = ((const MmHistoryEntry *) b)->finished_at;

  return (first > second) - (first < second);
}

static gboolean
load (MmHistoryFiles *self, GError **error)
{
  g_autofree char *stamp = make_stamp (self);
  g_autoptr (GBytes) list = NULL;
  g_autoptr (GBytes) old_list = NULL;
  g_autoptr (GArray) queued = NULL;

  if (!read_list (self->list_path, &list, error) ||
      !read_list (self->old_list_path, &old_list, error))
    return FALSE;

  g_clear_pointer (&self->games, g_array_unref);
  g_clear_pointer (&self->unmigrated, g_array_unref);
  self->games = new_entries ();
  self->list_end = 0;
  self->condition =
      list != NULL ? mm_history_format_read (list, self->games, &self->list_end) : MM_STORED_INTACT;

  if (old_list != NULL)
    {
      g_autoptr (GArray) old_games = new_entries ();

      self->old_condition = mm_history_version_1_read_list (old_list, old_games);
      self->unmigrated = select_unlisted (old_games, self->games);
      g_array_append_vals (self->games, self->unmigrated->data, self->unmigrated->len);
    }

  /* A write that reported a failure may have stored its games all the same. */
  queued = self->queued_games;
  self->queued_games = select_unlisted (queued, self->games);
  g_array_append_vals (self->games, self->queued_games->data, self->queued_games->len);
  mm_history_apply_namings (self->games, self->queued_namings);

  /* A game that had to wait for space may follow later ones in the file. */
  for (guint i = 1; i < self->games->len; i++)
    if (compare_finishing_times (&g_array_index (self->games, MmHistoryEntry, i - 1),
                                 &g_array_index (self->games, MmHistoryEntry, i)) > 0)
      g_array_sort (self->games, compare_finishing_times);

  g_debug ("Read %u games from %s", self->games->len, self->directory);
  g_free (self->stamp);
  self->stamp = g_steal_pointer (&stamp);
  return TRUE;
}

/* Returns a path that is still free, for a list that is set aside. */
static char *
choose_aside_path (MmHistoryFiles *self, MmStoredCondition condition)
{
  const char *reason = condition == MM_STORED_NEWER ? "newer" : "damaged";
  char *aside = g_strdup_printf ("%s/games.%s", self->directory, reason);

  for (int number = 2; g_file_test (aside, G_FILE_TEST_EXISTS); number++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s/games.%s-%d", self->directory, reason, number);
    }

  return aside;
}

static void
describe_set_aside (MmStoredCondition condition, const char *aside, char **notice)
{
  g_autofree char *name = g_filename_display_name (aside);

  g_free (*notice);
  if (condition == MM_STORED_NEWER)
    *notice = g_strdup_printf (
        _("The history was saved by a newer version, so it was set aside as “%s”."), name);
  else
    *notice = g_strdup_printf (_("The history was damaged. The games that could be read were "
                                  "kept, and the file was set aside as “%s”."),
                               name);
}

/* The list is copied aside and then replaced in one step, so a crash in between loses nothing. */
static gboolean
repair_list (MmHistoryFiles *self, char **notice, GError **error)
{
  g_autoptr (GBytes) list = NULL;
  g_autoptr (GBytes) repaired = NULL;
  g_autofree char *aside = NULL;

  if (self->condition == MM_STORED_INTACT)
    return TRUE;

  aside = choose_aside_path (self, self->condition);
  list = read_path (self->list_path, LIST_LIMIT, error);
  if (list == NULL || !write_path (aside, list, error))
    return FALSE;

  repaired = mm_history_format_repair (list);
  if (!write_path (self->list_path, repaired, error))
    {
      /* Otherwise every further attempt would leave another copy. */
      g_unlink (aside);
      return FALSE;
    }

  describe_set_aside (self->condition, aside, notice);
  self->condition = MM_STORED_INTACT;
  self->list_end = g_bytes_get_size (repaired);
  return TRUE;
}

static gboolean
write_at (int fd, const char *data, gsize size, gsize offset)
{
  /* After a short write, the next one fails and gives the cause. */
  for (gssize written = 0; size > 0; data += written, size -= written, offset += written)
    if ((written = pwrite (fd, data, size, (off_t) offset)) < 0)
      return FALSE;

  return TRUE;
}

/* Appends @entries to the list, in place of a torn game if there is one, and empties the array. */
static gboolean
append_games (MmHistoryFiles *self, GArray *entries, GError **error)
{
  g_autoptr (GBytes) addition = NULL;
  gboolean done;
  int fd;

  if (entries->len == 0)
    return TRUE;

  addition = mm_history_format_write (entries);
  if (self->list_end == 0)
    done = write_path (self->list_path, addition, error);
  else if ((fd = g_open (self->list_path, O_WRONLY | O_CLOEXEC, 0)) < 0)
    done = mm_file_fail_with_errno (error);
  else
    {
      done = (ftruncate (fd, (off_t) self->list_end) == 0 &&
              write_at (fd, g_bytes_get_data (addition, NULL), g_bytes_get_size (addition),
                        self->list_end) &&
              g_fsync (fd) == 0) ||
             mm_file_fail_with_errno (error);

      /* What was written in part must go, or else be read before the next attempt. */
      if (!done && ftruncate (fd, (off_t) self->list_end) != 0)
        g_clear_pointer (&self->stamp, g_free);
      close (fd);
    }

  if (done)
    {
      self->list_end += g_bytes_get_size (addition);
      g_array_set_size (entries, 0);
    }

  return done;
}

static gboolean
migrate_old_list (MmHistoryFiles *self, char **notice, GError **error)
{
  if (self->unmigrated == NULL)
    return TRUE;
  if (!append_games (self, self->unmigrated, error))
    return FALSE;

  if (self->old_condition != MM_STORED_INTACT)
    {
      g_autofree char *aside = choose_aside_path (self, self->old_condition);

      if (g_rename (self->old_list_path, aside) != 0)
        return mm_file_fail_with_errno (error);
      describe_set_aside (self->old_condition, aside, notice);
    }
  else if (!delete_path (self->old_list_path, error))
    return FALSE;

  g_clear_pointer (&self->unmigrated, g_array_unref);
  return TRUE;
}

static gboolean
write_replays (MmHistoryFiles *self, GError **error)
{
  GHashTableIter iter;
  gpointer path;
  gpointer bytes;

  g_hash_table_iter_init (&iter, self->queued_replays);
  while (g_hash_table_iter_next (&iter, &path, &bytes))
    {
      if (!write_path (path, bytes, error))
        return FALSE;
      g_hash_table_iter_remove (&iter);
    }

  return TRUE;
}

static gboolean
has_something_to_write (MmHistoryFiles *self)
{
  return self->queued_games->len > 0 || self->queued_namings->len > 0 ||
         g_hash_table_size (self->queued_replays) > 0 || self->unmigrated != NULL ||
         self->condition != MM_STORED_INTACT;
}

static MmFileLock *
lock_folder (MmHistoryFiles *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->directory, "lock", NULL);

  return mm_file_lock_acquire (path, MM_FILE_LOCK_WAIT, error);
}

MmHistoryFiles *
mm_history_files_new (const char *directory)
{
  MmHistoryFiles *self = g_new0 (MmHistoryFiles, 1);

  self->directory = g_strdup (directory);
  self->list_path = g_build_filename (directory, "games-2", NULL);
  self->old_list_path = g_build_filename (directory, "games", NULL);
  self->queued_games = new_entries ();
  self->queued_namings = new_entries ();
  self->queued_replays =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  return self;
}

void
mm_history_files_free (MmHistoryFiles *self)
{
  g_hash_table_unref (self->queued_replays);
  g_array_unref (self->queued_namings);
  g_array_unref (self->queued_games);
  g_clear_pointer (&self->unmigrated, g_array_unref);
  g_clear_pointer (&self->games, g_array_unref);
  g_free (self->stamp);
  g_free (self->old_list_path);
  g_free (self->list_path);
  g_free (self->directory);
  g_free (self);
}

void
mm_history_files_queue (MmHistoryFiles *self, const MmHistoryEntry *entry, const MmRecord *record)
{
  g_array_append_vals (self->queued_games, entry, 1);
  if (self->games != NULL)
    g_array_append_vals (self->games, entry, 1);
  if (record != NULL)
    g_hash_table_insert (self->queued_replays, build_replay_path (self, entry),
                         mm_history_format_write_replay (record));
}

void
mm_history_files_queue_naming (MmHistoryFiles *self, const MmHistoryEntry *naming)
{
  g_array_append_vals (self->queued_namings, naming, 1);
  if (self->games != NULL)
    mm_history_apply_namings (self->games, self->queued_namings);
}

gboolean
mm_history_files_sync (MmHistoryFiles *self, char **notice, GError **error)
{
  g_autoptr (MmFileLock) lock = NULL;
  gboolean done;

  /* Reading takes no lock, so that a folder that cannot be written can still be read. A write that
   * is under way looks like a torn game, and makes the list stale again when it ends. */
  if (mm_history_files_is_stale (self) && !load (self, error))
    return FALSE;
  if (!has_something_to_write (self))
    return TRUE;

  lock = lock_folder (self, error);
  if (lock == NULL || (mm_history_files_is_stale (self) && !load (self, error)))
    return FALSE;

  /* On a disk that is nearly full, what exists only in memory matters most, so it goes first. */
  done = repair_list (self, notice, error) && append_games (self, self->queued_games, error) &&
         append_games (self, self->queued_namings, error) && write_replays (self, error) &&
         migrate_old_list (self, notice, error);

  if (self->stamp != NULL)
    {
      g_free (self->stamp);
      self->stamp = make_stamp (self);
    }

  return done;
}

gboolean
mm_history_files_is_stale (MmHistoryFiles *self)
{
  g_autofree char *stamp = make_stamp (self);

  return g_strcmp0 (stamp, self->stamp) != 0;
}

GArray *
mm_history_files_take_games (MmHistoryFiles *self)
{
  return g_steal_pointer (&self->games);
}

MmRecord *
mm_history_files_read_replay (MmHistoryFiles *self, const MmHistoryEntry *entry, GError **error)
{
  g_autofree char *path = build_replay_path (self, entry);
  GBytes *queued = g_hash_table_lookup (self->queued_replays, path);
  g_autoptr (GBytes) bytes =
      queued != NULL ? g_bytes_ref (queued) : read_path (path, REPLAY_LIMIT, error);

  return bytes != NULL ? mm_history_format_read_replay (bytes, error) : NULL;
}

gboolean
mm_history_files_clear (MmHistoryFiles *self, GError **error)
{
  /* Deleting goes ahead even without the lock, whose file a full disk may refuse to create. */
  g_autoptr (MmFileLock) lock G_GNUC_UNUSED = lock_folder (self, NULL);
  g_autofree char *replays_path = g_build_filename (self->directory, "replays", NULL);
  g_autoptr (GDir) replays = g_dir_open (replays_path, 0, NULL);
  const char *name;

  g_array_set_size (self->queued_games, 0);
  g_array_set_size (self->queued_namings, 0);
  g_hash_table_remove_all (self->queued_replays);
  g_clear_pointer (&self->games, g_array_unref);
  g_clear_pointer (&self->stamp, g_free);

  if (!delete_path (self->old_list_path, error) || !delete_path (self->list_path, error))
    return FALSE;

  while (replays != NULL && (name = g_dir_read_name (replays)) != NULL)
    {
      g_autofree char *path = g_build_filename (replays_path, name, NULL);

      if (!delete_path (path, error))
        return FALSE;
    }

  return TRUE;
}

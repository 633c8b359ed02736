/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entries live in memory, and one worker thread does the disk's work in the order in which it
 * was asked for. The main thread touches the MmHistoryFiles only while the worker has no job. */

#include "config.h"

#include "mm-history.h"

#include "mm-history-files.h"
#include "mm-history-players.h"

#include <glib/gi18n.h>

#define RETRY_SECONDS 5

struct _MmHistory
{
  GObject parent_instance;

  GArray *entries;
  GThreadPool *worker; /* NULL when there is nothing to wait for */
  GAsyncQueue *reports;
  gboolean loaded;

  /* Both threads use these, atomically. */
  int n_jobs;
  int retry_is_scheduled;

  /* These are the worker's while it has a job. */
  MmHistoryFiles *files;
  gboolean failing;
};

typedef enum
{
  JOB_SYNC,
  JOB_APPEND,
  JOB_NAME,
  JOB_CLEAR,
} JobKind;

typedef struct
{
  JobKind kind;
  MmHistoryEntry entry; /* the game or the naming to append */
  MmRecord *record;     /* its replay, or NULL */
} Job;

G_DEFINE_FINAL_TYPE (MmHistory, mm_history, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PROBLEM,
  SIGNAL_WRITE_ERROR,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* A signal that waits to be emitted on the main thread. */
typedef struct
{
  guint signal;
  char *message;
} Report;

static void
free_report (gpointer data)
{
  g_free (((Report *) data)->message);
  g_free (data);
}

static gboolean
deliver_report (gpointer data)
{
  MmHistory *self = data;
  Report *next = g_async_queue_pop (self->reports);

  g_signal_emit (self, signals[next->signal], 0, next->message);
  free_report (next);
  return G_SOURCE_REMOVE;
}

/* Takes @message, from any thread. */
static void
report (MmHistory *self, guint signal, char *message)
{
  Report next = { .signal = signal, .message = message };

  g_async_queue_push (self->reports, g_memdup2 (&next, sizeof next));
  g_idle_add (deliver_report, self);
}

static void push_job (MmHistory *self, const Job *job);

static gboolean
retry (gpointer data)
{
  MmHistory *self = data;

  g_atomic_int_set (&self->retry_is_scheduled, FALSE);
  push_job (self, &(Job){ .kind = JOB_SYNC });
  return G_SOURCE_REMOVE;
}

/* A failure is reported when it begins, and again only if writing has worked in between. */
static void
sync_files (MmHistory *self)
{
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;
  char *notice = NULL;

  self->failing = !mm_history_files_sync (self->files, &notice, &error);
  if (notice != NULL)
    report (self, SIGNAL_PROBLEM, notice);
  if (self->failing && !was_failing)
    /* Translators: %s is the cause, such as "No space left on device". */
    report (self, SIGNAL_WRITE_ERROR,
            g_strdup_printf (_("The history could not be saved, and will be tried again: %s"),
                             error->message));
  else if (was_failing && !self->failing)
    report (self, SIGNAL_WRITE_ERROR, NULL);

  if (self->failing && g_atomic_int_compare_and_exchange (&self->retry_is_scheduled, FALSE, TRUE))
    g_timeout_add_seconds (RETRY_SECONDS, retry, self);
}

static void
run_job (gpointer data, gpointer history)
{
  MmHistory *self = history;
  g_autofree Job *job = data;
  g_autoptr (GError) error = NULL;

  if (job->kind == JOB_APPEND)
    mm_history_files_queue (self->files, &job->entry, job->record);
  else if (job->kind == JOB_NAME)
    mm_history_files_queue_naming (self->files, &job->entry);
  else if (job->kind == JOB_CLEAR && !mm_history_files_clear (self->files, &error))
    /* Translators: %s is the cause, such as "Read-only file system". */
    report (self, SIGNAL_PROBLEM,
            g_strdup_printf (_("The history could not be cleared: %s"), error->message));

  sync_files (self);
  g_clear_pointer (&job->record, mm_record_free);
  g_atomic_int_add (&self->n_jobs, -1);
}

static void
push_job (MmHistory *self, const Job *job)
{
  if (self->worker == NULL)
    self->worker = g_thread_pool_new (run_job, self, 1, FALSE, NULL);

  g_atomic_int_inc (&self->n_jobs);
  g_thread_pool_push (self->worker, g_memdup2 (job, sizeof *job), NULL);
}

static void
wait_for_worker (MmHistory *self)
{
  if (self->worker != NULL)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

/* Brings the entries up to date with the disk. The worker must have no job. */
static void
refresh_entries (MmHistory *self)
{
  GArray *games;

  if (mm_history_files_is_stale (self->files))
    {
      push_job (self, &(Job){ .kind = JOB_SYNC });
      wait_for_worker (self);
    }

  games = mm_history_files_take_games (self->files);
  if (games != NULL)
    {
      g_array_unref (self->entries);
      self->entries = games;
    }
}

static MmHistoryEntry *
find_entry (const GArray *entries, guint64 id)
{
  for (guint i = entries->len; i-- > 0 && id != 0;)
    if (g_array_index (entries, MmHistoryEntry, i).id == id)
      return &g_array_index (entries, MmHistoryEntry, i);

  return NULL;
}

/* Returns whether @entry beats every other time of its category. */
static gboolean
is_best (const GArray *entries, const MmHistoryEntry *entry)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *other = &g_array_index (entries, MmHistoryEntry, i);

      if (other != entry && other->score.time_ms <= entry->score.time_ms &&
          mm_history_entry_is_ranked (other) &&
          mm_history_entry_compare_category (other, entry) == 0)
        return FALSE;
    }

  return mm_history_entry_is_ranked (entry);
}

static void
add (MmHistory *self, MmHistoryEntry *entry, const MmRecord *record)
{
  const GArray *entries = mm_history_get_entries (self);

  /* After a crash, the saved game can be older than its result, and so be finished again. */
  if (find_entry (entries, entry->id) != NULL)
    return;

  if (mm_history_entry_is_ranked (entry))
    mm_history_entry_set_player (entry, mm_history_get_last_player (entries));

  /* The moment names the replay, so two games must not share one. */
  entry->finished_at = g_get_real_time ();
  for (guint i = 0; i < entries->len; i++)
    entry->finished_at +=
        g_array_index (entries, MmHistoryEntry, i).finished_at == entry->finished_at;

  g_array_append_vals (self->entries, entry, 1);
  push_job (self, &(Job){ .kind = JOB_APPEND,
                          .entry = *entry,
                          .record = record != NULL ? mm_record_copy (record) : NULL });
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
mm_history_finalize (GObject *object)
{
  MmHistory *self = MM_HISTORY (object);

  mm_history_flush (self);
  while (g_source_remove_by_user_data (self))
    continue;

  g_async_queue_unref (self->reports);
  g_array_unref (self->entries);
  mm_history_files_free (self->files);

  G_OBJECT_CLASS (mm_history_parent_class)->finalize (object);
}

static void
mm_history_class_init (MmHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_history_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", MM_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", MM_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_WRITE_ERROR] = g_signal_new ("write-error", MM_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0,
                                              NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_history_init (MmHistory *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  self->reports = g_async_queue_new_full (free_report);
}

MmHistory *
mm_history_new (const char *directory)
{
  MmHistory *self = g_object_new (MM_TYPE_HISTORY, NULL);

  self->files = mm_history_files_new (directory);
  return self;
}

MmHistory *
mm_history_get_default (void)
{
  static MmHistory *history;

  if (history == NULL)
    {
      g_autofree char *directory =
          g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "history", NULL);

      history = mm_history_new (directory);
    }

  return history;
}

void
mm_history_preload (MmHistory *self)
{
  g_return_if_fail (MM_IS_HISTORY (self));

  if (!self->loaded)
    push_job (self, &(Job){ .kind = JOB_SYNC });
}

void
mm_history_flush (MmHistory *self)
{
  wait_for_worker (self);
  if (self->failing)
    {
      push_job (self, &(Job){ .kind = JOB_SYNC });
      wait_for_worker (self);
    }
}

const GArray *
mm_history_get_entries (MmHistory *self)
{
  if (!self->loaded)
    wait_for_worker (self);
  self->loaded = TRUE;

  /* Later jobs are not waited for, so that a slow disk does not hold up play. */
  if (g_atomic_int_get (&self->n_jobs) == 0)
    refresh_entries (self);

  return self->entries;
}

void
mm_history_add_mines (MmHistory *self, MmGame *game, const char *name)
{
  MmGameState state = mm_game_get_state (game);
  MmHistoryEntry entry = {
    .id = state.id,
    .kind = MM_HISTORY_MINES,
    .size = state.setup.size,
    .rule = state.setup.rule,
    .assisted = state.assisted,
    .day = state.setup.day,
    .on_day = state.setup.day == mm_day_today (),
  };

  g_return_if_fail (state.result != MM_RESULT_UNFINISHED);

  /* An abandoned game is lost although its board does not show it. */
  entry.score = mm_metrics_score (state.record, mm_game_get_board (game));
  entry.score.result = state.result;
  entry.fingerprint = mm_layout_get_fingerprint (state.record->layout);
  mm_history_entry_set_name (&entry, name);

  add (self, &entry, state.record);
}

void
mm_history_add_maze (MmHistory *self, const MmMazeRun *run)
{
  MmHistoryEntry entry = {
    .id = run->id,
    .kind = MM_HISTORY_MAZE,
    .size = { run->columns, run->rows },
    .score = { MM_RESULT_WON, CLAMP (run->time_ms, 0, G_MAXUINT32) },
    .assisted = !!run->assisted,
    .moves = MAX (run->moves, 0),
    .shortest = MAX (run->shortest, 0),
    .has_rooms = !!run->has_rooms,
    .fogged = !!run->fogged,
    .day = run->day,
    .on_day = run->day == mm_day_today (),
    .retry = !!run->retry,
  };

  if (run->grid != NULL)
    mm_history_entry_set_maze (&entry, run->grid);
  mm_history_entry_set_name (&entry, run->name);
  add (self, &entry, NULL);
}

const MmHistoryEntry *
mm_history_find (MmHistory *self, guint64 id)
{
  return find_entry (mm_history_get_entries (self), id);
}

gboolean
mm_history_asks_for_player (MmHistory *self, guint64 id)
{
  const GArray *entries = mm_history_get_entries (self);
  const MmHistoryEntry *entry = find_entry (entries, id);
  g_auto (GStrv) players = mm_history_list_players (entries);

  return entry != NULL && mm_history_entry_is_ranked (entry) &&
         (players[0] != NULL || is_best (entries, entry));
}

void
mm_history_set_player (MmHistory *self, guint64 id, const char *player)
{
  MmHistoryEntry *entry = find_entry (mm_history_get_entries (self), id);
  MmHistoryEntry before;

  if (entry == NULL || !mm_history_entry_is_ranked (entry))
    return;

  before = *entry;
  mm_history_entry_set_player (entry, player);
  if (g_str_equal (before.player, entry->player))
    return;

  push_job (self, &(Job){ .kind = JOB_NAME, .entry = mm_history_naming_new (entry) });
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
mm_history_has_seen (MmHistory *self, const MmLayout *layout)
{
  const GArray *entries = mm_history_get_entries (self);
  guint64 fingerprint = mm_layout_get_fingerprint (layout);

  for (guint i = 0; i < entries->len; i++)
    if (g_array_index (entries, MmHistoryEntry, i).fingerprint == fingerprint)
      return TRUE;

  return FALSE;
}

MmRecord *
mm_history_read_replay (MmHistory *self, const MmHistoryEntry *entry, GError **error)
{
  g_return_val_if_fail (entry->kind == MM_HISTORY_MINES, NULL);

  wait_for_worker (self);
  return mm_history_files_read_replay (self->files, entry, error);
}

void
mm_history_clear (MmHistory *self)
{
  push_job (self, &(Job){ .kind = JOB_CLEAR });
  g_array_unref (self->entries);
  self->entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

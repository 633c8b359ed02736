/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entries live in memory, and one worker thread does the disk's work in the order in which it
 * was asked for. Its first job is always to load, and the main thread keeps away from the entries
 * until it has waited for that. */

#include "config.h"

#include "mm-history.h"

#include "mm-history-files.h"

#include <glib/gi18n.h>

struct _MmHistory
{
  GObject parent_instance;

  char *directory;
  GArray *entries;
  GThreadPool *worker; /* NULL when there is nothing to wait for */
  GAsyncQueue *problems;
  gboolean loading;
  gboolean loaded;

  /* Only the worker uses these. */
  gboolean writable;
  gboolean has_failed;
};

typedef enum
{
  JOB_LOAD,
  JOB_APPEND,
  JOB_CLEAR,
} JobKind;

typedef struct
{
  JobKind kind;
  MmHistoryEntry entry; /* to append */
  MmRecord *record;     /* its replay, or NULL */
  GArray *cleared;
} Job;

G_DEFINE_FINAL_TYPE (MmHistory, mm_history, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
deliver_problem (gpointer data)
{
  MmHistory *self = data;
  g_autofree char *message = g_async_queue_pop (self->problems);

  g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, message);
  return G_SOURCE_REMOVE;
}

/* Takes @message, from any thread. */
static void
report (MmHistory *self, char *message)
{
  g_async_queue_push (self->problems, message);
  g_idle_add (deliver_problem, self);
}

static void
run_job (gpointer data, gpointer history)
{
  MmHistory *self = history;
  g_autofree Job *job = data;
  g_autoptr (GError) error = NULL;
  char *notice = NULL;

  if (job->kind == JOB_LOAD)
    self->writable = mm_history_files_load (self->directory, self->entries, &notice, &error);
  else if (job->kind == JOB_APPEND && self->writable)
    mm_history_files_append (self->directory, &job->entry, job->record, &error);
  else if (job->kind == JOB_CLEAR && self->writable)
    mm_history_files_clear (self->directory, job->cleared, &error);

  if (notice != NULL)
    report (self, notice);
  if (error != NULL && (!self->has_failed || job->kind == JOB_CLEAR))
    /* Translators: %s is the cause, such as "No space left on device". */
    report (self, g_strdup_printf (_ ("The history could not be saved: %s"), error->message));

  self->has_failed |= error != NULL;
  g_clear_pointer (&job->record, mm_record_free);
  g_clear_pointer (&job->cleared, g_array_unref);
}

static void
push_job (MmHistory *self, const Job *job)
{
  if (self->worker == NULL)
    self->worker = g_thread_pool_new (run_job, self, 1, FALSE, NULL);

  g_thread_pool_push (self->worker, g_memdup2 (job, sizeof *job), NULL);
}

/* Returns whether @entry beats every earlier time of its category. */
static gboolean
is_best (const GArray *entries, const MmHistoryEntry *entry)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *other = &g_array_index (entries, MmHistoryEntry, i);

      if (other->score.time_ms <= entry->score.time_ms && mm_history_entry_is_ranked (other) &&
          mm_history_entry_compare_category (other, entry) == 0)
        return FALSE;
    }

  return mm_history_entry_is_ranked (entry);
}

/* Takes @record. */
static gboolean
add (MmHistory *self, MmHistoryEntry *entry, MmRecord *record)
{
  const GArray *entries = mm_history_get_entries (self);
  gboolean best = is_best (entries, entry);

  /* The moment names the replay, so two games must not share one. */
  entry->finished_at = g_get_real_time ();
  for (guint i = 0; i < entries->len; i++)
    entry->finished_at +=
        g_array_index (entries, MmHistoryEntry, i).finished_at == entry->finished_at;

  g_array_append_vals (self->entries, entry, 1);
  push_job (self, &(Job){ .kind = JOB_APPEND, .entry = *entry, .record = record });
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  return best;
}

static void
mm_history_finalize (GObject *object)
{
  MmHistory *self = MM_HISTORY (object);

  mm_history_flush (self);
  for (int i = g_async_queue_length (self->problems); i > 0; i--)
    g_idle_remove_by_data (self);

  g_async_queue_unref (self->problems);
  g_array_unref (self->entries);
  g_free (self->directory);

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
}

static void
mm_history_init (MmHistory *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  self->problems = g_async_queue_new_full (g_free);
}

MmHistory *
mm_history_new (const char *directory)
{
  MmHistory *self = g_object_new (MM_TYPE_HISTORY, NULL);

  self->directory = g_strdup (directory);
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

  if (!self->loading)
    push_job (self, &(Job){ .kind = JOB_LOAD });
  self->loading = TRUE;
}

void
mm_history_flush (MmHistory *self)
{
  if (self->worker != NULL)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

const GArray *
mm_history_get_entries (MmHistory *self)
{
  mm_history_preload (self);
  if (!self->loaded)
    mm_history_flush (self);

  self->loaded = TRUE;
  return self->entries;
}

gboolean
mm_history_add_mines (MmHistory *self, MmGame *game, const char *name)
{
  MmGameState state = mm_game_get_state (game);
  MmHistoryEntry entry = {
    .kind = MM_HISTORY_MINES,
    .size = state.setup.size,
    .rule = state.setup.rule,
    .assisted = state.assisted,
  };

  g_return_val_if_fail (state.result != MM_RESULT_UNFINISHED, FALSE);

  /* An abandoned game is lost, and has lasted longer, without its board showing either. */
  entry.score = mm_metrics_score (state.record, mm_game_get_board (game));
  entry.score.result = state.result;
  entry.score.time_ms = state.elapsed_ms;
  entry.fingerprint = mm_layout_get_fingerprint (state.record->layout);
  mm_history_entry_set_name (&entry, name);

  return add (self, &entry, mm_record_copy (state.record));
}

gboolean
mm_history_add_maze (MmHistory *self, const MmMazeRun *run)
{
  MmHistoryEntry entry = {
    .kind = MM_HISTORY_MAZE,
    .size = { run->columns, run->rows },
    .score = { MM_RESULT_WON, CLAMP (run->time_ms, 0, G_MAXUINT32) },
    .assisted = !!run->assisted,
    .moves = MAX (run->moves, 0),
    .shortest = MAX (run->shortest, 0),
  };

  mm_history_entry_set_name (&entry, run->name);
  return add (self, &entry, NULL);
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

  mm_history_flush (self);
  return mm_history_files_read_replay (self->directory, entry, error);
}

void
mm_history_clear (MmHistory *self)
{
  mm_history_get_entries (self);
  push_job (self, &(Job){ .kind = JOB_CLEAR, .cleared = self->entries });
  self->entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

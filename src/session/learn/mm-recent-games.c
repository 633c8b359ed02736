/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-recent-games.h"

#include "mm-job.h"
#include "mm-mistakes.h"

struct _MmRecentGames
{
  GObject parent_instance;

  MmHistory *history;
  MmJob *job;
  GPtrArray *reviews;
  gint64 latest; /* when the history's last game ended, at the last refresh */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MmRecentGames, mm_recent_games, G_TYPE_OBJECT)

static GPtrArray *
create_reviews (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mm_review_unref);
}

static gpointer
review_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  const GPtrArray *records = input;
  g_autoptr (GPtrArray) reviews = create_reviews ();

  for (guint i = 0; i < records->len; i++)
    {
      MmReview *review = mm_review_new (g_ptr_array_index (records, i), progress, error);

      if (review == NULL)
        return NULL;
      g_ptr_array_add (reviews, review);
    }

  return g_steal_pointer (&reviews);
}

static void
on_reviewed (gpointer owner, gpointer input, gpointer reviews, const GError *error)
{
  MmRecentGames *self = owner;

  if (reviews == NULL)
    return;

  g_ptr_array_unref (self->reviews);
  self->reviews = reviews;
  g_signal_emit (self, changed_signal, 0);
}

static const MmJobKind review_job = { review_in_thread, on_reviewed,
                                      (GDestroyNotify) g_ptr_array_unref,
                                      (GDestroyNotify) g_ptr_array_unref };

/* Returns copies, since reading a replay may replace the history's own array. */
static GArray *
list_latest (const GArray *entries)
{
  GArray *latest = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));

  for (guint i = entries->len; i-- > 0 && latest->len < MM_N_RECENT_GAMES;)
    {
      const MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);

      if (entry->kind == MM_HISTORY_MINES &&
          entry->size.width * entry->size.height <= MM_MISTAKES_MAX_CELLS)
        g_array_append_vals (latest, entry, 1);
    }

  return latest;
}

static void
mm_recent_games_dispose (GObject *object)
{
  MmRecentGames *self = MM_RECENT_GAMES (object);

  if (self->job != NULL)
    mm_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_object (&self->history);
  g_clear_pointer (&self->reviews, g_ptr_array_unref);

  G_OBJECT_CLASS (mm_recent_games_parent_class)->dispose (object);
}

static void
mm_recent_games_class_init (MmRecentGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_recent_games_dispose;

  changed_signal = g_signal_new ("changed", MM_TYPE_RECENT_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_recent_games_init (MmRecentGames *self)
{
  self->job = mm_job_new (self);
  self->reviews = create_reviews ();
}

MmRecentGames *
mm_recent_games_new (MmHistory *history)
{
  MmRecentGames *self = g_object_new (MM_TYPE_RECENT_GAMES, NULL);

  self->history = g_object_ref (history);
  return self;
}

void
mm_recent_games_refresh (MmRecentGames *self)
{
  g_autoptr (GArray) entries = list_latest (mm_history_get_entries (self->history));
  gint64 latest = entries->len > 0 ? g_array_index (entries, MmHistoryEntry, 0).finished_at : 0;
  GPtrArray *records;

  if (latest == self->latest)
    return;

  self->latest = latest;
  records = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_record_free);
  for (guint i = 0; i < entries->len; i++)
    {
      /* A game whose replay is gone or damaged cannot be reviewed, and is passed over. */
      MmRecord *record =
          mm_history_read_replay (self->history, &g_array_index (entries, MmHistoryEntry, i), NULL);

      if (record != NULL)
        g_ptr_array_add (records, record);
    }

  mm_job_start (self->job, &review_job, records);
}

GPtrArray *
mm_recent_games_get_reviews (MmRecentGames *self)
{
  return self->reviews;
}

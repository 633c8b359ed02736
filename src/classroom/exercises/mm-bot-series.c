/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-bot-series.h"

#include <glib/gi18n.h>

#include "mm-autoplay.h"
#include "mm-bot.h"
#include "mm-marker.h"
#include "mm-parallel.h"

#define MAX_TIMEOUTS 3

typedef struct
{
  MmBotSeries *series;
  const MmSubmission *submission;
  const MmRunOptions *options;
  GCancellable *cancellable;
  MmRunner **runners; /* by worker */

  GMutex lock; /* guards the results of the series and these two */
  guint first_fault;
  guint n_timeouts;
} Work;

static MmRunner *
start_runner (Work *work, GError **error)
{
  g_autoptr (MmRunner) runner = mm_runner_new (work->submission, mm_minesweeper_ai_exercise.id,
                                               work->options, work->cancellable, error);
  g_autofree char *name = NULL;

  if (runner == NULL || !mm_marker_check_loading (runner, error))
    return NULL;

  name = mm_bot_find (runner);
  if (name != NULL)
    return g_steal_pointer (&runner);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _("Nothing was found that stands for %s."), "MinesweeperAI");
  return NULL;
}

static gboolean
record_fault (Work *work, guint index, MmCheckResult *fault, GError **error)
{
  MmBotSeries *series = work->series;

  work->n_timeouts += fault->status == MM_CHECK_TIMEOUT;
  if (series->n_faults++ == 0 || index < work->first_fault)
    {
      g_clear_pointer (&series->fault, mm_check_result_free);
      series->fault = fault;
      work->first_fault = index;
    }
  else
    mm_check_result_free (fault);

  if (work->n_timeouts < MAX_TIMEOUTS)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                       _("The bot has run out of time in several games."));
  return FALSE;
}

static gboolean
play_one (guint index, guint worker, gpointer data, GError **error)
{
  Work *work = data;
  MmBotSeries *series = work->series;
  g_autoptr (MmLayout) layout = NULL;
  MmCheckResult *fault = NULL;
  MmBotOutcome outcome;
  MmRandom random;
  gboolean goes_on;

  layout = mm_autoplay_deal (series->size, series->rule, series->seed, index, &random, error);
  if (layout == NULL)
    return FALSE;
  if (work->runners[worker] == NULL && (work->runners[worker] = start_runner (work, error)) == NULL)
    return FALSE;

  outcome = mm_bot_play (work->runners[worker], layout, index, NULL, NULL, &fault);
  g_mutex_lock (&work->lock);
  series->wins += outcome == MM_BOT_WON;
  goes_on = fault == NULL || record_fault (work, index, fault, error);
  g_mutex_unlock (&work->lock);

  return goes_on;
}

gboolean
mm_bot_series_play (MmBotSeries *self,
                    const MmSubmission *submission,
                    const MmRunOptions *options,
                    guint jobs,
                    MmProgress *progress,
                    GError **error)
{
  g_autofree MmRunner **runners = g_new0 (MmRunner *, jobs);
  Work work = { self, submission, options, progress != NULL ? progress->cancellable : NULL,
                runners };
  gboolean done;

  g_mutex_init (&work.lock);
  done = mm_parallel_for (self->n_games, jobs, play_one, &work, progress, error);
  g_mutex_clear (&work.lock);
  for (guint i = 0; i < jobs; i++)
    g_clear_pointer (&runners[i], mm_runner_free);

  return done &&
         mm_autoplay_run (self->size, self->rule, MM_GUESSES_NORMAL, self->seed, self->n_games,
                          jobs, &self->solver_wins, &(MmProgress){ work.cancellable }, error);
}

void
mm_bot_series_clear (MmBotSeries *self)
{
  g_clear_pointer (&self->fault, mm_check_result_free);
}

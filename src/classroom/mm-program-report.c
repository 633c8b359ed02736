/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-program-report.h"

#include "mm-autoplay.h"
#include "mm-marker.h"
#include "mm-text.h"

void
mm_program_request_free (MmProgramRequest *self)
{
  g_free (self->path);
  g_clear_pointer (&self->options.functions, g_hash_table_unref);
  mm_grid_diagram_free (self->grid);
  g_free (self);
}

/* The game that is recorded is the first of the series. */
static void
record_bot (MmProgramReport *self,
            const MmProgramRequest *request,
            const MmSubmission *submission,
            MmRunner *runner,
            MmProgress *progress)
{
  g_autoptr (MmLayout) layout = NULL;
  g_autoptr (GError) error = NULL;
  MmBotSeries *series = &self->series;
  MmRandom random;

  *series =
      (MmBotSeries){ request->size, MM_RULE_OPENING, request->seed, MM_PROGRAM_REPORT_N_GAMES };
  layout = mm_autoplay_deal (series->size, series->rule, series->seed, 0, &random, NULL);
  self->trace = mm_program_trace_record_bot (runner, layout);
  if (!mm_bot_series_play (series, submission, &request->options, g_get_num_processors (), progress,
                           &error))
    {
      series->n_games = 0;
      mm_text_append (&self->marks->note, "%s", error->message);
    }
}

MmProgramReport *
mm_program_report_new (const MmProgramRequest *request, MmProgress *progress, GError **error)
{
  g_autoptr (MmSubmission) submission = mm_submission_read (request->path, error);
  g_autoptr (MmRunner) runner = NULL;
  g_autoptr (GError) problem = NULL;
  const MmExercise *exercise;
  const MmCheckResult *watched;
  MmProgramReport *self;

  if (submission == NULL)
    return NULL;

  exercise = mm_exercise_choose (request->grid->kind, submission->source);
  runner = mm_runner_new (submission, exercise->id, &request->options,
                          progress != NULL ? progress->cancellable : NULL, error);
  if (runner == NULL)
    return NULL;

  self = g_new0 (MmProgramReport, 1);
  self->source = g_strdup (submission->source);
  self->marks = mm_mark_sheet_new (request->path, NULL);
  mm_marker_mark (runner, exercise, submission, self->marks);
  watched = mm_mark_sheet_find (self->marks, exercise->watched);

  if (!mm_marker_check_loading (runner, &problem))
    {
      self->problem = g_strdup (problem->message);
      self->problem_line = mm_reply_get_int (mm_runner_get_loading (runner), "line", 0);
    }
  else if (watched->status == MM_CHECK_MISSING)
    self->problem = g_strdup (watched->cause);
  else if (exercise == &mm_minesweeper_ai_exercise)
    record_bot (self, request, submission, runner, progress);
  else
    self->trace = mm_program_trace_record (runner, exercise, watched, request->grid, TRUE);

  return self;
}

void
mm_program_report_free (MmProgramReport *self)
{
  g_free (self->source);
  mm_mark_sheet_free (self->marks);
  g_clear_pointer (&self->trace, mm_program_trace_free);
  g_free (self->problem);
  mm_bot_series_clear (&self->series);
  g_free (self);
}

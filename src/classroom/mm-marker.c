/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-marker.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-function-check.h"
#include "mm-parallel.h"
#include "mm-text.h"

typedef struct
{
  GPtrArray *list; /* of MmMarkSheet */
  MmGridDiagramKind game;
  const MmRunOptions *options;
  GCancellable *cancellable;
} Work;

gboolean
mm_marker_check_loading (MmRunner *runner, GError **error)
{
  JsonObject *loading = mm_runner_get_loading (runner);
  g_autofree char *message = mm_reply_dup_line (loading, "message");

  if (mm_reply_is (loading, "status", "ok"))
    return TRUE;

  if (message == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _("Python stopped unexpectedly."));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _("The file does not compile. Line %d: %s"),
                 mm_reply_get_int (loading, "line", 1), message);

  return FALSE;
}

/* Every check is an error, except an optional one that the file's @source never mentions. */
static void
fail_all (MmMarkSheet *marks, const MmExercise *exercise, const char *source, const GError *error)
{
  marks->exercise = exercise->id;
  marks->note = g_strdup (error->message);
  for (guint i = 0; i < exercise->n_checks; i++)
    {
      const MmCheck *check = &exercise->checks[i];
      MmCheckResult *result = mm_check_result_new (check->id);

      result->optional = check->optional && strstr (source, check->id) == NULL;
      result->status = result->optional ? MM_CHECK_MISSING : MM_CHECK_ERROR;
      g_ptr_array_add (marks->results, result);
    }
}

void
mm_marker_mark (MmRunner *runner,
                const MmExercise *exercise,
                const MmSubmission *submission,
                MmMarkSheet *marks)
{
  JsonObject *loading = mm_runner_get_loading (runner);
  const char *functions = mm_reply_get_string (loading, "functions");
  g_autofree char *absent = mm_reply_dup_line (loading, "missing_modules");
  g_autoptr (GError) error = NULL;
  guint out_of;

  if (!mm_marker_check_loading (runner, &error))
    {
      fail_all (marks, exercise, submission->source, error);
      return;
    }

  g_strfreev (marks->functions);
  marks->functions = g_strsplit (functions != NULL ? functions : "", "\n", 200);
  marks->exercise = exercise->id;
  exercise->mark (exercise, runner, marks);
  if (absent != NULL && mm_mark_sheet_get_score (marks, &out_of) < out_of)
    mm_text_append (&marks->note, _("These modules could not be imported: %s."), absent);
}

static gboolean
mark_file (guint index, guint worker, gpointer data, GError **error)
{
  const Work *work = data;
  MmMarkSheet *marks = work->list->pdata[index];
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (MmSubmission) submission = mm_submission_read (marks->path, &unreadable);
  g_autoptr (MmRunner) runner = NULL;
  const MmExercise *exercise =
      mm_exercise_choose (work->game, submission != NULL ? submission->source : NULL);

  if (submission == NULL)
    {
      fail_all (marks, exercise, "", unreadable);
      return TRUE;
    }

  runner = mm_runner_new (submission, exercise->id, work->options, work->cancellable, error);
  if (runner == NULL)
    return FALSE;

  mm_marker_mark (runner, exercise, submission, marks);
  return !g_cancellable_set_error_if_cancelled (work->cancellable, error);
}

/* A pupil may hand in several files, whose rows must be told apart. */
static void
add_file_names (GPtrArray *list)
{
  gboolean follows_same = FALSE;
  guint pupil_number = 0;

  for (guint i = 0; i < list->len; i++)
    {
      MmMarkSheet *marks = list->pdata[i];
      gboolean precedes_same =
          i + 1 < list->len &&
          g_str_equal (marks->pupil, ((MmMarkSheet *) list->pdata[i + 1])->pupil);
      g_autofree char *name = g_path_get_basename (marks->file);

      if (follows_same || precedes_same)
        mm_text_append (&marks->pupil, "(%s)", name);
      marks->pupil_number = pupil_number;
      pupil_number += !precedes_same;
      follows_same = precedes_same;
    }
}

GPtrArray *
mm_marker_mark_all (const char *const *paths,
                    MmGridDiagramKind game,
                    const MmRunOptions *options,
                    guint jobs,
                    MmProgress *progress,
                    GError **error)
{
  g_autoptr (GPtrArray) files = mm_submission_list (paths, progress, error);
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_mark_sheet_free);
  Work work = { list, game, options, progress != NULL ? progress->cancellable : NULL };
  gboolean has_root = paths[1] == NULL && g_file_test (paths[0], G_FILE_TEST_IS_DIR);

  if (files == NULL)
    return NULL;

  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (list, mm_mark_sheet_new (files->pdata[i], has_root ? paths[0] : NULL));

  add_file_names (list);
  if (!mm_parallel_for (list->len, jobs, mark_file, &work, progress, error))
    return NULL;

  return g_steal_pointer (&list);
}

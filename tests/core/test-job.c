/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-job.h"

typedef struct
{
  GString *delivered;
  int inputs_alive;
} Owner;

typedef struct
{
  Owner *owner;
  const char *answer;
} Input;

/* It ignores cancellation, as work does that was just about to finish. */
static gpointer
answer_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  return g_strdup (((Input *) input)->answer);
}

static void
on_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_string_append (((Owner *) owner)->delivered, result);
  g_free (result);
}

static void
input_free (gpointer input)
{
  ((Input *) input)->owner->inputs_alive--;
  g_free (input);
}

static void
start (MmJob *job, Owner *owner, const char *answer)
{
  static const MmJobKind kind = { answer_in_thread, on_done, input_free, g_free };
  Input input = { owner, answer };

  owner->inputs_alive++;
  mm_job_start (job, &kind, g_memdup2 (&input, sizeof input));
}

static void
assert_delivered (Owner *owner, const char *expected)
{
  while (owner->inputs_alive > 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (owner->delivered->str, ==, expected);
}

static void
test_stale_result_is_never_delivered (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);
  g_autoptr (GString) delivered = g_string_new (NULL);
  Owner owner = { delivered };
  MmJob *job = mm_job_new (&owner);

  start (job, &owner, "superseded");
  start (job, &owner, "wanted");
  g_assert_true (mm_job_is_running (job));
  assert_delivered (&owner, "wanted");
  g_assert_false (mm_job_is_running (job));

  start (job, &owner, "cancelled");
  mm_job_cancel (job);
  assert_delivered (&owner, "wanted");

  start (job, &owner, "dropped");
  g_assert_finalize_object (job);
  assert_delivered (&owner, "wanted");
}

typedef struct
{
  GAsyncQueue *go;
  gboolean finished;
  gboolean freed;
} Errand;

static gpointer
finish_when_told (gpointer input, MmProgress *progress, GError **error)
{
  Errand *errand = input;

  g_async_queue_pop (errand->go);
  errand->finished = mm_progress_check (progress, error);
  return errand->finished ? errand : NULL;
}

static void
errand_free (gpointer input)
{
  ((Errand *) input)->freed = TRUE;
}

static void
test_dropping_a_job_cancels_its_work (void)
{
  static const MmJobKind kind = { finish_when_told, NULL, errand_free };
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);
  g_autoptr (GAsyncQueue) go = g_async_queue_new ();
  Errand errand = { go };
  MmJob *job = mm_job_new (NULL);

  mm_job_start (job, &kind, &errand);
  g_assert_finalize_object (job);
  g_async_queue_push (go, &errand);
  while (!errand.freed)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (errand.finished);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/stale-result-is-never-delivered", test_stale_result_is_never_delivered);
  g_test_add_func ("/job/dropping-a-job-cancels-its-work", test_dropping_a_job_cancels_its_work);
  return g_test_run ();
}

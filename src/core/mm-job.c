/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-job.h"

/* One piece of work. It may outlive its job. */
typedef struct
{
  MmJob *job; /* NULL once the result is no longer wanted */
  const MmJobKind *kind;
  gpointer input;
  MmProgress progress;
} Run;

struct _MmJob
{
  GObject parent_instance;

  gpointer owner;
  Run *run;
};

enum
{
  PROP_RUNNING = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint abandoned_signal;

G_DEFINE_FINAL_TYPE (MmJob, mm_job, G_TYPE_OBJECT)

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  gpointer result = run->kind->work (run->input, &run->progress, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, NULL);
}

static void
on_run_finished (GObject *source, GAsyncResult *task, gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  if (run->job != NULL)
    {
      gpointer owner = run->job->owner;

      run->job->run = NULL;
      g_object_notify_by_pspec (G_OBJECT (run->job), properties[PROP_RUNNING]);
      run->kind->done (owner, run->input, result, error);
    }
  else if (result != NULL && run->kind->free_result != NULL)
    run->kind->free_result (result);

  if (run->input != NULL && run->kind->free_input != NULL)
    run->kind->free_input (run->input);
  g_object_unref (run->progress.cancellable);
  g_free (run);

  g_application_release (g_application_get_default ());
}

/* Cancels the running work and drops its result. Returns FALSE if there is none. */
static gboolean
cancel_run (MmJob *self)
{
  Run *run = g_steal_pointer (&self->run);

  if (run == NULL)
    return FALSE;

  run->job = NULL;
  g_cancellable_cancel (run->progress.cancellable);
  return TRUE;
}

static void
mm_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, mm_job_is_running (MM_JOB (object)));
}

static void
mm_job_dispose (GObject *object)
{
  cancel_run (MM_JOB (object));

  G_OBJECT_CLASS (mm_job_parent_class)->dispose (object);
}

static void
mm_job_class_init (MmJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mm_job_get_property;
  object_class->dispose = mm_job_dispose;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  abandoned_signal = g_signal_new ("abandoned", MM_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void
mm_job_init (MmJob *self)
{
}

MmJob *
mm_job_new (gpointer owner)
{
  MmJob *self = g_object_new (MM_TYPE_JOB, NULL);

  self->owner = owner;
  return self;
}

void
mm_job_start (MmJob *self, const MmJobKind *kind, gpointer input)
{
  g_autoptr (GTask) task = NULL;
  gboolean was_running;

  g_return_if_fail (MM_IS_JOB (self));

  was_running = cancel_run (self);
  self->run = g_new (Run, 1);
  *self->run = (Run){ .job = self, .kind = kind, .input = input };
  self->run->progress.cancellable = g_cancellable_new ();

  /* The process must not exit under a thread that is still winding down. */
  g_application_hold (g_application_get_default ());

  task = g_task_new (NULL, NULL, on_run_finished, self->run);
  g_task_set_task_data (task, self->run, NULL);
  g_task_run_in_thread (task, run_in_thread);

  if (!was_running)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

void
mm_job_cancel (MmJob *self)
{
  g_return_if_fail (MM_IS_JOB (self));

  if (cancel_run (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

void
mm_job_abandon (MmJob *self)
{
  mm_job_cancel (self);
  g_signal_emit (self, abandoned_signal, 0);
}

gboolean
mm_job_is_running (MmJob *self)
{
  g_return_val_if_fail (MM_IS_JOB (self), FALSE);

  return self->run != NULL;
}

double
mm_job_get_fraction (MmJob *self)
{
  return mm_job_is_running (self) ? mm_progress_get_fraction (&self->run->progress) : 0;
}

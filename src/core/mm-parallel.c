/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GThreadPool is not used because it neither tells an item which worker runs it, which the callers
 * need for their scratch space, nor reports the same error whatever the number of threads. */

#include "mm-parallel.h"

typedef struct
{
  MmParallelFunc func;
  gpointer data;
  MmProgress *progress;
  guint count;

  GMutex mutex; /* guards the rest */
  guint next_index;
  guint next_worker;
  guint failed_index;
  GError *error;
} Loop;

static gboolean
take_item (Loop *loop, guint *index)
{
  gboolean taken;

  g_mutex_lock (&loop->mutex);
  taken = loop->error == NULL && loop->next_index < loop->count;
  if (taken)
    *index = loop->next_index++;
  g_mutex_unlock (&loop->mutex);

  return taken;
}

static void
record_failure (Loop *loop, guint index, const GError *error)
{
  g_mutex_lock (&loop->mutex);
  if (loop->error == NULL || index < loop->failed_index)
    {
      g_clear_error (&loop->error);
      loop->error = g_error_copy (error);
      loop->failed_index = index;
    }
  g_mutex_unlock (&loop->mutex);
}

static gpointer
work (gpointer data)
{
  Loop *loop = data;
  guint worker;
  guint index;

  g_mutex_lock (&loop->mutex);
  worker = loop->next_worker++;
  g_mutex_unlock (&loop->mutex);

  while (take_item (loop, &index))
    {
      g_autoptr (GError) error = NULL;

      if (!mm_progress_update (loop->progress, (double) index / loop->count, &error) ||
          !loop->func (index, worker, loop->data, &error))
        record_failure (loop, index, error);
    }

  return NULL;
}

gboolean
mm_parallel_for (guint count,
                 guint jobs,
                 MmParallelFunc func,
                 gpointer data,
                 MmProgress *progress,
                 GError **error)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Loop loop = { .func = func, .data = data, .progress = progress, .count = count };

  g_mutex_init (&loop.mutex);
  for (guint i = 1; i < MIN (jobs, count); i++)
    {
      GThread *thread = g_thread_try_new ("mm-parallel", work, &loop, NULL);

      /* With fewer threads the work only takes longer. */
      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }

  work (&loop);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&loop.mutex);

  if (loop.error == NULL)
    return TRUE;

  g_propagate_error (error, loop.error);
  return FALSE;
}

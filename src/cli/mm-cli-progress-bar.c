/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli.h"

#include <stdio.h>
#include <unistd.h>

#define BAR_WIDTH 40
#define PERIOD (250 * G_TIME_SPAN_MILLISECOND)

struct _MmCliProgressBar
{
  MmProgress progress;
  GThread *thread;
  GAsyncQueue *stop;
};

static gpointer
draw_until_stopped (gpointer data)
{
  MmCliProgressBar *self = data;
  gboolean drawn = FALSE;

  while (g_async_queue_timeout_pop (self->stop, PERIOD) == NULL)
    {
      double fraction = mm_progress_get_fraction (&self->progress);
      g_autofree char *done = g_strnfill ((gsize) (fraction * BAR_WIDTH), '#');

      fprintf (stderr, "\r[%-*s] %3d%%", BAR_WIDTH, done, (int) (fraction * 100));
      drawn = TRUE;
    }

  if (drawn)
    fputs ("\r\033[K", stderr);

  return NULL;
}

MmCliProgressBar *
mm_cli_progress_bar_new (void)
{
  MmCliProgressBar *self = g_new0 (MmCliProgressBar, 1);

  /* Without a thread there is only no bar. */
  self->stop = g_async_queue_new ();
  if (isatty (STDERR_FILENO))
    self->thread = g_thread_try_new ("progress-bar", draw_until_stopped, self, NULL);

  return self;
}

void
mm_cli_progress_bar_free (MmCliProgressBar *self)
{
  if (self->thread != NULL)
    {
      g_async_queue_push (self->stop, self);
      g_thread_join (self->thread);
    }

  g_async_queue_unref (self->stop);
  g_free (self);
}

MmProgress *
mm_cli_progress_bar_get_progress (MmCliProgressBar *self)
{
  return &self->progress;
}

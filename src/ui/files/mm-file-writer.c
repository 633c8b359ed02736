/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-file-writer.h"

#include <glib/gi18n.h>

#include "mm-file.h"
#include "mm-prompts.h"

typedef struct
{
  const MmFileWriterKind *kind;
  GFile *file;
  gpointer data;
  gpointer owner;   /* weak */
  MmStatusBar *bar; /* weak */
  MmJob *job;       /* NULL while the request waits */
} Request;

/* The request at the head is the one that is being written. */
static GQueue requests = G_QUEUE_INIT;

static void start_request (Request *request);

static gpointer
write_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  Request *request = input;
  g_autofree char *name = g_file_get_basename (request->file);
  g_autoptr (GBytes) bytes = request->kind->encode (request->data, name, progress, error);

  if (bytes == NULL || !mm_progress_check (progress, error) ||
      !mm_file_write (request->file, bytes, error))
    return NULL;

  return request;
}

static void
on_written (gpointer job_owner, gpointer input, gpointer result, const GError *error)
{
  const Request *request = input;
  g_autofree char *message = mm_prompt_describe_save (request->file, error);

  if (request->owner != NULL)
    request->kind->done (request->owner, request->data, error == NULL, message);
}

/* The job calls this once its thread has ended, even after a cancellation. */
static void
finish_request (gpointer input)
{
  Request *request = input;

  g_queue_remove (&requests, request);
  request->kind->free_data (request->data);
  g_clear_weak_pointer (&request->owner);
  g_clear_weak_pointer (&request->bar);
  g_object_unref (request->file);
  g_object_unref (request->job);
  g_free (request);

  if (!g_queue_is_empty (&requests))
    start_request (g_queue_peek_head (&requests));
}

static void
start_request (Request *request)
{
  static const MmJobKind kind = { .work = write_in_thread,
                                  .done = on_written,
                                  .free_input = finish_request };

  request->job = mm_job_new (NULL);
  mm_job_start (request->job, &kind, request);
  if (request->bar != NULL)
    mm_status_bar_watch_job (request->bar, request->job, _("Saving…"));
}

void
mm_file_writer_start (const MmFileWriterKind *kind,
                      GFile *file,
                      gpointer data,
                      gpointer owner,
                      MmStatusBar *bar)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ .kind = kind, .file = g_object_ref (file), .data = data };
  g_set_weak_pointer (&request->owner, owner);
  g_set_weak_pointer (&request->bar, bar);

  g_queue_push_tail (&requests, request);
  if (requests.length == 1)
    start_request (request);
}

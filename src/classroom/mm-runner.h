/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-reply.h"
#include "mm-sandbox.h"
#include "mm-submission.h"

#define MM_RUNNER_DEFAULT_TIMEOUT 2000 /* milliseconds */

/* How pupils' programs are run. */
typedef struct
{
  gboolean unconfined;   /* the user has agreed to do without the sandbox */
  int timeout;           /* the processor time that one call may take, in milliseconds */
  GHashTable *functions; /* the name of the function that the user chose, by check; may be NULL */
} MmRunOptions;

/* One pupil's program, loaded by the Python files in runner/. It is used by one thread, and blocks.
 * Whatever the program does, a request gets a reply, which mm-reply.h reads. */
typedef struct _MmRunner MmRunner;

/* Loads @submission for the @exercise of that id. Both it and @options must outlive the runner.
 * Fails only as mm_sandbox_start() does. */
MmRunner *mm_runner_new (const MmSubmission *submission,
                         const char *exercise,
                         const MmRunOptions *options,
                         GCancellable *cancellable,
                         GError **error);
void mm_runner_free (MmRunner *self);

const MmRunOptions *mm_runner_get_options (MmRunner *self);

/* Returns the reply to the loading. Its "status" is "ok", and "functions" lists the program's; or
 * there is a "message" and a "line". */
JsonObject *mm_runner_get_loading (MmRunner *self);

/* Returns a new reply whose "bindings" are the ways in which the program may answer @check, the
 * likeliest first. Each has a "name", and is "named" unless only its signature fits. */
JsonObject *mm_runner_find (MmRunner *self, const char *check);

/* Makes the call that @request describes, with binding number @binding of @check and within
 * @timeout milliseconds. Returns a new reply whose "status" is "ok", "error" or "timeout". */
JsonObject *
mm_runner_call (MmRunner *self, const char *check, guint binding, JsonObject *request, int timeout);

/* Makes the next call see the program as it was when loaded. Returns FALSE if it would anyway. */
gboolean mm_runner_reset (MmRunner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmRunner, mm_runner_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define MM_SANDBOX_ERROR (mm_sandbox_error_quark ())

typedef enum
{
  MM_SANDBOX_ERROR_NO_PYTHON,   /* nothing can run */
  MM_SANDBOX_ERROR_UNAVAILABLE, /* bubblewrap cannot run, so only the user's consent can help */
} MmSandboxError;

GQuark mm_sandbox_error_quark (void);

/* The system's Python as a child process that exchanges lines of text.
 *
 * If it is confined, it runs under bubblewrap. It then has no network, an empty environment, /usr
 * read-only, none of the user's files and a small scratch folder in memory. Either way it ends when
 * it is freed, or when the thread that started it ends. */
typedef struct _MmSandbox MmSandbox;

/* Starts Python on @script, sends it the line @greeting and waits for a line that begins with a
 * brace. Fails with MM_SANDBOX_ERROR, naming the cause and the remedy, or if it is cancelled. */
MmSandbox *mm_sandbox_start (const char *script,
                             const char *greeting,
                             gboolean confined,
                             GCancellable *cancellable,
                             GError **error);
void mm_sandbox_free (MmSandbox *self);

/* Sends @line and returns the line that answers it, to free with g_free(). Fails with
 * G_IO_ERROR_TIMED_OUT after @timeout microseconds, and with another error if Python has ended. */
char *mm_sandbox_exchange (MmSandbox *self, const char *line, gint64 timeout, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSandbox, mm_sandbox_free)

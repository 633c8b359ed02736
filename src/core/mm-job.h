/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

/* Runs one piece of work at a time in a thread. After other work is started, the job is cancelled
 * or its last reference is dropped, the earlier result is never delivered.
 *
 * Property: "running". Signal: "abandoned", when the user cancels from the status bar. */
#define MM_TYPE_JOB (mm_job_get_type ())
G_DECLARE_FINAL_TYPE (MmJob, mm_job, MM, JOB, GObject)

typedef struct
{
  /* Runs in a thread and touches nothing but @input. Returns the result, or NULL with @error. */
  gpointer (*work) (gpointer input, MmProgress *progress, GError **error);

  /* Runs on the main thread with either @result, which it now owns, or @error. */
  void (*done) (gpointer owner, gpointer input, gpointer result, const GError *error);

  GDestroyNotify free_input;  /* on the main thread; may be NULL */
  GDestroyNotify free_result; /* for a result that comes too late; may be NULL */
} MmJobKind;

/* @owner is passed to the done function. It must drop the job when it is disposed. */
MmJob *mm_job_new (gpointer owner);

/* Starts work of a static @kind on @input, which the job takes. */
void mm_job_start (MmJob *self, const MmJobKind *kind, gpointer input);

void mm_job_cancel (MmJob *self);

/* Cancels on the user's behalf, and emits "abandoned". */
void mm_job_abandon (MmJob *self);

gboolean mm_job_is_running (MmJob *self);

/* Returns how much of the running work is done, from 0 to 1. */
double mm_job_get_fraction (MmJob *self);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-job.h"

/* The progress of an MmJob and its Cancel button. It makes itself visible only while the job has
 * been running long enough to be noticed. */
#define MM_TYPE_JOB_BAR (mm_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmJobBar, mm_job_bar, MM, JOB_BAR, GtkBox)

/* Follows @job, in place of any other, without keeping it alive. */
void mm_job_bar_watch (MmJobBar *self, MmJob *job, const char *text);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

/* Does work item @index. @worker, below the number of jobs, names the calling thread, so that each
 * can keep scratch space and totals of its own. */
typedef gboolean (*MmParallelFunc) (guint index, guint worker, gpointer data, GError **error);

/* Calls @func for each index below @count, on up to @jobs threads (the caller's among them), and
 * waits for them. After a failure no further item is started, every item before it is finished,
 * and the error is that of the lowest index: the same whatever @jobs is. @progress may be NULL. */
gboolean mm_parallel_for (guint count,
                          guint jobs,
                          MmParallelFunc func,
                          gpointer data,
                          MmProgress *progress,
                          GError **error);

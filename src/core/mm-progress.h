/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The progress and the cancellation of a long operation, shared between the worker and its caller.
 * Every function is thread-safe, and accepts NULL when the caller needs neither. */
typedef struct
{
  GCancellable *cancellable; /* borrowed, may be NULL */
  int ten_thousandths;
} MmProgress;

/* Records that @fraction (0 to 1) of the work is done. Returns FALSE, with G_IO_ERROR_CANCELLED,
 * when the work should stop. */
gboolean mm_progress_update (MmProgress *self, double fraction, GError **error);

/* As mm_progress_update(), for work that cannot tell how far it has come. */
gboolean mm_progress_check (MmProgress *self, GError **error);

/* Returns the last fraction recorded. */
double mm_progress_get_fraction (MmProgress *self);

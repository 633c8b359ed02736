/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-progress.h"

#define SCALE 10000.0

gboolean
mm_progress_update (MmProgress *self, double fraction, GError **error)
{
  if (self != NULL)
    g_atomic_int_set (&self->ten_thousandths, (int) (CLAMP (fraction, 0.0, 1.0) * SCALE));

  return mm_progress_check (self, error);
}

gboolean
mm_progress_check (MmProgress *self, GError **error)
{
  return self == NULL || !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

double
mm_progress_get_fraction (MmProgress *self)
{
  return self != NULL ? g_atomic_int_get (&self->ten_thousandths) / SCALE : 0.0;
}

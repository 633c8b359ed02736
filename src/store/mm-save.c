/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-save.h"

MmSave *
mm_save_new (GBytes *layout, GVariant *progress)
{
  MmSave *self;

  g_return_val_if_fail (g_variant_is_of_type (progress, G_VARIANT_TYPE_VARDICT), NULL);

  self = g_new (MmSave, 1);
  self->layout = layout != NULL ? g_bytes_ref (layout) : NULL;
  self->progress = g_variant_ref_sink (progress);

  return self;
}

void
mm_save_free (MmSave *self)
{
  g_clear_pointer (&self->layout, g_bytes_unref);
  g_variant_unref (self->progress);
  g_free (self);
}

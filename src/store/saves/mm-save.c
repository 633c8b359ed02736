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

gboolean
mm_save_equal (const MmSave *a, const MmSave *b)
{
  g_autoptr (GBytes) a_progress = g_variant_get_data_as_bytes (a->progress);
  g_autoptr (GBytes) b_progress = g_variant_get_data_as_bytes (b->progress);

  return g_bytes_equal (a_progress, b_progress) &&
         (a->layout == b->layout ||
          (a->layout != NULL && b->layout != NULL && g_bytes_equal (a->layout, b->layout)));
}

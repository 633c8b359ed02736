/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-position.h"

MmPosition *
mm_position_new (int width, int height, int mine_count)
{
  MmPosition *self;

  g_return_val_if_fail (width > 0 && height > 0 && mine_count >= 0, NULL);

  self = g_new (MmPosition, 1);
  *self = (MmPosition){ width, height, mine_count, g_malloc_n (width, height) };
  memset (self->cells, MM_POSITION_COVERED, mm_position_get_size (self));

  return self;
}

MmPosition *
mm_position_copy (const MmPosition *self)
{
  MmPosition *copy = g_memdup2 (self, sizeof *self);

  copy->cells = g_memdup2 (self->cells, mm_position_get_size (self));

  return copy;
}

void
mm_position_free (MmPosition *self)
{
  g_free (self->cells);
  g_free (self);
}

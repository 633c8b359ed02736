/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-theme.h"

#include <math.h>

enum
{
  RED = 16,
  GREEN = 8,
  BLUE = 0,
};

static double
channel (MmColor color, int shift)
{
  return ((color >> shift) & 0xff) / 255.0;
}

void
mm_color_set_source (cairo_t *cr, MmColor color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, RED), channel (color, GREEN), channel (color, BLUE),
                         alpha);
}

MmColor
mm_color_mix (MmColor from, MmColor to, double amount)
{
  MmColor mixed = 0;

  for (int shift = BLUE; shift <= RED; shift += 8)
    {
      double value = channel (from, shift) * (1 - amount) + channel (to, shift) * amount;

      mixed |= (MmColor) lround (value * 255) << shift;
    }

  return mixed;
}

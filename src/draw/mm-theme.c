/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-theme.h"

#include <math.h>

/* These are the bit positions of a colour's channels. */
#define RED 16
#define GREEN 8
#define BLUE 0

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

void
mm_color_add_stop (cairo_pattern_t *gradient, double offset, MmColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, channel (color, RED), channel (color, GREEN),
                                    channel (color, BLUE));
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

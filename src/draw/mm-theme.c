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

static double
linear_channel (MmColor color, int shift)
{
  double value = channel (color, shift);

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (MmColor color)
{
  return 0.2126 * linear_channel (color, RED) + 0.7152 * linear_channel (color, GREEN) +
         0.0722 * linear_channel (color, BLUE);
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

double
mm_color_contrast (MmColor first, MmColor second)
{
  double ratio = (luminance (first) + 0.05) / (luminance (second) + 0.05);

  return MAX (ratio, 1 / ratio);
}

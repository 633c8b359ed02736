/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-contrast.h"

#include <math.h>

static double
linear_channel (guint32 color, int shift)
{
  double value = ((color >> shift) & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (guint32 color)
{
  return 0.2126 * linear_channel (color, 16) + 0.7152 * linear_channel (color, 8) +
         0.0722 * linear_channel (color, 0);
}

double
mm_test_contrast (guint32 first, guint32 second)
{
  double ratio = (luminance (first) + 0.05) / (luminance (second) + 0.05);

  return MAX (ratio, 1 / ratio);
}

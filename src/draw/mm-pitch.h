/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <math.h>

/* The width of a grid's cells in device pixels, along either axis. Even and odd rows and columns
 * may differ, which is how a maze gets thin walls. The widths are whole numbers, except when cells
 * are smaller than a pixel. */
typedef struct
{
  double even;
  double odd;
} MmPitch;

/* Tells whether the even cells are the narrower. */
static inline gboolean
mm_pitch_is_thin (MmPitch pitch)
{
  return pitch.even < pitch.odd;
}

/* Returns the pixel at which cell @index begins; for the number of cells, the grid's extent. */
static inline int
mm_pitch_offset (MmPitch pitch, int index)
{
  return (int) ceil ((index >> 1) * (pitch.even + pitch.odd) + (index & 1) * pitch.even);
}

/* Returns the index of the cell in which @pixel lies. It may be outside the grid. */
static inline int
mm_pitch_index (MmPitch pitch, double pixel)
{
  double period = pitch.even + pitch.odd;
  double pairs = floor (pixel / period);

  return 2 * (int) pairs + (pixel - pairs * period >= pitch.even);
}

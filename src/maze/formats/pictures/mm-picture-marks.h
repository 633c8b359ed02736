/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-picture-ink.h"

/* A connected patch of one hue: a dot, an arrow, a filled block, a letter or a solution. */
typedef struct
{
  MmHue hue;
  MmPixelBox box;
  guint n_pixels;
  double centre[2];
} MmMark;

/* Returns every MmMark of @ink except specks, which are much smaller than the largest mark of their
 * hue. A hue that covers half of the picture is the background, and gives no marks. */
GArray *mm_marks_find (const MmInk *ink);

/* Tells whether @self is a ring, as the start is in a maze that this program drew. */
gboolean mm_mark_is_ring (const MmMark *self);

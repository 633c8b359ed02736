/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-picture-ink.h"

/* A part of a picture that may be a maze. */
typedef struct
{
  MmPixelBox box;
  gboolean joined; /* it is two parts of equal length, with a straight blank strip between them */
} MmRegion;

/* Splits @within at its blank rows and columns, and returns an MmRegion for each large part,
 * largest first.
 * @n_parts receives the number of all the parts, small ones such as letters included. */
GArray *mm_regions_find (const MmInk *ink, MmPixelBox within, guint *n_parts);

/* Shrinks @box to its outermost long straight lines, which cuts off the words and arrows that touch
 * them. Returns FALSE if there are no such lines on all four sides. */
gboolean mm_region_trim (const MmInk *ink, MmPixelBox *box);

/* Shrinks @box to the inside of the lines along its sides. Returns FALSE if nothing is left. */
gboolean mm_region_enter_frame (const MmInk *ink, MmPixelBox *box);

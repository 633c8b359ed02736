/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-picture-ink.h"

/* Where the blocks of a maze lie along one axis of its picture. Blocks with an even index have one
 * width and those with an odd index another. Lengths are in pixels, and need not be whole. */
typedef struct
{
  int count;
  double origin;
  double even;
  double odd;
} MmLatticeAxis;

typedef struct
{
  MmLatticeAxis axes[2];
} MmLattice;

/* Fits a lattice to the walls in @box, whose sides are the outer faces of the outer walls. Returns
 * FALSE if the walls are not level, upright and evenly spaced. */
gboolean mm_lattice_fit (MmLattice *self, const MmInk *ink, const MmPixelBox *box);

/* Tells whether the walls are lines between rooms, rather than blocks as wide as the corridors. */
gboolean mm_lattice_has_thin_walls (const MmLattice *self);

/* Returns where block @index begins. An @index of `count` gives the end of the last block. */
static inline double
mm_lattice_get_edge (const MmLatticeAxis *self, int index)
{
  return self->origin + (index >> 1) * (self->even + self->odd) + (index & 1) * self->even;
}

/* Returns the block that holds @position, or the nearest one. */
int mm_lattice_find_block (const MmLatticeAxis *self, double position);

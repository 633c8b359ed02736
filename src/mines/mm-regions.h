/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"

/* The part that a cell plays in the 3BV, which is the fewest left clicks that clear the board. */
typedef enum
{
  MM_ROLE_MINE,
  MM_ROLE_ZERO,
  MM_ROLE_OPENING_EDGE, /* a number that touches a zero, and so opens with it */
  MM_ROLE_ISOLATED,     /* a number that touches none, and so needs a click of its own */
} MmRole;

/* A layout's cells by role, and its 8-connected regions of one role. The arrays have a border of
 * MM_ROLE_MINE all round, so that every cell has eight neighbours. */
typedef struct
{
  int stride;
  int length;
  int offsets[8]; /* from a cell's index to its neighbours' */
  guint8 *roles;
  int *labels; /* each cell's region, from 1; 0 for a cell of another role */
  int n_regions;
} MmRegions;

/* Finds the roles of the cells of @layout. */
void mm_regions_init (MmRegions *self, const MmLayout *layout);
void mm_regions_clear (MmRegions *self);

/* Labels the regions of @role, in place of any others. */
void mm_regions_label (MmRegions *self, MmRole role);

static inline int
mm_regions_get_index (const MmRegions *self, int x, int y)
{
  return (y + 1) * self->stride + x + 1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmRegions, mm_regions_clear)

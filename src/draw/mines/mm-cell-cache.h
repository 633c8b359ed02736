/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-sprite-block.h"

/* Keeps finished images of cells of one style and size, and the layers that they are made from.
 * Images take at most 512 KiB and layers 2 MiB; very large cells may keep a few dozen of each. */
typedef struct MmCellCache MmCellCache;

typedef enum
{
  MM_EFFECT_NONE,
  MM_EFFECT_APPEAR, /* a number is uncovered, or another symbol grows */
  MM_EFFECT_SHAKE,  /* the symbol is moved sideways */
  MM_EFFECT_GLOW,   /* the background flashes gold */
} MmEffect;

#define MM_EFFECT_STEPS 12

/* One frame of a cell's animation. */
typedef struct
{
  guint8 effect; /* an MmEffect */
  gint8 step;    /* from 0 to below MM_EFFECT_STEPS; for a shake, the offset in pixels */
} MmCellFrame;

/* Everything that the image of a cell depends on. */
typedef struct
{
  MmBackground background;
  guint8 sprite;
  guint8 shade; /* of the sea's gradient */
  MmCellFrame frame;
} MmCellKey;

MmCellCache *mm_cell_cache_new (const MmBoardStyle *style, int size);
void mm_cell_cache_free (MmCellCache *self);

/* Returns a cell's opaque ARGB32 pixels, which last until the next call, or NULL if Cairo has no
 * memory for them. */
const guint32 *mm_cell_cache_get (MmCellCache *self, MmCellKey key);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-search.h"

/* Returns the layer for MmMazeScene.visit_order: when @search first visits each block of @grid,
 * from 0 at its first step to 255 at its last. Free it with g_free().
 *
 * Returns NULL for a grid of more than 512 × 512 blocks, where the layer would cost noticeable time
 * and memory. Visited blocks then all have one colour. */
guint8 *mm_visit_order_new (const MmMazeSearch *search, const MmMazeGrid *grid);

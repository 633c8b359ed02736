/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-cell.h"

G_BEGIN_DECLS

/* Marks never alter a grid. They lie over it in layers of a byte a block, which are addressed with
 * mm_maze_grid_index(). */

/* A search's layer. A block may bear several marks: the later one here is the one to show. The
 * other bits are the search's own. */
typedef enum
{
  MM_SEARCH_MARK_FRONTIER = 1 << 0, /* known, and waiting for its turn */
  MM_SEARCH_MARK_VISITED = 1 << 1,  /* the classroom's 4 */
  MM_SEARCH_MARK_PATH = 1 << 2,     /* on the current path; at the last step, on the solution */
} MmSearchMark;

/* A walk's layer. */
typedef enum
{
  /* Bit D is set where the ball's thread crosses the block's side in MmDirection D. The thread
   * leads from the start to the ball, which winds it up when it goes back the way it came. */
  MM_WALK_MARK_PATH = 0xf,
  MM_WALK_MARK_VISITED = 1 << 4, /* the ball has been here */
  MM_WALK_MARK_SEEN = 1 << 5,    /* the ball has seen this block; kept only while there is fog */
} MmWalkMark;

G_END_DECLS

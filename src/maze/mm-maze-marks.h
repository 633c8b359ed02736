/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-cell.h"

/* Searches and walks never alter a grid. Each keeps its marks in a layer: an array with one byte
 * for each block, indexed by mm_maze_grid_index(). */

/* The marks of a search. If a block has several, the last one in this list is drawn. The other bits
 * of the byte are private to the search. */
typedef enum
{
  MM_SEARCH_MARK_FRONTIER = 1 << 0, /* discovered, but not yet visited */
  MM_SEARCH_MARK_VISITED = 1 << 1,  /* shown as the value 4 */
  MM_SEARCH_MARK_PATH = 1 << 2,     /* on the current path; at the last step, on the solution */
} MmSearchMark;

/* The marks of the player's walk. */
typedef enum
{
  /* Bit P is set where the path from the start to the ball crosses the cell's side at MmPort P.
   * Going back the same way shortens that path. */
  MM_WALK_MARK_PATH = MM_ALL_PORTS,
  MM_WALK_MARK_VISITED = 1 << 6, /* the ball has been here */
  MM_WALK_MARK_SEEN = 1 << 7,    /* the ball has seen this block; kept only while there is fog */
} MmWalkMark;

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout-list.h"

/* Finds the move that wins the most of a list of layouts, by trying the ways to play on. */
typedef struct _MmEndgame MmEndgame;

typedef struct
{
  int first_breadth; /* how many of the safest cells are tried as the first guess */
  int breadth;       /* and as each later one; MM_LAYOUT_LIST_MAX_CELLS makes the search exact */
  int budget;        /* how many times a layout may be looked at */
} MmEndgameLimits;

MmEndgame *mm_endgame_new (void);
void mm_endgame_free (MmEndgame *self);

/* Searches the two or more layouts of @list, whose cells have no unknown neighbour outside it.
 * Returns the cell to reveal or 0 if the budget runs out. */
int mm_endgame_solve (MmEndgame *self,
                      const MmCountingGrid *grid,
                      const MmLayoutList *list,
                      MmEndgameLimits limits);

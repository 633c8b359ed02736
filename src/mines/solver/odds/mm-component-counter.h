/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell-order.h"
#include "mm-count.h"
#include "mm-progress.h"

G_BEGIN_DECLS

/* Counts the ways to lay mines in a region, and keeps what it needs to work out each site's risk
 * afterwards. It holds any number of regions, as a stack. */
typedef struct _MmRegionCounter MmRegionCounter;

/* A place in the stack. */
typedef struct
{
  int layer;
  int state;
  int move;
  int count;
  int site;
} MmRegionCounterMark;

/* A counted region. */
typedef struct
{
  MmRegionCounterMark start;
  MmRegionCounterMark end;
  int first_ending; /* the states from here to the end, one for each number of a free clue */
} MmRegionCounterRegion;

MmRegionCounter *mm_region_counter_new (void);
void mm_region_counter_free (MmRegionCounter *self);

/* Forgets all that was counted from @mark on, or everything if it is NULL. */
void mm_region_counter_rewind (MmRegionCounter *self, const MmRegionCounterMark *mark);

/* Returns the work done on the regions that are held: the number of moves and counts stored. */
int mm_region_counter_get_work (const MmRegionCounter *self);

/* Counts the sites of a started @sweep. Returns FALSE, keeping nothing, if that takes more than
 * @budget work, the sweep overflows or @progress is cancelled. */
gboolean mm_region_counter_count (MmRegionCounter *self,
                                  MmCellOrder *sweep,
                                  int budget,
                                  MmProgress *progress,
                                  MmRegionCounterRegion *region);

/* Returns the number of endings: none if nothing fits, and more than one only with a free clue. */
static inline int
mm_region_counter_region_get_n_endings (const MmRegionCounterRegion *region)
{
  return region->end.state - region->first_ending;
}

/* Returns the layouts of @region that lead to @ending, valid until the next count. */
MmSpread mm_region_counter_get_layouts (const MmRegionCounter *self,
                                        const MmRegionCounterRegion *region,
                                        int ending);

/* Sets the item of @risks for each site of @region, given @ending. @outside matches the ending's
 * layouts item for item, and counts the ways to complete one on the rest of the board. */
void mm_region_counter_find_risks (MmRegionCounter *self,
                                   const MmRegionCounterRegion *region,
                                   int ending,
                                   const MmCount *outside,
                                   double *risks);

G_END_DECLS

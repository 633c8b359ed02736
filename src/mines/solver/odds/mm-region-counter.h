/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-count.h"
#include "mm-progress.h"
#include "mm-cell-order.h"

G_BEGIN_DECLS

/* Counts the ways to lay mines in a region, and keeps what it needs to work out each site's risk
 * afterwards. It holds any number of regions, as a stack. */
typedef struct _MmTally MmTally;

/* A place in the stack. */
typedef struct
{
  int layer;
  int state;
  int move;
  int count;
  int site;
} MmTallyMark;

/* A counted region. */
typedef struct
{
  MmTallyMark start;
  MmTallyMark end;
  int first_ending; /* the states from here to the end, one for each number of a free clue */
} MmTallyRegion;

MmTally *mm_tally_new (void);
void mm_tally_free (MmTally *self);

/* Forgets all that was counted from @mark on, or everything if it is NULL. */
void mm_tally_rewind (MmTally *self, const MmTallyMark *mark);

/* Returns the work done on the regions that are held: the number of moves and counts stored. */
int mm_tally_get_work (const MmTally *self);

/* Counts the sites of a started @sweep. Returns FALSE, keeping nothing, if that takes more than
 * @budget work, the sweep overflows or @progress is cancelled. */
gboolean mm_tally_count (MmTally *self,
                         MmSweep *sweep,
                         int budget,
                         MmProgress *progress,
                         MmTallyRegion *region);

/* Returns the number of endings: none if nothing fits, and more than one only with a free clue. */
static inline int
mm_tally_region_get_n_endings (const MmTallyRegion *region)
{
  return region->end.state - region->first_ending;
}

/* Returns the layouts of @region that lead to @ending, valid until the next count. */
MmSpread mm_tally_get_layouts (const MmTally *self, const MmTallyRegion *region, int ending);

/* Sets the item of @risks for each site of @region, given @ending. @outside matches the ending's
 * layouts item for item, and counts the ways to complete one on the rest of the board. */
void mm_tally_find_risks (MmTally *self,
                          const MmTallyRegion *region,
                          int ending,
                          const MmCount *outside,
                          double *risks);

G_END_DECLS

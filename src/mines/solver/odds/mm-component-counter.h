/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell-order.h"
#include "mm-count.h"
#include "mm-progress.h"

/* Counts the ways to lay mines in a component, and keeps what it needs to work out each cell's risk
 * afterwards. It holds any number of components, as a stack. */
typedef struct _MmComponentCounter MmComponentCounter;

/* A place in the stack. */
typedef struct
{
  int layer;
  int state;
  int move;
  int count;
  int cell;
} MmComponentCounterMark;

/* A counted component. An "ending" is one of its final states. */
typedef struct
{
  MmComponentCounterMark start;
  MmComponentCounterMark end;
  int first_ending; /* the index of the first final state */
} MmCountedComponent;

MmComponentCounter *mm_component_counter_new (void);
void mm_component_counter_free (MmComponentCounter *self);

/* Forgets all that was counted from @mark on, or everything if it is NULL. */
void mm_component_counter_rewind (MmComponentCounter *self, const MmComponentCounterMark *mark);

/* Returns the work done on the components that are held: the number of moves and counts stored. */
int mm_component_counter_get_work (const MmComponentCounter *self);

/* Counts the cells of a started @order. Returns FALSE, keeping nothing, if that takes more than
 * @budget work, the order overflows or @progress is cancelled. */
gboolean mm_component_counter_count (MmComponentCounter *self,
                                     MmCellOrder *order,
                                     int budget,
                                     MmProgress *progress,
                                     MmCountedComponent *component);

/* Returns the number of endings: 0 if no layout fits, and otherwise 1, or with a free constraint
 * one for each number that it can show. */
static inline int
mm_counted_component_get_n_endings (const MmCountedComponent *component)
{
  return component->end.state - component->first_ending;
}

/* Returns the layouts of @component that lead to @ending, valid until the next count. */
MmCountsByMines mm_component_counter_get_layouts (const MmComponentCounter *self,
                                                  const MmCountedComponent *component,
                                                  int ending);

/* Sets the item of @risks for each cell of @component, given @ending. @outside matches the ending's
 * layouts item for item, and counts the ways to complete one on the rest of the board. */
void mm_component_counter_find_risks (MmComponentCounter *self,
                                      const MmCountedComponent *component,
                                      int ending,
                                      const MmCount *outside,
                                      double *risks);

/* Draws one of the layouts of @component that have @n_mines, each being equally likely, and sets
 * the item of @mines for each of its cells. There must be such a layout, and only one ending. */
void mm_component_counter_draw (const MmComponentCounter *self,
                                const MmCountedComponent *component,
                                int n_mines,
                                MmRandom *random,
                                guint8 *mines);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deducer.h"
#include "mm-layout.h"

/* Plays a layout from its first click by deduction alone.
 *
 * The layout is stored as the grid's example, which spares the searches from finding one. That
 * gives nothing away: a cell is decided only when no layout at all gives it another value. */
typedef struct
{
  MmDeductionGrid *grid;
  MmDeducer *deducer;
  MmCell start;
  MmGrade grade; /* the hardest used so far */
} MmSolvabilityCheck;

MmSolvabilityCheck *mm_solvability_check_new (MmBoardSize size);
void mm_solvability_check_free (MmSolvabilityCheck *self);

/* Starts again on @layout, which has a start cell and is of the check's size. */
void mm_solvability_check_begin (MmSolvabilityCheck *self, const MmLayout *layout);

/* Plays on with mm_deducer_step() up to @limit, until that finds nothing. */
void mm_solvability_check_advance (MmSolvabilityCheck *self, MmGrade limit);

/* Plays on with every deduction up to @limit, until the board is cleared or needs more. Fails only
 * when cancelled. @progress may be NULL. */
gboolean mm_solvability_check_finish (MmSolvabilityCheck *self,
                                      MmGrade limit,
                                      MmProgress *progress,
                                      GError **error);

/* Returns how many safe cells are still to be found: 0 once the board is cleared. */
static inline int
mm_solvability_check_count_remaining (const MmSolvabilityCheck *self)
{
  return self->grid->n_unknown - self->grid->mines_left;
}

/* Adds or removes a mine at @place, and corrects the numbers. A known cell stays known, so the play
 * from then on proves nothing about the layout. The caller keeps the number of mines unchanged. */
void mm_solvability_check_flip (MmSolvabilityCheck *self, int place);

/* Returns a new layout of the mines as they are now. */
MmLayout *mm_solvability_check_create_layout (const MmSolvabilityCheck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSolvabilityCheck, mm_solvability_check_free)

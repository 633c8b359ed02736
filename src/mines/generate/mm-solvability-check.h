/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deducer.h"
#include "mm-layout.h"

G_BEGIN_DECLS

/* Plays a layout from its first click by deduction alone.
 *
 * The layout is kept as the facts' example, which spares the probes from having to find one. That
 * gives nothing away: a cell is decided only when no arrangement at all gives it another value. */
typedef struct
{
  MmFacts *facts;
  MmDeducer *deducer;
  MmCell start;
  MmGrade grade; /* the hardest used so far */
} MmTrial;

MmTrial *mm_trial_new (MmBoardSize size);
void mm_trial_free (MmTrial *self);

/* Starts again on @layout, which has a start cell and is of the trial's size. */
void mm_trial_begin (MmTrial *self, const MmLayout *layout);

/* Plays on with mm_deducer_step() up to @limit, until that finds nothing. */
void mm_trial_advance (MmTrial *self, MmGrade limit);

/* Plays on with every deduction up to @limit, until the board is cleared or needs more. Fails only
 * when cancelled. @progress may be NULL. */
gboolean mm_trial_finish (MmTrial *self, MmGrade limit, MmProgress *progress, GError **error);

/* Returns how many safe cells are still to be found: 0 once the board is cleared. */
static inline int
mm_trial_count_remaining (const MmTrial *self)
{
  return self->facts->n_unknown - self->facts->mines_left;
}

/* Adds or removes a mine at @place, and corrects the numbers. A known cell stays known, so the play
 * from then on proves nothing about the layout. The caller keeps the number of mines unchanged. */
void mm_trial_flip (MmTrial *self, int place);

/* Returns a new layout of the mines as they are now. */
MmLayout *mm_trial_create_layout (const MmTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmTrial, mm_trial_free)

G_END_DECLS

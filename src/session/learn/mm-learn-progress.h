/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-lessons.h"
#include "mm-save.h"

/* How the drills of one pattern have gone. */
typedef struct
{
  guint32 n_solved; /* at the first try */
  guint32 n_missed; /* solved after a wrong move or a hint */
  guint64 total_ms; /* of those solved at the first try, like the best time */
  guint32 best_ms;
  guint32 urgency; /* rises with each miss, and falls with each success */
} MmPatternProgress;

/* All that is kept of lessons and drills. Zeroed, it is that of a new player. */
typedef struct
{
  gboolean lessons_done[MM_N_LESSONS];
  MmPatternProgress patterns[MM_N_PATTERNS];
} MmLearnProgress;

/* Notes a finished drill. Returns TRUE if it beat an earlier best time. */
gboolean mm_learn_progress_add_drill (MmLearnProgress *self,
                                      MmPattern pattern,
                                      gboolean missed,
                                      guint32 time_ms);

/* Draws the pattern of a mixed drill from the simplest ones and those that the player has met. The
 * more one was missed lately, the likelier it is. */
MmPattern mm_learn_progress_draw_pattern (const MmLearnProgress *self, MmRandom *random);

/* Returns the first lesson that is not done, or NULL. */
const MmLesson *mm_learn_progress_get_next_lesson (const MmLearnProgress *self);

MmSave *mm_learn_progress_save (const MmLearnProgress *self);

/* Reads what mm_learn_progress_save() gave, skipping the lessons and patterns that it does not
 * know. */
void mm_learn_progress_restore (MmLearnProgress *self, const MmSave *save);

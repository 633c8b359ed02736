/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-exercise.h"
#include "mm-review.h"

/* Larger boards are left out of drills and of the summary, since each click of an exercise is
 * judged at once. */
#define MM_MISTAKES_MAX_CELLS 2500

/* A finding that can become a drill, because a deduction was waiting. */
typedef struct
{
  MmReview *review; /* a reference */
  guint item;
} MmMistake;

gboolean mm_mistake_can_be_drilled (const MmReview *review, guint item);

/* Returns a new, empty array of MmMistake. */
GArray *mm_mistakes_new (void);

/* Adds the findings of @review that can become drills. */
void mm_mistakes_add (GArray *mistakes, MmReview *review);

/* Returns a new exercise: the position as the player had it, less any wrong flag, with the cell of
 * the deduction that was waiting as its target. */
MmExercise *mm_mistake_create_exercise (const MmMistake *self);

/* What several games have in common. */
typedef struct
{
  guint n_games;
  guint n_losses;
  guint n_forced_losses;

  /* A hesitation costs its length. A needless guess costs the time played until then: all of it if
   * it lost the game, and otherwise its risk's share. */
  MmPattern costliest; /* MM_PATTERN_NONE if nothing cost any time */
  gint64 cost_ms;
} MmReviewSummary;

/* Sums up @reviews, an array of MmReview. */
MmReviewSummary mm_review_summarize (const GPtrArray *reviews);

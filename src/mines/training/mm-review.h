/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-metrics.h"
#include "mm-progress.h"

/* The kinds of finding, from the most serious to the least. */
typedef enum
{
  MM_REVIEW_NEEDLESS_GUESS, /* a cell was risked while another was safe, or a certain mine opened */
  MM_REVIEW_WRONG_FLAG,
  MM_REVIEW_HESITATION,    /* one of the longest waits between two moves */
  MM_REVIEW_WASTED_CLICKS, /* a run of clicks that changed nothing */
  MM_REVIEW_FORCED_GUESS,  /* not a fault */
  MM_REVIEW_OPENING_HUNT,  /* not a fault, and listed only if it lost the game */
} MmReviewKind;

#define MM_N_REVIEW_KINDS (MM_REVIEW_OPENING_HUNT + 1)

/* One finding, about the position just before a move. */
typedef struct
{
  MmReviewKind kind;
  guint move; /* its index in the record */
  guint32 time_ms;
  MmCell cell;   /* MM_NO_CELL for a click off the board */
  gboolean lost; /* the move set off a mine */

  gboolean has_risk; /* set for a guess, unless the review was past its work budget */
  gboolean exact;    /* FALSE if the risks are estimates */
  double risk;
  double best_risk; /* the lowest on the board */

  guint32 wait_ms; /* of a hesitation */
  guint n_clicks;  /* of wasted clicks */
  MmHint *hint;    /* the deduction that was waiting, or NULL */
} MmReviewItem;

/* What there is to learn from one game. It never changes, so any thread may hold a reference. */
typedef struct
{
  MmRecord *record;
  MmResult result;
  GArray *items; /* of MmReviewItem, in order of time */
} MmReview;

/* Reviews a copy of @record, which has a layout. Fails only when cancelled. @progress may be
 * NULL. */
MmReview *mm_review_new (const MmRecord *record, MmProgress *progress, GError **error);
MmReview *mm_review_ref (MmReview *self);
void mm_review_unref (MmReview *self);

static inline const MmReviewItem *
mm_review_get_item (const MmReview *self, guint index)
{
  return &g_array_index (self->items, MmReviewItem, index);
}

/* Returns the name of @kind on the command line, such as "wrong-flag". */
const char *mm_review_kind_get_key (MmReviewKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmReview, mm_review_unref)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mistakes.h"

/* The translated words of a review. Free each result that is not const with g_free(). */

const char *mm_review_text_title (const MmReviewItem *item);

/* Returns the time, and in a few words the risk, the length or the pattern. */
char *mm_review_text_brief (const MmReviewItem *item);

/* Returns sentences on what happened, where, and what was waiting. */
char *mm_review_text_explain (const MmReviewItem *item);

/* Returns a list that counts the faults of @review, or says that it has none. */
char *mm_review_text_count (const MmReview *review);

/* Returns the game's level, as in "Expert, lost". */
char *mm_review_text_game (const MmReview *review);

/* Returns sentences on the costliest pattern and the forced losses. */
char *mm_review_text_summary (const MmReviewSummary *summary);

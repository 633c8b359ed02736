/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-metrics.h"
#include "mm-status-bar.h"

G_BEGIN_DECLS

/* The names, explanations and formatted values of the metrics by which players judge a game. */
typedef enum
{
  MM_TERM_TIME,
  MM_TERM_3BV,
  MM_TERM_SPEED,
  MM_TERM_CLICKS,
  MM_TERM_EFFICIENCY,
  MM_TERM_OPENINGS,
  MM_TERM_ISLANDS,
  MM_TERM_ZINI,
  MM_N_TERMS,
} MmTerm;

/* These are translated. */
const char *mm_term_get_title (MmTerm term);
const char *mm_term_get_meaning (MmTerm term);

/* Returns the value of @term, which is at most MM_TERM_EFFICIENCY. Free it with g_free(). */
char *mm_term_format (MmTerm term, const MmScore *score);

/* Shows how a game ended on @bar, with its figures. A win is of the kind @win; a loss is explained
 * by a translated @verdict, which may be NULL. */
void
mm_terms_say_result (MmStatusBar *bar, const MmScore *score, MmWinKind win, const char *verdict);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-odds.h"

/* Why a cell was chosen. */
typedef enum
{
  MM_ADVICE_SAFE,        /* it is certainly safe */
  MM_ADVICE_FIRST_MOVE,  /* nothing is open yet */
  MM_ADVICE_UNAVOIDABLE, /* no later move can decide it, so it is best guessed at once */
  MM_ADVICE_ENDGAME,     /* it wins the most layouts, by a search of the ways to finish */
  MM_ADVICE_LOOK_AHEAD,  /* it best combines safety now with safety and progress afterwards */
  MM_ADVICE_SAFEST,      /* it has the lowest risk */
  MM_ADVICE_ESTIMATE,    /* it has the lowest estimated risk: the odds are not exact */
} MmAdviceReason;

typedef struct
{
  int cell;    /* a covered cell to reveal */
  double risk; /* its chance of holding a mine; not always the lowest on the board */
  MmAdviceReason reason;
} MmAdvice;

/* Chooses the move that is most likely to win the game. The choice depends on the position alone,
 * and is the same on every machine. It keeps its working memory from one position to the next, so
 * reuse it in a loop. One thread at a time may use it. */
typedef struct _MmAdvisor MmAdvisor;

MmAdvisor *mm_advisor_new (void);
void mm_advisor_free (MmAdvisor *self);

/* Chooses a cell of @position to reveal. Fails as mm_odds_compute() does, or with
 * MM_ODDS_ERROR_FINISHED if every covered cell is a mine. @progress may be NULL. */
gboolean mm_advisor_choose (MmAdvisor *self,
                            const MmPosition *position,
                            MmAdvice *advice,
                            MmProgress *progress,
                            GError **error);

/* Returns the odds of the position last given to mm_advisor_choose(), if that succeeded or failed
 * with MM_ODDS_ERROR_FINISHED. They belong to @self. */
const MmOdds *mm_advisor_get_odds (const MmAdvisor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmAdvisor, mm_advisor_free)

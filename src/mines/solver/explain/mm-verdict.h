/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-position.h"
#include "mm-progress.h"

/* Whether a loss could have been avoided. */
typedef struct
{
  MmHint *mine;     /* why the clicked cell was certainly a mine; NULL if that was not certain */
  MmHint *safe;     /* a cell that was certainly safe; NULL if a guess was forced */
  double risk;      /* of a forced guess: that of the cell that was hit */
  double best_risk; /* of a forced guess: the lowest on the board */
  gboolean exact;   /* FALSE if the risks are estimates, and a safe cell may have been missed */
  char *text; /* the whole verdict in translated sentences, which explain @mine or else @safe */
} MmVerdict;

/* Judges the move that set off the mine at @hit. @position and @flags are as for mm_hint_find(),
 * from just before that move. Fails as mm_odds_compute() does. @progress may be NULL. */
MmVerdict *mm_verdict_new (const MmPosition *position,
                           const guint8 *flags,
                           MmCell hit,
                           gboolean by_chord,
                           MmProgress *progress,
                           GError **error);

/* Takes from @self the hint that its text is about, for the board to mark. It may be NULL. */
MmHint *mm_verdict_steal_hint (MmVerdict *self);

void mm_verdict_free (MmVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmVerdict, mm_verdict_free)

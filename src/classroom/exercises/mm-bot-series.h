/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-level.h"
#include "mm-mark-sheet.h"
#include "mm-runner.h"

/* A series of games that a pupil's bot and the solver both play, on the same boards. */
typedef struct
{
  MmBoardSize size;
  MmRule rule;
  guint64 seed;
  guint n_games;

  /* These are the results. */
  guint wins;
  guint solver_wins;
  guint n_faults;       /* games that it lost by an illegal move, an exception or a timeout */
  MmCheckResult *fault; /* the first of them, or NULL */
} MmBotSeries;

/* Plays the series on up to @jobs threads. Fails if the program has no bot or cannot run, or after
 * a few timeouts. */
gboolean mm_bot_series_play (MmBotSeries *self,
                             const MmSubmission *submission,
                             const MmRunOptions *options,
                             guint jobs,
                             MmProgress *progress,
                             GError **error);
void mm_bot_series_clear (MmBotSeries *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmBotSeries, mm_bot_series_clear)

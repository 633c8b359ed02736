/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-solvability-check.h"

/* Plays the newly begun @check with the deductions up to @limit, and moves mines wherever those are
 * stuck. @pass counts the earlier passes over this layout. It stops early once the grid's work
 * reaches @max_work, or @progress (which may be NULL) is cancelled. The start cell and its
 * neighbours never gain a mine.
 *
 * Returns TRUE if the board was cleared unchanged. Otherwise the changed layout is only likelier to
 * be free of guesses, and must be played again. */
gboolean mm_layout_repair_pass (MmSolvabilityCheck *check,
                                MmGrade limit,
                                guint pass,
                                guint64 max_work,
                                MmRandom *random,
                                MmProgress *progress);

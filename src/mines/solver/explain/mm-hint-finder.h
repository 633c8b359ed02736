/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"
#include "mm-hint.h"
#include "mm-progress.h"

/* Finds the simplest useful deduction in @position, preferring one close to @cursor (which may be
 * MM_NO_CELL), or else the best guess. A wrong flag comes before all else.
 *
 * @flags has an MmHintMark a cell, or is NULL; in @position the marked cells are
 * MM_POSITION_COVERED. A mark is relied on only once it has been proved right, and its mine is then
 * not hinted again.
 *
 * Fails as mm_advisor_choose() does. @progress may be NULL. */
MmHint *mm_hint_find (const MmPosition *position,
                      const guint8 *flags,
                      MmCell cursor,
                      MmProgress *progress,
                      GError **error);

/* As mm_hint_find(), for the program to play: never MM_HINT_SURPLUS_FLAG. Flag the cell of an
 * MM_HINT_MINE; reveal any other, after taking off its flag if it has one. */
MmHint *mm_hint_find_move (const MmPosition *position,
                           const guint8 *flags,
                           MmCell cursor,
                           MmProgress *progress,
                           GError **error);

/* Finds the simplest deduction in a @position that has no marks, or else the best guess. Unlike
 * mm_hint_find(), it also gives a mine that would help no number. It fails in the same way. */
MmHint *mm_hint_find_simplest (const MmPosition *position, MmProgress *progress, GError **error);

/* Returns a new array with the MmHintMark of each cell of @board. */
guint8 *mm_hint_list_marks (MmBoard *board);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grade.h"
#include "mm-layout.h"
#include "mm-position.h"
#include "mm-progress.h"

#define MM_PENCIL_PUZZLE_MAX_SIDE 30

/* Minesweeper for paper. Nothing is ever revealed, so the printed numbers and the number of mines
 * must decide every other cell. */
typedef struct
{
  MmPosition *clues;
  MmLayout *answer; /* the only layout that fits them */
} MmPencilPuzzle;

/* Returns a puzzle that deductions of at most @grade solve. Fails with
 * MM_LAYOUT_GENERATOR_ERROR_NOT_FOUND if the mines are too dense. */
MmPencilPuzzle *
mm_pencil_puzzle_new (MmBoardSize size, MmGrade grade, MmRandom *random, GError **error);
void mm_pencil_puzzle_free (MmPencilPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPencilPuzzle, mm_pencil_puzzle_free)

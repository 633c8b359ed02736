/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell.h"

/* The numbers are stored in files. */
typedef enum
{
  MM_MOVE_REVEAL = 0,
  MM_MOVE_CHORD = 1,
  MM_MOVE_MARK = 2,
} MmMoveKind;

/* One move of a game, from the mouse, the keyboard or the solver. Each counts as a click. */
typedef struct
{
  guint32 time_ms;       /* since the first reveal */
  MmCell cell;           /* MM_NO_CELL for a click off the board */
  guint8 kind;           /* an MmMoveKind */
  guint8 question_marks; /* whether a mark turns a flag into a question mark */
  guint8 wasted;         /* whether it changed nothing */
} MmMove;

/* Returns whether @self opened a cell, or set off a mine. */
static inline gboolean
mm_move_opens (const MmMove *self)
{
  return !self->wasted && self->kind != MM_MOVE_MARK;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell.h"
#include "mm-pattern.h"

typedef enum
{
  MM_HINT_SAFE,         /* the cell is certainly safe */
  MM_HINT_MINE,         /* it is certainly a mine, and has no flag yet */
  MM_HINT_WRONG_FLAG,   /* it is certainly safe, and has a flag */
  MM_HINT_GUESS,        /* no cell is known to be safe, and this is the best one to try */
  MM_HINT_SURPLUS_FLAG, /* it is a number with too many flags; which is wrong cannot be told */
  MM_HINT_CLUE,         /* it is a number at which to look; the answer is held back */
} MmHintKind;

/* What the player already has on a covered cell. */
typedef enum
{
  MM_HINT_MARK_NONE,
  MM_HINT_MARK_FLAG,
  MM_HINT_MARK_SHOWN, /* there is no flag, but an earlier hint showed a mine */
} MmHintMark;

/* A cell to mark on the board, and why. */
typedef struct
{
  MmHintKind kind;
  MmCell cell;
  MmGrade grade; /* MM_GRADE_NONE for a guess */
  MmPattern pattern;
  gboolean reduced; /* the pattern has a shape, and known mines add to its numbers */
  GArray *numbers;  /* of MmCell: the open cells to outline; may be empty */
  GArray *shared;   /* of MmCell: the undecided cells that two or more of the numbers touch */
  GArray *mines;    /* of MmCell: the other unflagged mines that the text counts on or proves */
  double risk;      /* the cell's chance of holding a mine */
  gboolean exact;   /* FALSE if the risk is an estimate, and a safe cell may have been missed */
  char *text;       /* translated plain sentences, about "the marked cell" and "outlined" numbers */
  char *where;      /* a translated sentence on where the numbers are, or NULL if there is none */
  char *places;     /* translated sentences on the shared cells and the other mines, or NULL */
} MmHint;

/* Tells whether @self shows @cell as a certain mine, be it the marked cell or one of its mines. */
gboolean mm_hint_shows_mine (const MmHint *self, MmCell cell);

/* Creates an exact hint with no numbers, no mines and no text. */
MmHint *mm_hint_new (MmHintKind kind, MmCell cell);

MmHint *mm_hint_copy (const MmHint *self);

/* Returns the first step of @answer: a new MM_HINT_CLUE with its pattern, its numbers and, as its
 * text, where they are. Returns NULL if @answer is not a deduction from numbers. */
MmHint *mm_hint_new_clue (const MmHint *answer);

void mm_hint_free (MmHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmHint, mm_hint_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-position.h"

typedef enum
{
  MM_GUESS_UNCHANGED, /* the move is played on the mines as they lie */
  MM_GUESS_FORGIVEN,  /* the mines have moved, so that it is safe */
  MM_GUESS_PUNISHED,  /* the mines have moved, so that it hits one */
  MM_GUESS_REFUSED,   /* it is not played */
  MM_GUESS_UNDECIDED, /* it hits a mine that the solver could not move within its work budget */
} MmGuessOutcome;

/* A move that may be a guess, with all that mm_guess_judge() needs in order to apply a rule to it.
 */
typedef struct
{
  MmGuessRule rule;
  MmPosition *position; /* before the move */
  MmLayout *layout;     /* judging may replace it */
  MmCell cells[8];      /* those that the move opens: one, or several for a chord */
  int n_cells;
  MmRandom random;

  /* Judging sets these. */
  MmGuessOutcome outcome;
  gboolean forced; /* no cell was provably safe */
} MmGuess;

/* Tells whether the layout has a mine in one of the move's cells. */
gboolean mm_guess_hits_mine (const MmGuess *self);

/* Returns FALSE if the rule leaves the move alone whatever the position is. */
gboolean mm_guess_needs_judging (const MmGuess *self);

/* Frees a guess that owns its position and its layout. */
void mm_guess_free (MmGuess *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmGuess, mm_guess_free)

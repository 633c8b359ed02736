/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint-finder.h"
#include "mm-mines-session.h"

/* A copy of what the player sees, for the solver to work on in a thread. */
typedef struct
{
  MmPosition *position;
  guint8 *flags; /* one MmHintMark for each cell */
  MmCell cursor;
} MmSolverInput;

/* Copies the board that @session shows. */
MmSolverInput *mm_solver_input_new (MmMinesSession *session, MmCell cursor);
void mm_solver_input_free (MmSolverInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSolverInput, mm_solver_input_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-mines-session.h"

G_BEGIN_DECLS

/* A copy of what the player sees, for the solver to work on in a thread. */
typedef struct
{
  MmPosition *position;
  guint8 *flags; /* an MmHintMark a cell */
  MmCell cursor;
} MmSolverInput;

MmSolverInput *mm_solver_input_new (MmBoard *board, MmCell cursor);

/* Asks about whatever shows on @session. */
MmSolverInput *mm_solver_input_new_for_session (MmMinesSession *session, MmCell cursor);

void mm_solver_input_free (MmSolverInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSolverInput, mm_solver_input_free)

G_END_DECLS

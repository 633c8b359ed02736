/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-solver-input.h"

MmSolverInput *
mm_solver_input_new (MmMinesSession *session, MmCell cursor)
{
  MmSolverInput *self = g_new (MmSolverInput, 1);

  self->position = mm_mines_session_copy_position (session);
  self->cursor = cursor;

  /* A position's flags are known mines, which it holds itself. */
  if (mm_mines_session_get_mode (session) == MM_MINES_MODE_ANALYSING)
    self->flags = g_malloc0 (mm_position_get_size (self->position));
  else
    self->flags = mm_hint_list_marks (mm_mines_session_get_board (session));

  return self;
}

void
mm_solver_input_free (MmSolverInput *self)
{
  mm_position_free (self->position);
  g_free (self->flags);
  g_free (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-solver-input.h"

MmSolverInput *
mm_solver_input_new (MmBoard *board, MmCell cursor)
{
  MmSolverInput *self = g_new (MmSolverInput, 1);
  const guint8 *tiles = mm_board_get_tiles (board);
  int count;

  self->position = mm_board_get_position (board);
  self->cursor = cursor;

  count = mm_position_get_size (self->position);
  self->flags = g_malloc (count);
  for (int i = 0; i < count; i++)
    self->flags[i] = tiles[i] == MM_TILE_FLAG ? MM_HINT_MARK_FLAG : MM_HINT_MARK_NONE;

  return self;
}

MmSolverInput *
mm_solver_input_new_for_session (MmMinesSession *session, MmCell cursor)
{
  const MmPosition *position = mm_mines_session_get_position (session);
  MmSolverInput *self;

  if (position == NULL)
    return mm_solver_input_new (mm_mines_session_get_board (session), cursor);

  self = g_new (MmSolverInput, 1);
  *self = (MmSolverInput){ mm_position_copy (position), g_malloc0 (mm_position_get_size (position)),
                           cursor };

  return self;
}

void
mm_solver_input_free (MmSolverInput *self)
{
  mm_position_free (self->position);
  g_free (self->flags);
  g_free (self);
}

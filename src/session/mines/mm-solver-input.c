/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-solver-input.h"

MmMinesQuestion *
mm_mines_question_new (MmBoard *board, MmCell cursor)
{
  MmMinesQuestion *self = g_new (MmMinesQuestion, 1);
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

MmMinesQuestion *
mm_mines_question_new_for_table (MmMinesTable *table, MmCell cursor)
{
  const MmPosition *position = mm_mines_table_get_position (table);
  MmMinesQuestion *self;

  if (position == NULL)
    return mm_mines_question_new (mm_mines_table_get_board (table), cursor);

  self = g_new (MmMinesQuestion, 1);
  *self = (MmMinesQuestion){ mm_position_copy (position),
                             g_malloc0 (mm_position_get_size (position)), cursor };

  return self;
}

void
mm_mines_question_free (MmMinesQuestion *self)
{
  mm_position_free (self->position);
  g_free (self->flags);
  g_free (self);
}

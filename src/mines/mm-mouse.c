/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mouse rules of the ranked Minesweeper clones, which live play and imported replays share. */

#include "mm-mouse.h"

static gboolean
is_on_number (const MmMouse *self, MmBoard *board)
{
  return mm_board_contains (board, self->cell) &&
         mm_tile_is_number (mm_board_get_tile (board, self->cell));
}

static gboolean
click (const MmMouse *self, MmMoveKind kind, MmCell cell, MmMove *move)
{
  *move = (MmMove){
    .kind = kind,
    .cell = cell,
    .question_marks = kind == MM_MOVE_MARK && self->question_marks,
  };
  return TRUE;
}

static gboolean
chord_with_both (MmMouse *self, MmMove *move)
{
  self->left_spent = TRUE;
  self->right_waits = FALSE;
  return click (self, MM_MOVE_CHORD, self->cell, move);
}

static gboolean
release_left (MmMouse *self, MmBoard *board, MmMove *move)
{
  if (!self->left_down)
    return FALSE;

  self->left_down = FALSE;
  if (self->right_down)
    return chord_with_both (self, move);
  if (self->left_spent || !mm_board_contains (board, self->cell))
    return FALSE;
  if (self->left_chords && is_on_number (self, board))
    return click (self, MM_MOVE_CHORD, self->cell, move);

  return click (self, MM_MOVE_REVEAL, self->cell, move);
}

static gboolean
press_right (MmMouse *self, MmBoard *board, MmMove *move)
{
  self->right_down = TRUE;
  self->right_waits = FALSE;
  if (self->left_down)
    return FALSE;

  self->right_waits = !mm_board_contains (board, self->cell) || is_on_number (self, board);
  return !self->right_waits && click (self, MM_MOVE_MARK, self->cell, move);
}

static gboolean
release_right (MmMouse *self, MmMove *move)
{
  if (!self->right_down)
    return FALSE;

  self->right_down = FALSE;
  if (self->left_down)
    return chord_with_both (self, move);

  /* The pointer may be on a covered cell by now, which this wasted click must not mark. */
  return self->right_waits && click (self, MM_MOVE_MARK, MM_NO_CELL, move);
}

static gboolean
release_middle (MmMouse *self, MmMove *move)
{
  if (!self->middle_down)
    return FALSE;

  self->middle_down = FALSE;
  return click (self, MM_MOVE_CHORD, self->cell, move);
}

gboolean
mm_mouse_feed (MmMouse *self, MmBoard *board, MmMouseEvent event, MmCell cell, MmMove *move)
{
  self->cell = mm_board_contains (board, cell) ? cell : MM_NO_CELL;

  switch (event)
    {
    case MM_MOUSE_LEFT_PRESS:
      self->left_down = TRUE;
      self->left_spent = FALSE;
      return FALSE;
    case MM_MOUSE_LEFT_RELEASE:
      return release_left (self, board, move);
    case MM_MOUSE_RIGHT_PRESS:
      return press_right (self, board, move);
    case MM_MOUSE_RIGHT_RELEASE:
      return release_right (self, move);
    case MM_MOUSE_MIDDLE_PRESS:
      self->middle_down = TRUE;
      return FALSE;
    case MM_MOUSE_MIDDLE_RELEASE:
      return release_middle (self, move);
    default:
      return FALSE;
    }
}

void
mm_mouse_cancel (MmMouse *self)
{
  self->left_down = FALSE;
  self->right_down = FALSE;
  self->middle_down = FALSE;
}

MmPress
mm_mouse_get_press (const MmMouse *self, MmBoard *board)
{
  if (self->middle_down || (self->left_down && self->right_down))
    return MM_PRESS_AREA;
  if (!self->left_down || self->left_spent)
    return MM_PRESS_NONE;

  return self->left_chords && is_on_number (self, board) ? MM_PRESS_AREA : MM_PRESS_CELL;
}

MmCellRect
mm_mouse_get_pressed (const MmMouse *self, MmBoard *board)
{
  return mm_press_get_rect (mm_mouse_get_press (self, board), board, self->cell);
}

MmCellRect
mm_press_get_rect (MmPress press, MmBoard *board, MmCell cell)
{
  MmBoardSize size = mm_board_get_size (board);
  int reach = press == MM_PRESS_AREA;
  MmCellRect rect = { 0 };

  if (press == MM_PRESS_NONE || !mm_board_contains (board, cell) || mm_board_is_finished (board))
    return rect;

  rect.x = MAX (cell.x - reach, 0);
  rect.y = MAX (cell.y - reach, 0);
  rect.width = MIN (cell.x + reach + 1, size.width) - rect.x;
  rect.height = MIN (cell.y + reach + 1, size.height) - rect.y;
  return rect;
}

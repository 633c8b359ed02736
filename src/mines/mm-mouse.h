/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"

/* Ctrl + left and a long press are given as the right button. */
typedef enum
{
  MM_MOUSE_MOTION,
  MM_MOUSE_LEFT_PRESS,
  MM_MOUSE_LEFT_RELEASE,
  MM_MOUSE_RIGHT_PRESS,
  MM_MOUSE_RIGHT_RELEASE,
  MM_MOUSE_MIDDLE_PRESS,
  MM_MOUSE_MIDDLE_RELEASE,
} MmMouseEvent;

/* Which cells look pressed. The numbers are stored in files. */
typedef enum
{
  MM_PRESS_NONE = 0,
  MM_PRESS_CELL = 1, /* the one under the pointer */
  MM_PRESS_AREA = 2, /* and its neighbours */
} MmPress;

/* Returns the cells that @press covers with the pointer on @cell; none if that is off @board.
 * Those of them that can be revealed are drawn pressed. */
MmCellRect mm_press_get_rect (MmPress press, MmBoard *board, MmCell cell);

/* Turns presses and releases into moves. Zeroed, it has every button up and both options off. */
typedef struct
{
  gboolean left_chords;    /* a left click on an open number chords */
  gboolean question_marks; /* copied into each mark */

  /*< private >*/
  MmCell cell;
  gboolean left_down;
  gboolean right_down;
  gboolean middle_down;
  gboolean left_spent;  /* the held left button has chorded, so its release does nothing */
  gboolean right_waits; /* the right press marked nothing, and counts only if no chord follows */
} MmMouse;

/* Takes an @event with the pointer on @cell, which may be off @board. Returns TRUE if that makes a
 * click, and then fills in @move but for its time. The caller plays it. */
gboolean
mm_mouse_feed (MmMouse *self, MmBoard *board, MmMouseEvent event, MmCell cell, MmMove *move);

/* Forgets the held buttons, whose releases will then do nothing. */
void mm_mouse_cancel (MmMouse *self);

/* Returns what the held buttons are pressing. */
MmPress mm_mouse_get_press (const MmMouse *self, MmBoard *board);

/* Returns the cells under the held buttons. */
MmCellRect mm_mouse_get_pressed (const MmMouse *self, MmBoard *board);

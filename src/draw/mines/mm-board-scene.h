/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"
#include "mm-hint.h"
#include "mm-sprite.h"

G_BEGIN_DECLS

/* A board and all that is shown on its cells. Every pointer is borrowed. */
typedef struct
{
  MmBoard *board;
  gboolean hidden;    /* paused: every cell looks covered */
  gboolean peeking;   /* the mines show */
  MmCellRect pressed; /* under the held buttons */
  const guint8 *odds; /* for each cell, the MmSprite of its probability; or NULL */
  const MmHint *hint; /* or NULL */
} MmBoardLook;

MmSprite mm_board_look_get (const MmBoardLook *self, MmCell cell);

/* Returns the MmSprite of each of @cells, row by row, to free with g_free(). */
guint8 *mm_board_look_list (const MmBoardLook *self, MmCellRect cells);

/* Returns the cell at which a given board is to be begun, while that is to come; or MM_NO_CELL. */
MmCell mm_board_find_start (MmBoard *board);

G_END_DECLS

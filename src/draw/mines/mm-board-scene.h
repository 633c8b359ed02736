/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"
#include "mm-hint.h"
#include "mm-sprite.h"

/* A board and everything shown on it, which together decide the sprite of each cell. Every pointer
 * is borrowed. */
typedef struct
{
  MmBoard *board;
  gboolean hidden;    /* the game is paused, so every cell looks covered */
  gboolean peeking;   /* the mines are shown during play */
  MmCellRect pressed; /* the cells under the held mouse buttons */
  const guint8 *odds; /* for each cell, the MmSprite of its probability; or NULL */
  const MmHint *hint; /* or NULL */
} MmBoardScene;

/* Returns what there is to say about @cell. Unlike the list, it gives the probability of any
 * covered cell, and never MM_SPRITE_STAR or MM_SPRITE_SAFE. */
MmSprite mm_board_scene_get (const MmBoardScene *self, MmCell cell);

/* Returns the MmSprite to draw on each of @cells, row by row, to free with g_free(). Only cells
 * that touch a number show their probability. */
guint8 *mm_board_scene_list (const MmBoardScene *self, MmCellRect cells);

/* Returns the first cell to reveal, if @board names one and is not started, or else MM_NO_CELL. */
MmCell mm_board_find_start (MmBoard *board);

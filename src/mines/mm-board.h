/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-move.h"
#include "mm-position.h"

#include <glib-object.h>

G_BEGIN_DECLS

/* What a cell shows. The values 0 to 8 are the numbers of open cells. */
typedef enum
{
  MM_TILE_ZERO = 0,
  MM_TILE_COVERED = 9,
  MM_TILE_QUESTION,
  MM_TILE_FLAG,
  MM_TILE_EXPLODED,
} MmTile;

static inline gboolean
mm_tile_is_number (MmTile tile)
{
  return tile < MM_TILE_COVERED;
}

/* A question mark protects nothing. */
static inline gboolean
mm_tile_can_be_revealed (MmTile tile)
{
  return tile == MM_TILE_COVERED || tile == MM_TILE_QUESTION;
}

typedef enum
{
  MM_BOARD_READY, /* nothing is open yet */
  MM_BOARD_PLAYING,
  MM_BOARD_WON, /* every safe cell is open; the mines have been flagged */
  MM_BOARD_LOST,
} MmBoardState;

#define MM_TYPE_BOARD_STATE (mm_board_state_get_type ())
GType mm_board_state_get_type (void);

/* The rules of Minesweeper, and what each cell shows.
 *
 * Properties: "width", "height", "mine-count", "flag-count", "state".
 * Signals: "cells-changed" (const MmCellRect *), once for each move that changes anything, with
 * the whole board when a game ends or is taken up again; then "finished", on a win or a loss. */
#define MM_TYPE_BOARD (mm_board_get_type ())
G_DECLARE_FINAL_TYPE (MmBoard, mm_board, MM, BOARD, GObject)

/* Creates a covered board whose mines are not laid: it takes marks, but nothing can be revealed. */
MmBoard *mm_board_new (MmBoardSize size);

/* Creates a covered board with its mines laid. */
MmBoard *mm_board_new_for_layout (MmLayout *layout);

/* Creates a board that only shows @position, its known mines as flags. It has no layout. */
MmBoard *mm_board_new_for_position (const MmPosition *position);

/* Lays the mines of a board on which nothing is open. */
void mm_board_lay (MmBoard *self, MmLayout *layout);

/* Returns the layout, which belongs to @self, or NULL while the mines are not laid. */
MmLayout *mm_board_get_layout (MmBoard *self);

MmBoardSize mm_board_get_size (MmBoard *self);
int mm_board_get_flag_count (MmBoard *self);
MmBoardState mm_board_get_state (MmBoard *self);

/* Returns whether the game is won or lost. */
gboolean mm_board_is_finished (MmBoard *self);

gboolean mm_board_contains (MmBoard *self, MmCell cell);

/* Returns what @cell, which is on the board, shows. */
MmTile mm_board_get_tile (MmBoard *self, MmCell cell);

/* Returns every MmTile, a row after another. The array lives and changes with @self. */
const guint8 *mm_board_get_tiles (MmBoard *self);

/* Returns what the player sees, with every cell that shows no number as covered: flags are not
 * trusted. Free it with mm_position_free(). */
MmPosition *mm_board_get_position (MmBoard *self);

/* Returns whether @move would open the first cell, which is when the mines must be laid. */
gboolean mm_board_is_first_reveal (MmBoard *self, const MmMove *move);

/* The moves. Each accepts any cell, on the board or not, and returns whether anything changed. */

/* Opens @cell unless it is flagged; a zero opens its whole region. */
gboolean mm_board_reveal (MmBoard *self, MmCell cell);

/* Reveals the neighbours of an open number that has exactly that many flags round it. */
gboolean mm_board_chord (MmBoard *self, MmCell cell);

/* Goes from covered to flag, then to question mark if @question_marks, then to covered. */
gboolean mm_board_cycle_mark (MmBoard *self, MmCell cell, gboolean question_marks);

/* Makes whichever of the three @move is. */
gboolean mm_board_play (MmBoard *self, const MmMove *move);

/* Makes @n_moves moves, and signals them as one. */
void mm_board_play_all (MmBoard *self, const MmMove *moves, guint n_moves);

/* As mm_board_play_all(), from a covered board: this is how moves are taken back. */
void mm_board_restore (MmBoard *self, const MmMove *moves, guint n_moves);

G_END_DECLS

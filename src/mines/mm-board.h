/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-field.h"
#include "mm-position.h"

#include <glib-object.h>

#define MM_TYPE_BOARD_STATE (mm_board_state_get_type ())
GType mm_board_state_get_type (void);

/* The rules of Minesweeper, and what each cell shows.
 *
 * Properties:  "flag-count", "state".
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

/* Lays the mines, or moves them. @layout must show the numbers that are open. */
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

/* Lists the cells that @move would reveal, without those that a zero would add, and returns how
 * many there are. */
int mm_board_list_targets (MmBoard *self, const MmMove *move, MmCell targets[8]);

/* The functions below accept any cell, on the board or not, and return whether anything changed. */

/* Opens @cell unless it is flagged; a zero opens its whole region. */
gboolean mm_board_reveal (MmBoard *self, MmCell cell);

/* Makes @move, which reveals, chords or marks. */
gboolean mm_board_play (MmBoard *self, const MmMove *move);

/* Makes @n_moves moves, and signals them as one. */
void mm_board_play_all (MmBoard *self, const MmMove *moves, guint n_moves);

/* As mm_board_play_all(), from a covered board: this is how moves are taken back. */
void mm_board_restore (MmBoard *self, const MmMove *moves, guint n_moves);

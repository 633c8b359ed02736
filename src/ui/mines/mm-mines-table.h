/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-replay.h"

G_BEGIN_DECLS

/* What the Minesweeper page is showing: the player's game, or for a while a replay or a position
 * laid over it, under which the game waits. Every part of the page watches this one object.
 *
 * Signals:
 * - "switched": another board shows.
 * - "moved": a move, an undo or a seek has changed the board that shows.
 * - "updated": either of those, or anything else about the game or the replay's moment. It follows
 *   the other two.
 * - "decided" (MmGame): a game has its result, if only because it was replaced. */
#define MM_TYPE_MINES_TABLE (mm_mines_table_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesTable, mm_mines_table, MM, MINES_TABLE, GObject)

/* The table is empty, and must not be asked anything, until it is given a game. */
MmMinesTable *mm_mines_table_new (void);

/* Shows @game, which it takes, and abandons the last one. */
void mm_mines_table_take_game (MmMinesTable *self, MmGame *game);

/* The name of the file that the game's board came from, or NULL. */
const char *mm_mines_table_get_name (MmMinesTable *self);
void mm_mines_table_set_name (MmMinesTable *self, const char *name);

/* Each shows a copy of its argument over the game. */
void mm_mines_table_show_replay (MmMinesTable *self, const MmRecord *record);
void mm_mines_table_show_position (MmMinesTable *self, const MmPosition *position);

/* Puts the replay or the position away. */
void mm_mines_table_show_game (MmMinesTable *self);

/* Returns the player's game, whether it shows or not. */
MmGame *mm_mines_table_get_game (MmMinesTable *self);

/* Each returns what is showing if it is of that kind, and else NULL. */
MmGame *mm_mines_table_get_shown_game (MmMinesTable *self);
MmReplay *mm_mines_table_get_replay (MmMinesTable *self);
const MmPosition *mm_mines_table_get_position (MmMinesTable *self);

/* These are about what is showing. A position has no record. */
MmBoard *mm_mines_table_get_board (MmMinesTable *self);
const MmRecord *mm_mines_table_get_record (MmMinesTable *self);
gint64 mm_mines_table_get_elapsed (MmMinesTable *self);
gboolean mm_mines_table_is_paused (MmMinesTable *self);

/* Returns whether there is a board in view with moves left to think about. */
gboolean mm_mines_table_is_open (MmMinesTable *self);

/* Returns a new copy of what the solver may know of the board that shows. */
MmPosition *mm_mines_table_copy_position (MmMinesTable *self);

/* Says that the player is being helped with the board that shows. */
void mm_mines_table_assist (MmMinesTable *self);

/* Goes to @time_ms of the replay. */
void mm_mines_table_seek (MmMinesTable *self, gint64 time_ms);

/* Whether the program is making the moves. It ends when another board shows. */
gboolean mm_mines_table_get_autoplay (MmMinesTable *self);
void mm_mines_table_set_autoplay (MmMinesTable *self, gboolean autoplay);

G_END_DECLS

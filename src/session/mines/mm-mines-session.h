/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-replay.h"
#include "mm-save.h"

G_BEGIN_DECLS

/* What the Minesweeper page is showing: the player's game, or for a while a replay or a position
 * laid over it, under which the game waits. Every part of the page watches this one object.
 *
 * Signals:
 * - "switched": another board shows.
 * - "moved": a move, an undo or a seek has changed the board that shows.
 * - "updated": either of those, or anything else about the game or the replay's moment. It follows
 *   the other two.
 * - "decided" (MmGame): a game has its result, if only because it was given up. */
#define MM_TYPE_MINES_TABLE (mm_mines_table_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesTable, mm_mines_table, MM, MINES_TABLE, GObject)

/* The table is empty, and must not be asked anything, until it is given a game. */
MmMinesTable *mm_mines_table_new (void);

/* Shows @game, which it takes. If the last game was in progress, it is paused and kept as the
 * previous game, and is abandoned only when the player opens a cell of a later one. */
void mm_mines_table_take_game (MmMinesTable *self, MmGame *game);

/* Returns the previous game if that is what an undo would bring back, and else NULL. */
MmGame *mm_mines_table_get_game_to_bring_back (MmMinesTable *self);

/* Takes back the last move, or else brings back the previous game, still paused. */
gboolean mm_mines_table_can_undo (MmMinesTable *self);
void mm_mines_table_undo (MmMinesTable *self);

/* Returns whether the player has seen something of @layout in the game or in the previous one. */
gboolean mm_mines_table_has_seen (MmMinesTable *self, const MmLayout *layout);

/* Freezes the game, the previous game, and the replay or the position that shows. */
MmSave *mm_mines_table_save (MmMinesTable *self);

/* Replaces all of those with what @save holds, and abandons nothing. A game in progress comes back
 * paused. Fails as mm_mines_save_thaw() does, and then changes nothing. */
gboolean mm_mines_table_restore (MmMinesTable *self, const MmSave *save, GError **error);

/* Gives the game the name of the file that its board came from. */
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

/* Says that the board shows @cell as a certain mine; see mm_game_note_shown_mine(). */
void mm_mines_table_note_shown_mine (MmMinesTable *self, MmCell cell);

/* Gives the moment of the replay. Returns FALSE if the replay has not been moved to any yet. */
gboolean mm_mines_table_get_replay_time (MmMinesTable *self, gint64 *time_ms);

/* Goes to @time_ms of the replay. */
void mm_mines_table_seek (MmMinesTable *self, gint64 time_ms);

/* Whether the program is making the moves. It ends when another board shows. */
gboolean mm_mines_table_get_autoplay (MmMinesTable *self);
void mm_mines_table_set_autoplay (MmMinesTable *self, gboolean autoplay);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-replay.h"
#include "mm-save.h"

G_BEGIN_DECLS

/* What the Minesweeper page is showing: the player's game, or for a while a replay or a position
 * laid over it, under which the game waits. Every controller of the page watches this one object.
 *
 * Signals:
 * - "replaced": another board shows.
 * - "moved": a move, an undo or a seek has changed the board that shows.
 * - "changed": either of those, or anything else about the game or the replay's moment. It follows
 *   the other two.
 * - "decided" (MmGame): a game has its result, if only because it was given up. */
#define MM_TYPE_MINES_SESSION (mm_mines_session_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesSession, mm_mines_session, MM, MINES_SESSION, GObject)

/* The session is empty, and must not be asked anything, until it is given a game. */
MmMinesSession *mm_mines_session_new (void);

/* Shows @game, which it takes. If the last game was in progress, it is paused and kept as the
 * previous game, and is abandoned only when the player opens a cell of a later one. */
void mm_mines_session_take_game (MmMinesSession *self, MmGame *game);

/* Returns the previous game if that is what an undo would bring back, and else NULL. */
MmGame *mm_mines_session_get_game_to_bring_back (MmMinesSession *self);

/* Takes back the last move, or else brings back the previous game, still paused. */
gboolean mm_mines_session_can_undo (MmMinesSession *self);
void mm_mines_session_undo (MmMinesSession *self);

/* Returns whether the player has seen something of @layout in the game or in the previous one. */
gboolean mm_mines_session_has_seen (MmMinesSession *self, const MmLayout *layout);

/* Freezes the game, the previous game, and the replay or the position that shows. */
MmSave *mm_mines_session_save (MmMinesSession *self);

/* Replaces all of those with what @save holds, and abandons nothing. A game in progress comes back
 * paused. Fails as mm_mines_save_decode() does, and then changes nothing. */
gboolean mm_mines_session_restore (MmMinesSession *self, const MmSave *save, GError **error);

/* Gives the game the name of the file that its board came from. */
void mm_mines_session_set_name (MmMinesSession *self, const char *name);

/* Each shows a copy of its argument over the game. */
void mm_mines_session_show_replay (MmMinesSession *self, const MmRecord *record);
void mm_mines_session_show_position (MmMinesSession *self, const MmPosition *position);

/* Puts the replay or the position away. */
void mm_mines_session_show_game (MmMinesSession *self);

/* Returns the player's game, whether it shows or not. */
MmGame *mm_mines_session_get_game (MmMinesSession *self);

/* Each returns what is showing if it is of that kind, and else NULL. */
MmGame *mm_mines_session_get_shown_game (MmMinesSession *self);
MmReplay *mm_mines_session_get_replay (MmMinesSession *self);
const MmPosition *mm_mines_session_get_position (MmMinesSession *self);

/* These are about what is showing. A position has no record. */
MmBoard *mm_mines_session_get_board (MmMinesSession *self);
const MmRecord *mm_mines_session_get_record (MmMinesSession *self);
gint64 mm_mines_session_get_elapsed (MmMinesSession *self);
gboolean mm_mines_session_is_paused (MmMinesSession *self);

/* Returns whether there is a board in view with moves left to think about. */
gboolean mm_mines_session_is_open (MmMinesSession *self);

/* Returns a new copy of what the solver may know of the board that shows. */
MmPosition *mm_mines_session_copy_position (MmMinesSession *self);

/* Says that the player is being helped with the board that shows. */
void mm_mines_session_assist (MmMinesSession *self);

/* Says that the board shows @cell as a certain mine; see mm_game_note_shown_mine(). */
void mm_mines_session_note_shown_mine (MmMinesSession *self, MmCell cell);

/* Gives the moment of the replay. Returns FALSE if the replay has not been moved to any yet. */
gboolean mm_mines_session_get_replay_time (MmMinesSession *self, gint64 *time_ms);

/* Goes to @time_ms of the replay. */
void mm_mines_session_seek (MmMinesSession *self, gint64 time_ms);

/* Whether the program is making the moves. It ends when another board shows. */
gboolean mm_mines_session_get_autoplay (MmMinesSession *self);
void mm_mines_session_set_autoplay (MmMinesSession *self, gboolean autoplay);

G_END_DECLS

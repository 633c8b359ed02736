/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mm-history.h"
#include "mm-playback.h"
#include "mm-replay.h"
#include "mm-save.h"

/* The state and rules of the Minesweeper page, without any widgets. It holds the player's game,
 * and may show a replay or a position in its place while that game is paused.
 *
 * Signals:
 * - "replaced": another board shows.
 * - "moved": a move, an undo or a seek has changed the board that shows.
 * - "changed": anything has changed, including the mode. It also follows the other two. */
#define MM_TYPE_MINES_SESSION (mm_mines_session_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesSession, mm_mines_session, MM, MINES_SESSION, GObject)

typedef enum
{
  MM_MINES_MODE_PLAYING,
  MM_MINES_MODE_PAUSED,      /* the clock is stopped and the board is hidden */
  MM_MINES_MODE_AUTOPLAYING, /* the program makes the moves */
  MM_MINES_MODE_FINISHED,    /* the game is won or lost */
  MM_MINES_MODE_REPLAYING,
  MM_MINES_MODE_ANALYSING, /* a position shows, whose mines are unknown */
} MmMinesMode;

/* Returns a session that adds its results to @history and reads the time, in microseconds, from
 * @now. It must be given a game before it is asked anything. Without a history, it records nothing,
 * and can only be given games by mm_mines_session_take_game(). */
MmMinesSession *
mm_mines_session_new (GSettings *settings, MmHistory *history, gint64 (*now) (void));

MmMinesMode mm_mines_session_get_mode (MmMinesSession *self);

/* These start a game. A game in progress is paused and kept as the previous game, which counts as
 * lost only when the player opens a cell of a later one. */
void mm_mines_session_take_game (MmMinesSession *self, MmGame *game);
void mm_mines_session_new_game (MmMinesSession *self); /* of the kind in the settings */
void mm_mines_session_restart (MmMinesSession *self);  /* on the mines that show */

/* Starts a game on @layout, which is assisted if the player has seen those mines before. @name is
 * that of its file, or NULL. */
void mm_mines_session_open_layout (MmMinesSession *self, MmLayout *layout, const char *name);

/* Goes back to the unfinished game on the puzzle of @day, or starts one. Any attempt but the first
 * is assisted, since its mines have been seen. */
void mm_mines_session_play_daily (MmMinesSession *self, MmDay day);

/* Starts an assisted game on @layout, which the player is known to have seen. */
void mm_mines_session_retry (MmMinesSession *self, MmLayout *layout);

/* These show a copy of their argument in place of the game, until mm_mines_session_show_game(). */
void mm_mines_session_show_replay (MmMinesSession *self, const MmRecord *record);
void mm_mines_session_show_position (MmMinesSession *self, const MmPosition *position);
void mm_mines_session_show_game (MmMinesSession *self);

/* Undo takes back the last move. If there is none, it brings back the previous game, paused, and
 * makes its kind the one in the settings again. */
gboolean mm_mines_session_can_undo (MmMinesSession *self);
gboolean mm_mines_session_can_undo_new_game (MmMinesSession *self);
void mm_mines_session_undo (MmMinesSession *self);
gboolean mm_mines_session_can_redo (MmMinesSession *self);
void mm_mines_session_redo (MmMinesSession *self);

/* Pausing applies to what shows: a game in progress, or the playback of a replay. */
gboolean mm_mines_session_can_pause (MmMinesSession *self);
gboolean mm_mines_session_is_paused (MmMinesSession *self);
void mm_mines_session_set_paused (MmMinesSession *self, gboolean paused);

/* Pauses a game that can still set a best time, because the window has lost the focus. */
void mm_mines_session_focus_lost (MmMinesSession *self);

/* Stops everything that runs, because the other game is about to show. */
void mm_mines_session_leave (MmMinesSession *self);

/* Autoplay ends by itself when the game is paused, finished or replaced. */
void mm_mines_session_set_autoplay (MmMinesSession *self, gboolean autoplay);

/* Stops autoplay or a replay, so that the board stays as it is. */
void mm_mines_session_hold (MmMinesSession *self);

/* Ends autoplay and a pause, because the player acts on the board. Returns FALSE if the board was
 * hidden, in which case the click or key must not be played. */
gboolean mm_mines_session_take_over (MmMinesSession *self);

/* Notes that the player gets help with the board that shows. An assisted game sets no best time. */
void mm_mines_session_assist (MmMinesSession *self);
gboolean mm_mines_session_is_assisted (MmMinesSession *self);

/* Notes that the board shows @cell as a certain mine; see mm_game_note_shown_mine(). */
void mm_mines_session_note_shown_mine (MmMinesSession *self, MmCell cell);

/* Returns whether the board that shows is visible and has moves left to analyse. */
gboolean mm_mines_session_can_analyse (MmMinesSession *self);

/* Returns whether its mines may be shown. The Ranked preset forbids that in a game. */
gboolean mm_mines_session_can_peek (MmMinesSession *self);

MmHistory *mm_mines_session_get_history (MmMinesSession *self);

/* Returns the player's game, whether it shows or not. */
MmGame *mm_mines_session_get_game (MmMinesSession *self);

/* Each of these returns NULL unless that kind of thing shows. The playback moves the replay. */
MmGame *mm_mines_session_get_shown_game (MmMinesSession *self);
MmReplay *mm_mines_session_get_replay (MmMinesSession *self);
MmPlayback *mm_mines_session_get_playback (MmMinesSession *self);

/* A playback's position is the replay's time plus this, so the covered board shows at first. */
#define MM_REPLAY_LEAD_IN_MS 300

/* These describe what shows. A position has no record. */
MmBoard *mm_mines_session_get_board (MmMinesSession *self);
const MmRecord *mm_mines_session_get_record (MmMinesSession *self);
gint64 mm_mines_session_get_elapsed (MmMinesSession *self);

/* Returns a new copy of what the solver may know of the board that shows. */
MmPosition *mm_mines_session_copy_position (MmMinesSession *self);

/* Returns a snapshot of the game, the previous game, and the replay or position that shows. */
MmSave *mm_mines_session_save (MmMinesSession *self);

/* Replaces all of those with what @save holds, paused, without counting any game as lost. If @save
 * is damaged, it fails and changes nothing. */
gboolean mm_mines_session_restore (MmMinesSession *self, const MmSave *save, GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"
#include "mm-guess.h"
#include "mm-metrics.h"

/* What kind of game to play. */
typedef struct
{
  MmBoardSize size;
  MmRule rule;
  int grade; /* the MmGrade to generate with MM_RULE_NO_GUESS; the game only stores it */
  MmDay day; /* of the puzzle with MM_RULE_DAILY, and otherwise 0 */
} MmGameSetup;

/* A live game: a board, the record of its moves, the mouse and the clock. Watch the board, but
 * make every move through the game.
 *
 * Properties to read: "running" (the clock), "paused", "assisted", "generating", "can-undo",
 * "can-redo". To set or bind: "question-marks" and "left-chords", both on at first; and
 * "auto-flags", which flags what single numbers prove after each move, and makes the game assisted.
 *
 * Signals:
 * - "layout-requested" (int x, int y): the first click of an MM_RULE_NO_GUESS game. The game is
 *   "generating", and ignores input, until mm_game_provide_layout() or mm_game_cancel_generation().
 * - "judgement-requested": a move may be a guess, under a rule that cares. That move and those made
 *   after it wait, with their times, until mm_game_provide_judgement() or mm_game_drop_waiting().
 * - "move-proposed" (const MmMove *): the player asks for a move. If a handler returns TRUE, it is
 *   neither made nor recorded.
 * - "changed": the record has changed by a click, an undo or a redo. The board has signalled by
 *   then, and the clock is up to date.
 * - "decided": the game has its result, so it belongs in the history. This comes at most once in
 *   a game's life, whatever is undone afterwards, and just before that move's "changed". */
#define MM_TYPE_GAME (mm_game_get_type ())
G_DECLARE_FINAL_TYPE (MmGame, mm_game, MM, GAME, GObject)

/* Creates a game whose mines are laid at the first click. Except with MM_RULE_NO_GUESS,
 * they are drawn from @seed. */
MmGame *mm_game_new (const MmGameSetup *setup, guint64 seed);

/* Creates an MM_RULE_GIVEN game on @layout. */
MmGame *mm_game_new_for_layout (MmLayout *layout);

/* Creates a game on the same board as @other, which is assisted if any of that was seen. The
 * layout's start cell is the first click of @other. */
MmGame *mm_game_new_again (MmGame *other);

/* Creates an assisted game that goes on from the first @n_moves moves of @record, with the clock
 * waiting at @time_ms. */
MmGame *mm_game_new_from_record (const MmRecord *record, guint n_moves, guint32 time_ms);

/* Replaces g_get_monotonic_time() as the source of the time, before the clock starts. */
void mm_game_set_time_source (MmGame *self, gint64 (*now) (void));

/* These belong to @self. */
MmBoard *mm_game_get_board (MmGame *self);
const MmRecord *mm_game_get_record (MmGame *self);
const MmGameSetup *mm_game_get_setup (MmGame *self);

/* The name of the file that the board came from, or NULL. */
const char *mm_game_get_name (MmGame *self);
void mm_game_set_name (MmGame *self, const char *name);

/* Notes that the player has been shown the mine at @cell. From then on, a click or a key that
 * would reveal that cell flags it instead. */
void mm_game_note_shown_mine (MmGame *self, MmCell cell);

/* Makes a move from the keyboard or for the program. Returns whether the board changed, which it
 * has not yet if the move must wait. */
gboolean mm_game_play (MmGame *self, MmMoveKind kind, MmCell cell);

/* Takes a mouse event at (@x, @y), in cells from the board's top left corner: (0.5, 0.5) is the
 * middle of the first cell. Give it motion too, for the replay, and events off the board. */
void mm_game_feed_mouse (MmGame *self, MmMouseEvent event, double x, double y);

/* Forgets the held buttons, as when the pointer's grab is broken. */
void mm_game_cancel_mouse (MmGame *self);

/* Returns the cells under the held buttons. Ask again after each of the two calls above. */
MmCellRect mm_game_get_pressed (MmGame *self);

/* Answers "layout-requested" with a @layout of the right size, and reveals its start cell. */
void mm_game_provide_layout (MmGame *self, MmLayout *layout);

/* Answers "layout-requested" with nothing: the game waits for a first click again. */
void mm_game_cancel_generation (MmGame *self);
gboolean mm_game_get_generating (MmGame *self);

/* Tells whether a move waits for its layout or for its judgement. */
gboolean mm_game_is_waiting (MmGame *self);

/* Returns the move that "judgement-requested" is about, for mm_guess_judge() in any thread. */
MmGuess *mm_game_copy_guess (MmGame *self);

/* Answers "judgement-requested" with that @guess, once judged. The moves that wait are made on its
 * layout, even if the game has been paused; if it is refused, all of them are dropped. */
void mm_game_provide_judgement (MmGame *self, const MmGuess *guess);

/* Answers "judgement-requested" with nothing: the moves that wait are not made. */
void mm_game_drop_waiting (MmGame *self);

/* Returns the clock's reading in milliseconds. It starts at the first reveal. */
gint64 mm_game_get_elapsed (MmGame *self);
gboolean mm_game_get_running (MmGame *self);

/* A paused game ignores input. Only a game in progress can be paused. */
gboolean mm_game_get_paused (MmGame *self);
void mm_game_set_paused (MmGame *self, gboolean paused);

/* Assistance cannot be taken back. Undo marks it by itself. */
gboolean mm_game_get_assisted (MmGame *self);
void mm_game_mark_assisted (MmGame *self);

/* Takes back the last move that changed the board, even a losing one. A won game stays won. Mines
 * that a guess has moved stay where they are. */
gboolean mm_game_can_undo (MmGame *self);
void mm_game_undo (MmGame *self);
gboolean mm_game_can_redo (MmGame *self);
void mm_game_redo (MmGame *self);

/* Call it before replacing the game: one that was started and has no result is decided as lost. */
void mm_game_abandon (MmGame *self);

/* The complete state of a game, for saving it. */
typedef struct
{
  guint64 id; /* tells this game from all others; given 0, a new game draws a random one */
  MmGameSetup setup;
  guint64 seed;
  const char *name;
  const MmRecord *record;
  const GArray *undone; /* of MmMove, the next to redo last */
  gint64 elapsed_ms;
  MmResult result;  /* the first, whatever was undone afterwards */
  gboolean started; /* the player has opened a cell */
  gboolean assisted;
  gboolean paused;
} MmGameState;

/* Returns a view of @self that is valid until its next change. */
MmGameState mm_game_get_state (MmGame *self);

/* Creates a game from a copy of @state. Its clock waits for the next click or move. */
MmGame *mm_game_new_from_state (const MmGameState *state);

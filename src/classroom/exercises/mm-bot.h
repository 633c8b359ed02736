/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mark-sheet.h"
#include "mm-position.h"
#include "mm-runner.h"

/* A pupil's MinesweeperAI during one game. As in CS50's own runner, a move opens one cell, and the
 * bot is told that cell's number and nothing else. Cells are indexes of the position. */
typedef struct
{
  MmRunner *runner;
  MmPosition *position;    /* the cells that it has been told of */
  guint8 *claims;          /* the MmBotClaim of each cell */
  JsonObject *reply;       /* to the last call */
  gboolean claims_outside; /* its `mines` holds a cell that does not exist */
} MmBot;

typedef enum
{
  MM_BOT_CLAIM_MINE = 1 << 0,
  MM_BOT_CLAIM_SAFE = 1 << 1,
  MM_BOT_CLAIM_PLAYED = 1 << 2, /* it has proposed this cell as a move */
} MmBotClaim;

/* What mm_bot_ask() returns in place of a cell. */
enum
{
  MM_BOT_NO_MOVE = -1,  /* None */
  MM_BOT_BAD_MOVE = -2, /* something that is not a cell of the board */
  MM_BOT_RAISED = -3,   /* an exception or a timeout, which the reply describes */
};

/* Returns the name of the program's class, or NULL if it has none. It must be called once before
 * @runner plays. Free the name with g_free(). */
char *mm_bot_find (MmRunner *runner);

/* Starts a game in a fresh process, whose random numbers depend on @seed. Returns FALSE if the bot
 * raised. Either way, call mm_bot_clear() afterwards. */
gboolean mm_bot_init (MmBot *self, MmRunner *runner, MmBoardSize size, guint seed);
void mm_bot_clear (MmBot *self);

/* Tells the bot the number of the safe @cell of @layout. Returns FALSE if it raised. */
gboolean mm_bot_tell (MmBot *self, const MmLayout *layout, int cell);

/* Asks for a safe move or, if @guesses, for a random one. */
int mm_bot_ask (MmBot *self, gboolean guesses);

/* Tells whether the bot must have an answer when asked in that way. */
gboolean mm_bot_has_move_left (const MmBot *self, gboolean guesses);

/* Returns why the bot may not answer @move when asked in that way, translated; or NULL if it may.
 */
const char *mm_bot_find_fault (const MmBot *self, int move, gboolean guesses);

/* Returns a new diagram of what the bot knows, with a flag on each cell of its `mines`. */
MmGridDiagram *mm_bot_draw (const MmBot *self);

typedef enum
{
  MM_BOT_WON,
  MM_BOT_LOST,
  MM_BOT_FAULTED, /* it lost by an illegal move, an exception or a timeout */
} MmBotOutcome;

/* Is called after each move, which was a guess or not. */
typedef void (*MmBotWatcher) (const MmBot *bot, int move, gboolean guessed, gpointer data);

/* Plays @layout from its start. After a fault, sets *@fault to a new result that describes it.
 * @watcher may be NULL. */
MmBotOutcome mm_bot_play (MmRunner *runner,
                          const MmLayout *layout,
                          guint seed,
                          MmBotWatcher watcher,
                          gpointer data,
                          MmCheckResult **fault);

/* Returns a new result for the check @id that shows the bot's last call, on what it knows. */
MmCheckResult *mm_bot_report (const MmBot *self, const char *id);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmBot, mm_bot_clear)

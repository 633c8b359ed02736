/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The MinesweeperAI of CS50's AI course. The bot plays a series of games, the smallest first, and
 * its claims and moves are judged after each number. When it would hit a mine it is given a safe
 * cell instead, as a person may click one in CS50's runner, so that every game is played out. */

#include <glib/gi18n.h>

#include "mm-bot.h"
#include "mm-function-check.h"
#include "mm-odds.h"
#include "mm-text.h"

/* The series ends after this many games in which the bot ran out of time or memory. */
#define MAX_RUNAWAYS 2

enum
{
  SOUND,
  LEGAL,
  COMPLETE,
  N_CHECKS,
};

static const MmCheck checks[N_CHECKS] = {
  [SOUND] = { .id = "sound", .function = "MinesweeperAI" },
  [LEGAL] = { .id = "legal", .function = "MinesweeperAI" },
  [COMPLETE] = { .id = "complete", .function = "MinesweeperAI" },
};

/* Two of the sizes are longer than the usual 8 × 8, each in one direction. */
static const struct
{
  MmBoardSize size;
  guint n_games;
} series[] = {
  { { 3, 2, 1 }, 2 }, { { 2, 3, 1 }, 2 }, { { 3, 3, 2 }, 4 },  { { 4, 3, 2 }, 4 },
  { { 4, 4, 3 }, 8 }, { { 5, 5, 5 }, 6 }, { { 11, 3, 7 }, 2 }, { { 3, 11, 7 }, 2 },
  { { 6, 6, 6 }, 1 }, { { 8, 8, 8 }, 1 },
};

typedef struct
{
  MmBot bot;
  MmOdds *odds;
  guint8 *proved; /* for each cell, the MmBotClaim that the exercise asks for */
  MmCheckResult *results[N_CHECKS];
  gboolean is_swamped; /* it ran out of time on cells that were opened at random */
} Marking;

/* The cells round a number that are still undecided, and how many of them are mines. */
typedef struct
{
  int cells[8];
  int n_cells;
  int n_mines;
} Constraint;

static Constraint
get_constraint (const MmPosition *position, const guint8 *proved, int cell)
{
  Constraint constraint = { .n_mines = position->cells[cell] };
  int neighbors[8];
  int count = mm_position_get_neighbors (position, cell, neighbors);

  for (int i = 0; i < count; i++)
    if (proved[neighbors[i]] == MM_BOT_CLAIM_MINE)
      constraint.n_mines--;
    else if (proved[neighbors[i]] == 0)
      constraint.cells[constraint.n_cells++] = neighbors[i];

  return constraint;
}

/* Decides the cells of @outer that are not in @inner, if @inner lies within it and they are all
 * safe or all mines. Both list their cells in ascending order. */
static gboolean
decide_difference (const Constraint *outer, const Constraint *inner, guint8 *proved)
{
  int n_mines = outer->n_mines - inner->n_mines;
  int rest[8];
  int n_rest = 0;
  int n_shared = 0;

  for (int i = 0; i < outer->n_cells; i++)
    if (n_shared < inner->n_cells && inner->cells[n_shared] == outer->cells[i])
      n_shared++;
    else
      rest[n_rest++] = outer->cells[i];

  if (n_shared < inner->n_cells || n_rest == 0 || (n_mines != 0 && n_mines != n_rest))
    return FALSE;

  for (int i = 0; i < n_rest; i++)
    proved[rest[i]] = n_mines == 0 ? MM_BOT_CLAIM_SAFE : MM_BOT_CLAIM_MINE;

  return TRUE;
}

/* Makes one deduction. The game's own deducer cannot serve, since it also uses sets that only
 * overlap. */
static gboolean
deduce (const MmPosition *position, guint8 *proved)
{
  int size = mm_position_get_size (position);
  g_autofree Constraint *constraints = g_new0 (Constraint, size + 1);
  int count = 1; /* The first is empty, so that each number is also considered alone. */

  for (int i = 0; i < size; i++)
    if (mm_position_is_open (position, i))
      {
        constraints[count] = get_constraint (position, proved, i);
        count += constraints[count].n_cells > 0;
      }

  for (int inner = 0; inner < count; inner++)
    for (int outer = 1; outer < count; outer++)
      if (decide_difference (&constraints[outer], &constraints[inner], proved))
        return TRUE;

  return FALSE;
}

/* Records what the last call did wrong, unless the check has found as bad a fault before. It takes
 * @cause. */
static void
report (Marking *self, int check, int cell, char *cause)
{
  g_autoptr (MmCheckResult) result = mm_bot_report (&self->bot, checks[check].id);

  result->cause = cause;
  if (cell >= 0)
    {
      MmMazeCell place = mm_grid_diagram_get_cell (result->picture, cell);

      /* The fault is in what it knows, whichever call came last. */
      g_array_append_val (result->picture->wrong, place);
      result->picture->cell = MM_GRID_DIAGRAM_NO_CELL;
      g_clear_pointer (&result->call, g_free);
      g_clear_pointer (&result->actual, g_free);
    }

  if (result->status < self->results[check]->status)
    {
      mm_check_result_free (self->results[check]);
      self->results[check] = g_steal_pointer (&result);
    }
}

static void
judge_soundness (Marking *self)
{
  const MmPosition *position = self->bot.position;
  gboolean has_odds = FALSE;

  if (self->bot.claims_outside)
    report (self, SOUND, -1, g_strdup (_("It claims a mine outside the board.")));

  for (int i = 0; i < mm_position_get_size (position); i++)
    {
      int claim = self->bot.claims[i] & ~MM_BOT_CLAIM_PLAYED;
      int row = i / position->width, column = i % position->width;

      if (claim == 0 || claim == self->proved[i] || self->results[SOUND]->status == MM_CHECK_FAIL)
        continue;

      has_odds = has_odds || mm_odds_compute (self->odds, position, NULL, NULL);
      if ((claim & MM_BOT_CLAIM_MINE) != 0 && has_odds && mm_odds_get (self->odds, i) < 1)
        report (self, SOUND, i,
                g_strdup_printf (
                    _("It claims that (%d, %d) is a mine, which the numbers do not prove."), row,
                    column));
      else if ((claim & MM_BOT_CLAIM_SAFE) != 0 && has_odds && mm_odds_get (self->odds, i) > 0)
        report (
            self, SOUND, i,
            g_strdup_printf (_("It claims that (%d, %d) is safe, which the numbers do not prove."),
                             row, column));
    }
}

static void
judge_completeness (Marking *self)
{
  const MmPosition *position = self->bot.position;

  for (int i = 0; i < mm_position_get_size (position); i++)
    {
      int row = i / position->width, column = i % position->width;
      char *cause;

      if (mm_position_is_open (position, i) || (self->proved[i] & ~self->bot.claims[i]) == 0 ||
          self->results[COMPLETE]->status == MM_CHECK_FAIL)
        continue;

      if (self->proved[i] == MM_BOT_CLAIM_MINE)
        cause = g_strdup_printf (
            _("The numbers prove that (%d, %d) is a mine, but it is not in “mines”."), row,
            column);
      else
        cause = g_strdup_printf (
            _("The numbers prove that (%d, %d) is safe, but it is not in “safes”."), row, column);
      mm_text_append (&cause, "%s",
                      _("After each conclusion, look again at every sentence and every pair of "
                         "sentences, until nothing changes."));
      report (self, COMPLETE, i, cause);
    }
}

/* Asks for a move and judges it. Returns the move if it is legal. */
static int
ask (Marking *self, gboolean guesses)
{
  int move = mm_bot_ask (&self->bot, guesses);
  const char *fault = mm_bot_find_fault (&self->bot, move, guesses);

  if (move == MM_BOT_RAISED || fault != NULL)
    report (self, LEGAL, -1, g_strdup (fault));

  return fault != NULL ? MM_BOT_BAD_MOVE : move;
}

static int
pick_safe_cell (const MmPosition *position, const MmLayout *layout, MmRandom *random)
{
  int cell;

  do
    cell = (int) mm_random_below (random, mm_position_get_size (position));
  while (mm_position_is_open (position, cell) || layout->cells[cell] == MM_LAYOUT_MINE);

  return cell;
}

static void
report_to_all (Marking *self)
{
  for (int check = 0; check < N_CHECKS; check++)
    report (self, check, -1, NULL);
}

/* Plays one game. In every other one the cells are opened at random, which calls for more
 * deductions than the bot's own safe moves do. */
static void
play (Marking *self, MmRunner *runner, MmBoardSize size, guint number)
{
  g_autofree guint8 *proved = g_malloc0 ((gsize) size.width * size.height);
  g_autoptr (MmLayout) layout = NULL;
  gboolean scatters = number % 2 == 1 && !self->is_swamped;
  gboolean asks = self->results[LEGAL]->status != MM_CHECK_TIMEOUT;
  MmRandom random;

  mm_random_init (&random, 0, number);
  layout = mm_layout_new_random (size, MM_RULE_SAFE, (MmCell){ 0, 0 }, &random);
  self->proved = proved;
  if (!mm_bot_init (&self->bot, runner, size, number))
    {
      report_to_all (self);
      return;
    }

  for (int n_left = size.width * size.height - size.mines; n_left > 0; n_left--)
    {
      /* Some bots draw their conclusions only when they are asked for a move. */
      int move = asks ? ask (self, FALSE) : MM_BOT_BAD_MOVE;

      /* A bot seldom has to guess, so every third move it is asked to guess regardless. */
      if ((move == MM_BOT_NO_MOVE || (move >= 0 && n_left % 3 == 0)) &&
          mm_bot_has_move_left (&self->bot, TRUE))
        {
          int guess = ask (self, TRUE);

          move = move >= 0 ? move : guess;
        }
      if (mm_reply_get_int (self->bot.reply, "ended", FALSE))
        return;
      judge_completeness (self);
      judge_soundness (self);

      if (move < 0 || layout->cells[move] == MM_LAYOUT_MINE || scatters)
        move = pick_safe_cell (self->bot.position, layout, &random);
      if (!mm_bot_tell (&self->bot, layout, move))
        {
          /* Scattered numbers can swamp a bot that is quick enough in a real game. */
          if (scatters && mm_reply_is (self->bot.reply, "status", "timeout"))
            self->is_swamped = TRUE;
          else
            report_to_all (self);
          return;
        }

      proved[move] = MM_BOT_CLAIM_SAFE;
      while (deduce (self->bot.position, proved))
        continue;
      judge_soundness (self);
    }
}

static void
mark (const MmExercise *exercise, MmRunner *runner, MmMarkSheet *marks)
{
  g_autofree char *name = mm_bot_find (runner);
  g_autoptr (MmOdds) odds = mm_odds_new ();
  Marking self = { .odds = odds };
  guint number = 0;
  guint n_runaways = 0;

  for (int check = 0; check < N_CHECKS; check++)
    self.results[check] = name != NULL ? mm_check_result_new (checks[check].id)
                                       : mm_function_check_report_missing (&checks[check], runner);

  for (gsize i = 0; i < G_N_ELEMENTS (series) && name != NULL; i++)
    for (guint k = 0; k < series[i].n_games && n_runaways < MAX_RUNAWAYS; k++)
      {
        play (&self, runner, series[i].size, number++);
        n_runaways += mm_reply_get_int (self.bot.reply, "ended", FALSE) ||
                      mm_reply_is (self.bot.reply, "exception", "MemoryError");
        mm_bot_clear (&self.bot);
      }

  for (int check = 0; check < N_CHECKS; check++)
    g_ptr_array_add (marks->results, self.results[check]);
  if (name != NULL)
    mm_text_append (&marks->note, _("The bot is %s."), name);
}

const MmExercise mm_minesweeper_ai_exercise = {
  .id = "minesweeper-ai",
  .checks = checks,
  .n_checks = N_CHECKS,
  .watched = "sound",
  .mark = mark,
  .write_starter = mm_minesweeper_ai_starter_write,
};

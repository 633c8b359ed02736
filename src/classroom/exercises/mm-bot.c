/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-bot.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHECK "sound" /* All three checks are about one class, which is found under this one. */

char *
mm_bot_find (MmRunner *runner)
{
  g_autoptr (JsonObject) found = mm_runner_find (runner, CHECK);

  return mm_reply_dup_line (mm_reply_get_element (found, "bindings", 0), "name");
}

static int
to_index (const MmBot *self, MmMazeCell cell)
{
  const MmPosition *position = self->position;

  if (!mm_cell_is_within ((MmCell){ cell.column, cell.row }, position->width, position->height))
    return MM_BOT_BAD_MOVE;

  return cell.row * position->width + cell.column;
}

static void
read_claims (MmBot *self, const char *name, MmBotClaim claim)
{
  g_autoptr (GArray) cells = mm_reply_get_cells (self->reply, name);

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    {
      int cell = to_index (self, g_array_index (cells, MmMazeCell, i));

      if (cell >= 0)
        self->claims[cell] |= claim;
      else if (claim == MM_BOT_CLAIM_MINE)
        self->claims_outside = TRUE;
    }
}

static gboolean
call (MmBot *self, const char *method, JsonObject *request)
{
  json_object_set_string_member (request, "method", method);
  g_clear_pointer (&self->reply, json_object_unref);
  self->reply = mm_runner_call (self->runner, CHECK, 0, request,
                                mm_runner_get_options (self->runner)->timeout);
  read_claims (self, "mines", MM_BOT_CLAIM_MINE);
  read_claims (self, "safes", MM_BOT_CLAIM_SAFE);
  return mm_reply_is (self->reply, "status", "ok");
}

gboolean
mm_bot_init (MmBot *self, MmRunner *runner, MmBoardSize size, guint seed)
{
  g_autoptr (JsonObject) request = json_object_new ();

  *self = (MmBot){
    .runner = runner,
    .position = mm_position_new (size.width, size.height, size.mines),
    .claims = g_malloc0 ((gsize) size.width * size.height),
  };

  mm_runner_reset (runner);
  json_object_set_int_member (request, "height", size.height);
  json_object_set_int_member (request, "width", size.width);
  json_object_set_int_member (request, "seed", seed);
  return call (self, "new", request);
}

void
mm_bot_clear (MmBot *self)
{
  g_clear_pointer (&self->position, mm_position_free);
  g_clear_pointer (&self->claims, g_free);
  g_clear_pointer (&self->reply, json_object_unref);
}

gboolean
mm_bot_tell (MmBot *self, const MmLayout *layout, int cell)
{
  g_autoptr (JsonObject) request = json_object_new ();

  self->position->cells[cell] = layout->cells[cell];
  json_object_set_int_member (request, "row", cell / layout->size.width);
  json_object_set_int_member (request, "column", cell % layout->size.width);
  json_object_set_int_member (request, "count", layout->cells[cell]);
  return call (self, "add_knowledge", request);
}

int
mm_bot_ask (MmBot *self, gboolean guesses)
{
  g_autoptr (JsonObject) request = json_object_new ();
  MmMazeCell cell;
  int move;

  if (!call (self, guesses ? "make_random_move" : "make_safe_move", request))
    return MM_BOT_RAISED;
  if (!mm_reply_get_cell (self->reply, "value", &cell))
    return mm_reply_get_int (self->reply, "passes", FALSE) ? MM_BOT_NO_MOVE : MM_BOT_BAD_MOVE;

  move = to_index (self, cell);
  if (move >= 0)
    self->claims[move] |= MM_BOT_CLAIM_PLAYED | (guesses ? 0 : MM_BOT_CLAIM_SAFE);

  return move;
}

gboolean
mm_bot_has_move_left (const MmBot *self, gboolean guesses)
{
  /* A real game would have ended when it played this mine, so its own counts may be off now. */
  if (guesses && memchr (self->claims, MM_BOT_CLAIM_MINE | MM_BOT_CLAIM_PLAYED,
                         mm_position_get_size (self->position)) != NULL)
    return FALSE;

  for (int i = 0; i < mm_position_get_size (self->position); i++)
    if (!mm_position_is_open (self->position, i) &&
        self->claims[i] == (guesses ? 0 : MM_BOT_CLAIM_SAFE))
      return TRUE;

  return FALSE;
}

const char *
mm_bot_find_fault (const MmBot *self, int move, gboolean guesses)
{
  if (move == MM_BOT_BAD_MOVE)
    return _("The move is not a cell of the board. Is the board’s size taken for granted?");
  if (move == MM_BOT_NO_MOVE && mm_bot_has_move_left (self, guesses))
    return _("It gives up, although it has a move left.");
  if (move >= 0 && mm_position_is_open (self->position, move))
    return _("It plays a cell that is already open.");
  if (move >= 0 && (self->claims[move] & MM_BOT_CLAIM_MINE) != 0)
    return _("It plays a cell that it knows to be a mine.");

  return NULL;
}

MmGridDiagram *
mm_bot_draw (const MmBot *self)
{
  const MmPosition *position = self->position;
  MmGridDiagram *board =
      mm_grid_diagram_new (MM_GRID_DIAGRAM_BOARD, position->height, position->width, '#');

  for (int i = 0; i < mm_position_get_size (position); i++)
    if (mm_position_is_open (position, i))
      board->symbols[i] = (char) ('0' + position->cells[i]);
    else if ((self->claims[i] & MM_BOT_CLAIM_MINE) != 0)
      board->symbols[i] = 'F';

  return board;
}

MmCheckResult *
mm_bot_report (const MmBot *self, const char *id)
{
  MmCheckResult *result = mm_check_result_new (id);
  MmMazeCell move;

  result->status = MM_CHECK_FAIL;
  result->picture = mm_bot_draw (self);
  mm_check_result_read_reply (result, self->reply);
  if (mm_reply_get_cell (self->reply, "value", &move))
    result->picture->cell = move;
  if (mm_reply_is (self->reply, "exception", "NotImplementedError"))
    result->remark = g_strdup (_("The function is still to be written."));

  return result;
}

MmBotOutcome
mm_bot_play (MmRunner *runner,
             const MmLayout *layout,
             guint seed,
             MmBotWatcher watcher,
             gpointer data,
             MmCheckResult **fault)
{
  MmBoardSize size = layout->size;
  int n_left = size.width * size.height - size.mines;
  int move = layout->start.y * size.width + layout->start.x;
  g_auto (MmBot) bot = { NULL };
  gboolean runs = mm_bot_init (&bot, runner, size, seed);
  gboolean guesses = TRUE;
  const char *cause = NULL;

  while (runs)
    {
      gboolean is_mine = layout->cells[move] == MM_LAYOUT_MINE;

      if (!is_mine && !mm_bot_tell (&bot, layout, move))
        break;
      if (watcher != NULL)
        watcher (&bot, move, guesses, data);
      if (is_mine || --n_left == 0)
        return is_mine ? MM_BOT_LOST : MM_BOT_WON;

      move = mm_bot_ask (&bot, FALSE);
      guesses = move == MM_BOT_NO_MOVE;
      if (guesses)
        move = mm_bot_ask (&bot, TRUE);
      cause = mm_bot_find_fault (&bot, move, guesses);
      runs = cause == NULL && move >= 0;
    }

  *fault = mm_bot_report (&bot, "legal");
  (*fault)->cause = g_strdup (cause);
  return MM_BOT_FAULTED;
}

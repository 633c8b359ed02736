/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "mm-bot.h"
#include "mm-program-trace.h"

#define MAX_LISTED 24
#define MAX_OUTPUT 65536

typedef struct
{
  MmProgramTrace *trace;
  const MmLayout *layout;
  MmGridDiagram *shown;
  GString *output;
} Recorder;

/* Returns the covered cells that have @claim, as the bot writes them. */
static char *
list_claims (const MmBot *bot, MmBotClaim claim)
{
  GString *text = g_string_new ("{");
  int width = bot->position->width;
  int count = 0;

  for (int i = 0; i < mm_position_get_size (bot->position); i++)
    if ((bot->claims[i] & claim) != 0 && !mm_position_is_open (bot->position, i) &&
        count++ < MAX_LISTED)
      g_string_append_printf (text, "%s(%d, %d)", count > 1 ? ", " : "", i / width, i % width);

  return g_string_free (g_string_append (text, count > MAX_LISTED ? ", …}" : "}"), FALSE);
}

static void
record_move (const MmBot *bot, int move, gboolean guessed, gpointer data)
{
  Recorder *self = data;
  MmProgramTrace *trace = self->trace;
  g_autoptr (MmGridDiagram) board = mm_bot_draw (bot);
  MmMazeCell cell = mm_grid_diagram_get_cell (board, move);
  g_autofree char *mines = list_claims (bot, MM_BOT_CLAIM_MINE);
  g_autofree char *safes = list_claims (bot, MM_BOT_CLAIM_SAFE);
  g_autofree char *variables =
      g_strdup_printf ("mines = %s\nsafes - moves_made = %s", mines, safes);
  g_autofree char *call = mm_reply_dup_line (bot->reply, "call");
  g_autofree char *caption = NULL;
  const char *output = mm_reply_get_string (bot->reply, "output");

  if (self->layout->cells[move] == MM_LAYOUT_MINE)
    board->symbols[move] = '@';
  for (int i = 0; i < mm_grid_diagram_get_size (board); i++)
    if (board->symbols[i] != self->shown->symbols[i])
      mm_program_trace_set_symbol (trace, mm_grid_diagram_get_cell (board, i), board->symbols[i]);
  memcpy (self->shown->symbols, board->symbols, mm_grid_diagram_get_size (board));

  if (output != NULL && self->output->len < MAX_OUTPUT)
    {
      g_string_append (self->output, output);
      trace->next.n_printed += (int) g_utf8_strlen (output, -1);
    }

  if (trace->steps->len == 1)
    caption = g_strdup_printf (_("The first cell is given: (%d, %d)."), cell.row, cell.column);
  else if (guessed)
    caption = g_strdup_printf (_("The bot guesses (%d, %d)."), cell.row, cell.column);
  else
    caption = g_strdup_printf (_("The bot plays (%d, %d) as safe."), cell.row, cell.column);

  trace->next.cell = cell;
  trace->next.depth = 1;
  trace->next.stack = mm_program_trace_keep (trace, call != NULL ? call : "");
  trace->next.variables = mm_program_trace_keep (trace, variables);
  mm_program_trace_add_step (trace, caption);
}

MmProgramTrace *
mm_program_trace_record_bot (MmRunner *runner, const MmLayout *layout)
{
  g_autoptr (MmGridDiagram) board =
      mm_grid_diagram_new (MM_GRID_DIAGRAM_BOARD, layout->size.height, layout->size.width, '#');
  g_autofree char *name = mm_bot_find (runner);
  g_auto (GStrv) facts = NULL;
  g_autofree char *fault = NULL;
  MmProgramTrace *trace = mm_program_trace_new (board);
  Recorder self = { trace, layout, board, g_string_new (NULL) };
  MmBotOutcome outcome;

  mm_program_trace_add_step (trace, name);
  outcome = mm_bot_play (runner, layout, 0, record_move, &self, &trace->result);
  trace->output = g_string_free (self.output, FALSE);
  if (outcome != MM_BOT_FAULTED)
    {
      mm_program_trace_add_step (trace, outcome == MM_BOT_WON ? _("The bot has cleared the board.")
                                                              : _("The bot has hit a mine."));
      return trace;
    }

  facts = mm_check_result_describe (trace->result);
  fault = g_strjoinv (" — ", facts);
  trace->next.line = trace->result->line;
  trace->next.cell = trace->result->picture->cell;
  trace->fault_step = (int) trace->steps->len;
  mm_program_trace_add_step (trace, fault);
  return trace;
}

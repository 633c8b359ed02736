/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-mines-options.h"
#include "mm-cli.h"
#include "mm-layout-generator.h"
#include "mm-mines-format.h"
#include "mm-parallel.h"

/* Boards are dealt and printed in batches of about this many cells, which bounds the memory. */
#define BATCH_CELLS 1000000

static char *grade_name;
static char *start_text;
static char *count_text;
static int count = 1;

static const GOptionEntry entries[] = {
  { "grade", 0, 0, G_OPTION_ARG_STRING, &grade_name,
    N_("The hardest deduction that a no-guess board needs"), "easy|medium|hard" },
  { "start", 0, 0, G_OPTION_ARG_STRING, &start_text, N_("The first click (default: the middle)"),
    "X,Y" },
  { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_("How many boards to deal"), "N" },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  MmLayoutGeneratorRequest request;
  guint64 seed;
  guint first;     /* the number of the batch's first board */
  GBytes **boards; /* of the batch, as text */
  MmProgress *progress;
} Batch;

/* A grade implies the no-guess rule. */
static gboolean
get_grade (MmLayoutGeneratorRequest *request, gboolean has_rule, GError **error)
{
  static const char *const names[] = { "easy", "medium", "hard", NULL };
  int choice;

  if (grade_name == NULL)
    return TRUE;

  if (has_rule && request->rule != MM_RULE_NO_GUESS)
    return mm_cli_fail (error, _("--grade goes only with --rule no-guess."));

  choice = mm_cli_parse_choice ("--grade", grade_name, names, error);
  request->rule = MM_RULE_NO_GUESS;
  request->grade = MM_GRADE_EASY + choice;
  return choice >= 0;
}

static gboolean
get_start (MmLayoutGeneratorRequest *request, GError **error)
{
  MmBoardSize size = request->size;
  MmCell *start = &request->start;

  *start = (MmCell){ size.width / 2, size.height / 2 };
  if (start_text != NULL && !mm_cli_parse_pair ("--start", start_text, &start->x, &start->y, error))
    return FALSE;

  if (mm_cell_is_within (*start, size.width, size.height))
    return TRUE;

  return mm_cli_fail (error, _("--start takes a cell from 0,0 to %d,%d."), size.width - 1,
                      size.height - 1);
}

static gboolean
deal_board (guint index, guint worker, gpointer data, GError **error)
{
  Batch *batch = data;
  g_autoptr (MmLayout) layout = NULL;
  MmRandom random;

  mm_random_init (&random, batch->seed, batch->first + index);
  mm_progress_update (batch->progress, (double) (batch->first + index) / count, NULL);
  layout =
      mm_layout_generate (&batch->request, &random, count == 1 ? batch->progress : NULL, error);
  if (layout == NULL)
    return FALSE;

  batch->boards[index] = mm_mines_document_write (&(MmMinesDocument){ .layout = layout },
                                                  mm_mines_format_find ("text"), error);
  return batch->boards[index] != NULL;
}

/* Prints and frees the boards. Those after one that failed are left out: whether they were dealt
 * depends on the threads. */
static void
print_boards (GBytes **boards, guint n_boards)
{
  for (guint i = 0; i < n_boards && boards[i] != NULL; i++)
    {
      fwrite (g_bytes_get_data (boards[i], NULL), 1, g_bytes_get_size (boards[i]), stdout);
      putchar ('\n');
    }

  for (guint i = 0; i < n_boards; i++)
    g_clear_pointer (&boards[i], g_bytes_unref);
}

static gboolean
deal_all (Batch *batch, guint jobs, GError **error)
{
  MmBoardSize size = batch->request.size;
  guint batch_size = MAX (jobs, (guint) (BATCH_CELLS / (size.width * size.height)));
  g_autofree GBytes **boards = g_new0 (GBytes *, batch_size);
  gboolean dealt = TRUE;

  batch->boards = boards;
  for (; dealt && batch->first < (guint) count && !ferror (stdout); batch->first += batch_size)
    {
      guint n_boards = MIN (batch_size, count - batch->first);
      MmCliProgressBar *bar = mm_cli_progress_bar_new ();

      batch->progress = mm_cli_progress_bar_get_progress (bar);
      dealt = mm_parallel_for (n_boards, jobs, deal_board, batch, NULL, error);
      mm_cli_progress_bar_free (bar);
      print_boards (boards, n_boards);
    }

  return dealt;
}

static MmCliStatus
run (char **operands, GError **error)
{
  MmCliMinesOptions options;
  Batch batch;

  if (!mm_cli_mines_options_get (&options, error))
    return MM_CLI_BAD_INPUT;

  batch = (Batch){ .request = { options.size, options.rule }, .seed = options.seed };
  if (!get_grade (&batch.request, options.has_rule, error) || !get_start (&batch.request, error) ||
      (count_text != NULL &&
       !mm_cli_parse_number ("--count", count_text, 1, G_MAXINT, &count, error)))
    return MM_CLI_BAD_INPUT;

  return deal_all (&batch, options.jobs, error) ? MM_CLI_DONE : MM_CLI_ANSWER_IS_NO;
}

const MmCliCommand mm_cli_mines_new = {
  .game = "mines",
  .name = "new",
  .summary = N_("Deal Minesweeper boards"),
  .example = "--level expert --rule no-guess --seed 7",
  .options = { mm_cli_mines_board_options, mm_cli_mines_play_options, entries },
  .run = run,
};

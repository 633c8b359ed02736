/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-cli-book.h"
#include "mm-cli-mines-options.h"
#include "mm-cli.h"
#include "mm-mines-worksheet.h"

static char *count;
static char *difficulty;

static const GOptionEntry entries[] = {
  { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_("Number of puzzles (default: 1)"), "N" },
  { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
    N_("The hardest reasoning that a puzzle may need (default: medium)"), "easy|medium|hard" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_options (MmMinesWorksheet *worksheet, MmPaper *paper, GError **error)
{
  static const char *const grades[] = { "easy", "medium", "hard", NULL };
  int grade = mm_cli_parse_choice ("--difficulty", difficulty ?: grades[1], grades, error);
  MmCliMinesOptions board;

  if (grade < 0 || !mm_cli_mines_options_get (&board, error))
    return FALSE;
  if (MAX (board.size.width, board.size.height) > MM_PENCIL_PUZZLE_MAX_SIDE)
    return mm_cli_fail (error, _("A printed puzzle has at most %d cells a side."),
                        MM_PENCIL_PUZZLE_MAX_SIDE);

  *worksheet =
      (MmMinesWorksheet){ .size = board.size, .grade = MM_GRADE_EASY + grade, .seed = board.seed };

  return mm_cli_parse_number ("--count", count ?: "1", 1, MM_BOOK_MAX_COUNT, &worksheet->count,
                              error) &&
         mm_cli_book_get (&worksheet->style, &worksheet->per_page, paper, error);
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (GBytes) document = NULL;
  MmMinesWorksheet worksheet;
  MmPaper paper;

  if (!read_options (&worksheet, &paper, error))
    return MM_CLI_BAD_INPUT;

  bar = mm_cli_progress_bar_new ();
  document = mm_mines_worksheet_write_pdf (&worksheet, paper,
                                           mm_cli_progress_bar_get_progress (bar), error);

  return mm_cli_book_write (document, error) ? MM_CLI_DONE : MM_CLI_BAD_INPUT;
}

const MmCliCommand mm_cli_mines_worksheet = {
  .game = "mines",
  .name = "worksheet",
  .summary = N_("Make pages of puzzles for a pencil, each with exactly one answer"),
  .example = "--count 8 --width 8 --height 8 --mines 14 --per-page 4 -o puzzles.pdf",
  .options = { entries, mm_cli_mines_board_options, mm_cli_book_options },
  .run = run,
};

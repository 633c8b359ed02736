/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "mm-cli.h"
#include "mm-worksheet.h"

static MmWorksheet worksheet;
static char *count_option;
static char *width_option;
static char *height_option;
static char *per_page_option;
static char *paper_option;
static char *seed_option;
static char *output;

static const GOptionEntry entries[] = {
  { "count", 0, 0, G_OPTION_ARG_STRING, &count_option, N_("Number of mazes"), "N" },
  { "width", 0, 0, G_OPTION_ARG_STRING, &width_option, N_("Width in rooms"), "W" },
  { "height", 0, 0, G_OPTION_ARG_STRING, &height_option, N_("Height in rooms"), "H" },
  { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page_option, N_("Mazes on a page (default: 1)"),
    "1|2|4|6" },
  { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_option, N_("Paper size (default: a4)"),
    "a4|letter" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_option, N_("The same seed gives the same mazes"),
    "N" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), "OUT.pdf" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_output (GError **error)
{
  const char *dot = output != NULL ? strrchr (output, '.') : NULL;

  if (dot != NULL && g_ascii_strcasecmp (dot, ".pdf") == 0)
    return TRUE;

  return mm_cli_fail (error, _("This command needs %s."), "-o OUT.pdf");
}

static gboolean
check_options (int *paper, GError **error)
{
  static const char *const layouts[] = { "1", "2", "4", "6", NULL };
  const char *per_page = per_page_option != NULL ? per_page_option : layouts[0];

  if (!mm_cli_parse_number ("--count", count_option, 1, MM_WORKSHEET_MAX_COUNT, &worksheet.count,
                            error) ||
      !mm_cli_parse_number ("--width", width_option, 1, MM_WORKSHEET_MAX_ROOMS,
                            &worksheet.recipe.width, error) ||
      !mm_cli_parse_number ("--height", height_option, 1, MM_WORKSHEET_MAX_ROOMS,
                            &worksheet.recipe.height, error) ||
      mm_cli_parse_choice ("--per-page", per_page, layouts, error) < 0 ||
      !mm_cli_parse_seed (seed_option, &worksheet.recipe.seed, error))
    return FALSE;

  worksheet.per_page = g_ascii_digit_value (per_page[0]);
  if (paper_option != NULL)
    *paper = mm_cli_parse_choice ("--paper", paper_option, mm_paper_ids, error);

  return *paper >= 0 && check_output (error);
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (GBytes) document = NULL;
  g_autofree char *repeats = NULL;
  int paper = MM_PAPER_A4;

  if (!check_options (&paper, error) || !mm_worksheet_choose_mazes (&worksheet, NULL, error))
    return MM_CLI_BAD_INPUT;

  repeats = mm_worksheet_describe_repeats (&worksheet);
  if (repeats != NULL)
    g_printerr ("%s\n", repeats);

  bar = mm_cli_progress_bar_new ();
  document = mm_worksheet_write_pdf (&worksheet, (MmPaper) paper,
                                     mm_cli_progress_bar_get_progress (bar), error);

  return document != NULL && mm_cli_write (output, document, error) ? MM_CLI_DONE
                                                                    : MM_CLI_BAD_INPUT;
}

const MmCliCommand mm_cli_maze_worksheet = {
  .game = "maze",
  .name = "worksheet",
  .summary = N_("Make pages of mazes to hand out, and their answer keys"),
  .example = "--count 8 --width 12 --height 15 --per-page 4 -o mazes.pdf",
  .options = { entries },
  .run = run,
};

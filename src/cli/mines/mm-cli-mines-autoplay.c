/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>
#include <time.h>

#include "mm-autoplay.h"
#include "mm-bot-series.h"
#include "mm-cli-mines-options.h"
#include "mm-cli-program.h"

static char *games_text;
static char *guesses_name;
static char *player;

static const GOptionEntry entries[] = {
  { "games", 0, 0, G_OPTION_ARG_STRING, &games_text, N_("How many games to play"), "N" },
  { "guesses", 0, 0, G_OPTION_ARG_STRING, &guesses_name, N_("What becomes of a guess"),
    "normal|forgiven|strict" },
  { "player", 0, 0, G_OPTION_ARG_FILENAME, &player,
    N_("A Python file whose MinesweeperAI plays the same boards"), N_("PROGRAM") },
  G_OPTION_ENTRY_NULL,
};

static void
print_figure (const char *key, double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%s: %s\n", key, g_ascii_formatd (buffer, sizeof buffer, "%.3f", value));
}

static gboolean
get_guesses (MmGuessRule *guesses, GError **error)
{
  static const char *const names[] = {
    [MM_GUESSES_NORMAL] = "normal",
    [MM_GUESSES_FORGIVEN] = "forgiven",
    [MM_GUESSES_STRICT] = "strict",
    NULL,
  };
  int choice = MM_GUESSES_NORMAL;

  if (guesses_name != NULL)
    choice = mm_cli_parse_choice ("--guesses", guesses_name, names, error);
  if (choice < 0)
    return FALSE;

  *guesses = (MmGuessRule) choice;
  return TRUE;
}

static void
print_wins (guint wins, guint n_games)
{
  printf ("games: %u\nwins: %u\n", n_games, wins);
  print_figure ("win-rate", 100.0 * wins / n_games);
  print_figure ("ci95", mm_autoplay_get_margin (wins, n_games));
}

static MmCliStatus
run_player (const MmCliMinesOptions *options, guint n_games, GError **error)
{
  g_auto (MmBotSeries) series = { options->size, options->rule, options->seed, n_games };
  g_autoptr (MmSubmission) submission = NULL;
  g_autoptr (MmCliProgressBar) bar = NULL;
  MmRunOptions run_options;

  if (!mm_cli_program_get_options (MM_GRID_DIAGRAM_BOARD, &run_options, error) ||
      (submission = mm_cli_program_read (player, error)) == NULL)
    return MM_CLI_BAD_INPUT;

  bar = mm_cli_progress_bar_new ();
  if (!mm_bot_series_play (&series, submission, &run_options, options->jobs,
                           mm_cli_progress_bar_get_progress (bar), error))
    return mm_cli_program_fail (error);
  g_clear_pointer (&bar, mm_cli_progress_bar_free);

  print_wins (series.wins, n_games);
  printf ("faults: %u\nsolver-wins: %u\n", series.n_faults, series.solver_wins);
  print_figure ("solver-win-rate", 100.0 * series.solver_wins / n_games);
  printf ("seed: %" G_GUINT64_FORMAT "\n", options->seed);
  if (series.fault != NULL)
    {
      mm_cli_print_note (player, _("This is the first game that it lost by a fault:"), NULL);
      mm_cli_program_explain (series.fault);
    }

  return MM_CLI_DONE;
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = NULL;
  MmCliMinesOptions options;
  clock_t start = clock ();
  int n_games = player != NULL ? 100 : 1000;
  MmGuessRule guesses;
  guint wins;

  if (!mm_cli_mines_options_get (&options, error) || !get_guesses (&guesses, error) ||
      (games_text != NULL &&
       !mm_cli_parse_number ("--games", games_text, 1, G_MAXINT, &n_games, error)))
    return MM_CLI_BAD_INPUT;
  if (player != NULL && guesses != MM_GUESSES_NORMAL)
    {
      mm_cli_set_error (error, _("A bot plays by the normal rules, so leave out --guesses."));
      return MM_CLI_BAD_INPUT;
    }
  if (player != NULL)
    return run_player (&options, n_games, error);

  bar = mm_cli_progress_bar_new ();
  if (!mm_autoplay_run (options.size, options.rule, guesses, options.seed, n_games, options.jobs,
                        &wins, mm_cli_progress_bar_get_progress (bar), error))
    return MM_CLI_ANSWER_IS_NO;
  g_clear_pointer (&bar, mm_cli_progress_bar_free);

  print_wins (wins, n_games);
  print_figure ("cpu-ms-per-game", 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / n_games);
  printf ("seed: %" G_GUINT64_FORMAT "\n", options.seed);

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_mines_autoplay = {
  .game = "mines",
  .name = "autoplay",
  .summary = N_("Let the solver play, and measure how often it wins"),
  .example = "--level expert --rule safe --games 1000",
  .options = { mm_cli_mines_board_options, mm_cli_mines_play_options, entries,
               mm_cli_program_options },
  .run = run,
};

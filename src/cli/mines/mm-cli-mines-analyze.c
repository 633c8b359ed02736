/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-advisor.h"
#include "mm-cli-mines-file.h"
#include "mm-cli.h"
#include "mm-position-format.h"
#include "mm-read-error.h"

static const char *const reasons[] = {
  [MM_ADVICE_SAFE] = "certainly safe",
  [MM_ADVICE_FIRST_MOVE] = "first move",
  [MM_ADVICE_UNAVOIDABLE] = "unavoidable guess",
  [MM_ADVICE_ENDGAME] = "endgame search",
  [MM_ADVICE_LOOK_AHEAD] = "best prospects",
  [MM_ADVICE_SAFEST] = "lowest risk",
  [MM_ADVICE_ESTIMATE] = "lowest estimated risk",
};

/* Only what is certain may read as 1, however close the rest comes. */
static const char *
format_risk (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double risk)
{
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.12g",
                          risk == 1 ? 1 : MIN (risk, 0.999999999999));
}

static void
print_answer (const MmPosition *position, const MmAdvice *advice, const MmOdds *odds)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("best: %d,%d\n", advice->cell % position->width, advice->cell / position->width);
  printf ("reason: %s%s\n", reasons[advice->reason],
          mm_odds_is_exact (odds) ? "" : " (partial: the probabilities are estimates)");
  printf ("probabilities:\n");

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      gboolean covered = position->cells[cell] == MM_POSITION_COVERED;

      fputs (covered ? format_risk (buffer, mm_odds_get (odds, cell)) : "-", stdout);
      putchar ((cell + 1) % position->width == 0 ? '\n' : ' ');
    }

  putchar ('\n');
}

static gboolean
answer (MmAdvisor *advisor, const MmPosition *position, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = mm_cli_progress_bar_new ();
  MmAdvice advice;

  if (!mm_advisor_choose (advisor, position, &advice, mm_cli_progress_bar_get_progress (bar),
                          error))
    return FALSE;

  g_clear_pointer (&bar, mm_cli_progress_bar_free);
  print_answer (position, &advice, mm_advisor_get_odds (advisor));

  return TRUE;
}

static MmCliStatus
answer_document (MmAdvisor *advisor, const MmMinesDocument *document, GError **error)
{
  g_autoptr (GError) refusal = NULL;

  if (!mm_position_check_document (document, error) || !mm_cli_mines_check_count (document, error))
    return MM_CLI_BAD_INPUT;
  if (answer (advisor, document->position, &refusal))
    return MM_CLI_DONE;

  mm_read_error_set_at (error, document->line, 0, "%s", refusal->message);
  return MM_CLI_ANSWER_IS_NO;
}

static MmCliStatus
answer_all (MmAdvisor *advisor,
            const char *argument,
            const MmMinesReadOptions *options,
            GError **error)
{
  g_autoptr (GInputStream) input = mm_cli_open (argument, error);
  g_autoptr (MmPositionReader) reader =
      input != NULL ? mm_position_reader_new (input, options) : NULL;
  g_autofree char *last_guesses = NULL;
  MmCliStatus status = MM_CLI_DONE;

  while (reader != NULL && status == MM_CLI_DONE && fflush (stdout) == 0)
    {
      g_autoptr (MmMinesDocument) document = mm_position_reader_next (reader, error);

      if (document == NULL)
        break;

      /* A program that plays through a pipe may never read standard error, which must not fill. */
      if (document->left_out != NULL || g_strcmp0 (document->guesses, last_guesses) != 0)
        mm_cli_mines_report (argument, document);
      g_free (last_guesses);
      last_guesses = g_steal_pointer (&document->guesses);

      status = answer_document (advisor, document, error);
    }

  return status == MM_CLI_DONE && *error != NULL ? MM_CLI_BAD_INPUT : status;
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  MmCliStatus status;

  if (mm_cli_mines_has_name ())
    {
      g_autoptr (MmMinesDocument) document = mm_cli_read_mines (operands[0], error);

      if (document == NULL)
        return MM_CLI_BAD_INPUT;
      status = answer_document (advisor, document, error);
    }
  else
    {
      const MmMinesReadOptions *options = mm_cli_mines_get_read_options (error);

      if (options == NULL)
        return MM_CLI_BAD_INPUT;
      status = answer_all (advisor, operands[0], options, error);
    }

  if (status != MM_CLI_DONE)
    {
      mm_cli_mines_add_remedy (error);
      mm_cli_prefix_error (error, operands[0]);
    }

  return status;
}

const MmCliCommand mm_cli_mines_analyze = {
  .game = "mines",
  .name = "analyze",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("Find the best move and the mine probabilities of a position"),
  .example = "position.mine",
  .options = { mm_cli_mines_input_options },
  .run = run,
};

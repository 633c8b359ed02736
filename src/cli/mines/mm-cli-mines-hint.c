/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-mines-file.h"
#include "mm-cli.h"
#include "mm-hint-finder.h"
#include "mm-position-format.h"

static void
print_hint (const MmHint *hint)
{
  printf ("cell: %d,%d\n", hint->cell.x, hint->cell.y);
  printf ("is: %s\n", hint->kind == MM_HINT_SAFE   ? "safe"
                      : hint->kind == MM_HINT_MINE ? "mine"
                                                   : "guess");
  printf ("pattern: %s\n", mm_pattern_get_key (hint->pattern));

  printf ("proof:");
  for (guint i = 0; i < hint->numbers->len; i++)
    printf (" %d,%d", g_array_index (hint->numbers, MmCell, i).x,
            g_array_index (hint->numbers, MmCell, i).y);
  putchar ('\n');
}

static MmCliStatus
answer (const MmMinesDocument *document, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (MmHint) hint = NULL;

  if (!mm_position_check_document (document, error) || !mm_cli_mines_check_count (document, error))
    return MM_CLI_BAD_INPUT;

  bar = mm_cli_progress_bar_new ();
  hint = mm_hint_find_simplest (document->position, mm_cli_progress_bar_get_progress (bar), error);
  g_clear_pointer (&bar, mm_cli_progress_bar_free);
  if (hint == NULL)
    return MM_CLI_ANSWER_IS_NO;

  print_hint (hint);
  return MM_CLI_DONE;
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMinesDocument) document = mm_cli_read_mines (operands[0], error);
  MmCliStatus status;

  if (document == NULL)
    return MM_CLI_BAD_INPUT;

  status = answer (document, error);
  if (status != MM_CLI_DONE)
    mm_cli_prefix_error (error, operands[0]);

  return status;
}

const MmCliCommand mm_cli_mines_hint = {
  .game = "mines",
  .name = "hint",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("Find the simplest deduction in a position, and name its pattern"),
  .example = "position.mine",
  .options = { mm_cli_mines_input_options },
  .run = run,
};

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-date.h"
#include "mm-cli.h"
#include "mm-daily-board.h"
#include "mm-mines-format.h"

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmLayout) layout = NULL;
  g_autoptr (GBytes) text = NULL;
  MmDay day;

  if (!mm_cli_date_get (&day, error))
    return MM_CLI_BAD_INPUT;

  layout = mm_daily_board_new (day);
  text = mm_mines_document_write (&(MmMinesDocument){ .layout = layout },
                                  mm_mines_format_find ("text"), NULL);
  fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text), stdout);
  putchar ('\n');

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_mines_daily = {
  .game = "mines",
  .name = "daily",
  .summary = N_("Print the board of the day"),
  .example = "--date 2027-01-04",
  .options = { mm_cli_date_options },
  .run = run,
};

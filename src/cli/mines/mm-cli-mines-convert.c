/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-mines-file.h"
#include "mm-cli.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("The file to write: .txt, .mbf, .mine or .rawvf"), N_("OUT") },
  G_OPTION_ENTRY_NULL,
};

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMinesDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const MmMinesFormat *format;

  if (output == NULL)
    {
      mm_cli_set_error (error, _("Name the file to write with -o."));
      return MM_CLI_BAD_INPUT;
    }

  format = mm_mines_format_for_output (output, error);
  if (format != NULL)
    {
      document = mm_cli_read_mines (operands[0], error);
      if (document == NULL)
        return MM_CLI_BAD_INPUT;

      if (!mm_cli_mines_check_count (document, error))
        {
          mm_cli_prefix_error (error, operands[0]);
          return MM_CLI_BAD_INPUT;
        }

      bytes = mm_mines_document_write (document, format, error);
    }

  if (bytes == NULL)
    {
      mm_cli_prefix_error (error, output);
      return MM_CLI_BAD_INPUT;
    }

  return mm_cli_write (output, bytes, error) ? MM_CLI_DONE : MM_CLI_BAD_INPUT;
}

const MmCliCommand mm_cli_mines_convert = {
  .game = "mines",
  .name = "convert",
  .operands = N_("FILE -o OUT"),
  .n_operands = 1,
  .summary = N_("Write a board, position or replay in another format"),
  .example = "game.avf -o game.rawvf",
  .options = { entries, mm_cli_mines_input_options },
  .run = run,
};

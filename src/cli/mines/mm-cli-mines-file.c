/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-mines-file.h"

#include <glib/gi18n.h>

#include "mm-cli.h"

static char *name_option;
static char *mines_option;
static MmMinesReadOptions options;

const GOptionEntry mm_cli_mines_input_options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &name_option,
    N_("Which of the file’s boards to read, by name or number"), N_("NAME") },
  { "mine-symbol", 0, 0, G_OPTION_ARG_FILENAME, &options.mine, N_("What stands for a mine"),
    N_("SYMBOL") },
  { "covered-symbol", 0, 0, G_OPTION_ARG_FILENAME, &options.covered,
    N_("What stands for a covered cell"), N_("SYMBOL") },
  { "mines", 0, 0, G_OPTION_ARG_STRING, &mines_option,
    N_("The number of mines in a position, flagged ones included"), "N" },
  { "as-written", 0, 0, G_OPTION_ARG_NONE, &options.as_written,
    N_("Read a program’s table without the changes that it computes") },
  G_OPTION_ENTRY_NULL,
};

const MmMinesReadOptions *
mm_cli_mines_get_read_options (GError **error)
{
  mm_cli_option_to_utf8 (&name_option);
  mm_cli_option_to_utf8 (&options.mine);
  mm_cli_option_to_utf8 (&options.covered);

  if (options.mine != NULL && *options.mine != '\0' &&
      g_strcmp0 (options.mine, options.covered) == 0)
    {
      mm_cli_set_error (error, _("--mine-symbol and --covered-symbol must be different."));
      return NULL;
    }

  options.has_mine_count = mines_option != NULL;
  if (options.has_mine_count &&
      !mm_cli_parse_number ("--mines", mines_option, 0, MM_BOARD_MAX_SIDE * MM_BOARD_MAX_SIDE - 1,
                            &options.mine_count, error))
    return NULL;

  return &options;
}

gboolean
mm_cli_mines_has_name (void)
{
  return name_option != NULL;
}

void
mm_cli_mines_report (const char *argument, const MmMinesDocument *document)
{
  mm_cli_print_note (argument, document->guesses,
                     _("To read it otherwise, give --mine-symbol or --covered-symbol."));
  mm_cli_print_note (argument, document->left_out, NULL);
}

gboolean
mm_cli_mines_check_count (const MmMinesDocument *document, GError **error)
{
  if (!mm_mines_document_lacks_count (document))
    return TRUE;

  return mm_cli_fail (
      error,
      _("The position does not say how many mines there are. Give the number with --mines."));
}

void
mm_cli_mines_add_remedy (GError **error)
{
  mm_cli_add_remedy (
      *error,
      _("Correct the file, or say what the symbols mean with --mine-symbol or --covered-symbol."));
}

MmMinesDocument *
mm_cli_read_mines (const char *argument, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GPtrArray) documents = NULL;
  g_autofree char *choice = NULL;
  guint index;

  if (mm_cli_mines_get_read_options (error) == NULL)
    return NULL;

  bytes = mm_cli_read (argument, MM_MINES_FILE_LIMIT, error);
  if (bytes == NULL)
    return NULL;

  documents = mm_mines_read (bytes, &options, error);
  if (documents == NULL || !mm_mines_choose (documents, name_option, &index, error))
    {
      mm_cli_mines_add_remedy (error);
      mm_cli_prefix_error (error, argument);
      return NULL;
    }

  choice = name_option == NULL ? mm_mines_describe_choice (documents, index) : NULL;
  mm_cli_print_note (argument, choice, _("The option --name chooses another."));
  mm_cli_mines_report (argument, documents->pdata[index]);

  return g_ptr_array_steal_index (documents, index);
}

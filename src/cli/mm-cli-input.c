/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-input.h"

#include <glib/gi18n.h>

#include "mm-cli.h"
#include "mm-mines-format.h"
#include "mm-read-error.h"

void
mm_cli_option_to_utf8 (char **option)
{
  g_autofree char *typed = *option;

  *option = typed != NULL ? g_filename_display_name (typed) : NULL;
}

void
mm_cli_print_note (const char *argument, const char *note, const char *remedy)
{
  g_autofree char *file = note != NULL ? mm_cli_display_name (argument) : NULL;

  if (note != NULL)
    g_printerr ("%s: %s%s%s\n", file, note, remedy != NULL ? " " : "",
                remedy != NULL ? remedy : "");
}

void
mm_cli_add_remedy (GError *error, const char *for_symbols)
{
  g_autofree char *cause = error->message;
  const char *remedy = NULL;

  if (g_error_matches (error, MM_READ_ERROR, MM_READ_ERROR_SYMBOL))
    remedy = for_symbols;
  else if (g_error_matches (error, MM_READ_ERROR, MM_READ_ERROR_COMPUTED))
    remedy = _("The option --as-written opens the table without that change.");
  else if (g_error_matches (error, MM_MINES_ERROR, MM_MINES_ERROR_SPLIT))
    remedy = _("The option --name chooses one, as in --name 1.");

  error->message = g_strjoin (" ", cause, remedy, NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-date.h"

#include <glib/gi18n.h>

#include "mm-cli.h"

static char *date_text;

const GOptionEntry mm_cli_date_options[] = {
  { "date", 0, 0, G_OPTION_ARG_FILENAME, &date_text, N_("The day of the puzzle (default: today)"),
    N_("YYYY-MM-DD") },
  G_OPTION_ENTRY_NULL,
};

gboolean
mm_cli_date_get (MmDay *day, GError **error)
{
  *day = mm_day_today ();
  mm_cli_option_to_utf8 (&date_text);

  return date_text == NULL || mm_day_parse (date_text, day, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-program.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-printable.h"
#include "mm-text.h"

#define MIN_SECONDS 0.05
#define MAX_SECONDS 600

static char *timeout_text;
static GStrv function_texts;
static gboolean no_sandbox;
static GHashTable *functions;

const GOptionEntry mm_cli_program_options[] = {
  { "timeout", 0, 0, G_OPTION_ARG_STRING, &timeout_text,
    N_("Processor time for one call of a function (default: 2)"), N_("SECONDS") },
  { "function", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &function_texts,
    N_("The function to take for a check; may be repeated"), N_("CHECK=NAME") },
  { "no-sandbox", 0, 0, G_OPTION_ARG_NONE, &no_sandbox,
    N_("Run programs with access to all your files and to the network"), NULL },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_function (const char *typed, MmGridDiagramKind game, GError **error)
{
  const MmExercise *exercise = mm_exercise_choose (game, NULL);
  g_autofree char *decoded = g_filename_display_name (typed);
  g_autofree char *text = mm_text_make_printable (decoded);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  char *name = strchr (text, '=');
  int choice;

  if (name == NULL || name[1] == '\0')
    return mm_cli_fail (error, _("--function takes a check and a name, such as solution=solve."));

  for (guint i = 0; i < exercise->n_checks; i++)
    g_ptr_array_add (ids, (gpointer) exercise->checks[i].id);
  if (game == MM_GRID_DIAGRAM_BOARD)
    g_ptr_array_add (ids, (gpointer) mm_minesweeper_ai_exercise.watched);
  g_ptr_array_add (ids, NULL);

  *name++ = '\0';
  choice = mm_cli_parse_choice ("--function", text, (const char *const *) ids->pdata, error);
  if (choice >= 0)
    g_hash_table_insert (functions, ids->pdata[choice], g_strdup (name));

  return choice >= 0;
}

gboolean
mm_cli_program_get_options (MmGridDiagramKind game, MmRunOptions *options, GError **error)
{
  functions = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  *options = (MmRunOptions){ no_sandbox, MM_RUNNER_DEFAULT_TIMEOUT, functions };

  if (timeout_text != NULL)
    {
      char *end;
      double seconds = g_ascii_strtod (timeout_text, &end);

      if (*end != '\0' || !(seconds >= MIN_SECONDS && seconds <= MAX_SECONDS))
        return mm_cli_fail (error, _("--timeout takes a number of seconds from 0.05 to 600."));
      options->timeout = (int) (1000 * seconds);
    }

  for (char **text = function_texts; text != NULL && *text != NULL; text++)
    if (!read_function (*text, game, error))
      return FALSE;

  return TRUE;
}

MmSubmission *
mm_cli_program_read (const char *argument, GError **error)
{
  MmSubmission *submission = mm_submission_read (argument, error);

  if (submission == NULL)
    mm_cli_prefix_error (error, argument);

  return submission;
}

MmCliStatus
mm_cli_program_fail (GError **error)
{
  if (g_error_matches (*error, MM_SANDBOX_ERROR, MM_SANDBOX_ERROR_UNAVAILABLE))
    mm_text_append (&(*error)->message, "%s",
                    _("The option --no-sandbox runs programs that you trust without it."));

  return MM_CLI_BAD_INPUT;
}

void
mm_cli_program_explain (const MmCheckResult *result)
{
  g_auto (GStrv) lines = mm_check_result_describe (result);
  const MmGridDiagram *grid = result->input != NULL ? result->input : result->picture;

  if (result->picture != NULL && result->status != MM_CHECK_PASS && grid->rows <= 32)
    {
      g_auto (GStrv) rows = mm_grid_diagram_get_rows (grid);

      for (char **row = rows; *row != NULL; row++)
        g_printerr ("      %s\n", *row);
    }

  for (char **line = lines; *line != NULL; line++)
    g_printerr ("    %s\n", *line);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-program.h"

#define MAX_JOBS 256

static char *jobs_text;
static char *output;

static const GOptionEntry entries[] = {
  { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_text,
    N_("Threads to use (default: one for each processor)"), "N" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("Also write a table (.csv) or a page of feedback for each file (.pdf)"), N_("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
output_ends_in (const char *extension)
{
  g_autofree char *name = g_ascii_strdown (output, -1);

  return g_str_has_suffix (name, extension);
}

static void
explain (const MmMarkSheet *marks)
{
  g_printerr ("%s\n", marks->file);
  if (marks->note != NULL)
    g_printerr ("  %s\n", marks->note);

  for (guint i = 0; i < marks->results->len; i++)
    {
      const MmCheckResult *result = marks->results->pdata[i];

      g_printerr ("  %s — %s\n", result->function != NULL ? result->function : result->id,
                  mm_check_status_get_title (result->status));
      mm_cli_program_explain (result);
    }
}

/* Returns whether the score is full. */
static gboolean
print_marks (const MmMarkSheet *marks)
{
  guint out_of;
  guint score = mm_mark_sheet_get_score (marks, &out_of);

  explain (marks);
  printf ("file: %s\nexercise: %s\n", marks->file, marks->exercise);
  for (guint i = 0; i < marks->results->len; i++)
    {
      const MmCheckResult *result = marks->results->pdata[i];

      printf ("%s: %s\n", result->id, mm_check_status_get_name (result->status));
    }
  printf ("score: %u/%u\n\n", score, out_of);
  fflush (stdout);

  return score == out_of;
}

static gboolean
write_output (const GPtrArray *list, GError **error)
{
  g_autoptr (GBytes) bytes =
      output_ends_in (".pdf") ? mm_mark_sheet_to_pdf (list, error) : mm_mark_sheet_to_csv (list);

  return bytes != NULL && mm_cli_write (output, bytes, error);
}

static MmCliStatus
run (MmGridDiagramKind game, char **operands, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (GPtrArray) list = NULL;
  int jobs = (int) MIN (g_get_num_processors (), MAX_JOBS);
  gboolean is_full = TRUE;
  MmRunOptions options;

  if (!mm_cli_program_get_options (game, &options, error) ||
      (jobs_text != NULL && !mm_cli_parse_number ("--jobs", jobs_text, 1, MAX_JOBS, &jobs, error)))
    return MM_CLI_BAD_INPUT;
  if (output != NULL && !output_ends_in (".csv") && !output_ends_in (".pdf"))
    {
      mm_cli_set_error (error, _("The name after -o must end in .csv or .pdf."));
      return MM_CLI_BAD_INPUT;
    }

  bar = mm_cli_progress_bar_new ();
  list = mm_marker_mark_all ((const char *const *) operands, game, &options, jobs,
                             mm_cli_progress_bar_get_progress (bar), error);
  g_clear_pointer (&bar, mm_cli_progress_bar_free);
  if (list == NULL)
    return mm_cli_program_fail (error);

  for (guint i = 0; i < list->len; i++)
    is_full &= print_marks (list->pdata[i]);
  if (output != NULL && !write_output (list, error))
    return MM_CLI_BAD_INPUT;

  return is_full ? MM_CLI_DONE : MM_CLI_ANSWER_IS_NO;
}

static MmCliStatus
run_maze (char **operands, GError **error)
{
  return run (MM_GRID_DIAGRAM_MAZE, operands, error);
}

static MmCliStatus
run_mines (char **operands, GError **error)
{
  return run (MM_GRID_DIAGRAM_BOARD, operands, error);
}

const MmCliCommand mm_cli_maze_mark = {
  .game = "maze",
  .name = "mark",
  .operands = N_("FILE|FOLDER…"),
  .n_operands = 1,
  .n_optional = G_MAXINT,
  .summary = N_("Run pupils’ Python programs and mark them"),
  .example = "class -o marks.csv",
  .options = { mm_cli_program_options, entries },
  .run = run_maze,
};

const MmCliCommand mm_cli_mines_mark = {
  .game = "mines",
  .name = "mark",
  .operands = N_("FILE|FOLDER…"),
  .n_operands = 1,
  .n_optional = G_MAXINT,
  .summary = N_("Run pupils’ Python programs and mark them"),
  .example = "class -o feedback.pdf",
  .options = { mm_cli_program_options, entries },
  .run = run_mines,
};

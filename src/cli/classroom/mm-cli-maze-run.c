/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#include "mm-cli-maze-input.h"
#include "mm-cli-program.h"
#include "mm-function-check.h"
#include "mm-maze-classroom.h"
#include "mm-maze-rooms.h"
#include "mm-printable.h"
#include "mm-program-trace.h"
#include "mm-text.h"

#define MAX_SIDE 501

static gboolean traces;

static const GOptionEntry entries[] = {
  { "trace", 0, 0, G_OPTION_ARG_NONE, &traces,
    N_("Also print each line that runs, and where the ball is"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* Without a maze's file, it takes the program's own maze, or else lab1. */
static MmMazeGrid *
read_maze (char **operands, GError **error)
{
  gboolean is_given = operands[1] != NULL;
  g_autoptr (GError) ignored = NULL;
  g_autoptr (MmParsedMaze) maze =
      mm_cli_maze_read (operands[is_given], TRUE, is_given ? error : &ignored);
  g_autoptr (MmMazeGrid) grid = NULL;
  int limit = traces ? MM_PROGRAM_TRACE_MAX_SIDE : MAX_SIDE;

  if (maze == NULL && is_given)
    return NULL;
  if (maze == NULL)
    {
      mm_cli_print_note (operands[0], _("It holds no maze of its own, so it runs on lab1."), NULL);
      return mm_maze_classroom_load ("lab1");
    }
  grid = mm_maze_to_blocks (maze->grid, error);
  if (grid == NULL || MAX (grid->rows, grid->columns) <= limit)
    return g_steal_pointer (&grid);

  mm_cli_set_error (error, _("The grid is too large for a program: the limit is %d × %d."), limit,
                    limit);
  return NULL;
}

static void
print_steps (const MmProgramTrace *trace)
{
  for (guint i = 0; i < trace->steps->len; i++)
    {
      const MmProgramStep *step = mm_program_trace_get_step (trace, i);
      g_autofree char *first = g_strndup (step->stack, strcspn (step->stack, "\n"));
      g_autofree char *call = mm_text_make_printable (first);

      if (step->line > 0)
        printf ("trace: line %d, cell (%d, %d), in %s\n", step->line, step->cell.row,
                step->cell.column, call);
    }

  if (trace->is_cut)
    g_printerr ("%s\n", _("The run is long, so only its beginning was recorded."));
}

static void
print_output (const char *output)
{
  MmLines lines;

  mm_lines_init (&lines, output, strlen (output));
  while (mm_lines_next (&lines))
    g_printerr ("| %.*s\n", (int) lines.length, lines.text);
}

static MmCliStatus
report (const MmMazeGrid *grid, const MmProgramTrace *trace)
{
  g_autoptr (MmMazeCheck) check = NULL;
  g_autofree char *path = NULL;
  MmCliStatus status;

  print_output (trace->output != NULL ? trace->output : "");
  if (trace->answer == NULL || trace->answer->len == 0)
    {
      MmCheckStatus outcome = trace->result->status;

      printf ("valid: no\nstep: 0\nreason: %s\n",
              outcome == MM_CHECK_FAIL ? "no-path" : mm_check_status_get_name (outcome));
      mm_cli_program_explain (trace->result);
      return MM_CLI_ANSWER_IS_NO;
    }

  check = mm_maze_check_new (grid, trace->answer);
  status = mm_cli_maze_report_check (grid, check);
  path = mm_exercise_write_cells (trace->answer, MM_GRID_DIAGRAM_MAZE);
  printf ("path: %s\n", path);
  return status;
}

static MmCliStatus
run (char **operands, GError **error)
{
  const MmExercise *exercise = &mm_maze_exercise;
  g_autoptr (MmSubmission) submission = NULL;
  g_autoptr (MmMazeGrid) grid = NULL;
  g_autoptr (MmGridDiagram) input = NULL;
  g_autoptr (MmRunner) runner = NULL;
  g_autoptr (MmCheckResult) checked = NULL;
  g_autoptr (MmProgramTrace) trace = NULL;
  MmRunOptions options;
  MmCliStatus status;

  if (!mm_cli_program_get_options (MM_GRID_DIAGRAM_MAZE, &options, error) ||
      (submission = mm_cli_program_read (operands[0], error)) == NULL ||
      (grid = read_maze (operands, error)) == NULL)
    return MM_CLI_BAD_INPUT;

  runner = mm_runner_new (submission, exercise->id, &options, NULL, error);
  if (runner == NULL || !mm_marker_check_loading (runner, error))
    return mm_cli_program_fail (error);

  checked =
      mm_function_check_run (mm_exercise_find_check (exercise, exercise->watched), runner, TRUE);
  if (checked->status == MM_CHECK_MISSING)
    {
      mm_cli_set_error (error, "%s", checked->cause);
      return MM_CLI_BAD_INPUT;
    }

  mm_cli_print_note (operands[0], checked->function, NULL);
  input = mm_grid_diagram_from_maze (grid);
  trace = mm_program_trace_record (runner, exercise, checked, input, traces);
  status = report (grid, trace);
  if (traces)
    print_steps (trace);

  return status;
}

const MmCliCommand mm_cli_maze_run = {
  .game = "maze",
  .name = "run",
  .operands = N_("PROGRAM [MAZE]"),
  .n_operands = 1,
  .n_optional = 1,
  .summary = N_("Run a pupil’s Python solver on a maze, and check its path"),
  .example = "pupil.py maze.txt",
  .options = { mm_cli_program_options, entries, mm_cli_maze_input_options },
  .run = run,
};

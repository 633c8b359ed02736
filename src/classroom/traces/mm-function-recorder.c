/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This file records a pupil's `solution` or flood, line by line. A step is blamed only in a run
 * whose result is wrong, because a right program may do anything on its way. */

#include <glib/gi18n.h>
#include <string.h>

#include "mm-function-check.h"
#include "mm-lab-flood.h"
#include "mm-maze-check.h"
#include "mm-program-trace.h"

typedef struct
{
  MmProgramTrace *trace;
  MmGridDiagram *state;
  MmGridDiagram *flooded; /* the right result of a flood; NULL for a maze */
  MmMazeCheck *check;     /* of the path that was returned, or NULL */
} Recorder;

/* Blames the line that has just run, which is that of the step before. */
static void
blame (Recorder *self, MmMazeCell cell, const char *cause)
{
  MmProgramTrace *trace = self->trace;

  if (trace->fault_step >= 0 || trace->result->status == MM_CHECK_PASS)
    return;

  trace->fault_step = (int) trace->steps->len - 1;
  trace->fault_cell = cell;
  g_array_index (trace->steps, MmProgramStep, trace->fault_step).caption =
      mm_program_trace_keep (trace, cause);
}

static void
read_change (Recorder *self, MmMazeCell cell, int value)
{
  char before = mm_grid_diagram_get (self->trace->input, cell);
  char symbol;

  if (self->flooded == NULL)
    {
      mm_program_trace_set_symbol (self->trace, cell, value != 0 && before == '0' ? '4' : before);
      return;
    }

  mm_lab_flood_set_state (self->state, cell, value);
  symbol = mm_grid_diagram_get (self->state, cell);
  mm_program_trace_set_symbol (self->trace, cell, symbol);
  if (symbol != before && symbol != mm_grid_diagram_get (self->flooded, cell) &&
      (self->trace->result->status != MM_CHECK_FAIL ||
       mm_exercise_has_cell (self->trace->result->picture->wrong, cell)))
    blame (self, cell, mm_lab_flood_explain (symbol, mm_grid_diagram_get (self->flooded, cell)));
}

/* Judges the @cell that has just become number @index of the program's own path. */
static void
judge_path (Recorder *self, guint index, MmMazeCell cell)
{
  char symbol = mm_grid_diagram_get (self->trace->input, cell);
  g_autofree char *name = g_strdup_printf ("(%d, %d)", cell.row, cell.column);
  g_autofree char *cause = NULL;

  if (self->check != NULL && self->check->fault != MM_PATH_FAULT_NOT_AT_EXIT &&
      index == self->check->step && mm_maze_cell_equal (cell, self->check->cell))
    cause = g_strdup (self->trace->result->cause);
  else if (symbol == '\0')
    cause = g_strdup_printf (_("%s is outside the maze."), name);
  else if (symbol == '1')
    cause = g_strdup_printf (_("%s is a wall."), name);

  if (cause != NULL)
    blame (self, cell, cause);
}

static void
read_text (MmProgramTrace *trace, JsonObject *step, const char *name, const char **text)
{
  if (mm_reply_get_string (step, name) != NULL)
    *text = mm_program_trace_keep (trace, mm_reply_get_string (step, name));
}

static void
read_step (Recorder *self, JsonObject *step)
{
  MmProgramTrace *trace = self->trace;
  MmProgramStep *next = &trace->next;
  g_autoptr (GArray) path = mm_reply_get_cells (step, "path");
  int kept = mm_reply_get_int (step, "kept", 0);
  MmMazeCell cell;
  int value;

  next->line = mm_reply_get_int (step, "line", next->line);
  next->depth = mm_reply_get_int (step, "depth", next->depth);
  next->n_printed = mm_reply_get_int (step, "printed", next->n_printed);
  read_text (trace, step, "stack", &next->stack);
  read_text (trace, step, "variables", &next->variables);
  if (mm_reply_get_cell (step, "cell", &cell) && mm_grid_diagram_get (self->state, cell) != '\0')
    next->cell = cell;

  for (guint i = 0; mm_reply_get_change (step, "changes", i, &cell, &value); i++)
    read_change (self, cell, value);

  if (path != NULL)
    mm_program_trace_cut_path (trace, kept);
  for (guint i = 0; path != NULL && i < path->len; i++)
    {
      mm_program_trace_extend_path (trace, g_array_index (path, MmMazeCell, i));
      judge_path (self, kept + i, g_array_index (path, MmMazeCell, i));
    }

  mm_program_trace_add_step (trace, NULL);
}

/* The ball walks the path that was returned, unless it has already built that path. */
static void
walk_answer (Recorder *self)
{
  MmProgramTrace *trace = self->trace;
  g_autoptr (MmGridDiagram) last = mm_program_trace_draw (trace, trace->steps->len - 1);
  guint length = mm_maze_path_get_moves (self->check->walked) + 1;

  if (last->path->len == trace->answer->len &&
      memcmp (last->path->data, trace->answer->data, last->path->len * sizeof (MmMazeCell)) == 0)
    return;

  trace->next.line = 0;
  mm_program_trace_cut_path (trace, 0);
  for (guint i = 0; i < length; i++)
    {
      trace->next.cell = mm_maze_path_get_cell (self->check->walked, i);
      mm_program_trace_extend_path (trace, trace->next.cell);
      mm_program_trace_add_step (trace, _("The ball follows the path that was returned."));
    }
}

static void
add_last_step (MmProgramTrace *trace)
{
  const MmCheckResult *result = trace->result;
  g_autofree char *caption = NULL;

  if (result->status == MM_CHECK_PASS)
    caption = g_strjoin (" ", _("The result is right on this input."), result->remark, NULL);
  else if (result->status == MM_CHECK_FAIL)
    caption = g_strdup (result->cause != NULL ? result->cause : _("The result is wrong."));
  else
    caption = g_strjoin (" — ", result->actual, result->cause, NULL);

  trace->next.line = result->line;
  trace->next.n_printed = G_MAXINT;
  if (result->status != MM_CHECK_PASS && trace->fault_step < 0)
    trace->fault_step = (int) trace->steps->len;
  mm_program_trace_add_step (trace, caption);
}

MmProgramTrace *
mm_program_trace_record (MmRunner *runner,
                         const MmExercise *exercise,
                         const MmCheckResult *checked,
                         const MmGridDiagram *input,
                         gboolean by_line)
{
  MmProgramTrace *trace = mm_program_trace_new (input);
  MmCheckCase call = { .grid = trace->input, .rows_first = checked->rows_first };
  g_autoptr (JsonObject) request = mm_check_case_to_request (&call);
  g_autoptr (JsonObject) reply = NULL;
  g_autoptr (MmGridDiagram) state = mm_grid_diagram_copy (input);
  g_autoptr (MmGridDiagram) flooded = NULL;
  g_autoptr (MmMazeCheck) check = NULL;
  Recorder self;

  json_object_unref (mm_runner_find (runner, checked->id));
  json_object_set_boolean_member (request, "trace", by_line);
  reply = mm_runner_call (runner, checked->id, checked->binding, request,
                          mm_runner_get_options (runner)->timeout);
  trace->result =
      mm_function_check_judge (mm_exercise_find_check (exercise, checked->id), &call, reply);
  trace->output = g_strdup (mm_reply_get_string (reply, "output"));
  trace->is_cut = mm_reply_get_int (reply, "cut", FALSE);

  if (input->kind == MM_GRID_DIAGRAM_BOARD)
    flooded = mm_lab_flood_run (input);
  else
    {
      g_autoptr (MmMazeGrid) grid = mm_grid_diagram_to_maze (input);

      mm_maze_grid_find (grid, MM_BLOCK_START, &trace->next.cell);
      trace->answer = mm_reply_get_cells (reply, "value");
      if (trace->answer != NULL && trace->answer->len > 0)
        check = mm_maze_check_new (grid, trace->answer);
    }

  self = (Recorder){ trace, state, flooded, check };
  mm_program_trace_add_step (trace, trace->result->call);
  for (guint i = 0; i < mm_reply_count (reply, "steps"); i++)
    read_step (&self, mm_reply_get_element (reply, "steps", i));

  /* The recording may have ended early, or the flood may have worked on a copy. */
  if (flooded != NULL && mm_reply_is (reply, "status", "ok"))
    for (int i = 0; i < mm_grid_diagram_get_size (input); i++)
      mm_program_trace_set_symbol (trace, mm_grid_diagram_get_cell (input, i),
                                   trace->result->picture->symbols[i]);
  if (check != NULL)
    walk_answer (&self);

  add_last_step (trace);
  return trace;
}

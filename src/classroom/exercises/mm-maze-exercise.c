/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze exercise. Faults hide on square mazes with a closed border, so most of these are oblong
 * or open. They are small enough for a program that tries every path. */

#include <glib/gi18n.h>

#include "mm-function-check.h"
#include "mm-maze-check.h"
#include "mm-maze-classroom.h"
#include "mm-maze-generator.h"
#include "mm-text.h"

#define N_GENERATED 4

/* Each has one exit, which can be reached and is not beside the start. */
static const char *const mazes[] = {
  "20 13",
  "31 02",
  "12 30",
  "203 111",
  "111 302",
  "21 01 31",
  "13 10 12",
  "111 203 111",
  "121 101 131",
  "213 010 000",
  "200 110 300",
  "020 010 103",
  "301 000 102",
  "000 020 003",
  "0020 1101 3000",
  "010 020 011 003",
  "00000 01210 01113",
  "3000 1010 0002 1011",
  "10111 20003 10111 10111",
  "1101 0200 1101 1101 3001",
  "11111 20001 10101 10003 11111",
  "11311 10001 11101 10201 11111",
  "11011 11011 00200 11011 11003",
  "0001000 0101010 2100013",
  "1111111 1000101 1012001 1000111 1110003",
  "1111111 3000001 1111101 1000201 1011101 1000001 1111111",
};

/* These have visited cells or no ends, for the check of the neighbours alone. */
static const char *const visited_mazes[] = {
  "00 00",       "04 00",       "000 000",     "00 00 00",
  "111 400 101", "040 404 040", "000 000 000", "4440 1043 0100",
};

typedef void (*AddFunc) (GArray *cases, const MmGridDiagram *maze, gboolean is_classroom);

static void
add_mazes (GArray *cases, AddFunc add, guint n_generated)
{
  const char *const classroom[] = { "lab2", "lab1" };

  for (guint i = 0; i < G_N_ELEMENTS (classroom) + n_generated; i++)
    {
      gboolean is_classroom = i < G_N_ELEMENTS (classroom);
      MmMazeRecipe recipe = {
        .width = i % 2 ? 6 : 3, .height = i % 2 ? 4 : 5, .seed = i, .loops = i < 4 ? 0 : 60
      };
      g_autoptr (MmMazeGrid) grid = is_classroom ? mm_maze_classroom_load (classroom[i])
                                                 : mm_maze_generate (&recipe, NULL, NULL);
      g_autoptr (MmGridDiagram) maze = mm_grid_diagram_from_maze (grid);

      add (cases, maze, is_classroom);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (mazes); i++)
    {
      g_autoptr (MmGridDiagram) maze = mm_grid_diagram_parse (MM_GRID_DIAGRAM_MAZE, mazes[i]);

      add (cases, maze, FALSE);
    }
}

static void
add_whole_maze (GArray *cases, const MmGridDiagram *maze, gboolean is_classroom)
{
  mm_check_case_add (cases, maze, MM_GRID_DIAGRAM_NO_CELL)->is_classroom = is_classroom;
}

static void
add_maze_cases (GArray *cases)
{
  add_mazes (cases, add_whole_maze, N_GENERATED);
}

/* A search never asks for the neighbours of a wall or of the exit. */
static void
add_each_cell (GArray *cases, const MmGridDiagram *maze, gboolean is_classroom)
{
  for (int i = 0; i < mm_grid_diagram_get_size (maze); i++)
    if (maze->symbols[i] != '1' && maze->symbols[i] != '3')
      mm_check_case_add (cases, maze, mm_grid_diagram_get_cell (maze, i))->is_classroom =
          is_classroom;
}

static void
add_neighbour_cases (GArray *cases)
{
  g_autoptr (MmGridDiagram) typical =
      mm_grid_diagram_parse (MM_GRID_DIAGRAM_MAZE, "11111 12011 11001 11131 11111");

  mm_check_case_add (cases, typical, (MmMazeCell){ 2, 2 });
  for (gsize i = 0; i < G_N_ELEMENTS (visited_mazes); i++)
    {
      g_autoptr (MmGridDiagram) maze =
          mm_grid_diagram_parse (MM_GRID_DIAGRAM_MAZE, visited_mazes[i]);

      add_each_cell (cases, maze, FALSE);
    }
  add_mazes (cases, add_each_cell, 0);
}

static gboolean
judge_start (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  g_autoptr (MmMazeGrid) grid = mm_grid_diagram_to_maze (input->grid);
  MmMazeCell start, cell;

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  result->expected = g_strdup_printf ("(%d, %d)", start.row, start.column);
  if (!mm_reply_get_cell (reply, "value", &cell))
    {
      if (start.row == grid->rows - 1 || start.column == grid->columns - 1)
        result->cause = g_strdup (_(MM_CAUSE_NO_LAST));
      return FALSE;
    }

  g_array_append_val (result->picture->wrong, cell);
  if (cell.row == start.column && cell.column == start.row)
    result->cause = g_strdup (_(MM_CAUSE_SWAPPED));

  return mm_maze_cell_equal (cell, start);
}

static gboolean
judge_neighbours (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  g_autoptr (GArray) listed = mm_reply_get_cells (reply, "value");
  g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autoptr (GArray) tolerated = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));

  for (int i = 0; i < MM_N_DIRECTIONS; i++)
    {
      MmMazeCell cell = mm_maze_cell_step (input->grid->cell, MM_ORDER_CLASSROOM.directions[i]);
      char symbol = mm_grid_diagram_get (input->grid, cell);

      if (symbol == '0' || symbol == '3')
        g_array_append_val (expected, cell);
      else if (symbol == '2')
        g_array_append_val (tolerated, cell);
    }

  /* Some functions return None where there is no neighbour, and their callers expect it. */
  if (expected->len == 0 && g_strcmp0 (result->actual, "None") == 0)
    return TRUE;

  return mm_exercise_judge_neighbours (listed, expected, tolerated, result);
}

static gboolean
has_printed_path (const MmMazeGrid *grid, JsonObject *reply)
{
  g_autoptr (GArray) printed = mm_reply_get_cells (reply, "printed");
  g_autoptr (MmMazeCheck) check = NULL;

  if (printed == NULL || printed->len == 0)
    return FALSE;

  check = mm_maze_check_new (grid, printed);
  return check->fault == MM_PATH_FAULT_NONE || check->reversed;
}

static gboolean
judge_solution (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  g_autoptr (MmMazeGrid) grid = mm_grid_diagram_to_maze (input->grid);
  g_autoptr (GArray) cells = mm_reply_get_cells (reply, "value");
  g_autoptr (MmMazeCheck) check = NULL;
  g_autofree char *detours = NULL;

  result->expected = g_strdup (_("a list of cells from the start (2) to the exit (3)"));
  if (cells == NULL || cells->len == 0)
    {
      if (has_printed_path (grid, reply))
        result->cause = g_strdup (_("The path is printed, but it is not returned."));
      else if (cells != NULL)
        result->cause = g_strdup (_("The list is empty, although there is a way out."));
      return FALSE;
    }

  check = mm_maze_check_new (grid, cells);
  if (check->fault == MM_PATH_FAULT_NONE)
    {
      detours = mm_maze_check_describe_detours (check);
      if (detours != NULL)
        result->remark =
            g_strjoin (" ", _("The path is legal, but makes detours."), detours, NULL);
      return TRUE;
    }

  g_array_append_vals (result->picture->path, cells->data,
                       check->step + (check->fault == MM_PATH_FAULT_NOT_AT_EXIT));
  g_array_append_val (result->picture->wrong, check->cell);
  result->picture->cell = mm_maze_path_get_end (check->walked);
  result->cause = mm_maze_check_describe (check);
  if (check->fault == MM_PATH_FAULT_OUTSIDE && MIN (check->cell.row, check->cell.column) < 0)
    mm_text_append (&result->cause, "%s", _(MM_CAUSE_WRAPS));
  else if (check->fault == MM_PATH_FAULT_NOT_AT_EXIT && !check->reversed && !check->swapped)
    mm_text_append (&result->cause, "%s",
                    _("Does the search step back from a dead end, and add the exit to the list?"));

  return FALSE;
}

static const MmCheck checks[] = {
  {
      .id = "start",
      .function = "depart(lab)",
      .is_distinctive = TRUE,
      .add_cases = add_maze_cases,
      .judge = judge_start,
      .out_of_range = MM_CAUSE_PAST_EDGE,
  },
  {
      .id = "neighbours",
      .function = "voisines(i, j, lab)",
      .is_distinctive = TRUE,
      .add_cases = add_neighbour_cases,
      .judge = judge_neighbours,
      .out_of_range = MM_CAUSE_UNTESTED,
  },
  {
      .id = "solution",
      .function = "solution(lab)",
      .is_isolated = TRUE,
      .is_distinctive = TRUE,
      .add_cases = add_maze_cases,
      .judge = judge_solution,
      .out_of_range = N_("The search reads past the edge of the maze, or finds no cell in a list. "
                          "Does it step back from a dead end?"),
      .endless =
          N_("The search never ends. Are visited cells marked and skipped, and does it step "
              "back from a dead end?"),
  },
};

static void
mark (const MmExercise *self, MmRunner *runner, MmMarkSheet *marks)
{
  for (guint i = 0; i < self->n_checks; i++)
    g_ptr_array_add (marks->results, mm_function_check_run (&self->checks[i], runner, TRUE));
}

const MmExercise mm_maze_exercise = {
  .id = "maze",
  .checks = checks,
  .n_checks = G_N_ELEMENTS (checks),
  .watched = "solution",
  .mark = mark,
  .write_starter = mm_maze_starter_write,
};

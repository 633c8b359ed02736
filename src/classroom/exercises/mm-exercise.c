/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-exercise.h"

#include <glib/gi18n.h>

MmCheckCase *
mm_check_case_add (GArray *cases, const MmGridDiagram *grid, MmMazeCell cell)
{
  MmCheckCase input = { .grid = mm_grid_diagram_copy (grid) };

  input.grid->cell = cell;
  g_array_append_val (cases, input);
  return &g_array_index (cases, MmCheckCase, cases->len - 1);
}

JsonObject *
mm_check_case_to_request (const MmCheckCase *self)
{
  g_auto (GStrv) rows = mm_grid_diagram_get_rows (self->grid);
  JsonObject *request = json_object_new ();
  JsonArray *list = json_array_new ();

  for (char **row = rows; *row != NULL; row++)
    json_array_add_string_element (list, *row);

  json_object_set_array_member (request, "rows", list);
  json_object_set_int_member (request, "row", self->grid->cell.row);
  json_object_set_int_member (request, "column", self->grid->cell.column);
  json_object_set_int_member (request, "percent", self->percent);
  json_object_set_boolean_member (request, "rows_first", self->rows_first);
  return request;
}

const MmExercise *
mm_exercise_choose (MmGridDiagramKind game, const char *source)
{
  if (game == MM_GRID_DIAGRAM_MAZE)
    return &mm_maze_exercise;
  if (source != NULL && g_regex_match_simple ("^[^#\\n]*\\b(MinesweeperAI|add_knowledge)\\b",
                                              source, G_REGEX_MULTILINE, 0))
    return &mm_minesweeper_ai_exercise;

  return &mm_minesweeper_exercise;
}

const MmCheck *
mm_exercise_find_check (const MmExercise *self, const char *id)
{
  for (guint i = 0; i < self->n_checks; i++)
    if (g_str_equal (self->checks[i].id, id))
      return &self->checks[i];

  return NULL;
}

char *
mm_exercise_write_cells (const GArray *cells, MmGridDiagramKind game)
{
  gboolean is_maze = game == MM_GRID_DIAGRAM_MAZE;
  GString *text = g_string_new ("[");

  for (guint i = 0; i < cells->len; i++)
    {
      MmMazeCell cell = g_array_index (cells, MmMazeCell, i);

      g_string_append_printf (text, "%s(%d, %d)", i > 0 ? ", " : "",
                              is_maze ? cell.row : cell.column, is_maze ? cell.column : cell.row);
    }

  return g_string_free (g_string_append_c (text, ']'), FALSE);
}

gboolean
mm_exercise_has_cell (const GArray *cells, MmMazeCell cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (mm_maze_cell_equal (g_array_index (cells, MmMazeCell, i), cell))
      return TRUE;

  return FALSE;
}

static const char *
explain_extra (const MmGridDiagram *grid, MmMazeCell cell)
{
  char symbol = mm_grid_diagram_get (grid, cell);

  if (mm_maze_cell_equal (cell, grid->cell))
    return _(MM_CAUSE_ITSELF);
  if (grid->kind == MM_GRID_DIAGRAM_MAZE && ABS (cell.row - grid->cell.row) == 1 &&
      ABS (cell.column - grid->cell.column) == 1)
    return _("Diagonals are counted, but neighbours must share a side.");
  if (cell.row < 0 || cell.column < 0)
    return _(MM_CAUSE_WRAPS);
  if (symbol == '\0')
    return _(MM_CAUSE_FAR_EDGE);
  if (symbol == '4')
    return _("Visited cells are not skipped.");

  return symbol == '1' ? _("A wall is listed.") : NULL;
}

static const char *
explain_absent (const MmGridDiagram *grid, MmMazeCell cell, const GArray *listed)
{
  MmMazeCell from = grid->cell;

  if (mm_grid_diagram_get (grid, cell) == '3')
    return _("The exit (3) is left out, but it is a neighbour like any free cell.");
  if (cell.row != from.row && cell.column != from.column &&
      mm_exercise_has_cell (listed, (MmMazeCell){ from.row, cell.column }) &&
      mm_exercise_has_cell (listed, (MmMazeCell){ cell.row, from.column }))
    return _(MM_CAUSE_NO_DIAGONAL);
  if ((cell.row > from.row && cell.row == grid->rows - 1) ||
      (cell.column > from.column && cell.column == grid->columns - 1))
    return _(MM_CAUSE_NO_LAST);
  if (cell.row == 0 || cell.column == 0)
    return _(MM_CAUSE_NO_FIRST);

  return NULL;
}

static gboolean
is_transposed (const GArray *listed, const GArray *expected)
{
  for (guint i = 0; i < expected->len; i++)
    {
      MmMazeCell cell = g_array_index (expected, MmMazeCell, i);

      if (!mm_exercise_has_cell (listed, (MmMazeCell){ cell.column, cell.row }))
        return FALSE;
    }

  return listed->len == expected->len;
}

gboolean
mm_exercise_judge_neighbours (const GArray *listed,
                              const GArray *expected,
                              const GArray *tolerated,
                              MmCheckResult *result)
{
  MmGridDiagram *picture = result->picture;
  const char *cause = NULL;

  result->expected = mm_exercise_write_cells (expected, picture->kind);
  if (listed == NULL)
    return FALSE;

  for (guint i = 0; i < listed->len && picture->wrong->len < 32; i++)
    {
      MmMazeCell cell = g_array_index (listed, MmMazeCell, i);

      if (mm_exercise_has_cell (expected, cell) || mm_exercise_has_cell (tolerated, cell))
        continue;
      g_array_append_val (picture->wrong, cell);
      cause = cause != NULL ? cause : explain_extra (picture, cell);
    }

  for (guint i = 0; i < expected->len; i++)
    {
      MmMazeCell cell = g_array_index (expected, MmMazeCell, i);

      if (mm_exercise_has_cell (listed, cell))
        continue;
      g_array_append_val (picture->wrong, cell);
      cause = cause != NULL ? cause : explain_absent (picture, cell, listed);
    }

  if (picture->wrong->len == 0)
    return TRUE;

  result->cause = g_strdup (is_transposed (listed, expected) ? _(MM_CAUSE_SWAPPED) : cause);
  return FALSE;
}

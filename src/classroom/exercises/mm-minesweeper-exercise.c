/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Minesweeper lab. Its boards are small, because a right flood recurses deeply. */

#include <glib/gi18n.h>

#include "mm-function-check.h"
#include "mm-lab-flood.h"
#include "mm-text.h"

/* A large board's share of mines may miss the one that was asked for by this many points, which is
 * over four standard deviations. */
#define SHARE_TOLERANCE 5
#define LARGE_BOARD 1000

static const char *const boards[] = {
  "#### #### ##*# *###",
  "## ##",
  "### ##*",
  "## ## *#",
  "### ### ###",
  "*# ##",
  "## #*",
  "*## ###",
  "### ### ##*",
  "*** *#* ***",
  "#*# *** #*#",
  "###* #### *###",
  "##*## ##*## ##*##",
  "##* ### ### ### *##",
  "###* #### #### *###",
  "##*#### ####### ###*##* *###### ####*##",
};

static void
add_board_cases (GArray *cases)
{
  static const int sizes[][3] = { { 5, 5, 25 },   { 2, 2, 25 },   { 3, 2, 25 },   { 2, 3, 25 },
                                  { 50, 40, 10 }, { 40, 50, 25 }, { 45, 45, 50 }, { 45, 45, 10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MmGridDiagram) board =
          mm_grid_diagram_new (MM_GRID_DIAGRAM_BOARD, sizes[i][1], sizes[i][0], '#');

      mm_check_case_add (cases, board, MM_GRID_DIAGRAM_NO_CELL)->percent = sizes[i][2];
    }
}

static char *
describe_size (int lines, int length)
{
  /* Translators: this is the shape of a board in Python, a list of lists. */
  return g_strdup_printf (_("lists: %d, cells in each: %d"), lines, length);
}

static gboolean
judge_board (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  JsonObject *board = mm_reply_get_object (reply, "value");
  int size = mm_grid_diagram_get_size (input->grid);
  int lines = input->rows_first ? input->grid->rows : input->grid->columns;
  int made = mm_reply_get_int (board, "lines", 0);
  int length = mm_reply_get_int (board, "length", 0);
  int percent = (int) (100.0 * mm_reply_get_int (board, "mines", 0) / size);

  if (made != lines || length != size / lines)
    {
      result->expected = describe_size (lines, size / lines);
      if (board != NULL && length >= 0)
        {
          g_free (result->actual);
          result->actual = describe_size (made, length);
        }
      if (board == NULL && g_strcmp0 (result->actual, "None") != 0)
        result->cause = g_strdup (_("A board must be a list of lists of dictionaries."));
    }
  else if (mm_reply_get_int (board, "shared", TRUE))
    result->cause = g_strdup (_("Several cells are one and the same dictionary, so changing one "
                                 "changes them all."));
  else if (!mm_reply_get_int (board, "well_formed", FALSE))
    result->expected = g_strdup ("{\"mine\": True/False, \"etat\": INCONNU}");
  else if (size > LARGE_BOARD && ABS (percent - input->percent) > SHARE_TOLERANCE)
    {
      g_clear_pointer (&result->actual, g_free);
      result->cause = g_strdup_printf (_("About %d%% of the cells should be mines, but %d%% are."),
                                       input->percent, percent);
    }
  else
    return TRUE;

  return FALSE;
}

/* Adds each cell of the first boards, and of a border of @margin cells round them. */
static void
add_cells (GArray *cases, gsize n_boards, int margin)
{
  for (gsize i = 0; i < n_boards; i++)
    {
      g_autoptr (MmGridDiagram) board = mm_grid_diagram_parse (MM_GRID_DIAGRAM_BOARD, boards[i]);

      if (i == 0)
        mm_check_case_add (cases, board, (MmMazeCell){ 1, 1 });
      for (int row = -margin; row < board->rows + margin; row++)
        for (int column = -margin; column < board->columns + margin; column++)
          mm_check_case_add (cases, board, (MmMazeCell){ row, column });
    }
}

static void
add_inside_cases (GArray *cases)
{
  add_cells (cases, 4, 1);
}

static gboolean
judge_inside (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  MmMazeCell cell = input->grid->cell;
  gboolean is_inside = mm_grid_diagram_get (input->grid, cell) != '\0';
  int answer = mm_reply_get_int (reply, "value", -1);
  int least = MIN (cell.row, cell.column);

  result->expected = g_strdup (is_inside ? "True" : "False");
  if (answer >= 0 && g_strcmp0 (result->actual, "None") != 0)
    result->cause = g_strdup (least < 0                           ? _(MM_CAUSE_WRAPS)
                              : cell.row == 0 && cell.column == 0 ? _(MM_CAUSE_NO_FIRST)
                                                                  : _(MM_CAUSE_FAR_EDGE));

  return answer == is_inside;
}

static void
add_neighbour_cases (GArray *cases)
{
  add_cells (cases, 5, 0);
}

static gboolean
judge_neighbours (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  g_autoptr (GArray) listed = mm_reply_get_cells (reply, "value");
  g_autoptr (GArray) inside = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autoptr (GArray) outside = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  gboolean lists_all_eight = listed != NULL;

  for (int d = 0; d < 8; d++)
    {
      MmMazeCell cell = { input->grid->cell.row + mm_neighbor_steps[d].y,
                          input->grid->cell.column + mm_neighbor_steps[d].x };

      g_array_append_val (mm_grid_diagram_get (input->grid, cell) != '\0' ? inside : outside, cell);
      lists_all_eight = lists_all_eight && mm_exercise_has_cell (listed, cell);
    }

  if (!lists_all_eight)
    g_array_set_size (outside, 0);

  return mm_exercise_judge_neighbours (listed, inside, outside, result);
}

static void
add_count_cases (GArray *cases)
{
  add_cells (cases, G_N_ELEMENTS (boards), 0);
}

/* Counts the mines round the argument. If @wraps, an index of -1 is the last one, as in Python. */
static int
count_mines (const MmGridDiagram *board, gboolean wraps, gboolean with_diagonals)
{
  int count = 0;

  for (int d = 0; d < 8; d++)
    {
      MmCell step = mm_neighbor_steps[d];
      MmMazeCell cell = { board->cell.row + step.y, board->cell.column + step.x };

      cell.row += wraps && cell.row < 0 ? board->rows : 0;
      cell.column += wraps && cell.column < 0 ? board->columns : 0;
      if (with_diagonals || step.x == 0 || step.y == 0)
        count += mm_grid_diagram_get (board, cell) == '*';
    }

  return count;
}

static gboolean
judge_count (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  const MmGridDiagram *board = input->grid;
  int expected = count_mines (board, FALSE, TRUE);
  int answer = mm_reply_get_int (reply, "value", -1);

  result->expected = g_strdup_printf ("%d", expected);
  if (answer == expected + 1 && mm_grid_diagram_get (board, board->cell) == '*')
    result->cause = g_strdup (_(MM_CAUSE_ITSELF));
  else if (answer == count_mines (board, TRUE, TRUE))
    result->cause = g_strdup (_(MM_CAUSE_WRAPS));
  else if (answer == count_mines (board, FALSE, FALSE))
    result->cause = g_strdup (_(MM_CAUSE_NO_DIAGONAL));

  return answer == expected;
}

/* Each call costs a process, so this keeps a few cells of each board. */
static void
add_flood_cases (GArray *cases)
{
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (MmGridDiagram) board = mm_grid_diagram_parse (MM_GRID_DIAGRAM_BOARD, boards[i]);
      int size = mm_grid_diagram_get_size (board);
      int places[] = { 0, size / 2, size - 1 };

      for (gsize k = 0; k < G_N_ELEMENTS (places); k++)
        if (board->symbols[places[k]] != '*')
          mm_check_case_add (cases, board, mm_grid_diagram_get_cell (board, places[k]));
    }
}

static char *
describe_state (MmMazeCell cell, char symbol)
{
  if (symbol == '#' || symbol == '*')
    return g_strdup_printf (_("the cell (%d, %d) is covered"), cell.column, cell.row);
  if (!g_ascii_isdigit (symbol))
    return g_strdup_printf (_("the cell (%d, %d) has another state"), cell.column, cell.row);

  return g_strdup_printf (_("the cell (%d, %d) shows %c"), cell.column, cell.row, symbol);
}

static gboolean
judge_flood (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  g_autoptr (MmGridDiagram) expected = mm_lab_flood_run (input->grid);
  MmGridDiagram *actual = result->picture;
  MmMazeCell cell;
  int state;

  for (guint i = 0; mm_reply_get_change (reply, "value", i, &cell, &state); i++)
    mm_lab_flood_set_state (actual, cell, state);

  for (int i = 0; i < mm_grid_diagram_get_size (actual); i++)
    {
      if (actual->symbols[i] == expected->symbols[i])
        continue;

      cell = mm_grid_diagram_get_cell (actual, i);
      g_array_append_val (actual->wrong, cell);
      if (result->cause != NULL)
        continue;

      g_free (result->actual);
      result->expected = describe_state (cell, expected->symbols[i]);
      result->actual = describe_state (cell, actual->symbols[i]);
      result->cause =
          g_strdup (mm_reply_count (reply, "value") == 0
                        ? _("The function opens no cell.")
                        : mm_lab_flood_explain (actual->symbols[i], expected->symbols[i]));
    }

  return actual->wrong->len == 0;
}

static void
add_total_cases (GArray *cases)
{
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (MmGridDiagram) board = mm_grid_diagram_parse (MM_GRID_DIAGRAM_BOARD, boards[i]);

      mm_check_case_add (cases, board, MM_GRID_DIAGRAM_NO_CELL);
    }
}

static gboolean
judge_total (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result)
{
  g_autoptr (MmLayout) layout = mm_grid_diagram_to_layout (input->grid);

  result->expected = g_strdup_printf ("%d", layout->size.mines);
  return mm_reply_get_int (reply, "value", -1) == layout->size.mines;
}

static const MmCheck checks[] = {
  {
      .id = "board",
      .function = "genere_plateau(largeur, hauteur, probabilite_mine)",
      .indexes = TRUE,
      .is_distinctive = TRUE,
      .add_cases = add_board_cases,
      .judge = judge_board,
      .out_of_range = MM_CAUSE_PAST_EDGE,
  },
  {
      .id = "inside",
      .function = "dans_plateau(plateau, x, y)",
      .add_cases = add_inside_cases,
      .judge = judge_inside,
      .out_of_range = MM_CAUSE_UNTESTED,
  },
  {
      .id = "neighbours",
      .function = "cases_voisines(plateau, x, y)",
      .is_distinctive = TRUE,
      .add_cases = add_neighbour_cases,
      .judge = judge_neighbours,
      .out_of_range = MM_CAUSE_UNTESTED,
  },
  {
      .id = "count",
      .function = "compte_mines_voisines(plateau, x, y)",
      .indexes = TRUE,
      .add_cases = add_count_cases,
      .judge = judge_count,
      .out_of_range = MM_CAUSE_UNTESTED,
  },
  {
      .id = "flood",
      .function = "composante_connexe(plateau, x, y)",
      .is_isolated = TRUE,
      .indexes = TRUE,
      .is_distinctive = TRUE,
      .add_cases = add_flood_cases,
      .judge = judge_flood,
      .out_of_range = MM_CAUSE_UNTESTED,
      .endless = N_("The flood never stops. Is each cell opened before its neighbours are "
                     "visited, and are open cells skipped?"),
  },
  {
      .id = "total",
      .function = "total_mines(plateau)",
      .optional = TRUE,
      .add_cases = add_total_cases,
      .judge = judge_total,
      .out_of_range = MM_CAUSE_PAST_EDGE,
  },
};

static GPtrArray *
run_checks (MmRunner *runner, gboolean rows_first)
{
  GPtrArray *results = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_check_result_free);

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    g_ptr_array_add (results, mm_function_check_run (&checks[i], runner, rows_first));

  return results;
}

/* Each function that indexes the board counts for more than all the others together. */
static int
rate (const GPtrArray *results)
{
  int rating = 0;

  for (guint i = 0; i < results->len; i++)
    if (((const MmCheckResult *) results->pdata[i])->status == MM_CHECK_PASS)
      rating += checks[i].indexes ? (int) G_N_ELEMENTS (checks) : 1;

  return rating;
}

/* Tells whether a function that went wrong on columns is right on rows. */
static gboolean
gains_from_rows (MmRunner *runner, const GPtrArray *by_columns)
{
  for (guint i = 0; i < by_columns->len; i++)
    {
      MmCheckStatus status = ((const MmCheckResult *) by_columns->pdata[i])->status;
      g_autoptr (MmCheckResult) by_rows = NULL;

      if (status == MM_CHECK_PASS || status == MM_CHECK_TIMEOUT || checks[i].optional)
        continue;

      by_rows = mm_function_check_run (&checks[i], runner, TRUE);
      if (by_rows->status == MM_CHECK_PASS)
        return TRUE;
    }

  return FALSE;
}

/* One edition of the lab stores rows first, so a program with faults is also tried that way. */
static void
mark (const MmExercise *self, MmRunner *runner, MmMarkSheet *marks)
{
  GPtrArray *results = run_checks (runner, FALSE);
  g_autoptr (GPtrArray) by_rows =
      gains_from_rows (runner, results) ? run_checks (runner, TRUE) : NULL;

  if (by_rows != NULL && rate (by_rows) > rate (results))
    {
      g_ptr_array_unref (results);
      results = g_steal_pointer (&by_rows);
      mm_text_append (&marks->note, "%s", _("The board is stored rows first: plateau[y][x]."));
    }

  g_ptr_array_extend_and_steal (marks->results, results);
}

const MmExercise mm_minesweeper_exercise = {
  .id = "minesweeper",
  .checks = checks,
  .n_checks = G_N_ELEMENTS (checks),
  .watched = "flood",
  .mark = mark,
  .write_starter = mm_minesweeper_starter_write,
};

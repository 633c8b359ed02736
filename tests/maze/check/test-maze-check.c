/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-answer.h"
#include "mm-maze-check.h"
#include "mm-read-error.h"
#include "mm-test-grids.h"

#define MAZE "#.../S.#E"
#define RIGHT "[(1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (1, 3)]"

static MmMazeAnswer *
read_answer (const char *text, GError **error)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (MAZE);

  return mm_maze_answer_read (text, grid, error);
}

static void
test_paths_are_read_as_pupils_write_them (void)
{
  static const char *const forms[] = {
    "[(5, 0), (5, 1), (14, 1)]",
    "(5,0),(5,1),(14,1)",
    "chemin2 = [(5, 0),  # départ (2)\n           (5, 1), \\\n           (14, 1),\n]\n",
    "[[5, 0], [5, 1], [14, 1]]",
    "((5, 0), (5, 1), (14, 1))",
    "[(5, 0)] + [(5, 1), (14, 1)]",
    "c = [(5, 0)]\nc.extend([(5, 1), (14, 1)])",
    "[[(5, 0), 'E'], [(5, 1), 'S'], [(14, 1), None]]",
    "(5 ; 0) -> (5 ; 1) → (14 ; 1)",
    "5,0\n5,1\n\n14,1",
    "row,column\n5 0\n5\t1\n14;1\n",
    ">>> solution(lab1)\n[(5, 0), (5, 1), (14, 1)]\n>>> ",
    "Out[3]: deque([(5, 0), (5, 1), (14, 1)])",
    "[(np.int64(5), np.int64(0)), (5, 1), (14, 1)]",
    "[Case(i=5, j=0), Case(i=5, j=1), Case(i=14, j=1)]",
    "chemin = [(5, 0)]\nchemin.append((5, 1))\nchemin.append((14, 1))",
    "Étape 1 : (5, 0)\nÉtape 2 : (5, 1)\nÉtape 3 : (14, 1)",
    "rows: 15\nstart: 5,0\nexit: 14,1\nmoves: 2\npath: [(5, 0), (5, 1), (14, 1)]\nvisit: 5,0\n",
  };
  static const MmMazeCell expected[] = { { 5, 0 }, { 5, 1 }, { 14, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MmMazeAnswer) answer = read_answer (forms[i], &error);

      g_assert_no_error (error);
      g_assert_cmpmem (answer->cells->data, answer->cells->len * sizeof (MmMazeCell), expected,
                       sizeof expected);
      g_assert_null (answer->note);
    }
}

static void
test_what_is_no_path_is_refused_with_its_place (void)
{
  static const char *const cases[][2] = {
    { "", "There is no list*" },
    { "chemin = []", "The function returned nothing*" },
    { "[]", "The function returned nothing*" },
    { ">>> solution(lab1)\r\nNone\r\n>>> ", "The function returned nothing*" },
    { "Étape 1\nÉtape 2\nOut[4]: None\n", "The function returned nothing*" },
    { "[(5, 0),\n (5, 1, 2)]", "Line 2, column 2: A cell is two*" },
    { "é = [(5, 0), (5)]", "Line 1, column 14: A cell is two*" },
    { "[(5, 0), 5, 1]", "Line 1, column 1: A cell is two*" },
    { "[(5.5, 0)]", "Line 1, column 2: A cell is two*" },
    { "[(2.5)]", "Line 1, column 2: A cell is two*" },
    { "[[1, 1, 1], [2, 0, 3]]", "Line 1, column 2: A cell is two*" },
    { "5 0\n5 1 2\n", "Line 2, column 1: A cell is two*" },
    { "(5, 0)\n5, 1\n(5, 2)", "Line 2, column 1: A cell is two*" },
    { "[(5, 0), (5, 1)", "Line 1, column 1: This bracket*" },
    { "[(5, 0]", "Line 1, column 7: This bracket*" },
    { "5, 0), (5, 1)", "Line 1, column 5: This bracket*" },
    { "[[[[[[[[[[[[[[[[[[[[", "Line 1, column 17: *the limit is 16." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_answer (cases[i][0], &error));
      g_assert_true (error->domain == MM_READ_ERROR);
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static MmMazeCheck *
check_in (const char *drawing, const char *text)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (drawing);
  g_autoptr (MmMazeAnswer) answer = mm_maze_answer_read (text, grid, NULL);

  return mm_maze_check_new (grid, answer->cells);
}

static MmMazeCheck *
check_text (const char *text)
{
  return check_in (MAZE, text);
}

static void
test_the_path_is_taken_from_console_output (void)
{
  static const struct
  {
    const char *text;
    guint line;
    guint length;
  } cases[] = {
    { "(1, 0)\n" RIGHT, 2, 6 },
    { "(1, 0)\n[(1, 1)]\n" RIGHT, 3, 6 },
    { "1 0\n1 1\n" RIGHT, 3, 6 },
    { "[(1, 0)]\n[(1, 0), (1, 1)]\n" RIGHT "\n[(1, 0), (1, 1)]", 3, 6 },
    { "[1, 4, 4, 4]\n[2, 4, 1, 3]\n" RIGHT, 3, 6 },
    { RIGHT "\nvisited: [(1, 0), (0, 1), (1, 1), (0, 2), (1, 1), (0, 3), (1, 3)]", 1, 6 },
    { "(" RIGHT ", [(1, 0), (0, 1), (1, 1)], 5)", 1, 6 },
    { RIGHT "\nNone", 0, 6 },
    /* A right trace does not excuse a wrong result. */
    { "(1,0)\n(1,1)\n(0,1)\n(0,2)\n(0,3)\n(1,3)\n[(1, 1), (0, 1), (0, 2)]", 7, 3 },
    { "(1,0)\n[(1, 1)]\n(1,1)\n[(0, 1), (1, 0)]\n(0,1)", 1, 3 },
    { "[(1, 0), (1, 1)]\n[(1, 3), (0, 3), (0, 2), (0, 1), (1, 1), (1, 0)]", 2, 6 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MmMazeAnswer) answer = read_answer (cases[i].text, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (answer->line, ==, cases[i].line);
      g_assert_cmpuint (answer->cells->len, ==, cases[i].length);
      g_assert_nonnull (answer->note);
    }
}

static void
test_a_pasted_answer_is_told_from_a_maze (void)
{
  static const struct
  {
    const char *text;
    gboolean anywhere;
    gboolean where_expected;
  } cases[] = {
    { RIGHT, TRUE, TRUE },
    { "None", TRUE, TRUE },
    { ">>> solution(lab1)\n[]\n", TRUE, TRUE },
    { "[(1, 0), (1, 1)", FALSE, TRUE },
    { "[1, 4, 4, 4]\n[2, 4, 1, 3]\n" RIGHT, FALSE, TRUE },
    { "###\nS.E\n###\nNone", FALSE, TRUE },
    { "lab = [[1, 1, 1], [2, 0, 3]]\nways = [(0, 1), (1, 0), (0, -1), (-1, 0)]", FALSE, FALSE },
    { "lab = [[1, 1, 1], [2, 0, 3]]\nchemin = []", FALSE, FALSE },
    { "[][][]\nS    E\n[][][]", FALSE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (mm_maze_answer_recognize (cases[i].text, FALSE), ==, cases[i].anywhere);
      g_assert_cmpint (mm_maze_answer_recognize (cases[i].text, TRUE), ==, cases[i].where_expected);
    }
}

static void
test_detours_are_counted (void)
{
  static const char *const cases[][2] = {
    { RIGHT, NULL },
    { "(1,0) (1,1) (1,0) (1,1) (0,1) (0,2) (0,3) (1,3)",
      "It has 2 repeated cells, beginning with (1, 0)." },
    { RIGHT " + [(0, 3), (1, 3)]",
      "It has 2 repeated cells, beginning with (0, 3). It goes on after reaching an exit." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MmMazeCheck) check = check_text (cases[i][0]);
      g_autofree char *remark = mm_maze_check_describe_detours (check);

      g_assert_cmpint (check->fault, ==, MM_PATH_FAULT_NONE);
      g_assert_cmpstr (remark, ==, cases[i][1]);
    }
}

static void
test_a_leap_out_of_a_dead_end_suggests_a_pop (void)
{
  static const struct
  {
    const char *text;
    gboolean lacks_pop;
  } cases[] = {
    { "(2,0) (2,1) (1,1) (0,1) (2,1)", TRUE },
    { "(2,0) (2,1) (1,1) (0,1) (2,2)", TRUE },
    { "(2,0) (2,1) (3,1) (2,2)", TRUE },
    { "(2,0) (2,1) (1,1) (0,1) (2,4)", FALSE }, /* lands far from the path */
    { "(2,0) (2,1) (1,1) (2,2)", FALSE },       /* leaves no dead end */
    { "(2,0) (2,1) (2,3)", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MmMazeCheck) check = check_in ("#.###/#.###/S...E/#.###", cases[i].text);
      g_autofree char *sentence = mm_maze_check_describe (check);

      g_assert_cmpint (g_pattern_match_simple ("*“pop”*", sentence), ==, cases[i].lacks_pop);
    }
}

static void
test_a_right_path_may_make_a_detour (void)
{
  g_autoptr (MmMazeCheck) check = check_text ("(1,0) (1,1) (1,0) (1,1) (0,1) (0,2) (0,3) (1,3)");

  g_assert_cmpint (check->fault, ==, MM_PATH_FAULT_NONE);
  g_assert_cmpuint (mm_maze_path_get_moves (check->walked), ==, 7);
}

static void
test_the_first_wrong_step_is_explained (void)
{
  static const struct
  {
    const char *text;
    const char *reason;
    guint step;
    guint walked;
    const char *sentence;
  } cases[] = {
    { "(1,1) (0,1)", "not-at-start", 0, 0, "The path begins at (1, 1), but the start is (1, 0)." },
    { "(1,0) (1,-1)", "outside", 1, 0, "(1, -1) is outside the maze." },
    { "(1,0) (−1,99999999999999999999)", "outside", 1, 0, "(-1, 999999999) is outside the maze." },
    { "(1,0) (1,1) (1,2) (9,9)", "wall", 2, 1, "(1, 2) is a wall." },
    { "(1,0) (1,0)", "same-cell", 1, 0, "(1, 0) comes twice in a row." },
    { "(1,0) (0,1)", "diagonal", 1, 0, "The move from (1, 0) to (0, 1) is diagonal." },
    { "(1,0) (1,1) (1,3)", "jump", 2, 1,
      "The path jumps from (1, 1) to (1, 3), which is not beside it." },
    { "(1,0) (1,1)", "not-at-exit", 1, 1, "The path ends at (1, 1), which is not an exit." },
    { "(0,1) (1,1) (1,0) (2,0) (3,0) (3,1)", "not-at-start", 0, 0,
      "* Rows and columns are swapped*" },
    { "(1,3) (0,3) (0,2) (0,1) (1,1) (1,0)", "not-at-start", 0, 0, "* The list is backward*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MmMazeCheck) check = check_text (cases[i].text);
      g_autofree char *sentence = mm_maze_check_describe (check);

      g_assert_cmpstr (mm_maze_check_get_reason (check), ==, cases[i].reason);
      g_assert_cmpuint (check->step, ==, cases[i].step);
      g_assert_cmpuint (mm_maze_path_get_moves (check->walked), ==, cases[i].walked);
      if (!g_pattern_match_simple (cases[i].sentence, sentence))
        g_assert_cmpstr (sentence, ==, cases[i].sentence);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/check/paths-are-read-as-pupils-write-them",
                   test_paths_are_read_as_pupils_write_them);
  g_test_add_func ("/maze/check/what-is-no-path-is-refused-with-its-place",
                   test_what_is_no_path_is_refused_with_its_place);
  g_test_add_func ("/maze/check/a-right-path-may-make-a-detour",
                   test_a_right_path_may_make_a_detour);
  g_test_add_func ("/maze/check/the-first-wrong-step-is-explained",
                   test_the_first_wrong_step_is_explained);
  g_test_add_func ("/maze/check/the-path-is-taken-from-console-output",
                   test_the_path_is_taken_from_console_output);
  g_test_add_func ("/maze/check/a-pasted-answer-is-told-from-a-maze",
                   test_a_pasted_answer_is_told_from_a_maze);
  g_test_add_func ("/maze/check/detours-are-counted", test_detours_are_counted);
  g_test_add_func ("/maze/check/a-leap-out-of-a-dead-end-suggests-a-pop",
                   test_a_leap_out_of_a_dead_end_suggests_a_pop);

  return g_test_run ();
}

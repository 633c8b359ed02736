/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-format.h"
#include "mm-read-error.h"
#include "mm-test-mines.h"
#include "mm-test.h"

#define BOARD "*...\n....\n..*.\n"
#define POSITION "5x4x3\n0001H\n1101H\nH2011\nH2000\n"

static MmMinesDocument *
read_as (const char *text, const MmMinesReadOptions *options, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);
  g_autoptr (GPtrArray) documents = mm_mines_read (bytes, options, error);
  guint index;

  g_test_message ("%s", text);
  if (documents == NULL || !mm_mines_choose (documents, name, &index, error))
    return NULL;

  return g_ptr_array_steal_index (documents, index);
}

/* Checks what was read, as the program would write it. @guess is a pattern, or NULL if nothing may
 * have been guessed. */
static void
assert_read (const char *text,
             MmMinesReadOptions options,
             const char *name,
             const char *expected,
             const char *guess)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmMinesDocument) document = read_as (text, &options, name, &error);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *written = NULL;

  g_assert_no_error (error);
  bytes = mm_mines_document_write (document, document->format, NULL);
  written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (written, ==, expected);

  if (guess == NULL || document->guesses == NULL ||
      !g_pattern_match_simple (guess, document->guesses))
    g_assert_cmpstr (document->guesses, ==, guess);
}

static void
test_a_board_reads_in_every_notation (void)
{
  static const char *const cases[][2] = {
    { "3 4\n" BOARD "0 0\n", NULL },
    { "4 3 2\n" BOARD, NULL },
    { "4x3x2\n" BOARD, NULL },
    { "Field #1:\n*100\n1211\n01*1\n", NULL },
    { "*1..\n1211\n.1*1\n", NULL },
    { "*1  \n1211\n 1*1\n", "Blanks*4 × 3*" },
    { "*   \n    \n  * \n", "Blanks*4 × 3*" },
    { "3 4\n*\n\n  *\n", "Blanks*short rows*" },
    { "*,,,\n,,,\n,,*,\n", "Blanks*4 × 3*" },
    { "+----+\n|*   |\n|    |\n|  * |\n+----+\n", "Blanks*4 × 3*" },
    { "X100\n1211\n01X1\n", "*“X” as a mine*" },
    { "1000\n0000\n0010\n", "*“1” as a mine and “0”*" },
    { "XOOO\nOOOO\nOOXO\n", "*“X” as a mine and “O”*" },
    { "b a a a\na a a a\na a b a\n", "*“b” as a mine and “a”*" },
    { "💣⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜💣⬜\n", NULL },
    { "b = [[9, 1, 0, 0], [1, 2, 1, 1], [0, 1, 9, 1]]", NULL },
    { "int[][] b = {{-1, 1, 0, 0}, {1, 2, 1, 1}, {0, 1, -1, 1}};", NULL },
    { "b = [['*', 1, 0, 0], [1, 2, 1, 1], [0, 1, '*', 1]]", NULL },
    { "b = ['*   ', '    ', '  * ']", "Blanks*4 × 3*" },
    { "b = [[True, False, False, False], [False, False, False, False],\n"
      "     [False, False, True, False]]",
      "*as a mine*" },
    { "STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]\n"
      "seen = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]\n"
      "b = [[9, 1, 0, 0], [1, 2, 1, 1], [0, 1, 9, 1]]\n",
      NULL },
    { "||:bomb:||||:one:||||:zero:||||:zero:||\n||:one:||||:two:||||:one:||||:one:||\n"
      "||:zero:||||:one:||||:bomb:||||:one:||\n",
      NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_read (cases[i][0], (MmMinesReadOptions){ 0 }, NULL, BOARD, cases[i][1]);
}

static void
test_a_position_reads_in_every_notation (void)
{
  static const char *const cases[][2] = {
    { "0001?\n1101?\n?2011\n?2000\n", NULL },
    { "0001#\n1101#\n#2011\n#2000\n", "*“#” as a covered*" },
    { "0001_\n1101_\n_2011\n_2000\n", "*“_” as a covered*" },
    { "0001.\n1101.\n.2011\n.2000\n", "*“.” as a covered*" },
    { "...1x\n11.1x\nx2.11\nx2...\n", "*“x” as a covered*“.” as an open*" },
    { "   1#\n11 1#\n#2 11\n#2\n", "*“#” as a covered*a blank as an open*" },
    { "---1.\n11-1.\n.2-11\n.2---\n", "*“.” as a covered*“-” as an open*" },
    { "0,0,0,1,?\n1,1,0,1,?\n?,2,0,1,1\n?,2,0,0,0\n", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MmMinesDocument) uncounted = read_as (cases[i][0], NULL, NULL, NULL);

      g_assert_true (mm_mines_document_lacks_count (uncounted));
      assert_read (cases[i][0], (MmMinesReadOptions){ .has_mine_count = TRUE, .mine_count = 3 },
                   NULL, POSITION, cases[i][1]);
    }
}

static void
test_blank_zeros_round_a_board_are_kept (void)
{
  assert_read ("1*1  \n111  \n     \n", (MmMinesReadOptions){ 0 }, NULL, ".*...\n.....\n.....\n",
               "Blanks*5 × 3*");
}

static void
test_the_user_overrules_a_guess (void)
{
  assert_read ("10\n00\n", (MmMinesReadOptions){ .mine = (char *) "0" }, NULL, ".*\n**\n", NULL);
  assert_read ("*..\n.x.\n", (MmMinesReadOptions){ .mine = (char *) "*" }, NULL, "*..\n...\n",
               NULL);
  assert_read ("3x1x1\n.1x\n", (MmMinesReadOptions){ .covered = (char *) "." }, NULL,
               "3x1x1\nH1H\n", "*");
  assert_read ("4x1x1\n.x1x\n", (MmMinesReadOptions){ .covered = (char *) "x" }, NULL,
               "4x1x1\n0H1H\n", "*");
  assert_read (
      "[[0, 1, -1], [0, 1, -1]]",
      (MmMinesReadOptions){ .covered = (char *) "-1", .has_mine_count = TRUE, .mine_count = 1 },
      NULL, "3x2x1\n01H\n01H\n", NULL);
}

static void
test_each_board_of_a_file_can_be_chosen (void)
{
  const MmMinesReadOptions none = { 0 };

  assert_read ("3 4\n" BOARD "2 2\n*.\n..\n0 0\n", none, NULL, BOARD, NULL);
  assert_read ("3 4\n" BOARD "2 2\n*.\n..\n0 0\n", none, "2", "*.\n..\n", NULL);
  assert_read ("easy = ['*..', '...']\nhard = ['*..', '.*.']\n", none, "hard", "*..\n.*.\n", NULL);
  assert_read (BOARD "\n*..*\n", none, "1", BOARD, NULL);
}

static void
test_a_refusal_names_the_place_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { "*100\n1311\n01*1\n", "Line 2*column 2, row 2*“3”*2 mines*" },
    { "b = [[9, 1, 0, 0],\n [1, 2, 1, 1],\n [1, 1, 9, 1]]", "Line 3*column 1, row 3*“1”*0 mines*" },
    { "*100\n12x1\n01*1\n", "Line 2, column 3*“x”*" },
    { "*...\n..q.\n..*.\n", "Line 2, column 3*“q”*" },
    { "*...\n..3.\n..*.\n", "Line 2, column 3*“3”*" },
    { "*...\n.. .\n..*.\n", "Line 2, column 3*a blank*" },
    { "1000\n00z0\n0010\n", "Line 2, column 3*“z”*" },
    { "0001?\n11k1?\n?2011\n?2000\n", "Line 2, column 3*“k”*" },
    { "*...\n...\n..*.\n", "Line 2*3 cells*" },
    { "4 4\n" BOARD, "Line 1*4 × 4*4 wide and 3 high*" },
    { "4 3 5\n" BOARD, "*2 mines*5*" },
    { BOARD "\n*..*\n", "Line 5: An empty line*" },
    { "b = ['*..', '...']\nb.reverse()\n", "Line 2*running*" },
    { "Dear diary,\nnothing happened today.\n", "*not a Minesweeper*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_as (cases[i][0], NULL, NULL, &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

/* Writes @layout with @mine for its mines, and with @symbols for the numbers 0 to 8. */
static char *
write_board (const MmLayout *layout, char mine, const char *symbols, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < layout->size.height; y++)
    for (int x = 0; x < layout->size.width; x++)
      {
        int value = mm_layout_get (layout, (MmCell){ x, y });

        g_string_append_c (text, value == MM_LAYOUT_MINE ? mine : symbols[value]);
        g_string_append (text, x + 1 < layout->size.width ? separator : "\n");
      }

  return g_string_free (text, FALSE);
}

static void
test_random_boards_read_in_random_notations (void)
{
  static const char *const notations[] = { "*.........", "*012345678", "*.12345678",
                                           "9012345678", "X012345678", "1000000000",
                                           "#.........", "M---------", "xooooooooo" };
  static const char *const separators[] = { "", " ", ",", ";", "\t" };
  MmRandom random;

  mm_random_init (&random, 21, 0);
  for (int round = 0; round < 3000; round++)
    {
      /* A first row of three numbers can be a size line, so the boards are wider. */
      int width = 4 + (int) mm_random_below (&random, 12);
      int height = 3 + (int) mm_random_below (&random, 12);
      MmBoardSize size = { width, height,
                           2 + (int) mm_random_below (&random, (guint) (width * height / 4)) };
      g_autoptr (MmLayout) layout =
          mm_layout_new_random (size, MM_RULE_SAFE, (MmCell){ 0, 0 }, &random);
      const char *notation = notations[round % G_N_ELEMENTS (notations)];
      g_autofree char *text = write_board (layout, notation[0], notation + 1,
                                           separators[round % G_N_ELEMENTS (separators)]);
      g_autoptr (GError) error = NULL;
      g_autoptr (MmMinesDocument) document = read_as (text, NULL, NULL, &error);

      g_assert_no_error (error);
      g_assert_nonnull (document->layout);
      g_assert_true (mm_layout_get_fingerprint (document->layout) ==
                     mm_layout_get_fingerprint (layout));
    }
}

static void
test_random_positions_read_back (void)
{
  MmRandom random;

  mm_random_init (&random, 22, 0);
  for (int round = 0; round < 3000; round++)
    {
      g_autoptr (MmLayout) layout = mm_test_random_layout (&random, 10);
      g_autoptr (MmPosition) position =
          mm_position_new (layout->size.width, layout->size.height, layout->size.mines);
      guint percent = mm_random_below (&random, 101);
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *text = NULL;

      for (int cell = 0; cell < mm_position_get_size (position); cell++)
        if (mm_random_below (&random, 100) < percent)
          position->cells[cell] =
              layout->cells[cell] == MM_LAYOUT_MINE ? MM_POSITION_MINE : layout->cells[cell];

      bytes = mm_mines_document_write (&(MmMinesDocument){ .position = position },
                                       mm_mines_format_find ("mine"), NULL);
      text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      assert_read (text, (MmMinesReadOptions){ 0 }, NULL, text, NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines-reader/a-board-reads-in-every-notation",
                   test_a_board_reads_in_every_notation);
  g_test_add_func ("/mines-reader/a-position-reads-in-every-notation",
                   test_a_position_reads_in_every_notation);
  g_test_add_func ("/mines-reader/blank-zeros-round-a-board-are-kept",
                   test_blank_zeros_round_a_board_are_kept);
  g_test_add_func ("/mines-reader/the-user-overrules-a-guess", test_the_user_overrules_a_guess);
  g_test_add_func ("/mines-reader/each-board-of-a-file-can-be-chosen",
                   test_each_board_of_a_file_can_be_chosen);
  g_test_add_func ("/mines-reader/a-refusal-names-the-place-and-the-cause",
                   test_a_refusal_names_the_place_and_the_cause);
  g_test_add_func ("/mines-reader/random-boards-read-in-random-notations",
                   test_random_boards_read_in_random_notations);
  g_test_add_func ("/mines-reader/random-positions-read-back", test_random_positions_read_back);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mm-read-error.h"
#include "mm-test-reading.h"
#include "mm-test.h"

#define LAB "11111/20001/11101/10003/11111"
#define LAB_DIGITS "11111\n20001\n11101\n10003\n11111\n"
#define LAB_LIST "[[1,1,1,1,1],[2,0,0,0,1],[1,1,1,0,1],[1,0,0,0,3],[1,1,1,1,1]]"
#define SHUT_LIST "[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* a grid, or the beginning of an error */
} Case;

static const Case readable[] = {
  { "visited-cells-are-free", "11111\n24401\n11101\n10003\n11111", LAB },
  { "ones-may-be-the-way", "00000\n21110\n00010\n01113\n00000", LAB },
  { "ones-that-join-nothing-are-walls", "20000\n00100\n00003", "20000/00100/00003" },
  { "open-field-has-walls-of-1", "00000\n01000\n00010\n00000", "20000/01000/00010/00003" },
  { "hashes-in-a-margin-are-walls", ".....\n.###.\n.S.E.\n.###.\n.....",
    "00000/01110/02030/01110/00000" },
  { "indent-is-no-floor", " #####\n S   #\n ### #\n #   E\n #####", LAB },
  { "leading-spaces-are-cells", "#####\n    #\n#S#E#", "11111/00001/12131" },
  { "size-keeps-the-indent", "3x5\n ####\n S  E\n ####", "01111/02003/01111" },
  { "count-above-the-rows", "0\n#####\nS   #\n### #\n#   E\n#####", LAB },
  { "side-above-the-rows", "3\nS 1 1\n0 0 1\n1 0 E", "211/001/103" },
  { "classroom-digits-without-a-border", "00000\n21113\n00000", "00000/21113/00000" },
  { "straight-wall-is-no-corridor", "00000\n00000\n21113\n00000\n00000",
    "00000/00000/21113/00000/00000" },
  { "ones-from-corner-to-corner", "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1", "2111/0010/1011/0003" },
  { "zeros-from-corner-to-corner", "0 1 0 0\n0 1 0 1\n0 0 0 0\n1 1 1 0", "2100/0101/0000/1113" },
  { "blocked-maze-is-not-inverted", "S 0 1\n1 1 1\n0 0 E", "201/111/003" },
  { "margin-is-cut-off", "0000000\n0111110\n0000010\n0111010\n0100000\n0111110\n0000000", LAB },
  { "markers-outside-cannot-go-round", " #####\nS    #\n ### #\n #   #\n # ###\n  E",
    "011111/200001/011101/010001/010111/103000" },
  { "margin-is-no-short-cut", ".......\n.#S#E#.\n.#.#.#.\n.#.#.#.\n.#...#.\n.#####.",
    "1111111/1121311/1101011/1101011/1100011/1111111" },
  { "colons-as-posts",
    ".--.--.\n|S |  |\n:  :  :\n|    E|\n:--:--:", "11111/12101/10101/10031/11111" },
  { "lone-dot-is-the-goal", "%%%%%\nP   %\n%%% %\n%   .\n%%%%%", LAB },
  { "rulers", "  01234\n0 #####\n1 S   #\n2 ### #\n3 #   E\n4 #####", LAB },
  { "notes-below", "xxxxx\ns   x\nxxx x\nx   e\nxxxxx\nstart: 1,0\nend: 3,4", LAB },
  { "second-wall-symbol", "#######\nS  X  E\n#  X  #\n#     #\n#######",
    "1111111/2001003/1001001/1000001/1111111" },
  { "trace-that-joins-the-ends", "#######\nS***  #\n#  ***E\n#     #\n#######",
    "1111111/2000001/1000003/1000001/1111111" },
  { "coins", "1111111\n1P0C0E1\n10010C1\n1111111", "1111111/1200031/1001001/1111111" },
  { "visited-cell-is-no-start", "[[1,1,1],[4,0,0],[1,0,1]]", "111/000/101" },
  { "visited-path-joins-the-gaps", "11111\n44441\n11141\n10044\n11111", LAB },
  { "blank-row-in-an-open-maze", "S ###\n  ## \n\n### E\n   ##", "20111/00110/00000/11103/00011" },
  { "markers-beside-a-drawing", "  S\n+   +---+\n|       | \n+---+   +\n      E",
    "12111/10001/11131" },
  { "marker-over-an-underscore", " ___\n|S| |\n|__E|", "11111/12101/10101/10031/11111" },
  { "box-characters-without-room", "┌┬┐\n│╵│\n└─┘", "11111/12101/10101/10031/11111" },
  { "tall-rooms", "+--+--+\n|S |  |\n|  |  |\n+  +  +\n|     |\n|    E|\n+--+--+",
    "11111/12101/10101/10031/11111" },
  { "indented-digits", "  11111\n  20001\n  11101\n  10003\n  11111", LAB },
  { "trace-is-floor", "#####\nS...#\n### #\n#   E\n#####", LAB },
  { "top-and-bottom-openings-come-first", "#### #\n     #\n# ####", "111121/000001/131111" },
  { "one-opening-gives-free-cells", "#####\n    #\n#####", "11111/20031/11111" },
  { "start-alone-guesses-nothing", "#####\nS    \n# ###", "11111/20000/10111" },
  { "exit-alone-guesses-nothing", "11111\n00003\n11111", "11111/00003/11111" },
  { "exits-in-both-cases", "##e##\nS...E\n#####", "11311/20003/11111" },
  { "unknown-markers-in-reading-order", "#####\n?...!\n#####", "11111/20003/11111" },
  { "emoji", "⬛️⬛️⬛️⬛️\n🐭⬜️⬜️🧀\n⬛️⬛️⬛️⬛️",
    "1111/2003/1111" },
  { "underlined-title-and-footer", "Maze\n=====\n" LAB_DIGITS "\nGood luck to all", LAB },
  { "double-spacing", "11111\r\r\n20001\r\r\n11101\r\r\n10003\r\r\n11111\r\r\n", LAB },
  { "code-fence", "```text\n" LAB_DIGITS "```\n", LAB },
  { "exponents", "1E+00,1,1\n2,0,3\n1,1,1", "111/203/111" },
  { "spaced-with-an-open-border", "S\n  # #   #\n  #     #\n        E", "20000/01101/01001/00003" },
  { "marker-alone-is-no-size", "2\n 11 11\n 1   1\n      3", "2000000/0110110/0100010/0000003" },
  { "single-row", "2003", "2003" },
  { "decimals", "1.0 1.0 1.0\n2.0e+00 0.0 3.0\n1.0 1.0 1.0", "111/203/111" },
  { "decimal-commas", "1,0;1,0;1,0\n2,0;0,0;3,0\n1,0;1,0;1,0", "111/203/111" },
  { "aligned-numbers", "-1 -1 -1 -1\n 2  0  0  3\n-1 -1 -1 -1", "1111/2003/1111" },
  { "words", "wall,wall,wall,wall\nstart,path,path,end\nwall,wall,wall,wall", "1111/2003/1111" },
  { "spreadsheet-margin", "sep=;\n;;;\n;1;1;1\n;2;0;3\n;1;1;1\n;;;", "111/203/111" },
  { "rows-in-one-cell", "\"1,1,1\"\n\"2,0,3\"\n\"1,1,1\"", "111/203/111" },
  { "legend-swaps-markers", "3x4#.oES\n####\nS.oE\n####", "1111/3002/1111" },
  { "lone-post-is-a-wall", "+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+", "11111/12001/10101/10031/11111" },
  { "moving-ai-has-no-ends", "type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS.\n", "1111/0000" },
  { "printed-rows", "[1, 1, 1]\n[2, 0, 3]\n[1, 1, 1]\n", "111/203/111" },
  { "printed-array", "[[1. 1. 1.]\n [2. 0. 3.]\n [1. 1. 1.]]\n", "111/203/111" },
  { "c-array", "int lab[3][3] = {{1,1,1},{2,0,3},{1,1,1}};", "111/203/111" },
  { "constants", "M = 1\nV = 0\nlab = [[M,M,M],[2,V,3],[M,M,M]]", "111/203/111" },
  { "long-string", "def f():\n  lab = '''\n  ####\n  S  E\n  ####\n  '''", "1111/2003/1111" },
  { "json-escapes", "{\"lab\": \"\\u2588\\u2588\\u2588\\nS E\\n\\u2588\\u2588\\u2588\"}",
    "111/203/111" },
  { "thin-walls-in-strings", "m = ['+-+-+', '|S E|', '+-+-+']", "11111/12031/11111" },
  { "later-changes", "a = " SHUT_LIST "\na[1][0] = 2; a[-2, -1] = 3", LAB },
  { "paired-changes", "a = " SHUT_LIST "\nD = 2\na[1][0], a[3][4] = D, 3", LAB },
  { "changes-in-functions-do-not-apply", "a = " LAB_LIST "\ndef f():\n  a[1][1] = 1\n", LAB },
  { "test-data-is-no-maze", "assert f([[1,1,1],[4,0,0],[1,0,1]]) == [(2,1),(1,2)]\na = " LAB_LIST,
    LAB },
};

static const Case unreadable[] = {
  { "empty", "\n\n", "No maze" },
  { "prose", "Dear Sir,\nI am lost in\nyour garden.\n", "No maze" },
  { "a-path", "[(1, 0), (1, 1), (2, 1), (3, 1)]", "No maze" },
  { "short-row", "11111\n20001\n1110\n10003\n11111", "Line 3, column 5: This row has 4 cells" },
  { "short-first-row", "1111\n20001\n11101\n10003\n11111", "Line 1, column 5: This row has 4" },
  { "long-row", "#####\nS...#.................\n#...E\n#####",
    "Line 2, column 23: This row has 22" },
  { "short-spaced-row", "1 1 1 1\n2 0 0 1\n1 0 1\n1 0 0 3\n1 1 1 1",
    "Line 3, column 6: This row has 3" },
  { "short-csv-row", "1,1,1,1\n2,0,0\n1,0,0,3\n1,1,1,1", "Line 2, column 6: This row has 3" },
  { "stray-symbol", "█████\nS   █\n██? █\n█   E\n█████", "Line 3, column 3: “?” is not" },
  { "word-in-first-row", "#VALUE!,1,1,1,1\n2,0,0,0,3\n1,1,1,1,1",
    "Line 1, column 1: “#VALUE!” is not" },
  { "empty-line", "1;1;1;1\n2;;;1\n\n1;;;3\n1;1;1;1", "Line 3, column 1: There is an empty line" },
  { "halves-are-not-two-mazes", "11111\n20001\n11101\n\n10001\n10003\n11111",
    "Line 4, column 1: There is an empty line" },
  { "first-row-lost-its-indent",
    "#######\n  S     #\n  # ### #\n  #   # #\n  # # # #\n  # #   E\n  #######",
    "Line 1: This row does not line up" },
  { "last-row-was-cut", "#######\nS     #\n# ### #\n#     #\n#E##",
    "Line 5: This row does not line up" },
  { "markers-outside-one-wall", " S E\n# # #\n# # #\n# # #\n#   #\n#####",
    "The start and the exit lie outside" },
  { "obstacles-that-shut-the-way", "#######\nS  X  E\n#  X  #\n#######",
    "Line 2, column 4: “X” is not" },
  { "underscores-out-of-line", " _____\n| | | |\n|  |_ |\n|_____|",
    "Line 3, column 4: This character is out" },
  { "unknown-wall-in-a-drawing", "+-+-+\n|S!E|\n+ + +\n| ! |\n+-+-+",
    "Line 2, column 3: “!” is not" },
  { "word-in-a-short-first-row", "1,#DIV/0!,0,0\n0,0,0,0\n0,0,1,0\n2,0,0,3",
    "Line 1, column 3: “#DIV/0!” is not" },
  { "rows-that-may-be-wall-or-floor", "#######\nS  o  E\n#  o  #\n#     #\n#######",
    "Line 2, column 4: “o” is not" },
  { "missing-room", "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(2, 2)\",0,0,0,0",
    "Line 1, column 1: The list lacks" },
  { "one-way-door", "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0",
    "Line 3, column 1: This room and its" },
  { "square-maze-cut-short", "5\n#####\nS   E\n#####",
    "Line 1, column 1: The size is given as 5 × 5" },
  { "second-start", "#####\nS.S.E\n#####", "Line 2, column 3: “S” is a second start" },
  { "wrong-size", "7x9\n" LAB_DIGITS, "Line 1, column 1: The size is given as 7 × 9" },
  { "huge-size", "99999999999999999999x5\n" LAB_DIGITS, "The maze is too large" },
  { "bar-out-of-line", "+--+--+\n|   | |\n+--+--+", "Line 2, column 5: This character is out" },
  { "posts-cut-short", "+--+--+\n|     |\n+--+", "Line 3, column 5: A whole line" },
  { "last-posts-missing", "+-+\n| |\n+ +\n| |", "Line 4, column 4: A whole line" },
  { "map-cut-short", "type octile\nheight 9000\nwidth 2\nmap\n@.\n",
    "Line 5, column 3: The number of rows" },
  { "map-too-large", "type octile\nheight 10002\nwidth 2\nmap\n", "The maze is too large" },
  { "map-terrain", "type octile\nheight 1\nwidth 2\nmap\n@é", "Line 5, column" },
  { "ragged-list", "a = [[1,1,1],\n     [2,0],\n     [1,3,1]]",
    "Line 2, column 10: This row has 2" },
  { "ragged-beside-a-good-one", "a = [[1,1,1,1,1],[2,0,3],[1,1,1,1,1]]\nb = " LAB_LIST,
    "Line 1, column 24: This row has 3" },
  { "unclosed-list", "a = [[1,1,1],\n[2,0,3],\n[1,1,1],", "Line 1, column 5: This bracket" },
  { "computed-list", "a = [[1] * 5 for i in range(5)]", "Line 1, column 10: A plain value" },
  { "change-outside", "a = " LAB_LIST "\na[5][0] = 2", "Line 2, column 1: This cell is outside" },
  { "computed-change", "a = " LAB_LIST "\n\na[i][j] = 1", "Line 3 changes the table" },
  { "short-string", "a = ['#####',\n     'S...',\n     '#...E',\n     '#####']",
    "Line 2, column 11: This row has 4" },
};

static GPtrArray *
read_text (const char *text, const MmMazeSymbols *symbols, GError **error)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);

  return mm_maze_read_text (bytes, symbols != NULL ? &(MmMazeReadOptions){ *symbols } : NULL, NULL,
                            error);
}

static void
test_reads (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MmParsedMaze) reading = mm_test_read_maze_text (self->text);
  g_autofree char *grid = mm_test_spell_grid (reading->grid);

  g_assert_cmpstr (grid, ==, self->expected);
}

static void
test_refuses (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *beginning = NULL;

  g_assert_null (read_text (self->text, NULL, &error));
  g_assert_cmpuint (error->domain, ==, MM_READ_ERROR);
  beginning = g_strndup (error->message, strlen (self->expected));
  g_assert_cmpstr (beginning, ==, self->expected);
}

static void
test_says_what_was_guessed (void)
{
  static const char *const cases[][2] = {
    { LAB_DIGITS, NULL },
    { "####\nS..E\n####", "Read with walls #, start S, exit E." },
    { "####\nS...\n####", "Read with walls #, start S, exit (none)." },
    { "11111\n00001\n11101\n10000\n11111",
      "The start and exit were guessed from the gaps in the border." },
    { "S010\n0010\n100E", "Read with walls 1, start S, exit E. “0” could be the wall instead." },
    { "######\nS...E#\n#. ..#\n######",
      "Read with walls #, start S, exit E. Empty cells were read as floor." },
    { "#####\nS   #\n#E\n#####",
      "Read with walls #, start S, exit E. Short rows were completed with floor." },
    { "****\n*  *\n****",
      "Read with walls *. The first and last free cells were taken as the start and exit." },
    { "a = " LAB_LIST "\nfor i in range(3):\n  a[i][j] = 1",
      "The change on line 3 was left out, as the program is not run." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MmParsedMaze) reading = mm_test_read_maze_text (cases[i][0]);
      g_autofree char *said = mm_parsed_maze_describe (reading);

      g_assert_cmpstr (said, ==, cases[i][1]);
    }
}

static void
test_symbols_can_be_imposed (void)
{
  static const char *const cases[][5] = {
    { "####\nS..E\n####", NULL, "e", NULL, "1111/3002/1111" },
    { "####\nS..E\n####", ".", NULL, NULL, "0000/2113/0000" },
    { "1111\n2003\n1111", "0", "3", "2", "0000/3112/0000" },
    { "1111\n2003\n1111", NULL, "3", NULL, "1111/3002/1111" },
    { "#%##\nu.?v\n####", "#%", "u", "v", "1111/2003/1111" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MmMazeSymbols symbols = { (char *) cases[i][1], (char *) cases[i][2], (char *) cases[i][3] };
      g_autoptr (GPtrArray) mazes = read_text (cases[i][0], &symbols, NULL);
      g_autofree char *grid = mm_test_spell_grid (((MmParsedMaze *) mazes->pdata[0])->grid);

      g_assert_cmpstr (grid, ==, cases[i][4]);
    }

  g_assert_null (read_text (LAB_DIGITS, &(MmMazeSymbols){ (char *) "#" }, &error));
  g_assert_nonnull (strstr (error->message, "“#”"));
}

static void
test_several_mazes_are_named (void)
{
  const char *names[] = { "first", "levels", "levels-2", "key", "grid" };
  g_autoptr (GPtrArray) mazes = read_text ("first: Grid = " LAB_LIST "\n"
                                           "levels = [" LAB_LIST ", " LAB_LIST "]\n"
                                           "d = {'key': " LAB_LIST "}\n"
                                           "if x: self.grid = Maze(" LAB_LIST ")\n",
                                           NULL, NULL);

  g_assert_cmpuint (mazes->len, ==, G_N_ELEMENTS (names));
  for (guint i = 0; i < mazes->len; i++)
    g_assert_cmpstr (((MmParsedMaze *) mazes->pdata[i])->name, ==, names[i]);
}

static void
test_drawings_can_follow_each_other (void)
{
  g_autoptr (GPtrArray) mazes =
      read_text ("First level\n\n" LAB_DIGITS "\n\n####\nS  E\n####\n", NULL, NULL);
  const MmParsedMaze *first = mazes->pdata[0];
  const MmParsedMaze *last = mazes->pdata[mazes->len - 1];

  g_assert_cmpuint (mazes->len, ==, 2);
  g_assert_cmpstr (first->name, ==, "First level");
  g_assert_cmpstr (last->name, ==, "2");
  g_assert_cmpint (first->grid->rows, ==, 5);
  g_assert_cmpint (last->grid->rows, ==, 3);
}

static void
test_limits_are_named (void)
{
  static const struct
  {
    const char *before, *unit;
    int times;
    const char *limit;
  } cases[] = {
    { "", "1", 10002, "10001" },
    { "", "101\n", 10002, "10001" },
    { "", "1,", 10002, "10001" },
    { "", "1 ", 10002, "10001" },
    { "a = [[", "1,", 10002, "10001" },
    { "a = [", "[1,0,1],", 10002, "10001" },
    { "a = [", "'#.#',", 30000, "10001" },
    { "a = ", "[", 100000, "32" },
    { "", "a = " LAB_LIST "\n", 1001, "1000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i].before);
      g_autoptr (GError) error = NULL;

      for (int n = 0; n < cases[i].times; n++)
        g_string_append (text, cases[i].unit);

      g_assert_null (read_text (text->str, NULL, &error));
      g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE);
      g_assert_nonnull (strstr (error->message, cases[i].limit));
    }
}

static void
test_can_be_cancelled (void)
{
  const char *texts[] = { LAB_DIGITS, LAB_LIST, "type octile\nheight 1\nwidth 1\nmap\n." };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_bytes (texts[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (mm_maze_read_text (bytes, NULL, &(MmProgress){ cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
add_cases (const char *group, const Case *cases, gsize count, GTestDataFunc test)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *path = g_strconcat (group, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_cases ("/reading/reads/", readable, G_N_ELEMENTS (readable), test_reads);
  add_cases ("/reading/refuses/", unreadable, G_N_ELEMENTS (unreadable), test_refuses);
  g_test_add_func ("/reading/says-what-was-guessed", test_says_what_was_guessed);
  g_test_add_func ("/reading/symbols-can-be-imposed", test_symbols_can_be_imposed);
  g_test_add_func ("/reading/several-mazes-are-named", test_several_mazes_are_named);
  g_test_add_func ("/reading/drawings-can-follow-each-other", test_drawings_can_follow_each_other);
  g_test_add_func ("/reading/limits-are-named", test_limits_are_named);
  g_test_add_func ("/reading/can-be-cancelled", test_can_be_cancelled);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mm-literal-reader.h"
#include "mm-read-error.h"

#define LIST "[[1,1,1],[0,0,0]]"
#define BRACES "{{1,1,1},{0,0,0}}"
#define LAB "lab = " LIST "\n"
#define CELLS "111/000"

/* A program and its tables as describe() writes them. */
typedef struct
{
  const char *text;
  const char *tables;
} Case;

static gboolean
check_size (guint64 rows, guint64 columns, GError **error)
{
  if (MAX (rows, columns) <= MM_TABLE_MAX_SIDE)
    return TRUE;

  g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE, "too large");
  return FALSE;
}

static void
describe_table (GString *out, const MmSymbolGrid *grid)
{
  g_assert_true (grid->in_program);
  if (grid->error != NULL)
    {
      g_string_append (out, grid->error->message);
      return;
    }

  g_string_append_printf (out, "%s%s=", grid->is_argument ? "argument " : "",
                          grid->name != NULL ? grid->name : "");
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        g_autofree char *name =
            mm_symbol_grid_dup_name (grid, mm_symbol_grid_get (grid, row, column));

        g_string_append_printf (out, "%s%s", row > 0 && column == 0 ? "/" : "", name);
      }

  if (grid->computed_change != NULL)
    g_string_append_printf (out, " computed %zu",
                            mm_text_source_get_line (grid->source, grid->computed_change));
  else if (grid->skipped_change != NULL)
    g_string_append_printf (out, " skipped %zu",
                            mm_text_source_get_line (grid->source, grid->skipped_change));
}

/* Returns the name, the cells and the line of the change of each table, or an error's message. */
static char *
describe (const char *text)
{
  static const MmTableRules rules = { check_size };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (MmTextSource) source = mm_text_source_new (bytes, NULL, NULL);
  g_autoptr (GPtrArray) grids =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_symbol_grid_free);
  g_autoptr (GError) error = NULL;
  GString *out = g_string_new (NULL);

  source->rules = &rules;
  if (!mm_literals_read (source, grids, &error))
    g_string_append (out, error->message);

  for (guint i = 0; i < grids->len; i++)
    {
      g_string_append (out, i > 0 ? "; " : "");
      describe_table (out, grids->pdata[i]);
    }

  return g_string_free (out, FALSE);
}

/* In @pattern, "*" stands for any text. */
static void
check (const char *text, const char *pattern)
{
  g_autofree char *tables = describe (text);

  if (!g_pattern_match_simple (pattern, tables))
    {
      g_test_message ("%.300s\ngives “%.300s”, not “%s”", text, tables, pattern);
      g_test_fail ();
    }
}

static void
check_cases (gconstpointer cases)
{
  for (const Case *at = cases; at->text != NULL; at++)
    check (at->text, at->tables);
}

static void
check_statements (const char *const *statements, const char *pattern)
{
  for (; *statements != NULL; statements++)
    {
      g_autofree char *text = g_strconcat (LAB, *statements, "\n", NULL);

      check (text, pattern);
    }
}

static const Case languages[] = {
  { LIST, "=" CELLS },
  { "# It's a maze [\nlab = [[1,1,1],  # don't\n  [0,0,0],]\nn = 7 // 2 % (3\n)", "lab=" CELLS },
  { "%matplotlib inline\n" LAB "lab[1][0] = 2", "lab=111/200" },
  { "lab: list[list[int]] = ((1,1,1),(0,0,0))", "lab=" CELLS },
  { "class A:\n  def __init__(self):\n    self.lab = np.array(" LIST ", dtype=int)", "lab=" CELLS },
  { "{\"a\": " LIST ", \"b\": [\"#.#\", \"*..\"]}", "a=" CELLS "; b=#.#/*.." },
  { "assert f(" LIST ") == [(1,2),(3,4)]", "argument =" CELLS },
  { "m = [list('#.#'), list('...')]\nm[1][0] = 'S'", "m=#.#/S.." },
  { "m = '''\n  #.#\n  ..#\n'''.strip().splitlines()", "m=#.#/..#" },
  { "m = [list(r) for r in ['#.#', '..#']]", "m=#.#/..#" },
  { "m = ('#.#\\n'\n  '..#\\n')", "m=#.#/..#" },
  { "m = [[-1, True, 0], [1.0, 'x', False]]", "m=-1True0/1xFalse" },
  { "m = [['wall', 'way', 'wall'], ['way', 'way', 'wall']]", "m=wallwaywall/waywaywall" },
  { "[[1 1 1]\n [0 0\n  0]]", "=" CELLS },
  { "array([[1., 1., 1.],\n  [0., 0., 0.]])", "=" CELLS },
  { "[['#' '.' '#']\n ['.' '.' '#']]", "=#.#/..#" },
  { "Maze:\n[1, 1, 1]\n[0, 0, 0]\nSolved", "=" CELLS },
  { "['#', '.', '#']\n['.', '.', '#']", "=#.#/..#" },
  { "m = [\n [1,1,1], // it's the top\n [0,0,0] // last\n]", "m=" CELLS },
  { "export const m: number[][] = [[1,1,1], /* [2] */ [0,0,0]] as const", "m=" CELLS },
  { "const game = { size: 3, level: " LIST " };", "level=" CELLS },
  { "const m = `\n#.#\n..#\n`.trim().split('\\n').map(r => r.split(''));", "m=#.#/..#" },
  { "#include <stdio.h>\n#define W 1 // wall\n#define N 3\nint m[2][N] = {{W,W,W},{0,0,0}};",
    "m=" CELLS },
  { "char m[2][4] = {\"#*#\", \"//#\"};", "m=#*#///#" },
  { "char m[2][3] = {{'#','*','#'},{'\\'','\"','#'}};", "m=#*#/'\"#" },
  { "int main() {\n  std::vector<std::vector<int>> m" BRACES ";\n  m[1][0] = 2;\n}", "m=111/200" },
  { "std::array<std::array<int,3>,2> m = {" BRACES "};", "m=" CELLS },
  { "class A {\n static final int W = 1, P = 0;\n int[][] m = new int[][]\n {{W,W,W},{P,P,A.P}};\n}",
    "m=" CELLS },
  { "var m = new int[][] { new int[] {1,1,1}, new[] {0,0,0} };", "m=" CELLS },
  { "int[,] m = new int[2,3] " BRACES ";\nm[1,0] = 2;", "m=111/200" },
  { "var m = List.of(List.of(1,1,1), List.of(0,0,0));", "m=" CELLS },
  { "char[][] m = {\"#.#\".toCharArray(), \"..#\".toCharArray()};", "m=#.#/..#" },
  { "final String m = \"#.#\\n\" +\n \"..#\\n\";", "m=#.#/..#" },
  { "enum { P = 0, W = 1 };\nint m[2][3] = {{W,W,W},{P,P,P}};", "m=" CELLS },
  { "% It's a maze\nm = [1 1 1; % top\n 0 0 ...\n 0];", "m=" CELLS },
  { "m = [\n 1 1 1\n 0 0 0\n]", "m=" CELLS },
  { "m = [1,1,1;0,0,0];", "m=" CELLS },
  { "m = ['#%#'; '..#'];", "m=#%#/..#" },
  { "[1 1 1; 0 0 0]", "=" CELLS },
  { "m = [ ...\n1 1 1; ...\n0 0 0];", "m=" CELLS },
  { "m = Int[1 1 1; 0 0 0]", "m=" CELLS },
  { "m = ['#.#\\n..#', '###\\n...']", "m=#.#/..#; m=###/..." },
  { "const r = /[('\"]/;\nconst m = " LIST ";\nm[1][0] = 2;", "m=111/200" },
  { "class A { constructor() { this.m = " LIST "; this.m[1][0] = 2; } }", "m=111/200" },
  { NULL },
};

static const Case constants[] = {
  { "MUR, VIDE = 1, 0\nm = [[MUR,MUR,MUR],[VIDE,VIDE,VIDE]]", "m=" CELLS },
  { "W: int = 1\nP = Q = 0\nm = [[W,W,W],[P,Q,P]]\nf(W=3)", "m=" CELLS },
  { "m = [[W,W,W],[P,P,P]]", "m=WWW/PPP" },
  { "W = 1\nW = 2\nm = [[W,W,W],[0,0,0]]", "m=WWW/000 computed 2" },
  { "def f():\n  return [[W,W,W],[0,0,0]]\nW = 1", "=" CELLS },
  { "W = 1 + 1\nm = [[W,W,W],[0,0,0]]", "m=WWW/000 computed 1" },
  { "W = 1\nfor W in x: pass\nm = [[W,W,W],[0,0,0]]", "m=WWW/000 computed 2" },
  { "int W = 1;\nW++;\nint m[2][3] = {{W,W,W},{0,0,0}};", "m=WWW/000 computed 2" },
  { NULL },
};

static const Case edits[] = {
  { LAB "lab[1][0] = 2; lab[-1][-1] = 3", "lab=111/203" },
  { LAB "lab[1][0], lab[1][2] = 2, 3\nlab[0][0] = lab[0][1] = 0", "lab=001/203" },
  { LAB "i, S = 1, 2\nif __name__ == '__main__':\n  lab[i][0] = S", "lab=111/200" },
  { LAB "lab.append(x)\nlab[1][0] = 2\nlab[2][0] = 3", "lab=111/200 computed 2" },
  { LAB "def f():\n  lab = " LIST "\nlab[1][0] = 2", "lab=111/200; lab=" CELLS },
  { LAB "lab = " LIST "\nlab[1][0] = 2", "lab=" CELLS "; lab=111/200" },
  { LAB "lab = np.array(lab)\nlab[1, 0] = 2", "lab=111/200" },
  { LAB "lab[2][0] = 1", "Line 2, column 1: This cell is outside the table." },
  { "def f():\n  return " LIST "\nm = f()\nm[1][0] = 2", "=" CELLS " computed 4" },
  { "d = {'a': " LIST "}\nd['b'] = 1\nd['a'][1][0] = 2", "a=" CELLS " computed 3" },
  { "_, *m = " LIST, "=" CELLS " computed 1" },
  { "m = np.array([[1,2,1],[0,0,0]], dtype=bool)", "m=121/000 computed 1" },
  { "if x:\n  m = " LIST "\nm = m[1:]", "m=" CELLS " computed 3" },
  { LAB "class A:\n  def __init__(self, g): self.t = g\n  def f(self): self.t[0][0] = 4\nA(lab)",
    "lab=" CELLS " skipped 4" },
  { "def f():\n  lab[1][0] = 2\n" LAB "f()", "lab=" CELLS " skipped 2" },
  { LAB "def f(): return g()\ndef g(): return lab\nf()[1][0] = 2", "lab=" CELLS " computed 4" },
  { "class A:\n  " LAB "class B:\n  " LAB, "lab=" CELLS "; lab=" CELLS },
  { "int m[2][3] = " BRACES ";\nstd::cin >> m[0][0];", "m=" CELLS " computed 2" },
  { "m = mirror(" LIST ")", "m=" CELLS " skipped 1" },
  { "let m = " LIST "\nm[1][0] = 2\nif (x)\n  m[0][0] = 0\nm[1][2] = 3", "m=111/203 skipped 4" },
  { "const m = " LIST ";\nm.reverse();", "m=" CELLS " computed 2" },
  { "const m = " LIST "\n  .reverse();", "m=" CELLS " computed 2" },
  { "const m = " LIST ";\nm.forEach(r => r.reverse());", "m=" CELLS " skipped 2" },
  { "const m = " LIST ";\nfor (const r of m) { r[0] = 1; }", "m=" CELLS " skipped 2" },
  { "int m[2][3] = " BRACES ";\nvoid f() {\n  m[1][0] = 2;\n}", "m=" CELLS " skipped 3" },
  { "int main() {\n  int m[2][3] = " BRACES ";\n  m[1][0]++;\n}", "m=" CELLS " computed 3" },
  { "int m[2][3] = " BRACES ";\nint f(int m[2][3]) {\n  int n = m[1][0];\n  n++;\n}", "m=" CELLS },
  { "m = [1 1 1; 0 0 0];\nm(2,1) = 2;\nm(end,end) = 3;\ndisp(m')", "m=111/203" },
  { "m = [1 1 1; 0 0 0]\nm[2,1] = 2", "m=111/200" },
  { "m = [1 1 1; 0 0 0];\nm(2,:) = 2;", "m=" CELLS " computed 2" },
  { "m = [1 1 1; 0 0 0];\nm = m';", "m=" CELLS " computed 2" },
  { "m = [1 1 1; 0 0 0]';", "m=" CELLS " computed 1" },
  { "m = [1 1 1; 0 0 0];\nfor i = 1:2\n  m(1,1) = 0;\nend\nm(2,1) = 2;", "m=111/200 skipped 3" },
  { NULL },
};

static const Case damaged[] = {
  { "m = [[1,1,1],\n[0,0]]", "Line 2, *This row has 2 cells*" },
  { "m = [[1,1,1],\n[0,0,0],", "Line 1, column 5: This bracket is never closed." },
  { "m = [[1,1,1],\n[0,4 // 2,0]]", "Line 2, *A plain value*" },
  { "m = [[1,1,1],\n[0,4 % 2,0]]", "Line 2, *A plain value*" },
  { "m = [[1,1,1],\n[0,1 -1,0]]", "Line 2, *comma*" },
  { "m = ['#.#',\n'..#'\n'###']", "Line 2, *comma*" },
  { "m = [['#']*3,\n['#','.','#']]", "Line 1, *A plain value*" },
  { "m = [top,\n[0,0,0]]", "Line 1, column 6: A plain value*" },
  { "m = ['#' * 3,\n'S.E']", "Line 1, *A plain value*" },
  { "m = []\nm.append([1,1,1])\nm.append([0,0,0])", "Line 1, *row by row*" },
  { "[[1 1 ... 1]\n [0 0 ... 0]]", "Line 1, column 7: Part of the table was left out*" },
  { "[[1 1 1]\n ...\n [0 0 0]]", "Line 2, column 2: Part of the table was left out*" },
  { "[1, ?, 1]\n[1, 1, 1]\n[0, 0, 0]", "Line 2, *The row before*" },
  { "[1, 1, 1]\n[0, 0, 0]\n1, 1, 1]", "Line 3, *" },
  { NULL },
};

static void
test_top_level_changes_are_computed (void)
{
  static const char *const statements[] = {
    "lab.append([1,1,1])",
    "lab += x",
    "lab *= 2",
    "del lab[0]",
    "del lab[0][1]",
    "lab[0] = x",
    "lab[0][:] = x",
    "lab[0][0] += 1",
    "lab[0].reverse()",
    "x = lab.pop()",
    "lab = lab[::-1]",
    "lab = turn(lab)",
    "lab = np.array(lab).transpose()",
    "lab = [r for r in lab for _ in x]",
    "lab[0], lab[1] = lab[1], lab[0]",
    "random.shuffle(lab)",
    "g = lab; g[1][0] = 2",
    "row = lab[1]; row[0] = 2",
    "a, b = lab; a[0] = 2",
    "g = lab[:]; g[1][0] = 2",
    "g = list(lab); g[1][0] = 2",
    "g = [lab]; g[0][1][0] = 2",
    "g = []; g.append(lab[0]); g[0][0] = 2",
    "[r.reverse() for r in lab]",
    "i = 1; i += 2; lab[i][2] = 1",
    "lab[1][0] = f()",
    "lab[1][0] = 1 + 1",
    "list(lab)[1][0] = 2",
    "(g := lab)[1][0] = 2",
    "list.reverse(lab)",
    "g = []; g.extend(lab); g[0][0] = 2",
    "g = []; g += lab; g[0][0] = 2",
    "g = dict(a=lab); g['a'][0][0] = 2",
    "g = [r for i, r in enumerate(lab)]; g[0][0] = 2",
    NULL,
  };

  check_statements (statements, "lab=" CELLS " computed 2");
}

static void
test_part_of_an_expression_is_computed (void)
{
  static const char *const programs[] = {
    "m = " LIST " + x",           "m = x + " LIST,
    "m = x; m = " LIST " * 2",    "m = " LIST "[::-1]",
    "m = (" LIST ") * 2",         "m = np.array(" LIST ").T",
    "m = 1 - np.array(" LIST ")", "m = np.rot90(" LIST ")",
    "m = list(zip(*" LIST "))",   "m = [r[::-1] for r in " LIST "]",
    "m = " LIST " if x else y",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    check (programs[i], "m=" CELLS " computed 1");
}

static void
test_nested_changes_are_skipped (void)
{
  static const char *const statements[] = {
    "if x:\n  lab[1][0] = 2",
    "\nif x: y = 1; lab[1][0] = 2",
    "for row in lab:\n  row[0] = 2",
    "def f():\n  lab.append(x)",
    "def f(n, g):\n  g[1][0] = 2\nf(1, lab)",
    "while x:\n  lab = turn(lab)",
    "def f(row):\n  row[0] = 2\nlist(map(f, lab))",
    "\nf = lambda row: row.reverse()",
    "def f():\n  global lab; lab = x",
    NULL,
  };

  check_statements (statements, "lab=" CELLS " skipped 3");
}

static void
test_reading_changes_nothing (void)
{
  static const char *const statements[] = {
    "print(lab)",
    "path = solve(lab)\npath.append(1)",
    "n = len(lab)\nn += 1",
    "g = copy.deepcopy(lab)\ng[1][0] = 2",
    "g = [r[:] for r in lab]\ng[1][0] = 2",
    "g = lab[:]\ng.append(x)",
    "x = lab[1][0]\nx += 1",
    "seen[lab[0][0]] = 1",
    "g = lab\ng = f()\ng[0] = 1",
    "for row in lab:\n  out.append(row)\n  out.append(1)",
    "def f(g, seen):\n  seen[0][0] = g[0][0]\nf(lab, s)",
    "def f():\n  lab = g()\n  lab[0] = 1",
    "assert lab[0][0] == 1",
    "f(lab=lab)",
    "seen = [[False for c in r] for r in lab]\nseen[0][0] = True",
    "def f(g, p):\n  path = [p]\n  return path\npath = f(lab, s)\npath.reverse()",
    "for row in lab:\n  print(row)\nrow = []\nrow.append(1)",
    "path.sort(key=lambda p: lab[p[0]][p[1]])",
    NULL,
  };

  check_statements (statements, "lab=" CELLS);
}

static void
test_drawings_hold_no_table (void)
{
  static const char *const drawings[] = {
    "Level (easy)\nS = start\n#####\nS...E\n#####",
    "[][][][]\n[]    []\n[][][][]",
    "()()()()\n()S E ()\n()()()()",
    "[1][1][1]\n[0][0][0]",
    "\"(1, 1)\",1,0\n\"(1, 2)\",0,1",
    "(1, 1),(1, 2),(1, 3)\n(2, 1),(2, 2),(2, 3)",
    "ends = [[1, 0], [1, 8]]\n#########\n.........\n#########\n#########\n#########",
    "\"\"\"\"\"\n\"S=E\"\n\"\"\"\"\"",
    "=====\n=S E=\n=====",
    "((((((((((((((((((((\n(S                E(\n((((((((((((((((((((",
    "```\n#####\nS...E\n#####\n```",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    check (drawings[i], "");
}

static void
check_repeated (const char *start, const char *part, int count, const char *pattern)
{
  g_autoptr (GString) text = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append (text, part);
  check (text->str, pattern);
}

static void
test_limits_are_kept (void)
{
  check_repeated ("m = ", "[", 32, "");
  check_repeated ("m = ", "[", 33, "*the limit is 32.");
  check_repeated ("", "m = [[1,1,1],[0,0,0],[1,1,1]]\n", 1000, "m=*");
  check_repeated ("", "m = [[1,1,1],[0,0,0],[1,1,1]]\n", 1001, "*the limit is 1000*");
  check_repeated ("m = [[", "1,", MM_TABLE_MAX_SIDE + 5, "too large");
  check_repeated ("m = [1 1;", "1 ", MM_TABLE_MAX_SIDE + 5, "too large");
  check_repeated (LAB, "g = lab\n", 200001, "*the limit is 200000*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/literals/each-language-is-read", languages, check_cases);
  g_test_add_data_func ("/literals/constants-are-bound-once", constants, check_cases);
  g_test_add_data_func ("/literals/edits-are-followed-or-named", edits, check_cases);
  g_test_add_data_func ("/literals/damage-is-named", damaged, check_cases);
  g_test_add_func ("/literals/top-level-changes-are-computed", test_top_level_changes_are_computed);
  g_test_add_func ("/literals/part-of-an-expression-is-computed",
                   test_part_of_an_expression_is_computed);
  g_test_add_func ("/literals/nested-changes-are-skipped", test_nested_changes_are_skipped);
  g_test_add_func ("/literals/reading-changes-nothing", test_reading_changes_nothing);
  g_test_add_func ("/literals/drawings-hold-no-table", test_drawings_hold_no_table);
  g_test_add_func ("/literals/limits-are-kept", test_limits_are_kept);
  return g_test_run ();
}

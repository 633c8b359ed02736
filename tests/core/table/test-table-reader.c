/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mm-read-error.h"
#include "mm-table-reader.h"
#include "mm-test.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* each table as "name:size:rows", with " & " between tables */
} Case;

static const Case cases[] = {
  { "packed", "*..\n...\n", "::*../..." },
  { "title-and-size", "My first board\n2x3\n*..\n...\n", "My first board:2,3:*../..." },
  { "size-and-count", "3x2x1\n01H\n01H\n", ":3,2,1:01H/01H" },
  { "size-as-wide-as-a-row", "5x4x3\n...1x\n11.1x\nx2.11\nx2...\n",
    ":5,4,3:...1x/11.1x/x2.11/x2..." },
  { "one-row-under-a-size", "4x1x1\n0123\n", ":4,1,1:0123" },
  { "one-column-under-a-size", "1x3x1\n0\n1\nH\n", ":1,3,1:0/1/H" },
  { "cut-last-row-stays", "4x3x2\n01HH\n01HH\n0", ":4,3,2:01HH/01HH/0   " },
  { "numbers-with-mines", "111000\n2*3110\n2*3*21\n11212*\n", "::111000/2*3110/2*3*21/11212*" },
  { "mine-between-numbers", "1*1\n111\n000\n", "::1*1/111/000" },
  { "contest-cases", "2 3\n*..\n...\n1 4\n.*..\n0 0\n", ":2,3:*../... & :1,4:.*.." },
  { "count-of-cases", "2\n2 2\n*.\n..\n\n2 3\n...\n..*\n", ":2,2:*./.. & :2,3:.../..*" },
  { "contest-answers", "Field #1:\n*100\n2210\n1*10\n\nField #2:\n**100\n33200\n1*100\n",
    "Field #1:::*100/2210/1*10 & Field #2:::**100/33200/1*100" },
  { "cases-of-digits", "3 3\n0 1 0\n0 0 0\n1 0 0\n2 3\n1 1 0\n0 0 1\n0 0\n",
    ":3,3:010/000/100 & :2,3:110/001" },
  { "size-over-packed-digits", "3 3\n010\n000\n100\n0 0\n", ":3,3:010/000/100" },
  { "indent", "    *..\n    ...\n", "::*../..." },
  { "tab-indent", "\t*..\n\t...\n", "::*../..." },
  { "empty-line-parts-tables", "*..\n...\n\n..*\n...\n", "::*../... & ::..*/..." },
  { "divider", "*..\n...\n\n-----\n\n..*\n...\n", "::*../... & ::..*/..." },
  { "pandas", ",0,1,2\n0,1,0,1\n1,0,0,1\n", "::101/001" },
  { "pandas-header", "0,1,2,3,4\n1,0,1,1,1\n0,0,1,0,1\n", "::10111/00101" },
  { "pandas-index", "0,1,0\n1,0,0\n2,1,1\n3,0,1\n", "::10/00/11/01" },
  { "pandas-printed", "   0  1  2\n0  1  0  1\n1  0  0  1\n", "::101/001" },
  { "spreadsheet-letters", ";A;B;C\n1;x;;x\n2;;;x\n3;x;x;x\n", "::x x/  x/xxx" },
  { "r-labels", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,0,1\n", "::101/001" },
  { "named-columns", "col1,col2,col3\n1,0,1\n0,0,1\n1,1,1\n", "::101/001/111" },
  { "three-cells-that-count-up", "0 1 2\n0 1 *\n0 1 1\n", "::012/01*/011" },
  { "quoted-separator", "\",\",#,#\n#,\",\",#\n", "::,##/#,#" },
  { "bars", "*|.|.\n.|.|*\n", "::*../..*" },
  { "markdown", "| A | B | C |\n|---|---|---|\n| * | . | . |\n| . |   | * |\n", "::*../. *" },
  { "ruled", "+---+---+\n| * | 1 |\n+---+---+\n| 1 | 1 |\n+---+---+\n", "::*1/11" },
  { "labelled-bars", "    0   1   2\n0 | * | 1 | 0 |\n1 | 1 | 1 | 0 |\n", "::*10/110" },
  { "underlined-labels", "   0 1 2\n   -----\n0 |1 * 1\n1 |1 1 1\n", "::1*1/111" },
  { "ruled-with-labels",
    "    A   B   C   D\n  +---+---+---+---+\n1 | * | 1 | 0 | 0 |\n2 | 1 | 1 | 0 | 0 |\n"
    "3 | 0 | 0 | 0 | 0 |\n4 | 0 | 0 | 0 | 0 |\n  +---+---+---+---+\n",
    "::*100/1100/0000/0000" },
  { "mines-as-x-between-tabs", "x\t1\t\t\n1\t2\t1\t1\nx\t2\tx\t1\n\t1\tx\t1\n",
    "::x1  /1211/x2x1/ 1x1" },
  { "spoilers", "Two mines, good luck!\n||:one:|| ||:x:|| :one:\n||:one:|| ||:two:|| ||:x:||\n",
    "Two mines, good luck!::1x1/12x" },
  { "keycap-spoilers", "||1️⃣||||💣||\n||1️⃣||||1️⃣||\n", "::1💣/11" },
};

static gboolean
check_size (guint64 rows, guint64 columns, GError **error)
{
  if (rows > 100 || columns > 100)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE, "Too large.");

  return rows <= 100 && columns <= 100;
}

static MmTextSource *
make_source (const char *text)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);

  return mm_text_source_new (bytes, NULL, NULL);
}

static void
append_table (GString *text, const MmSymbolGrid *grid)
{
  g_assert_no_error (grid->error);
  g_string_append_printf (text, "%s%s:", text->len > 0 ? " & " : "",
                          grid->name != NULL ? grid->name : "");
  for (int i = 0; i < grid->stated_size.n_numbers; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "," : "", (int) grid->stated_size.numbers[i]);

  for (gsize i = 0; i < grid->size; i++)
    {
      g_autofree char *symbol = mm_symbol_grid_dup_name (grid, grid->cells[i]);

      g_string_append (text, i == 0 ? ":" : i % (gsize) grid->columns == 0 ? "/" : "");
      g_string_append (text, symbol);
    }
}

static void
test_reads (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MmTextSource) source = make_source (self->text);
  g_autoptr (GPtrArray) grids =
      mm_table_read (source, &(MmTableRules){ .check_size = check_size }, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < grids->len; i++)
    append_table (found, grids->pdata[i]);
  g_assert_cmpstr (found->str, ==, self->expected);
}

static void
test_written_blanks_can_be_put_back (void)
{
  const char *texts[] = { "     \n *   \n     \n  *  \n     \n",
                          ",,,,\n,*,,,\n,,,,\n,,*,,\n,,,,\n" };
  MmTableRules rules = { .check_size = check_size, .one_table = TRUE };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MmTextSource) source = make_source (texts[i]);
      g_autoptr (GPtrArray) grids = mm_table_read (source, &rules, NULL);
      g_autoptr (GString) found = g_string_new (NULL);
      MmSymbolGrid *grid = grids->pdata[0];

      append_table (found, grid);
      mm_symbol_grid_add_margins (grid, grid->margins);
      append_table (found, grid);
      g_assert_cmpstr (found->str, ==, "::* /  / * & ::     / *   /     /  *  /     ");
    }
}

static void
test_further_numbers_are_named (void)
{
  g_autoptr (MmTextSource) source = make_source ("3 3\n1 1\n###\n#.#\n###\n");
  g_autoptr (GPtrArray) grids =
      mm_table_read (source, &(MmTableRules){ .check_size = check_size }, NULL);
  g_autofree char *said = mm_symbol_grid_describe_omission (grids->pdata[0]);

  g_assert_cmpstr (said, ==, "The numbers on line 2 were left out.");
}

static void
test_many_tables_are_read_in_batches (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MmTextSource) source = NULL;
  g_autoptr (GError) error = NULL;
  MmTableRules rules = { .check_size = check_size };
  guint count = 0;

  for (int i = 0; i < 9000; i++)
    g_string_append (text, "*..\n...\n..*\n\n");
  source = make_source (text->str);
  g_assert_null (mm_table_read (source, &rules, &error));
  g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE);

  rules.batch_size = 700;
  do
    {
      g_autoptr (GPtrArray) grids = mm_table_read (source, &rules, NULL);

      for (guint i = 0; i < grids->len; i++, count++)
        g_assert_cmpint (((MmSymbolGrid *) grids->pdata[i])->rows, ==, 3);
    }
  while ((rules.from = source->unread) != NULL);

  g_assert_cmpuint (count, ==, 9000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/table/reads/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_reads);
    }
  g_test_add_func ("/table/written-blanks-can-be-put-back", test_written_blanks_can_be_put_back);
  g_test_add_func ("/table/further-numbers-are-named", test_further_numbers_are_named);
  g_test_add_func ("/table/many-tables-are-read-in-batches", test_many_tables_are_read_in_batches);

  return g_test_run ();
}

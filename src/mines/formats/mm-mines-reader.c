/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the tables of a text into documents. This file handles what surrounds the symbols: the
 * blanks at the edges, the stated size, and which of several tables are boards. */

#include <glib/gi18n.h>

#include "mm-mines-format-private.h"
#include "mm-mines-interpreter.h"
#include "mm-table-reader.h"
#include "mm-text.h"

/* The user chooses among this many boards of a file at most. */
#define MAX_BOARDS 1000

static gboolean
check_size (guint64 rows, guint64 columns, GError **error)
{
  return mm_board_size_check (
      (MmBoardSize){ (int) CLAMP (columns, 1, G_MAXINT), (int) CLAMP (rows, 1, G_MAXINT), 0 },
      error);
}

/* Tells whether @grid has mines and numbers but no symbol for a zero, so that blanks may be zeros.
 */
static gboolean
is_numbered_without_zeros (const MmSymbolGrid *grid)
{
  gsize n_numbers = 0;

  for (int digit = '1'; digit <= '8'; digit++)
    n_numbers += grid->symbols[digit].count;

  return n_numbers > 0 && grid->symbols['*'].count > 0 &&
         n_numbers + grid->symbols['*'].count == (gsize) grid->rows * (gsize) grid->columns;
}

/* Tells whether @list has nothing but digits, flags and blanks, so that only the blanks can be its
 * covered cells. */
static gboolean
lacks_covered_symbol (const MmSymbolList *list)
{
  for (int i = 0; i < list->length; i++)
    if (strchr ("012345678F ", list->codes[i]) == NULL)
      return FALSE;

  return TRUE;
}

/* Tells whether the blank is one of the symbols of @grid, and not just what pads or surrounds it. A
 * board of nothing but mines must have its safe cells around them. */
static gboolean
has_blank_cells (const MmSymbolGrid *grid)
{
  MmSymbolList list = mm_symbol_list_for_grid (grid);
  gboolean has_zeros = grid->symbols['.'].count + grid->symbols['0'].count > 0;
  gsize n_blanks = grid->symbols[MM_SYMBOL_BLANK].count;

  if ((n_blanks > 1 || (grid->odd_row != NULL && !grid->is_padded)) && lacks_covered_symbol (&list))
    return TRUE;

  /* One blank on a board that has another symbol for the purpose is a slip. */
  if (n_blanks > 0)
    return !has_zeros || list.length == 2;

  if (is_numbered_without_zeros (grid))
    return grid->margins.top + grid->margins.bottom > 0;

  return list.length == 1 && !has_zeros && !g_ascii_isalnum (list.codes[0]) &&
         list.codes[0] != '?' && (list.codes[0] == '*' || grid->stated_size.n_numbers < 3);
}

/* The table reader begins a new table at each line of blanks, which may instead be a row. */
static gboolean
is_split_at_blank_rows (const GPtrArray *tables)
{
  gboolean has_blanks = FALSE;

  for (guint i = 0; i < tables->len; i++)
    {
      const MmSymbolGrid *grid = tables->pdata[i];

      if (grid->in_program || (i > 0 && !grid->follows_empty_line))
        return FALSE;
      has_blanks |= has_blank_cells (grid) &&
                    (grid->symbols[MM_SYMBOL_BLANK].count > 0 || grid->odd_row != NULL ||
                     grid->margins.left + grid->margins.right > 0);
    }

  return tables->len > 1 && has_blanks;
}

/* Refuses a `.mine` file at once if it is too large or has no rows. */
static gboolean
check_first_line (const MmTextSource *source, GError **error)
{
  MmBoardSize size;
  const char *first = source->text + strspn (source->text, "\n");
  const char *rest = mm_mines_parse_size_line (first, &size);

  if (rest == NULL)
    return TRUE;

  /* A line as long as the next is a row, which has `x` among its digits. */
  rest += strspn (rest, "\n");
  return strcspn (first, "\n") == strcspn (rest, "\n") ||
         (check_size ((guint64) size.height, (guint64) size.width, error) &&
          (*rest != '\0' || mm_mines_fail_truncated (error)));
}

static GPtrArray *
read_tables (MmTextSource *source, GError **error)
{
  static const MmTableRules rules = { .check_size = check_size,
                                      .batch_size = MAX_BOARDS,
                                      .scan_drawing = mm_board_drawing_scan };
  static const MmTableRules as_one = { .check_size = check_size,
                                       .scan_drawing = mm_board_drawing_scan,
                                       .one_table = TRUE };
  GPtrArray *tables =
      check_first_line (source, error) ? mm_table_read (source, &rules, error) : NULL;

  if (tables == NULL || !is_split_at_blank_rows (tables))
    return tables;

  g_ptr_array_unref (tables);
  return mm_table_read (source, &as_one, error);
}

/* Tells whether the size is written as in a `.mine` file. */
static gboolean
has_position_header (const MmSymbolGrid *grid)
{
  MmBoardSize size;

  return grid->stated_size.n_numbers == 3 &&
         mm_mines_parse_size_line (grid->stated_size.place, &size) != NULL;
}

static gboolean
has_stated_size (const MmSymbolGrid *grid, int rows, int columns)
{
  const guint64 *sides = grid->stated_size.numbers;

  return (sides[0] == (guint64) rows && sides[1] == (guint64) columns) ||
         (sides[0] == (guint64) columns && sides[1] == (guint64) rows);
}

/* Gives back the blank cells at the edges of a board whose safe cells are blank. Editors remove
 * trailing blanks, so a stated size may ask for more than were written. */
static gboolean
restore_margins (MmSymbolGrid *grid, GError **error)
{
  MmTableMargins margins = grid->margins;
  int rows = margins.top + grid->rows + margins.bottom;
  int columns = margins.left + grid->columns + margins.right;

  if (grid->stated_size.n_numbers >= 2 && has_stated_size (grid, grid->rows, grid->columns))
    margins = (MmTableMargins){ 0 };
  else if (grid->stated_size.n_numbers >= 2 && !has_stated_size (grid, rows, columns))
    for (int side = 0; side < 2; side++)
      {
        guint64 width = grid->stated_size.numbers[!side];

        if (grid->stated_size.numbers[side] == (guint64) rows && width > (guint64) columns &&
            width <= MM_BOARD_MAX_SIDE)
          margins.right += (int) width - columns;
      }

  if (!check_size ((guint64) rows, (guint64) columns, error))
    return FALSE;

  /* The blanks that pad short rows and the margins are cells from here on. */
  mm_symbol_grid_add_margins (grid, margins);
  grid->symbols[MM_SYMBOL_BLANK].count = 0;
  for (gsize i = 0; i < (gsize) grid->rows * (gsize) grid->columns; i++)
    grid->symbols[MM_SYMBOL_BLANK].count += grid->cells[i] == MM_SYMBOL_BLANK;

  return TRUE;
}

static gboolean
check_stated_size (MmSymbolGrid *grid, GError **error)
{
  const MmTableSize *size = &grid->stated_size;

  if (size->n_numbers < 2 || has_stated_size (grid, grid->rows, grid->columns))
    return TRUE;

  return mm_text_source_fail (
      grid->source, size->place, error,
      _("This line gives the size %d × %d, but the board below it is %d wide and %d high."),
      (int) MIN (size->numbers[0], G_MAXINT), (int) MIN (size->numbers[1], G_MAXINT), grid->columns,
      grid->rows);
}

/* Tells prose and other data from a board: apart from its two commonest symbols, most of a board
 * is written in symbols that Minesweeper has a use for. */
static gboolean
resembles_board (const MmMinesSymbols *symbols)
{
  const MmSymbolGrid *grid = symbols->grid;
  gsize n_unknown = symbols->n_cells[MM_SYMBOL_KIND_UNKNOWN];
  gsize n_cells = 0;

  if (grid->stated_size.n_numbers == 3)
    return TRUE;

  for (int i = 0; i < symbols->list.length; i++)
    {
      guint8 code = symbols->list.codes[i];

      n_cells += mm_mines_symbols_count (symbols, code);
      if (i < 2 && grid->rows > 1 && symbols->list.length > 1 &&
          symbols->kinds[code] == MM_SYMBOL_KIND_UNKNOWN)
        n_unknown -= mm_mines_symbols_count (symbols, code);
    }

  return n_cells > 0 && 4 * n_unknown <= n_cells;
}

static void
note_what_was_left_out (const MmMinesSymbols *symbols, guint n_tables, MmMinesDocument *document)
{
  const MmSymbolGrid *grid = symbols->grid;
  guint64 number = grid->stated_size.numbers[0];

  document->left_out = mm_symbol_grid_describe_omission (grid);
  if (document->left_out == NULL && grid->stated_size.n_numbers == 1 &&
      number != (guint64) grid->rows && number != n_tables &&
      (document->layout == NULL || number != (guint64) document->layout->size.mines))
    document->left_out = g_strdup_printf (
        _("The number on line %zu was left out, as it is not the number of rows."),
        mm_text_source_get_line (grid->source, grid->stated_size.place));
}

static gboolean
check_mine_count (MmMinesSymbols *symbols, const MmMinesReadOptions *options, GError **error)
{
  const MmSymbolGrid *grid = symbols->grid;

  if (options->has_mine_count)
    symbols->mine_count = options->mine_count;
  else if (grid->stated_size.n_numbers == 3)
    symbols->mine_count = (int) MIN (grid->stated_size.numbers[2], G_MAXINT);

  return mm_board_size_check (
      (MmBoardSize){ grid->columns, grid->rows, MAX (symbols->mine_count, 0) }, error);
}

/* Rates a table whose rows cannot be trusted by its symbols alone. */
static void
rate_damaged (const MmMinesSymbols *symbols, MmMinesDocument *document)
{
  gsize n_mines = symbols->n_cells[MM_SYMBOL_KIND_MINE];
  gsize n_others = symbols->n_cells[MM_SYMBOL_KIND_EMPTY] + symbols->n_cells[MM_SYMBOL_KIND_NUMBER];
  gboolean is_usual =
      mm_mines_symbols_count (symbols, '*') > 0 && 2 * n_mines <= n_others &&
      symbols->n_cells[MM_SYMBOL_KIND_FILLED] + symbols->n_cells[MM_SYMBOL_KIND_UNKNOWN] == 0;

  if (is_usual)
    document->likelihood = MAX (document->likelihood, MM_MINES_LIKELY);
  else if (symbols->list.length <= 2 || symbols->n_cells[MM_SYMBOL_KIND_COVERED] > 1)
    document->likelihood = MAX (document->likelihood, MM_MINES_POSSIBLE);
}

static void
describe_blanks (const MmSymbolGrid *grid, gboolean has_blanks, MmMinesDocument *document)
{
  if (has_blanks && grid->stated_size.n_numbers < 2)
    mm_text_append (
        &document->guesses,
        grid->is_padded
            ? _("Blanks were taken for cells and added to the short rows, which makes the board %d × %d.")
            : _("Blanks were taken for cells, which makes the board %d × %d."),
        grid->columns, grid->rows);
  else if (grid->stated_size.n_numbers < 2 && grid->margins.left + grid->margins.right > 0 &&
           is_numbered_without_zeros (grid))
    mm_text_append (&document->guesses, _("The blanks beside the rows were left out."));
  else if (has_blanks && grid->is_padded)
    mm_text_append (&document->guesses, _("Blanks were added to the short rows."));
}

/* Returns NULL if @grid is nothing like a board. */
static MmMinesDocument *
read_document (MmSymbolGrid *grid, guint n_tables, const MmMinesReadOptions *options)
{
  g_autoptr (MmMinesDocument) document = g_new0 (MmMinesDocument, 1);
  g_autoptr (GError) incomplete = NULL;
  GError **error = &document->error;
  gboolean has_blanks = grid->error == NULL && has_blank_cells (grid);
  gboolean is_sound;
  MmMinesSymbols symbols;

  document->name = g_strdup (grid->name);
  document->states_mine_count = grid->stated_size.n_numbers == 3;
  if (grid->rows > 0)
    document->line = document->states_mine_count
                         ? mm_text_source_get_line (grid->source, grid->stated_size.place)
                         : mm_symbol_grid_get_line (grid, 0);
  if (has_position_header (grid))
    document->likelihood = MM_MINES_CERTAIN;

  /* A table that its program changes is still interpreted, to learn whether it is a board. */
  mm_symbol_grid_check_complete (grid, &incomplete);
  is_sound = grid->error == NULL &&
             (has_blanks ? restore_margins (grid, error) : mm_symbol_grid_check_rows (grid, error));
  is_sound &= mm_mines_symbols_init (&symbols, grid, options, is_sound ? error : NULL);
  if (!resembles_board (&symbols))
    return NULL;

  document->alphabet = mm_symbol_list_dup_names (&symbols.list, grid);
  if (!is_sound || !check_stated_size (grid, error) || !check_mine_count (&symbols, options, error))
    rate_damaged (&symbols, document);
  else if (mm_mines_interpret (&symbols, document, error))
    {
      note_what_was_left_out (&symbols, n_tables, document);
      describe_blanks (grid, has_blanks, document);
    }

  if (incomplete != NULL)
    {
      g_clear_pointer (&document->layout, mm_layout_unref);
      g_clear_pointer (&document->position, mm_position_free);
      g_clear_error (error);
      g_propagate_error (error, g_steal_pointer (&incomplete));
    }

  return g_steal_pointer (&document);
}

/* Two tables that only an empty line parts may be two boards, or one with a slip in it. They are
 * taken for two if their widths differ, their heights are equal, or each has a start. */
static gboolean
may_be_one_board (const MmSymbolGrid *first, const MmSymbolGrid *second)
{
  return second->follows_empty_line && first->stated_size.n_numbers < 2 &&
         first->columns == second->columns && first->rows != second->rows &&
         (first->symbols['o'].count == 0 || second->symbols['o'].count == 0);
}

/* A program has tables for other purposes too, such as the eight directions, so its likeliest board
 * comes first, and a board before the player's view of it. */
static int
rank_in_program (const MmMinesDocument *document)
{
  gboolean is_damaged = document->error != NULL && document->error->code != MM_READ_ERROR_COMPUTED;

  if (is_damaged && document->likelihood < MM_MINES_LIKELY)
    return 0;
  if (document->layout != NULL && document->layout->size.mines == 0)
    return 1;

  return 2 + 2 * (int) document->likelihood + (document->position == NULL);
}

static int
compare_in_program (gconstpointer a, gconstpointer b)
{
  return rank_in_program (*(MmMinesDocument *const *) b) -
         rank_in_program (*(MmMinesDocument *const *) a);
}

static void
sort_program (GPtrArray *documents)
{
  g_ptr_array_sort (documents, compare_in_program);
  while (documents->len > 1 && rank_in_program (documents->pdata[0]) > 0 &&
         rank_in_program (documents->pdata[documents->len - 1]) == 0)
    g_ptr_array_remove_index (documents, documents->len - 1);
}

/* Names several documents so that each can be asked for: by title or variable, else by number. */
static void
give_names (GPtrArray *documents)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < documents->len; i++)
    {
      MmMinesDocument *document = documents->pdata[i];

      for (guint n = i + 1; document->name == NULL || g_hash_table_contains (used, document->name);
           n++)
        {
          g_free (document->name);
          document->name = g_strdup_printf ("%u", n);
        }
      g_hash_table_add (used, document->name);
    }
}

static void
note_unread_boards (MmMinesDocument *document, MmTextSource *source)
{
  g_autofree char *sentence =
      g_strdup_printf (_("The further boards, from line %zu on, were left out."),
                       mm_text_source_get_line (source, source->unread));

  mm_text_prepend (&document->left_out, sentence);
}

GPtrArray *
mm_mines_read_source (MmTextSource *source, const MmMinesReadOptions *options, GError **error)
{
  static const MmMinesReadOptions none = { NULL };
  g_autoptr (GPtrArray) documents = mm_mines_documents_new ();
  g_autoptr (GPtrArray) tables = read_tables (source, error);
  const MmSymbolGrid *previous = NULL;

  if (tables == NULL)
    return NULL;

  for (guint i = 0; i < tables->len; i++)
    {
      MmMinesDocument *document =
          read_document (tables->pdata[i], tables->len, options != NULL ? options : &none);

      if (document == NULL)
        continue;

      if (previous != NULL)
        ((MmMinesDocument *) documents->pdata[documents->len - 1])->may_continue =
            may_be_one_board (previous, tables->pdata[i]);
      previous = tables->pdata[i];
      g_ptr_array_add (documents, document);
    }

  if (previous == NULL)
    {
      mm_mines_fail_unrecognized (error);
      return NULL;
    }

  if (previous->in_program)
    sort_program (documents);
  if (source->unread != NULL)
    note_unread_boards (documents->pdata[0], source);
  give_names (documents);

  return g_steal_pointer (&documents);
}

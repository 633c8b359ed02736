/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A table of symbols is one of three things, which are tried in this order: mines with their
 * numbers, which must all agree; a plain board of one symbol for the mines and one for the safe
 * cells; or a position, which mm-position-interpreter.c reads. */

#include "mm-mines-interpreter.h"

#include <glib/gi18n.h>

#include "mm-mines-format-private.h"
#include "mm-text.h"

/* Fewer numbers than this agree with their mines too easily to prove anything. */
#define CONVINCING_NUMBERS 4

/* How the numbers of a table compare with its mines. */
typedef struct
{
  gsize n_wrong;
  gsize n_wrong_blanks; /* the cells among those that are not written as digits */
  MmCell first_wrong;
} Agreement;

static gboolean
has_count (const MmMinesSymbols *symbols)
{
  return symbols->mine_count != MM_MINES_UNKNOWN_COUNT;
}

static gsize
count_cells (const MmMinesSymbols *symbols)
{
  return (gsize) symbols->grid->rows * (gsize) symbols->grid->columns;
}

/* Counts the flags and the cells that can only be covered ones. */
static gsize
count_marks (const MmMinesSymbols *symbols)
{
  return symbols->n_cells[MM_SYMBOL_KIND_FLAG] + symbols->n_cells[MM_SYMBOL_KIND_COVERED];
}

static gboolean
has_only_digits (const MmMinesSymbols *symbols)
{
  return symbols->n_cells[MM_SYMBOL_KIND_NUMBER] + mm_mines_symbols_count (symbols, '0') ==
             count_cells (symbols) &&
         symbols->given_mine == 0;
}

static gboolean
make_board (const MmMinesSymbols *symbols, MmCell start, MmMinesDocument *document, GError **error)
{
  const MmSymbolGrid *grid = symbols->grid;
  int n_mines = (int) mm_mines_symbols_count_role (symbols, MM_ROLE_MINE);
  g_autofree guint8 *mines = NULL;

  if (has_count (symbols) && n_mines != symbols->mine_count)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         ngettext ("The board holds %d mine, but %d were announced.",
                                   "The board holds %d mines, but %d were announced.",
                                   (gulong) n_mines),
                         n_mines, symbols->mine_count);

  mines = g_malloc (count_cells (symbols));
  for (gsize i = 0; i < count_cells (symbols); i++)
    mines[i] = symbols->roles[grid->cells[i]] == MM_ROLE_MINE;

  document->format = &mm_mines_format_text;
  document->layout = mm_layout_new_checked (grid->columns, grid->rows, mines, start, error);
  return document->layout != NULL;
}

/* Makes the likeliest symbol the mine and all others but the digits zeros. Returns the mine, or 0
 * if the table cannot be a board with numbers. */
static guint8
assign_numbered (MmMinesSymbols *symbols)
{
  guint8 mine;

  if (symbols->n_cells[MM_SYMBOL_KIND_NUMBER] == 0 || count_marks (symbols) > 0)
    return 0;

  mm_mines_symbols_reset_roles (symbols, 0);
  mine = mm_mines_symbols_find_role (symbols, MM_ROLE_MINE);

  for (int i = 0; i < symbols->list.length; i++)
    {
      guint8 code = symbols->list.codes[i];

      if (symbols->kinds[code] != MM_SYMBOL_KIND_FILLED &&
          symbols->kinds[code] != MM_SYMBOL_KIND_UNKNOWN)
        continue;
      if (mine != 0)
        return 0;

      mine = code;
      symbols->roles[mine] = MM_ROLE_MINE;
    }

  return mine;
}

static Agreement
compare_numbers (const MmMinesSymbols *symbols)
{
  Agreement agreement = { 0 };

  for (int y = 0; y < symbols->grid->rows; y++)
    for (int x = 0; x < symbols->grid->columns; x++)
      {
        guint8 code = mm_symbol_grid_get (symbols->grid, y, x);
        guint8 role = symbols->roles[code];

        if (role == MM_ROLE_MINE || role == mm_mines_symbols_count_around (symbols, x, y))
          continue;

        if (agreement.n_wrong++ == 0)
          agreement.first_wrong = (MmCell){ x, y };
        agreement.n_wrong_blanks += !g_ascii_isdigit (code);
      }

  return agreement;
}

static gboolean
fail_wrong_number (const MmMinesSymbols *symbols, MmCell cell, GError **error)
{
  g_autofree char *shown =
      mm_mines_symbols_quote (symbols, mm_symbol_grid_get (symbols->grid, cell.y, cell.x));
  int mines = mm_mines_symbols_count_around (symbols, cell.x, cell.y);

  return mm_read_fail (
      error, MM_READ_ERROR_SYMBOL,
      /* Translators: %s is a digit in quotation marks, or "a blank". */
      ngettext ("Line %zu: The cell in column %d, row %d holds %s, but it touches %d mine.",
                "Line %zu: The cell in column %d, row %d holds %s, but it touches %d mines.",
                (gulong) mines),
      mm_symbol_grid_get_line (symbols->grid, cell.y), cell.x + 1, cell.y + 1, shown, mines);
}

/* Solvers often write -1, 9 or `*` for a covered cell. Taken for mines, those contradict many of
 * the numbers, whereas a slip in a board contradicts one or two. */
static gboolean
are_mines_covered_cells (const MmMinesSymbols *symbols, Agreement agreement)
{
  MmMinesSymbols trial = *symbols;

  return symbols->given_mine == 0 && agreement.n_wrong > 2 &&
         2 * agreement.n_wrong > symbols->n_cells[MM_SYMBOL_KIND_NUMBER] &&
         mm_mines_could_be_position (&trial);
}

/* Tells whether a table whose numbers do not all agree with @mine was still meant as a board. */
static gboolean
is_miscounted_board (const MmMinesSymbols *symbols, guint8 mine, Agreement agreement)
{
  gsize n_numbers = symbols->n_cells[MM_SYMBOL_KIND_NUMBER];

  if (symbols->given_mine != 0)
    return symbols->list.length > 2;
  if (has_count (symbols) &&
      (gsize) symbols->mine_count != mm_mines_symbols_count_role (symbols, MM_ROLE_MINE))
    return FALSE;

  /* Many dots beside the mines are covered cells beside flags, or the safe cells of a plain board.
   */
  return symbols->kinds[mine] == MM_SYMBOL_KIND_MINE && n_numbers > 1 &&
         (agreement.n_wrong_blanks == 0 ||
          (agreement.n_wrong == 1 && mm_mines_symbols_count (symbols, '0') == 0));
}

/* Returns the symbol of the cell to start from, or 0. Only the program's own notation has one. */
static guint8
find_start_symbol (const MmMinesSymbols *symbols)
{
  gsize n_starts = mm_mines_symbols_count (symbols, 'o') + mm_mines_symbols_count (symbols, 'O');
  gsize n_mines = mm_mines_symbols_count (symbols, '*');
  gsize n_safe = mm_mines_symbols_count (symbols, '.');
  guint8 start = mm_mines_symbols_count (symbols, 'o') > 0 ? 'o' : 'O';

  if (n_starts == 0 || start == symbols->given_mine)
    return 0;

  return (n_mines > 0 && n_safe > 0) ||
                 (n_starts == 1 && n_mines + n_safe + 1 == count_cells (symbols))
             ? start
             : 0;
}

static gboolean
find_start (const MmMinesSymbols *symbols, guint8 code, MmCell *start, GError **error)
{
  const MmSymbolGrid *grid = symbols->grid;
  int index = (int) ((guint8 *) memchr (grid->cells, code, count_cells (symbols)) - grid->cells);

  if (mm_mines_symbols_count (symbols, code) > 1)
    return mm_text_source_fail (grid->source, grid->symbols[code].places[1], error,
                                _("The board has more than one start, “o”."));

  *start = (MmCell){ index % grid->columns, index / grid->columns };
  return TRUE;
}

/* Tells which of the two symbols of a plain board is the mine: the one whose count was stated, else
 * the one that convention prefers, else the rarer. */
static gboolean
is_rarer_the_mine (const MmMinesSymbols *symbols, guint8 commoner, guint8 rarer)
{
  gsize many = mm_mines_symbols_count (symbols, commoner);
  gsize few = mm_mines_symbols_count (symbols, rarer);
  gsize stated = (gsize) symbols->mine_count;

  if (symbols->kinds[commoner] == MM_SYMBOL_KIND_MINE)
    return FALSE;
  if (symbols->kinds[rarer] == MM_SYMBOL_KIND_MINE)
    return TRUE;
  if (has_count (symbols) && many != few && (many == stated || few == stated))
    return few == stated;

  /* No board that can be played is two thirds mines. */
  return symbols->kinds[rarer] != MM_SYMBOL_KIND_EMPTY ||
         symbols->kinds[commoner] == MM_SYMBOL_KIND_EMPTY || (many >= 2 * few && many + few >= 16);
}

/* Finds the symbols of the mines and of the safe cells. Either may be 0. */
static void
choose_plain_symbols (const MmMinesSymbols *symbols, guint8 start, guint8 *mine, guint8 *safe)
{
  guint8 pair[2] = { 0, 0 };
  gboolean second_is_mine;

  for (int i = 0; i < symbols->list.length; i++)
    {
      guint8 code = symbols->list.codes[i];

      if (code == start)
        continue;
      if (pair[0] == 0)
        pair[0] = code;
      else if (pair[1] == 0 || (symbols->kinds[code] == MM_SYMBOL_KIND_MINE &&
                                symbols->kinds[pair[0]] != MM_SYMBOL_KIND_MINE &&
                                symbols->kinds[pair[1]] != MM_SYMBOL_KIND_MINE))
        pair[1] = code;
    }

  second_is_mine = pair[1] == 0 ? symbols->kinds[pair[0]] != MM_SYMBOL_KIND_MINE
                                : is_rarer_the_mine (symbols, pair[0], pair[1]);
  *mine = pair[second_is_mine];
  *safe = pair[!second_is_mine];
}

static void
rate_plain_board (const MmMinesSymbols *symbols,
                  guint8 mine,
                  guint8 start,
                  gsize n_strays,
                  MmMinesDocument *document)
{
  gboolean is_sparse = 3 * mm_mines_symbols_count (symbols, mine) <= count_cells (symbols);
  gboolean is_usual = mine == 0 || symbols->kinds[mine] == MM_SYMBOL_KIND_MINE;

  /* Two further symbols are the start and the exit of a maze. */
  if (n_strays <= 1)
    document->likelihood =
        MAX (document->likelihood, (is_usual && is_sparse) || (start != 0 && n_strays == 0)
                                       ? MM_MINES_LIKELY
                                       : MM_MINES_POSSIBLE);
}

static gboolean
read_plain_board (MmMinesSymbols *symbols, MmMinesDocument *document, GError **error)
{
  guint8 start_symbol = find_start_symbol (symbols);
  MmCell start = MM_NO_CELL;
  gsize n_strays = 0;
  guint8 stray = 0;
  guint8 mine;
  guint8 safe;

  choose_plain_symbols (symbols, start_symbol, &mine, &safe);
  for (int i = 0; i < symbols->list.length; i++)
    {
      guint8 code = symbols->list.codes[i];

      symbols->roles[code] = code == mine ? MM_ROLE_MINE : MM_ROLE_SAFE;
      if (code != mine && code != safe && code != start_symbol)
        {
          n_strays += mm_mines_symbols_count (symbols, code);
          stray = code;
        }
    }

  rate_plain_board (symbols, mine, start_symbol, n_strays, document);
  document->mine = mm_symbol_grid_dup_name (symbols->grid, mine);
  if (stray != 0 && symbols->given_mine == 0)
    return mm_mines_symbols_fail_stray (symbols, stray, error);
  if (start_symbol != 0 && !find_start (symbols, start_symbol, &start, error))
    return FALSE;

  if (symbols->given_mine == 0 && mine != 0 && safe != 0 &&
      (symbols->kinds[mine] != MM_SYMBOL_KIND_MINE || symbols->kinds[safe] != MM_SYMBOL_KIND_EMPTY))
    {
      g_autofree char *quoted_mine = mm_mines_symbols_quote (symbols, mine);
      g_autofree char *quoted_safe = mm_mines_symbols_quote (symbols, safe);

      /* Translators: each %s is a symbol in quotation marks, or "a blank". */
      mm_text_append (&document->guesses, _("Read %s as a mine and %s as a safe cell."),
                      quoted_mine, quoted_safe);
    }

  return make_board (symbols, start, document, error);
}

/* Tells whether there are two symbols, and as many cells of one as there are said to be mines. */
static gboolean
matches_count (const MmMinesSymbols *symbols)
{
  gsize stated = (gsize) symbols->mine_count;

  return symbols->list.length == 2 &&
         (mm_mines_symbols_count (symbols, symbols->list.codes[0]) == stated ||
          mm_mines_symbols_count (symbols, symbols->list.codes[1]) == stated);
}

/* Tells a plain board, even one with a stray symbol, from a position. */
static gboolean
is_plain_board (MmMinesSymbols *symbols)
{
  gsize n_numbers = symbols->n_cells[MM_SYMBOL_KIND_NUMBER];
  gsize n_mines = symbols->n_cells[MM_SYMBOL_KIND_MINE];
  gsize n_marks = count_marks (symbols);
  gboolean has_only_ones = n_numbers == mm_mines_symbols_count (symbols, '1');

  if (symbols->given_mine != 0)
    return n_marks == 0 || n_numbers == 0;
  if (has_count (symbols))
    return n_marks == 0 && ((n_numbers == 0 && n_mines > 0 && symbols->list.length > 1) ||
                            (matches_count (symbols) &&
                             (n_numbers == 0 || (has_only_digits (symbols) && has_only_ones &&
                                                 mm_mines_symbols_count (symbols, '1') ==
                                                     (gsize) symbols->mine_count))));
  if (has_only_digits (symbols) || (n_mines > 0 && n_numbers + n_marks <= 1))
    return TRUE;
  if (n_numbers == 0)
    return n_marks == 0 || (n_marks == 1 && symbols->list.length > 2);
  if (!has_only_ones || n_marks > 1)
    return FALSE;

  /* The ones are the mines, unless they make sense as numbers. */
  return (symbols->list.length == 2 && mm_mines_symbols_count (symbols, '.') > 0) ||
         !mm_mines_could_be_position (symbols);
}

gboolean
mm_mines_interpret (MmMinesSymbols *symbols, MmMinesDocument *document, GError **error)
{
  gsize n_numbers = symbols->n_cells[MM_SYMBOL_KIND_NUMBER];
  guint8 mine = assign_numbered (symbols);
  Agreement agreement = mine != 0 ? compare_numbers (symbols) : (Agreement){ 0 };
  gboolean is_usual = symbols->kinds[mine] == MM_SYMBOL_KIND_MINE;

  if (mine != 0 && agreement.n_wrong == 0 &&
      (is_usual || !has_count (symbols) ||
       (gsize) symbols->mine_count == mm_mines_symbols_count (symbols, mine)))
    {
      g_autofree char *quoted = mm_mines_symbols_quote (symbols, mine);

      document->likelihood =
          MAX (document->likelihood,
               n_numbers >= CONVINCING_NUMBERS ? MM_MINES_CERTAIN : MM_MINES_LIKELY);
      document->mine = mm_symbol_grid_dup_name (symbols->grid, mine);
      if (!is_usual)
        /* Translators: %s is a symbol in quotation marks. */
        mm_text_append (&document->guesses, _("Read %s as a mine, not as a covered cell."),
                        quoted);

      return make_board (symbols, MM_NO_CELL, document, error);
    }

  if (mine != 0 && is_miscounted_board (symbols, mine, agreement) &&
      !are_mines_covered_cells (symbols, agreement))
    {
      if (4 * agreement.n_wrong <= n_numbers)
        document->likelihood = MAX (document->likelihood, MM_MINES_LIKELY);
      document->mine = mm_symbol_grid_dup_name (symbols->grid, mine);
      return fail_wrong_number (symbols, agreement.first_wrong, error);
    }

  if (symbols->given_covered == 0 && is_plain_board (symbols))
    return read_plain_board (symbols, document, error);

  return mm_mines_interpret_position (symbols, document, error);
}

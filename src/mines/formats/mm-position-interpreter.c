/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In a position the digits are open cells, and every other symbol is a flag, a covered cell or an
 * open zero. The game opens all the neighbours of a zero, so a symbol is taken for a zero only if
 * none of its cells touches a covered one. */

#include "mm-mines-interpreter.h"

#include <glib/gi18n.h>

#include "mm-mines-format-private.h"
#include "mm-text.h"

/* With fewer numbers than this, they may be the markers of a maze. */
#define CONVINCING_NUMBERS 4

/* Finds the first number that has too few covered cells and flags around it. With @strict_zeros, a
 * zero that has any is found too. Returns FALSE if there is none. */
static gboolean
find_misfit (const MmMinesSymbols *symbols, gboolean strict_zeros, MmCell *cell)
{
  for (int y = 0; y < symbols->grid->rows; y++)
    for (int x = 0; x < symbols->grid->columns; x++)
      {
        guint8 role = symbols->roles[mm_symbol_grid_get (symbols->grid, y, x)];
        int around = role <= 8 ? mm_mines_symbols_count_around (symbols, x, y) : role;

        if (around < role || (strict_zeros && role == 0 && around > 0))
          {
            *cell = (MmCell){ x, y };
            return TRUE;
          }
      }

  return FALSE;
}

static gboolean
numbers_fit (const MmMinesSymbols *symbols)
{
  MmCell cell;

  return !find_misfit (symbols, TRUE, &cell);
}

/* Makes @code the symbol of the open zeros if the table bears that out. */
static gboolean
try_zero (MmMinesSymbols *symbols, guint8 code)
{
  gsize hidden;

  symbols->roles[code] = 0;
  hidden = mm_mines_symbols_count_role (symbols, MM_ROLE_COVERED) +
           mm_mines_symbols_count_role (symbols, MM_ROLE_MINE);
  if (hidden >= (gsize) MAX (symbols->mine_count, 1) && numbers_fit (symbols))
    return TRUE;

  symbols->roles[code] = MM_ROLE_COVERED;
  return FALSE;
}

static void
assign_zero (MmMinesSymbols *symbols)
{
  static const MmSymbolKind kinds[] = { MM_SYMBOL_KIND_EMPTY, MM_SYMBOL_KIND_UNKNOWN,
                                        MM_SYMBOL_KIND_FILLED };
  gboolean has_zeros = mm_mines_symbols_count (symbols, '0') > 0;

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (int i = 0; i < symbols->list.length; i++)
      {
        guint8 code = symbols->list.codes[i];

        if (symbols->kinds[code] != kinds[k] || symbols->roles[code] != MM_ROLE_COVERED)
          continue;

        if (symbols->given_covered != 0 && kinds[k] == MM_SYMBOL_KIND_EMPTY)
          symbols->roles[code] = 0;
        else if (!has_zeros && symbols->given_covered == 0 &&
                 (k == 0 || mm_mines_symbols_count (symbols, code) > 1) && try_zero (symbols, code))
          return;
      }
}

static void
assign_roles (MmMinesSymbols *symbols)
{
  mm_mines_symbols_reset_roles (symbols, MM_ROLE_COVERED);

  /* JSMinesweeper has two more letters for a flag. */
  if (mm_mines_symbols_count (symbols, 'H') > 0)
    for (const char *letter = "OI"; *letter != '\0'; letter++)
      if ((guint8) *letter != symbols->given_covered)
        symbols->roles[(guint8) *letter] = MM_ROLE_MINE;

  assign_zero (symbols);

  /* If nothing else is covered, the symbol that looks like a mine is. */
  if (symbols->given_mine == 0 && mm_mines_symbols_find_role (symbols, MM_ROLE_COVERED) == 0)
    for (int i = 0; i < symbols->list.length; i++)
      if (symbols->kinds[symbols->list.codes[i]] == MM_SYMBOL_KIND_MINE)
        symbols->roles[symbols->list.codes[i]] = MM_ROLE_COVERED;
}

/* Returns a symbol that is covered only for want of another meaning, or 0. */
static guint8
find_stray (const MmMinesSymbols *symbols)
{
  guint8 usual = mm_mines_symbols_find_role (symbols, MM_ROLE_COVERED);

  for (int i = symbols->list.length - 1; i >= 0; i--)
    {
      guint8 code = symbols->list.codes[i];
      MmSymbolKind kind = symbols->kinds[code];
      gboolean is_alone = mm_mines_symbols_count (symbols, code) == 1;

      if (symbols->roles[code] != MM_ROLE_COVERED || kind == MM_SYMBOL_KIND_COVERED ||
          kind == MM_SYMBOL_KIND_MINE)
        continue;

      if (code == usual && symbols->n_cells[MM_SYMBOL_KIND_COVERED] == 0
              ? is_alone && symbols->n_cells[MM_SYMBOL_KIND_MINE] > 0
              : kind == MM_SYMBOL_KIND_UNKNOWN || (is_alone && g_ascii_isalpha (code)))
        return code;
    }

  return 0;
}

/* Tells whether a symbol has @role although neither the conventions nor the user give it that. */
static gboolean
is_guessed (const MmMinesSymbols *symbols, guint8 role, MmSymbolKind usual_kind)
{
  for (int i = 0; i < symbols->list.length; i++)
    {
      guint8 code = symbols->list.codes[i];

      if (symbols->roles[code] == role && symbols->kinds[code] != usual_kind &&
          code != symbols->given_mine)
        return TRUE;
    }

  return FALSE;
}

static void
describe (const MmMinesSymbols *symbols, MmMinesDocument *document)
{
  g_autofree char *covered = mm_mines_symbols_list_role (symbols, MM_ROLE_COVERED);
  g_autofree char *flags = mm_mines_symbols_list_role (symbols, MM_ROLE_MINE);
  g_autofree char *zeros = mm_mines_symbols_list_role (symbols, 0);

  if (covered != NULL &&
      (zeros != NULL || is_guessed (symbols, MM_ROLE_COVERED, MM_SYMBOL_KIND_COVERED)))
    /* Translators: %s is one symbol or several, in quotation marks, or "a blank". */
    mm_text_append (&document->guesses, _("Read %s as a covered cell."), covered);
  if (zeros != NULL)
    /* Translators: %s is one symbol or several, in quotation marks, or "a blank". */
    mm_text_append (&document->guesses, _("Read %s as an open cell that touches no mine."), zeros);
  if (is_guessed (symbols, MM_ROLE_MINE, MM_SYMBOL_KIND_FLAG))
    /* Translators: %s is one symbol or several, in quotation marks. */
    mm_text_append (&document->guesses, _("Read %s as a flag."), flags);
}

static gboolean
fail_misfit (const MmMinesSymbols *symbols, MmCell cell, GError **error)
{
  return mm_read_fail (
      error, MM_READ_ERROR_SYMBOL,
      _("Line %zu: The %c in column %d, row %d has too few mines or covered cells around it."),
      mm_symbol_grid_get_line (symbols->grid, cell.y),
      mm_symbol_grid_get (symbols->grid, cell.y, cell.x), cell.x + 1, cell.y + 1);
}

/* Raises the likelihood of a position whose numbers fit. The floor and the walls of a maze would
 * both be taken for covered cells, so one symbol alone must be. */
static void
rate (const MmMinesSymbols *symbols, gboolean has_stray, MmMinesDocument *document)
{
  guint8 covered = mm_mines_symbols_find_role (symbols, MM_ROLE_COVERED);
  gsize n_others = mm_mines_symbols_count_role (symbols, MM_ROLE_COVERED) -
                   mm_mines_symbols_count (symbols, covered);
  MmMinesLikelihood likelihood = MM_MINES_POSSIBLE;

  if (symbols->n_cells[MM_SYMBOL_KIND_NUMBER] >= CONVINCING_NUMBERS &&
      n_others <= (gsize) has_stray)
    likelihood = MM_MINES_CERTAIN;
  else if (n_others == 0 && symbols->kinds[covered] == MM_SYMBOL_KIND_COVERED)
    likelihood = MM_MINES_LIKELY;
  else if (has_stray || symbols->n_cells[MM_SYMBOL_KIND_NUMBER] < CONVINCING_NUMBERS)
    likelihood = MM_MINES_UNLIKELY;

  document->likelihood = MAX (document->likelihood, likelihood);
}

gboolean
mm_mines_could_be_position (MmMinesSymbols *symbols)
{
  assign_roles (symbols);
  return numbers_fit (symbols);
}

gboolean
mm_mines_interpret_position (MmMinesSymbols *symbols, MmMinesDocument *document, GError **error)
{
  const MmSymbolGrid *grid = symbols->grid;
  guint8 covered;
  guint8 stray;
  MmCell cell;

  assign_roles (symbols);
  covered = symbols->given_covered != 0 ? symbols->given_covered
                                        : mm_mines_symbols_find_role (symbols, MM_ROLE_COVERED);
  stray = symbols->given_covered == 0 ? find_stray (symbols) : 0;
  document->covered = mm_symbol_grid_dup_name (grid, covered);
  document->mine =
      mm_symbol_grid_dup_name (grid, mm_mines_symbols_find_role (symbols, MM_ROLE_MINE));

  if (document->likelihood < MM_MINES_CERTAIN &&
      (stray != 0 ? !find_misfit (symbols, FALSE, &cell) : numbers_fit (symbols)))
    rate (symbols, stray != 0, document);
  if (stray != 0)
    return mm_mines_symbols_fail_stray (symbols, stray, error);

  /* The solver reports a position that contradicts itself, unless a guess may be to blame. */
  if (!document->states_mine_count && symbols->n_cells[MM_SYMBOL_KIND_COVERED] == 0 &&
      find_misfit (symbols, FALSE, &cell))
    return fail_misfit (symbols, cell, error);

  describe (symbols, document);
  document->format = &mm_mines_format_mine;
  document->position = mm_position_new (grid->columns, grid->rows, 0);
  document->position->mine_count = symbols->mine_count;
  for (int i = 0; i < mm_position_get_size (document->position); i++)
    document->position->cells[i] = symbols->roles[grid->cells[i]];

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-python-changes.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_CHANGES_A_STATEMENT 8

typedef struct
{
  int row;
  int column;
} Cell;

typedef struct
{
  MmSymbolGrid *table;
  Cell cell;
  MmToken value;
  const char *place;
} Change;

/* Reads a whole number, which counts from the end of @size if it is negative. */
static gboolean
take_index (const MmPythonScope *scope, MmToken *token, int size, int *index)
{
  MmToken value;
  char *end;
  gint64 number;

  mm_token_next (token);
  value = mm_python_resolve (scope, token);
  mm_token_next (token);
  if (value.kind != MM_TOKEN_NUMBER)
    return FALSE;

  number = g_ascii_strtoll (value.text, &end, 10);
  *index = (int) CLAMP (number < 0 ? number + size : number, -1, size);
  return end == value.end;
}

static MmSymbolGrid *
find_variable (const MmPythonScope *scope, const MmToken *token)
{
  g_autofree char *name = NULL;

  if (token->kind != MM_TOKEN_NAME || *mm_token_first (token->end).text != '[')
    return NULL;

  name = mm_python_dup_name (scope, token);
  return name != NULL ? g_hash_table_lookup (scope->variables, name) : NULL;
}

/* Reads the "[1][2]" or "[1, 2]" after the name @token, and moves past it. */
static gboolean
take_cell (const MmPythonScope *scope, MmToken *token, const MmSymbolGrid *grid, Cell *cell)
{
  mm_token_next (token);
  if (!take_index (scope, token, grid->rows, &cell->row))
    return FALSE;

  if (*token->text == ']')
    mm_token_next (token);
  if ((*token->text != '[' && *token->text != ',') ||
      !take_index (scope, token, grid->columns, &cell->column) || *token->text != ']')
    return FALSE;

  mm_token_next (token);
  return TRUE;
}

static gboolean
is_assignment (MmToken token)
{
  for (; !mm_token_ends_statement (&token); mm_token_next (&token))
    if (token.kind == MM_TOKEN_OTHER && token.end[-1] == '=' &&
        strchr ("<>!", *token.text) == NULL && !mm_token_is (&token, "=="))
      return TRUE;

  return FALSE;
}

/* Parses "a[1][2] = 3", "a[1][2] = a[3][4] = 0" or "a[1][2], a[3][4] = 2, 3". Returns how many
 * changes that makes, or 0 for a statement of any other kind. */
static int
parse_changes (const MmPythonScope *scope, MmToken token, Change changes[MAX_CHANGES_A_STATEMENT])
{
  gboolean paired = FALSE;
  int count = 0;

  for (MmSymbolGrid *table; (table = find_variable (scope, &token)) != NULL; mm_token_next (&token))
    {
      if (count == MAX_CHANGES_A_STATEMENT)
        return 0;

      changes[count] = (Change){ .table = table, .place = token.text };
      if (!take_cell (scope, &token, table, &changes[count++].cell) ||
          !(mm_token_is (&token, "=") || mm_token_is (&token, ",")))
        return 0;
      paired |= *token.text == ',';
    }

  for (int i = 0; i < count; i++)
    {
      for (int skip = 0; skip < 2 && paired && i > 0; skip++)
        mm_token_next (&token);
      changes[i].value = token;
      if (mm_python_intern (scope, &token, changes[i].table) == 0)
        return 0;
    }

  mm_token_next (&token);
  return mm_token_ends_statement (&token) ? count : 0;
}

gboolean
mm_python_apply_changes (const MmPythonScope *scope, MmToken statement, GError **error)
{
  Change changes[MAX_CHANGES_A_STATEMENT];
  MmSymbolGrid *table = find_variable (scope, &statement);
  int count = table != NULL ? parse_changes (scope, statement, changes) : 0;

  if (table != NULL && count == 0 && table->skipped_change == NULL && is_assignment (statement))
    table->skipped_change = statement.text;

  for (const Change *change = changes; change < changes + count; change++)
    {
      MmSymbolGrid *grid = change->table;

      if ((guint) change->cell.row >= (guint) grid->rows ||
          (guint) change->cell.column >= (guint) grid->columns)
        return mm_text_source_fail (scope->source, change->place, error,
                                    _ ("This cell is outside the maze."));

      mm_symbol_grid_set (grid, change->cell.row, change->cell.column,
                          mm_python_intern (scope, &change->value, grid), change->value.text);
    }

  return TRUE;
}

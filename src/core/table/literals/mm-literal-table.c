/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads one table that is written as a literal. A list may have no commas at all, so that what
 * NumPy prints is read too. Rows that are strings go through the readers of plain text. */

#include "mm-literal-table.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"
#include "mm-table-lines.h"

#define MAX_TYPE_TOKENS 12

static gboolean
is_value (const MmToken *token)
{
  return token->kind == MM_TOKEN_NUMBER || token->kind == MM_TOKEN_STRING ||
         (token->kind == MM_TOKEN_NAME &&
          (token->end - token->text == 1 || !mm_token_is (token, "for if in else and or not new")));
}

static void
next_item (MmToken *token)
{
  mm_token_next_inside (token);
  if (*token->text == ',' || *token->text == ';')
    mm_token_next_inside (token);
}

/* Moves to the bracket of a row written "[", "new int[] {" or "List.of(", if one begins here. */
static gboolean
find_row_bracket (MmToken *token)
{
  MmToken at = *token;

  if (mm_token_is (&at, "new"))
    for (int i = 0; i < MAX_TYPE_TOKENS && *at.text != '{' && *at.text != ','; i++)
      mm_token_next_inside (&at);
  else if (at.kind == MM_TOKEN_NAME)
    {
      mm_token_skip_qualifiers (&at);
      if (!mm_token_is (&at, MM_LIST_FUNCTIONS))
        return FALSE;
      mm_token_next (&at);
    }

  if (at.kind == MM_TOKEN_OPEN)
    *token = at;
  return at.kind == MM_TOKEN_OPEN;
}

/* Finds the string in a row written "…", list("…"), ["…"] or "…".toCharArray(), and moves @token
 * to the row's end. */
static gboolean
take_string_row (MmToken *token, MmToken *string)
{
  MmToken at = mm_token_is (token, "list") ? mm_token_peek (*token) : *token;

  *string = at.kind == MM_TOKEN_OPEN ? mm_token_peek_inside (at) : at;
  if (string->kind != MM_TOKEN_STRING)
    return FALSE;

  if (at.kind == MM_TOKEN_OPEN)
    {
      at = mm_token_peek_inside (*string);
      if (at.kind != MM_TOKEN_CLOSE)
        return FALSE;
    }
  else if (*at.end == '.')
    {
      mm_token_next (&at);
      if (!mm_token_match (&at, ". toCharArray ( )") &&
          !mm_token_match (&at, ". ToCharArray ( )") && !mm_token_match (&at, ". split ( '' )"))
        at = *string;
    }

  *token = at;
  return TRUE;
}

static gboolean
fail_at (MmProgram *program, const MmToken *token, const char *opening, GError **error)
{
  if (token->kind == MM_TOKEN_END)
    return mm_text_source_fail (program->source, opening, error,
                                _("This bracket is never closed."));
  if (mm_token_is (token, "... … ⋮"))
    return mm_text_source_fail (program->source, token->text, error,
                                _("Part of the table was left out here when it was printed. Print "
                                   "all of it, for example with NumPy’s tolist()."));
  if (mm_token_is_literal (token))
    return mm_text_source_fail (program->source, token->text, error,
                                _("A comma or a bracket is missing before this value."));

  return mm_text_source_fail (
      program->source, token->text, error,
      _("A plain value or the end of the list was expected here. The program is read, not run."));
}

/* Nearly all of a large file is digits with a separator after each, which need no lexer. This adds
 * those that another digit follows, and tells whether there were any. */
static gboolean
take_plain_digits (MmToken *token, MmSymbolGrid *grid, char separator)
{
  const char *at = token->text;

  while (g_ascii_isdigit (at[0]) && at[1] == separator && !mm_symbol_grid_row_is_full (grid))
    {
      const char *next = at + (at[2] == ' ' ? 3 : 2);

      if (!g_ascii_isdigit (*next))
        break;
      mm_symbol_grid_add (grid, (guint8) at[0], at);
      at = next;
    }

  if (at == token->text)
    return FALSE;

  token->end = at;
  mm_token_next (token);
  return TRUE;
}

/* Adds the value at @token to the current row, and leaves @token on its end. */
static gboolean
take_cell (MmProgram *program, MmToken *token, MmSymbolGrid *grid)
{
  MmToken value = *token;

  if (!is_value (token) || (*token->text == '\342' && mm_token_is (token, "… ⋮")))
    return FALSE;

  if (token->kind == MM_TOKEN_NAME)
    {
      const char *variable_at;

      mm_token_skip_qualifiers (token);
      value = *token;
      variable_at = mm_names_resolve (program->names, &value);
      if (grid->computed_change == NULL)
        grid->computed_change = variable_at;
    }

  mm_symbol_grid_add (grid, mm_literal_intern (program, &value, grid), token->text);
  return TRUE;
}

static gboolean
read_row (MmProgram *program, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  const char *opening = token->text;
  char separator = '\0'; /* a comma or a space, whichever follows the first value */

  mm_token_next_inside (token);
  while (token->kind != MM_TOKEN_CLOSE && !mm_symbol_grid_row_is_full (grid))
    {
      const char *end;

      if (separator != '\0')
        take_plain_digits (token, grid, separator);
      if (!take_cell (program, token, grid))
        return fail_at (program, token, opening, error);

      end = token->end;
      mm_token_next_inside (token);
      if (separator == '\0')
        separator = *token->text == ',' ? ',' : ' ';

      if (*token->text == ',' && separator == ',')
        mm_token_next_inside (token);
      else if (token->kind != MM_TOKEN_CLOSE && (separator == ',' || token->text == end))
        return fail_at (program, token, opening, error);
    }

  return mm_symbol_grid_end_row (grid, token->text, error);
}

static gboolean
read_lists (MmProgram *program, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  const char *opening = token->text;

  for (mm_token_next_inside (token); find_row_bracket (token); next_item (token))
    if (!read_row (program, token, grid, error))
      return FALSE;

  return token->kind == MM_TOKEN_CLOSE || fail_at (program, token, opening, error);
}

static gboolean
read_printed_rows (MmProgram *program, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  MmToken next = *token;

  for (; next.kind == MM_TOKEN_OPEN; next_item (&next))
    {
      gboolean is_read = read_row (program, &next, grid, error);

      *token = next;
      if (!is_read)
        return FALSE;
    }

  /* A row that lost its opening bracket must not pass for the end of the table. */
  return !(mm_token_is (&next, "...") || (is_value (&next) && *next.end == ',')) ||
         fail_at (program, &next, next.text, error);
}

static gboolean
read_matrix (MmProgram *program, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  const char *opening = token->text;
  const char *value_end = NULL; /* of the last value in the current row */

  while (token->kind != MM_TOKEN_CLOSE)
    {
      mm_token_next (token);
      if (token->kind == MM_TOKEN_CLOSE || token->kind == MM_TOKEN_NEWLINE || *token->text == ';' ||
          mm_symbol_grid_row_is_full (grid))
        {
          if (value_end != NULL && !mm_symbol_grid_end_row (grid, token->text, error))
            return FALSE;
          value_end = NULL;
        }
      else if (*token->text != ',' || value_end == NULL)
        {
          if (token->text != value_end && !take_plain_digits (token, grid, ' '))
            take_plain_digits (token, grid, ',');
          if (token->text == value_end || !take_cell (program, token, grid))
            return fail_at (program, token, opening, error);
          value_end = token->end;
        }
    }

  return TRUE;
}

/* Moves @token past an index such as "[8]" or "[WIDTH]". Returns its value, or 0 if it has none. */
static guint64
take_dimension (MmProgram *program, MmToken *token)
{
  MmToken value;

  mm_token_next (token);
  if (*token->text != '[')
    return 0;

  value = mm_token_peek (*token);
  *token = mm_token_find_closing (*token, "");
  if (mm_token_peek (value).text != token->text)
    return 0;
  if (value.kind == MM_TOKEN_NAME)
    mm_names_resolve (program->names, &value);

  return value.kind == MM_TOKEN_NUMBER ? g_ascii_strtoull (value.text, NULL, 0) : 0;
}

/* Returns the columns of a declaration such as "maze[6][8]", or 0. Its @rows may be 0 too. */
static guint64
get_declared_size (MmProgram *program, guint64 *rows)
{
  MmToken token = program->declared;

  if (token.kind != MM_TOKEN_NAME || token.syntax == MM_SYNTAX_MATLAB)
    return *rows = 0;

  *rows = take_dimension (program, &token);
  return token.kind == MM_TOKEN_CLOSE ? take_dimension (program, &token) : 0;
}

/* Returns the number of values on each line of the list at @token, or 0 unless there are at least
 * three equal lines of three. */
static guint64
measure_lines (MmToken token)
{
  guint64 columns = 0;
  guint64 count = 0;
  int rows = 0;

  for (mm_token_next_inside (&token); is_value (&token) && rows <= MM_TABLE_MAX_SIDE;)
    {
      const char *end = token.end;

      mm_token_next_inside (&token);
      if (*token.text == ',')
        mm_token_next_inside (&token);
      else if (token.kind != MM_TOKEN_CLOSE)
        return 0;

      count++;
      if (token.kind != MM_TOKEN_CLOSE && memchr (end, '\n', (gsize) (token.text - end)) == NULL)
        continue;
      if (count < 3 || (rows++ > 0 && count != columns))
        return 0;
      columns = count;
      count = 0;
    }

  return token.kind == MM_TOKEN_CLOSE && rows >= 3 ? columns : 0;
}

static gboolean
read_flat_list (MmProgram *program, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  const char *opening = token->text;
  guint64 rows;
  guint64 columns = get_declared_size (program, &rows);
  guint64 count = 0;

  if (columns == 0)
    {
      columns = measure_lines (*token);
      g_return_val_if_fail (columns > 0, FALSE);
      rows = 0;
    }

  for (mm_token_next_inside (token); token->kind != MM_TOKEN_CLOSE;)
    {
      if (!take_cell (program, token, grid))
        return fail_at (program, token, opening, error);
      if ((++count % columns == 0 || mm_symbol_grid_row_is_full (grid)) &&
          !mm_symbol_grid_end_row (grid, token->text, error))
        return FALSE;

      mm_token_next_inside (token);
      if (*token->text == ',')
        mm_token_next_inside (token);
      else if (token->kind != MM_TOKEN_CLOSE)
        return fail_at (program, token, opening, error);
    }

  return (count % columns == 0 && (rows == 0 || count / columns == rows)) ||
         mm_text_source_fail (
             program->source, opening, error,
             _("The values in this list do not match the size that is declared for it. Write one for each cell."));
}

static gboolean
ends_line (const MmToken *string)
{
  return string->end - string->text > 3 && strncmp (string->end - 3, "\\n", 2) == 0;
}

static gboolean
has_inner_line_end (const MmToken *string)
{
  gssize length = string->end - string->text;

  return memchr (string->text, '\n', (gsize) length) != NULL ||
         g_strstr_len (string->text, MAX (length - 3, 0), "\\n") != NULL;
}

static gboolean
add_string (MmProgram *program, const MmToken *string, GArray *lines, GError **error)
{
  const char *place;
  gsize length;
  const char *text = mm_token_get_string (string, program->copies, &length, &place);

  if ((*string->text == 'f' && memchr (text, '{', length) != NULL) ||
      (*string->text == '`' && g_strstr_len (text, (gssize) length, "${") != NULL))
    return mm_text_source_fail (program->source, string->text, error,
                                _("This string is computed. The program is read, not run."));

  return mm_table_lines_split (lines, program->source, length > 0 ? text : "\n", MAX (length, 1),
                               place, error);
}

/* Reads one string, or several that are joined where a line ends. */
static gboolean
read_long_string (MmProgram *program, MmToken *token, GArray *lines, GError **error)
{
  gsize indent;

  while (TRUE)
    {
      MmToken next = mm_token_peek_inside (*token);

      if (!add_string (program, token, lines, error))
        return FALSE;
      if (mm_token_is (&next, "+"))
        mm_token_next_inside (&next);
      if (!ends_line (token) || next.kind != MM_TOKEN_STRING)
        break;
      *token = next;
    }

  /* The indentation of a long string belongs to the program around it. */
  indent = mm_table_lines_get_indent (
      &(MmTableLines){ (MmTableLine *) (gpointer) lines->data, lines->len });
  for (guint i = 0; i < lines->len; i++)
    {
      MmTableLine *line = &g_array_index (lines, MmTableLine, i);
      gsize skipped = MIN (indent, line->length);

      line->text += skipped;
      line->place += skipped;
      line->length -= skipped;
    }

  return TRUE;
}

static gboolean
read_string_rows (MmProgram *program, MmToken *token, GArray *lines, GError **error)
{
  const char *opening = token->text;
  gboolean has_commas = FALSE;
  gboolean lacks_comma = FALSE;
  MmToken string;

  for (mm_token_next_inside (token); take_string_row (token, &string);)
    {
      if (!add_string (program, &string, lines, error))
        return FALSE;

      /* Python and C join two strings that have no comma between them. */
      mm_token_next_inside (token);
      has_commas |= *token->text == ',';
      lacks_comma |= token->kind == MM_TOKEN_STRING && !ends_line (&string);
      if (has_commas && lacks_comma)
        return mm_text_source_fail (program->source, string.text, error,
                                    _("A comma is missing beside this string."));
      if (*token->text == ',' || *token->text == ';')
        mm_token_next_inside (token);
    }

  return token->kind == MM_TOKEN_CLOSE || fail_at (program, token, opening, error);
}

static gboolean
read_strings (MmLiteral *self, MmProgram *program, MmLiteralForm form, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MmTableLine));
  glong columns = 0;
  guint rows;

  self->is_whole = (form == MM_LITERAL_STRINGS ? read_string_rows : read_long_string) (
      program, &self->last, lines, error);
  if (!self->is_whole && !g_error_matches (*error, MM_READ_ERROR, MM_READ_ERROR_INVALID))
    return FALSE;

  rows = lines->len;
  if (rows > 0)
    columns = g_utf8_strlen (g_array_index (lines, MmTableLine, 0).text,
                             (gssize) g_array_index (lines, MmTableLine, 0).length);

  self->grid = mm_table_lines_read (lines, program->source, self->is_whole ? error : NULL);
  if (self->grid == NULL || !self->is_whole)
    return FALSE;

  /* A title, an indent or separators that were left out would shift the indexes. */
  self->has_indexes = form == MM_LITERAL_STRINGS && !self->grid->thin_walls &&
                      self->grid->rows == (int) rows && self->grid->columns == columns;
  return TRUE;
}

static gboolean
read_cells (MmLiteral *self, MmProgram *program, MmLiteralForm form, GError **error)
{
  static gboolean (*const readers[]) (MmProgram *, MmToken *, MmSymbolGrid *, GError **) = {
    [MM_LITERAL_LISTS] = read_lists,
    [MM_LITERAL_PRINTED_ROWS] = read_printed_rows,
    [MM_LITERAL_MATRIX] = read_matrix,
    [MM_LITERAL_FLAT] = read_flat_list,
  };

  self->grid = mm_symbol_grid_new (program->source);
  self->is_whole = readers[form](program, &self->last, self->grid, error);

  /* No editor trims the end of a list, so short rows are an error. */
  mm_symbol_grid_finish (self->grid, 0);
  self->has_indexes = self->is_whole && mm_symbol_grid_check_rows (self->grid, error);
  return self->has_indexes;
}

/* Tells whether a string is a symbol or a word such as "wall", and so not a whole row. */
static gboolean
is_cell_string (MmProgram *program, const MmToken *string)
{
  const char *place;
  gsize length;
  const char *text;

  if (string->end - string->text > 16)
    return FALSE;

  text = mm_token_get_string (string, program->copies, &length, &place);
  return g_utf8_strlen (text, (gssize) length) < 3 ||
         (strspn (text + 1, "abcdefghijklmnopqrstuvwxyz") >= length - 1 &&
          g_ascii_isalpha (text[0]) && text[0] != text[1] && text[0] != text[2]);
}

static gboolean
starts_list_of_cells (MmProgram *program, MmToken token)
{
  MmToken next;

  if (!find_row_bracket (&token))
    return FALSE;

  mm_token_next_inside (&token);
  mm_token_skip_qualifiers (&token);
  next = mm_token_peek_inside (token);
  if (token.kind == MM_TOKEN_NAME)
    return is_value (&token) && (is_value (&next) || mm_token_is (&next, ", ]"));

  return *next.text != ':' && (token.kind == MM_TOKEN_NUMBER ||
                               (token.kind == MM_TOKEN_STRING && is_cell_string (program, &token)));
}

/* Counts the values after @token, and moves to what follows them. A line end with no comma before
 * it stops the count, and so does any line end in MATLAB. */
static int
count_values (MmToken *token)
{
  int count = 0;

  for (mm_token_next_inside (token);
       (is_value (token) || mm_token_is (token, "...")) && count <= MM_TABLE_MAX_SIDE; count++)
    {
      mm_token_next (token);
      if (*token->text == ',')
        (token->syntax == MM_SYNTAX_MATLAB ? mm_token_next : mm_token_next_inside) (token);
    }

  return count;
}

static MmLiteralForm
get_flat_form (MmToken token, gboolean starts_line)
{
  char bracket = *token.text;
  int count = count_values (&token);

  if (bracket == '[' && count >= 2 && mm_token_ends_statement (&token))
    {
      MmToken next = mm_token_peek_inside (token);

      if (is_value (&next))
        return MM_LITERAL_MATRIX;
    }

  if (!starts_line || count < 3 || token.kind != MM_TOKEN_CLOSE)
    return MM_LITERAL_NONE;

  next_item (&token);
  return *token.text == bracket && count_values (&token) >= 2 ? MM_LITERAL_PRINTED_ROWS
                                                              : MM_LITERAL_NONE;
}

MmLiteralForm
mm_literal_get_form (MmProgram *program, const MmToken *token, gboolean starts_line)
{
  MmToken first = *token;
  MmToken string;
  guint64 rows;

  if (token->kind == MM_TOKEN_STRING)
    return has_inner_line_end (token) || ends_line (token) ? MM_LITERAL_LONG_STRING
                                                           : MM_LITERAL_NONE;

  if ((mm_token_match (&first, "[ ] $ . append ( [") ||
       mm_token_match (&first, "[ ] ; $ . push ( [")) &&
      mm_token_peek (first).kind != MM_TOKEN_NAME && count_values (&first) >= 3)
    return MM_LITERAL_APPENDED_ROWS;

  first = mm_token_peek_inside (*token);
  if (take_string_row (&first, &string))
    {
      MmToken next = mm_token_peek_inside (first);
      gboolean is_symbol = string.end - string.text <= 16 && is_cell_string (program, &string) &&
                           g_utf8_strlen (string.text, string.end - string.text) != strlen ("'ab'");

      /* A string of several lines is a table of its own. */
      if ((!is_symbol || *next.text == '*') && !has_inner_line_end (&string) &&
          (mm_token_is (&next, ", ; *") || next.kind == MM_TOKEN_STRING) &&
          (*next.text != '*' || string.text == first.text))
        return MM_LITERAL_STRINGS;
    }

  /* A first row that is a name makes a damaged table, which is better than none. */
  first = mm_token_peek_inside (*token);
  if (*token->text == '[' && mm_token_match (&first, "$ ,"))
    mm_token_next_inside (&first);
  if (starts_list_of_cells (program, first))
    return MM_LITERAL_LISTS;

  first = mm_token_peek_inside (*token);
  if ((*token->text == '{' && is_value (&first) && *mm_token_peek (first).text == ',' &&
       get_declared_size (program, &rows) > 0) ||
      (program->declared.kind != MM_TOKEN_END && measure_lines (*token) > 0))
    return MM_LITERAL_FLAT;

  return *token->text == '[' || starts_line ? get_flat_form (*token, starts_line) : MM_LITERAL_NONE;
}

gboolean
mm_literal_read (MmLiteral *self,
                 MmProgram *program,
                 const MmToken *token,
                 MmLiteralForm form,
                 GError **error)
{
  gboolean are_strings = form == MM_LITERAL_STRINGS || form == MM_LITERAL_LONG_STRING;
  GError *cause = NULL;

  *self = (MmLiteral){ .last = *token };
  if (form == MM_LITERAL_APPENDED_ROWS)
    mm_text_source_fail (
        program->source, token->text, &cause,
        _("The program builds this table row by row, but it is read, not run. Write the table as one list of rows."));
  else if ((are_strings ? read_strings : read_cells) (self, program, form, &cause))
    return TRUE;

  if (cause->domain != MM_READ_ERROR || cause->code == MM_READ_ERROR_TOO_LARGE)
    {
      g_clear_pointer (&self->grid, mm_symbol_grid_free);
      g_propagate_error (error, cause);
      return FALSE;
    }

  if (self->grid == NULL)
    self->grid = mm_symbol_grid_new (program->source);
  g_clear_error (&self->grid->error);
  self->grid->error = cause;
  return TRUE;
}

guint8
mm_literal_intern (MmProgram *program, const MmToken *token, MmSymbolGrid *grid)
{
  const char *text = token->text;
  gsize length = (gsize) (token->end - token->text);
  const char *place;

  if (token->kind == MM_TOKEN_STRING)
    text = mm_token_get_string (token, program->copies, &length, &place);

  return mm_symbol_grid_intern (grid, text, length);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-program-lexer.h"

#include <string.h>

#define STRING_PREFIXES "rbufRBUFL@"
#define NO_BREAK_SPACE "\302\240" /* which comes with code copied from a web page */
#define SYNTAX_SAMPLE_SIZE 65536

/* How a string is opened and closed. */
typedef struct
{
  const char *body;
  char closing[4];
  gboolean is_raw;
  gboolean spans_lines;
} Quotes;

static gboolean
is_name_byte (const char *at)
{
  return g_ascii_isalnum (*at) || *at == '_' ||
         ((*at & 0x80) != 0 && !g_str_has_prefix (at, NO_BREAK_SPACE));
}

static const char *
skip_past (const char *at, const char *closing)
{
  while (*at != '\0' && (*at != *closing || !g_str_has_prefix (at, closing)))
    at++;

  return *at != '\0' ? at + strlen (closing) : at;
}

/* Returns the end of the comment or the continued line end at @at, or @at if there is none. */
static const char *
skip_comment (const MmToken *previous, const char *at)
{
  gboolean is_matlab = previous->syntax == MM_SYNTAX_MATLAB;

  switch (*at)
    {
    case '\\':
      return at[1 + strspn (at + 1, " \t")] == '\n' ? skip_past (at, "\n") : at;
    case '.':
      return is_matlab && g_str_has_prefix (at, "...") && at[3] != ')' ? skip_past (at, "\n") : at;
    case '%':
      if (is_matlab && g_str_has_prefix (at, "%{\n"))
        return skip_past (at, "%}");
      return is_matlab ? at + strcspn (at, "\n") : at;
    case '#':
      if (is_matlab && at[1] == '=' && at[2] != '=')
        return skip_past (at, "=#");
      if (previous->syntax == MM_SYNTAX_C && g_str_has_prefix (at, "#define"))
        return at;
      return at + strcspn (at, "\n");
    case '/':
      if (at[1] == '*')
        return skip_past (at + 2, "*/");
      if (at[1] != '/' || (previous->syntax != MM_SYNTAX_C && mm_token_ends_value (previous)))
        return at;
      return at + strcspn (at, "\n");
    default:
      return g_str_has_prefix (at, NO_BREAK_SPACE) ? at + strlen (NO_BREAK_SPACE) : at;
    }
}

static Quotes
read_quotes (const char *text, MmSyntax syntax)
{
  const char *quote = text + strspn (text, STRING_PREFIXES);
  Quotes quotes = { quote + 1, { *quote }, FALSE, *quote == '`' || *text == '@' };

  quotes.is_raw = g_ascii_tolower (*text) == 'r' || *text == '@' ||
                  (syntax == MM_SYNTAX_MATLAB && *text == '\'');
  if (syntax == MM_SYNTAX_C && g_str_has_prefix (text, "R\"("))
    return (Quotes){ quote + 2, ")\"", TRUE, TRUE };
  if (quote[1] == *quote && quote[2] == *quote)
    return (Quotes){ quote + 3, { *quote, *quote, *quote }, quotes.is_raw, TRUE };

  return quotes;
}

/* A string that is never closed stops with its line, or with the text. */
static const char *
skip_string (const char *text, MmSyntax syntax)
{
  Quotes quotes = read_quotes (text, syntax);
  const char stops[] = { quotes.closing[0], '\\', quotes.spans_lines ? '\0' : '\n', '\0' };

  for (const char *at = quotes.body;; at++)
    {
      at += strcspn (at, stops);
      if (*at == '\0' || *at == '\n')
        return at;
      if (*at == '\\')
        at += at[1] != '\0' && (!quotes.is_raw || syntax == MM_SYNTAX_PYTHON);
      else if (g_str_has_prefix (at, quotes.closing))
        return at + strlen (quotes.closing);
    }
}

static gboolean
starts_string (const MmToken *previous, const char *at)
{
  if (*at == '`')
    return previous->syntax == MM_SYNTAX_C && at[1] != '`' && *previous->text != '`';

  /* MATLAB writes a transposition as an apostrophe straight after a value. */
  if (*at == '\'' && previous->syntax == MM_SYNTAX_MATLAB && at == previous->end)
    return !mm_token_ends_value (previous) && *previous->text != '.';

  for (int i = 0; i < 2 && *at != '\0' && strchr (STRING_PREFIXES, *at) != NULL; i++)
    at++;

  return *at == '"' || *at == '\'';
}

static const char *
skip_number (const char *at)
{
  do
    at++;
  while (g_ascii_isalnum (*at) || (*at == '.' && at[1] != '.') ||
         ((*at == '+' || *at == '-') && at[-1] == 'e'));

  return at;
}

static MmTokenKind
read_operator (const char *at, MmSyntax syntax, gsize *length)
{
  gboolean is_doubled = at[1] == at[0];

  *length = 2;
  if ((at[1] == '=' && strchr ("=!<>~", *at) != NULL) || (*at == '=' && at[1] == '>'))
    return MM_TOKEN_OTHER;
  if ((at[1] == '=' && strchr ("+-*/%&|^@:.", *at) != NULL) ||
      (is_doubled && syntax != MM_SYNTAX_PYTHON && (*at == '+' || *at == '-')))
    return MM_TOKEN_UPDATE;

  *length = 3;
  if (is_doubled && at[2] == '=' && strchr ("*/<>|&?", *at) != NULL)
    return MM_TOKEN_UPDATE;
  if (g_str_has_prefix (at, "..."))
    return MM_TOKEN_OTHER;

  *length = is_doubled && syntax != MM_SYNTAX_PYTHON && (*at == ':' || *at == '>') ? 2 : 1;
  return *at == '=' ? MM_TOKEN_ASSIGN : MM_TOKEN_OTHER;
}

static MmTokenKind
read_token (const MmToken *previous, const char *at, gsize *length)
{
  *length = *at != '\0';

  switch (*at)
    {
    case '\0':
      return MM_TOKEN_END;
    case '\n':
      return MM_TOKEN_NEWLINE;
    case ',':
      return MM_TOKEN_OTHER;
    case '[':
    case '(':
    case '{':
      return MM_TOKEN_OPEN;
    case ']':
    case ')':
    case '}':
      return MM_TOKEN_CLOSE;
    default:
      break;
    }

  if (g_ascii_isdigit (at[*at == '-']))
    {
      *length = (gsize) (skip_number (at) - at);
      return MM_TOKEN_NUMBER;
    }
  if (starts_string (previous, at))
    {
      *length = (gsize) (skip_string (at, previous->syntax) - at);
      return MM_TOKEN_STRING;
    }
  /* The brackets and quotes in a regular expression of JavaScript are not the program's. */
  if (*at == '/' && previous->syntax == MM_SYNTAX_C && mm_token_is (previous, "= ( , :"))
    {
      *length += strcspn (at + 1, "/\n");
      *length += at[*length] == '/';
      return MM_TOKEN_OTHER;
    }
  if (!is_name_byte (at) && *at != '#')
    return read_operator (at, previous->syntax, length);

  while (is_name_byte (at + *length))
    ++*length;
  return MM_TOKEN_NAME;
}

/* Returns the syntax to which the @token after @previous belongs, or -1 if it shows none. */
static int
find_sign_of_syntax (const MmToken *previous, const MmToken *token)
{
  MmToken next;
  const char *gap = previous->end + strspn (previous->end, " \t");
  gboolean starts_line = previous->kind == MM_TOKEN_NEWLINE;

  /* A Python format may go on with "% (", and a notebook has commands such as "%matplotlib". */
  if (*token->text == '%')
    return mm_token_ends_value (previous) || g_str_has_prefix (token->text, "% (") ||
                   g_str_has_prefix (token->text, "%matplotlib") ||
                   g_str_has_prefix (token->text, "%time")
               ? -1
               : MM_SYNTAX_MATLAB;

  next = mm_token_peek (*token);
  if ((gap != token->text && *gap == '/') || g_str_has_prefix (gap, "#include") ||
      (g_str_has_prefix (gap, "#define ") && g_ascii_isupper (gap[strlen ("#define ")])) ||
      (*token->text == '{' && (*previous->text == ')' || *previous->text == '{')) ||
      (starts_line && (next.kind == MM_TOKEN_NAME || *next.text == '[') &&
       mm_token_is (token, "const let var final static public private export int char bool")))
    return MM_SYNTAX_C;

  if ((mm_token_is (token, "...") && next.kind == MM_TOKEN_NEWLINE &&
       mm_token_is (previous, "[ ;")) ||
      (starts_line && mm_token_is (token, "end") && mm_token_ends_statement (&next)))
    return MM_SYNTAX_MATLAB;

  if (*token->text == '[' && *previous->text != '[' && !starts_line)
    {
      /* A matrix has two numbers with no comma between them, or a semicolon in its brackets. */
      MmToken item = mm_token_peek_inside (*token);

      for (int i = 0; i < 200 && (item.kind == MM_TOKEN_NUMBER || item.kind == MM_TOKEN_STRING ||
                                  item.kind == MM_TOKEN_NAME);
           i++)
        {
          MmToken after = mm_token_peek_inside (item);

          if (*after.text == ';' ||
              (after.kind == MM_TOKEN_NUMBER && *after.text != '-' && item.kind == MM_TOKEN_NUMBER))
            return MM_SYNTAX_MATLAB;
          item = *after.text == ',' ? mm_token_peek_inside (after) : after;
        }
    }

  return starts_line &&
                 (mm_token_is (token, "def elif from") || mm_token_match (&next, "$ in range"))
             ? MM_SYNTAX_PYTHON
             : -1;
}

/* Returns the syntax of which the beginning of @text has most signs. */
static MmSyntax
guess_syntax (const char *text)
{
  MmToken previous = { MM_TOKEN_NEWLINE, MM_SYNTAX_PYTHON, text, text };
  int signs[MM_SYNTAX_MATLAB + 1] = { 0 };
  MmSyntax best = MM_SYNTAX_PYTHON;

  while (previous.kind != MM_TOKEN_END && previous.end - text < SYNTAX_SAMPLE_SIZE)
    {
      MmToken token = mm_token_peek (previous);
      int syntax = find_sign_of_syntax (&previous, &token);

      if (syntax >= 0 && ++signs[syntax] > signs[best])
        best = (MmSyntax) syntax;
      if (syntax == MM_SYNTAX_MATLAB && *token.text == '%')
        token.end += strcspn (token.end, "\n");
      previous = token;
    }

  return best;
}

/* Appends what the escape after the backslash at @at stands for, and returns what follows it. */
static const char *
append_escape (GString *out, const char *at, const char *end)
{
  int wanted = at[1] == 'x' ? 2 : at[1] == 'u' ? 4 : at[1] == 'U' ? 8 : 0;
  gunichar character = 0;
  int digits = 0;

  for (; digits < wanted && at + 2 + digits < end && g_ascii_isxdigit (at[2 + digits]); digits++)
    character = character * 16 + (gunichar) g_ascii_xdigit_value (at[2 + digits]);

  if (digits == wanted && character != 0 && g_unichar_validate (character))
    {
      g_string_append_unichar (out, character);
      return at + 2 + digits;
    }

  if (at[1] == 'n' || at[1] == 't')
    g_string_append_c (out, at[1] == 'n' ? '\n' : '\t');
  else if (strchr ("\\\"'`", at[1]) != NULL)
    g_string_append_c (out, at[1]);
  else if (at[1] != '\n' && at[1] != 'r')
    {
      g_string_append_c (out, '\\');
      return at + 1;
    }

  return at + 2;
}

MmToken
mm_token_first (const char *text)
{
  return mm_token_peek ((MmToken){ MM_TOKEN_NEWLINE, guess_syntax (text), text, text });
}

void
mm_token_next (MmToken *self)
{
  const char *at = self->end;
  const char *before;
  gsize length;

  do
    {
      while (*at == ' ' || *at == '\t')
        at++;
      before = at;
      at = skip_comment (self, at);
    }
  while (at != before);

  self->kind = read_token (self, at, &length);
  self->text = at;
  self->end = at + length;
}

void
mm_token_next_inside (MmToken *self)
{
  do
    mm_token_next (self);
  while (self->kind == MM_TOKEN_NEWLINE);
}

gboolean
mm_token_is (const MmToken *self, const char *words)
{
  gsize length = (gsize) (self->end - self->text);

  if (length == 0 || self->kind == MM_TOKEN_STRING)
    return FALSE;

  for (const char *at = words; (at = strchr (at, *self->text)) != NULL; at++)
    if ((at == words || at[-1] == ' ') && strncmp (at, self->text, length) == 0 &&
        (at[length] == ' ' || at[length] == '\0'))
      return TRUE;

  return FALSE;
}

gboolean
mm_token_match (MmToken *self, const char *pattern)
{
  for (MmToken token = *self;; mm_token_next_inside (&token))
    {
      gsize length = strcspn (pattern, " ");

      if (*pattern == '$' ? token.kind != MM_TOKEN_NAME
                          : (gsize) (token.end - token.text) != length)
        return FALSE;
      for (gsize i = 0; i < length && *pattern != '$'; i++)
        if (pattern[i] != (token.text[i] == '"' ? '\'' : token.text[i]))
          return FALSE;

      if (pattern[length] == '\0')
        {
          *self = token;
          return TRUE;
        }
      pattern += length + 1;
    }
}

gboolean
mm_token_ends_value (const MmToken *self)
{
  return self->kind == MM_TOKEN_NUMBER || self->kind == MM_TOKEN_STRING ||
         self->kind == MM_TOKEN_CLOSE ||
         (self->kind == MM_TOKEN_NAME &&
          !mm_token_is (self, "return yield in if else for del and or not assert const let var"));
}

gboolean
mm_token_ends_statement (const MmToken *self)
{
  return self->kind == MM_TOKEN_END || self->kind == MM_TOKEN_NEWLINE || *self->text == ';';
}

gboolean
mm_token_is_literal (const MmToken *self)
{
  return self->kind == MM_TOKEN_NUMBER || self->kind == MM_TOKEN_STRING ||
         (self->end - self->text >= 4 && mm_token_is (self, "True False true false None null"));
}

MmToken
mm_token_find_closing (MmToken opening, const char *words)
{
  MmToken token = opening;

  for (int depth = opening.kind == MM_TOKEN_OPEN; depth > 0 && token.kind != MM_TOKEN_END;)
    {
      mm_token_next (&token);
      depth += (token.kind == MM_TOKEN_OPEN) - (token.kind == MM_TOKEN_CLOSE);
      if (depth == 1 && token.kind == MM_TOKEN_NAME && mm_token_is (&token, words))
        break;
    }

  return token;
}

void
mm_token_skip_qualifiers (MmToken *self)
{
  for (int i = 0; i < 8 && self->kind == MM_TOKEN_NAME && (*self->end == '.' || *self->end == ':');
       i++)
    if (!mm_token_match (self, "$ . $") && !mm_token_match (self, "$ :: $"))
      return;
}

gpointer
mm_token_look_up (const MmToken *self, GHashTable *table)
{
  char name[MM_PROGRAM_MAX_NAME_LENGTH + 1];
  gsize length = MIN ((gsize) (self->end - self->text), MM_PROGRAM_MAX_NAME_LENGTH);

  memcpy (name, self->text, length);
  name[length] = '\0';
  return g_hash_table_lookup (table, name);
}

const char *
mm_token_get_string (const MmToken *self, GStringChunk *copies, gsize *length, const char **place)
{
  Quotes quotes = read_quotes (self->text, self->syntax);
  gsize closing = strlen (quotes.closing);
  const char *at = quotes.body;
  const char *end = self->end;
  g_autoptr (GString) copy = NULL;

  if (end >= at + closing && strncmp (end - closing, quotes.closing, closing) == 0)
    end -= closing;

  *place = at;
  *length = (gsize) (end - at);
  if (quotes.is_raw || memchr (at, '\\', *length) == NULL)
    return at;

  copy = g_string_sized_new (*length);
  while (at < end)
    {
      if (*at == '\\' && at + 1 < end)
        at = append_escape (copy, at, end);
      else
        g_string_append_c (copy, *at++);
    }

  *length = copy->len;
  return g_string_chunk_insert_len (copies, copy->str, (gssize) copy->len);
}

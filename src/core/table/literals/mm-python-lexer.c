/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-python-lexer.h"

#include <string.h>

#define STRING_PREFIXES "rbufRBUF"

static gboolean
is_name_byte (char byte)
{
  return g_ascii_isalnum (byte) || byte == '_' || (byte & 0x80) != 0;
}

static gboolean
is_quote (char byte)
{
  return byte == '"' || byte == '\'';
}

static gsize
count_quotes (const char *text)
{
  return text[1] == text[0] && text[2] == text[0] ? 3 : 1;
}

static const char *
skip_blanks (const char *at)
{
  for (;;)
    {
      if (*at == ' ' || *at == '\t')
        at++;
      else if (*at == '\\' && at[1 + strspn (at + 1, " \t")] == '\n')
        at += 2 + strspn (at + 1, " \t");
      else if (g_str_has_prefix (at, "\302\240")) /* a no-break space, from a web page */
        at += 2;
      else
        return *at == '#' ? at + strcspn (at, "\n") : at;
    }
}

/* A string that is never closed stops with its line, or with the text. */
static const char *
skip_string (const char *opening)
{
  gsize quotes = count_quotes (opening);
  const char stops[] = { *opening, '\\', quotes == 1 ? '\n' : '\0', '\0' };

  for (const char *at = opening + quotes;; at++)
    {
      at += strcspn (at, stops);
      if (*at == '\0' || *at == '\n')
        return at;
      if (*at == '\\')
        at += at[1] != '\0';
      else if (strncmp (at, opening, quotes) == 0)
        return at + quotes;
    }
}

static const char *
skip_number (const char *at)
{
  do
    at++;
  while (g_ascii_isalnum (*at) || *at == '.' || ((*at == '+' || *at == '-') && at[-1] == 'e'));

  return at;
}

static MmToken
read_word (const char *text)
{
  const char *end = text;

  while (is_name_byte (*end) && !g_str_has_prefix (end, "\302\240"))
    end++;

  if (is_quote (*end) && end - text <= 2 && text + strspn (text, STRING_PREFIXES) == end)
    return (MmToken){ MM_TOKEN_STRING, text, skip_string (end) };

  return (MmToken){ MM_TOKEN_NAME, text, end };
}

/* Appends what the escape after the backslash at @at stands for, and returns what follows it. */
static const char *
append_escape (GString *out, const char *at, const char *end)
{
  gunichar character = 0;
  int digits = 0;

  for (; at[1] == 'u' && digits < 4 && at + 2 + digits < end && g_ascii_isxdigit (at[2 + digits]);
       digits++)
    character = character * 16 + (gunichar) g_ascii_xdigit_value (at[2 + digits]);

  if (digits == 4 && character != 0 && g_unichar_validate (character))
    {
      g_string_append_unichar (out, character);
      return at + 6;
    }

  if (at[1] == 'n' || at[1] == 't')
    g_string_append_c (out, at[1] == 'n' ? '\n' : '\t');
  else if (at[1] == '\\' || is_quote (at[1]))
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
  const char *at = skip_blanks (text);

  switch (*at)
    {
    case '\0':
      return (MmToken){ MM_TOKEN_END, at, at };
    case '\n':
      return (MmToken){ MM_TOKEN_NEWLINE, at, at + 1 };
    case '[':
    case '(':
    case '{':
      return (MmToken){ MM_TOKEN_OPEN, at, at + 1 };
    case ']':
    case ')':
    case '}':
      return (MmToken){ MM_TOKEN_CLOSE, at, at + 1 };
    case '"':
    case '\'':
      return (MmToken){ MM_TOKEN_STRING, at, skip_string (at) };
    default:
      break;
    }

  if (g_ascii_isdigit (at[*at == '-']))
    return (MmToken){ MM_TOKEN_NUMBER, at, skip_number (at) };
  if (is_name_byte (*at))
    return read_word (at);

  return (MmToken){ MM_TOKEN_OTHER, at, at + (at[1] == '=' ? 2 : 1) };
}

void
mm_token_next (MmToken *self)
{
  *self = mm_token_first (self->end);
}

void
mm_token_next_inside (MmToken *self)
{
  do
    mm_token_next (self);
  while (self->kind == MM_TOKEN_NEWLINE);
}

gboolean
mm_token_is (const MmToken *self, const char *text)
{
  gsize length = (gsize) (self->end - self->text);

  return *self->text == *text && strncmp (self->text, text, length) == 0 && text[length] == '\0';
}

const char *
mm_token_get_string (const MmToken *self, GStringChunk *copies, gsize *length, const char **place)
{
  const char *opening = self->text + strspn (self->text, STRING_PREFIXES);
  gsize quotes = count_quotes (opening);
  const char *at = opening + quotes;
  const char *end = self->end;
  g_autoptr (GString) copy = NULL;

  if (end >= at + quotes && strncmp (end - quotes, opening, quotes) == 0)
    end -= quotes;

  *place = at;
  *length = (gsize) (end - at);
  if (g_ascii_tolower (*self->text) == 'r' || memchr (at, '\\', *length) == NULL)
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

gboolean
mm_token_ends_statement (const MmToken *self)
{
  return self->kind == MM_TOKEN_END || self->kind == MM_TOKEN_NEWLINE || *self->text == ';';
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MM_TOKEN_END,
  MM_TOKEN_NEWLINE,
  MM_TOKEN_NAME,
  MM_TOKEN_NUMBER,
  MM_TOKEN_STRING,
  MM_TOKEN_OPEN,  /* any bracket */
  MM_TOKEN_CLOSE, /* any bracket */
  MM_TOKEN_OTHER, /* punctuation or an operator */
} MmTokenKind;

/* A token of Python, or of JSON. It is also all the lexer's state, so a copy is a place to come
 * back to. Comments and continued line ends are skipped, and no text is an error. */
typedef struct
{
  MmTokenKind kind;
  const char *text;
  const char *end;
} MmToken;

/* Returns the first token of the NUL-terminated @text. */
MmToken mm_token_first (const char *text);

void mm_token_next (MmToken *self);

/* As mm_token_next(), inside brackets, where line ends mean nothing. */
void mm_token_next_inside (MmToken *self);

/* Tells whether the token is written @text. */
gboolean mm_token_is (const MmToken *self, const char *text);

/* Tells whether the token ends a statement, if it is outside any bracket. */
gboolean mm_token_ends_statement (const MmToken *self);

/* Returns what lies between the quotes of a string, and stores its place in the text in *@place. If
 * it has escapes, the result is a copy kept in @copies. It is not NUL-terminated. */
const char *
mm_token_get_string (const MmToken *self, GStringChunk *copies, gsize *length, const char **place);

G_END_DECLS

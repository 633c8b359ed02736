/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-program-lexer.h"

G_BEGIN_DECLS

/* The names that a program binds exactly once, to a number, a string or a truth value. The program
 * is searched when the first name is asked for, so a table of plain numbers costs no search. */
typedef struct
{
  MmToken first;        /* the program's first token */
  GHashTable *bindings; /* NULL until the search */
  gboolean has_too_many;
} MmConstants;

void mm_constants_clear (MmConstants *self);

/* Replaces @token with its value if it names a constant. If it names a variable instead, returns
 * the place where that gets a value which only running would show. Returns NULL otherwise. */
const char *mm_constants_resolve (MmConstants *self, MmToken *token);

/* Tells whether @token is a number, a string or a truth value. */
gboolean mm_token_is_literal (const MmToken *token);

G_END_DECLS

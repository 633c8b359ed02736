/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

G_BEGIN_DECLS

typedef enum
{
  MM_CLI_DONE = 0,
  MM_CLI_ANSWER_IS_NO = 1,
  MM_CLI_BAD_INPUT = 2,
} MmCliStatus;

/* A subcommand. Each has a file of its own, and a row in main.c. */
typedef struct
{
  const char *game;
  const char *name;
  const char *operands; /* as --help shows them, such as "FILE"; or NULL */
  guint n_operands;
  const char *summary; /* marked with N_() */
  const char *example; /* what follows the command's name */

  /* Adds the command's options to @context. May be NULL. */
  void (*add_options) (GOptionContext *context);

  /* Does the work. An @error is printed on standard error. */
  MmCliStatus (*run) (char **operands, GError **error);
} MmCliCommand;

/* Returns the name by which messages call the file @argument, where "-" is standard input. Free it
 * with g_free(). */
char *mm_cli_display_name (const char *argument);

/* Puts the name of the file @argument before the message of *@error. */
void mm_cli_prefix_error (GError **error, const char *argument);

/* Opens the file @argument, or standard input for "-". The error does not name it. */
GInputStream *mm_cli_open (const char *argument, GError **error);

/* Reads the file @argument, or standard input for "-", up to @limit bytes. The error names it. */
GBytes *mm_cli_read (const char *argument, gsize limit, GError **error);

/* Writes the file @argument atomically. The error names it. */
gboolean mm_cli_write (const char *argument, GBytes *bytes, GError **error);

/* Reads the value of --seed, or picks a fresh seed if @text is NULL. */
gboolean mm_cli_parse_seed (const char *text, guint64 *seed, GError **error);

/* Reads the value of @option as two whole numbers with a comma between them. */
gboolean
mm_cli_parse_pair (const char *option, const char *text, int *first, int *second, GError **error);

/* Reads the value of @option as a number from @min to @max, and fails if @text is NULL. It stands
 * in for G_OPTION_ARG_INT, to which 010 is eight. */
gboolean mm_cli_parse_number (const char *option,
                              const char *text,
                              int min,
                              int max,
                              int *number,
                              GError **error);

/* Finds the value of @option among the NULL-terminated @choices. Returns its index, or -1 with an
 * error that lists them. */
int mm_cli_parse_choice (const char *option,
                         const char *text,
                         const char *const *choices,
                         GError **error);

G_END_DECLS

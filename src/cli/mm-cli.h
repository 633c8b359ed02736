/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

typedef enum
{
  MM_CLI_DONE = 0,
  MM_CLI_ANSWER_IS_NO = 1,
  MM_CLI_BAD_INPUT = 2,
} MmCliStatus;

/* A subcommand, such as "maze solve". */
typedef struct
{
  const char *game;
  const char *name;
  const char *operands; /* as --help shows them, such as "FILE", marked with N_(); or NULL */
  guint n_operands;
  guint n_optional;    /* how many more operands it may take */
  const char *summary; /* marked with N_() */
  const char *example; /* what follows the command's name */

  const GOptionEntry *options[4]; /* in the order of --help; any may be NULL */

  /* Fills in those of the options' descriptions that are not constant. May be NULL. */
  void (*describe_options) (void);

  /* Does the work. An @error is printed on standard error. */
  MmCliStatus (*run) (char **operands, GError **error);
} MmCliCommand;

/* Sets @error to a message, given as for printf(), on what is wrong with the command line. */
#define mm_cli_set_error(error, ...)                                                               \
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__)

/* As mm_cli_set_error(), and evaluates to FALSE. */
#define mm_cli_fail(error, ...) (mm_cli_set_error (error, __VA_ARGS__), FALSE)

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

/* Reads the value of @option as a number from @min to @max that may have a decimal point. */
gboolean mm_cli_parse_decimal (const char *option,
                               const char *text,
                               double min,
                               double max,
                               double *number,
                               GError **error);

/* Finds the value of @option among the NULL-terminated @choices. Returns its index, or -1 with an
 * error that lists them. */
int mm_cli_parse_choice (const char *option,
                         const char *text,
                         const char *const *choices,
                         GError **error);

/* Converts the value of an option, which may be NULL, to UTF-8. Names and symbols are declared as
 * file names, which GOption leaves as they were typed, so that █ and 💣 work in any locale. */
void mm_cli_option_to_utf8 (char **option);

/* Prints @note on standard error after the name of the file @argument, and then @remedy unless that
 * is NULL. Prints nothing if @note is NULL. */
void mm_cli_print_note (const char *argument, const char *note, const char *remedy);

/* Adds to a reader's @error the option that gets past it, if there is one. @for_symbols is the
 * game's own advice on a symbol that has no meaning. */
void mm_cli_add_remedy (GError *error, const char *for_symbols);

/* Each subcommand is defined in the file of the same name, and listed in main.c. */

extern const MmCliCommand mm_cli_mines_new;
extern const MmCliCommand mm_cli_mines_daily;
extern const MmCliCommand mm_cli_mines_analyze;
extern const MmCliCommand mm_cli_mines_hint;
extern const MmCliCommand mm_cli_mines_drill;
extern const MmCliCommand mm_cli_mines_review;
extern const MmCliCommand mm_cli_mines_autoplay;
extern const MmCliCommand mm_cli_mines_info;
extern const MmCliCommand mm_cli_mines_convert;
extern const MmCliCommand mm_cli_mines_worksheet;
extern const MmCliCommand mm_cli_mines_mark;
extern const MmCliCommand mm_cli_mines_starter;

extern const MmCliCommand mm_cli_maze_new;
extern const MmCliCommand mm_cli_maze_daily;
extern const MmCliCommand mm_cli_maze_info;
extern const MmCliCommand mm_cli_maze_solve;
extern const MmCliCommand mm_cli_maze_check;
extern const MmCliCommand mm_cli_maze_convert;
extern const MmCliCommand mm_cli_maze_worksheet;
extern const MmCliCommand mm_cli_maze_run;
extern const MmCliCommand mm_cli_maze_mark;
extern const MmCliCommand mm_cli_maze_starter;

/* A progress bar on standard error. It appears only on a terminal, once the work has lasted long
 * enough to need one, and is wiped when freed. */
typedef struct _MmCliProgressBar MmCliProgressBar;

MmCliProgressBar *mm_cli_progress_bar_new (void);
void mm_cli_progress_bar_free (MmCliProgressBar *self);

/* Returns the progress that the bar shows, for the work to update. It belongs to @self. */
MmProgress *mm_cli_progress_bar_get_progress (MmCliProgressBar *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmCliProgressBar, mm_cli_progress_bar_free)

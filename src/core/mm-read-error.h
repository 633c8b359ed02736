/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Why a file's content was refused. The message is a translated sentence that names the place and
 * the cause; whoever shows it adds the file's name. */
#define MM_READ_ERROR (mm_read_error_quark ())

typedef enum
{
  MM_READ_ERROR_UNRECOGNIZED, /* not this kind of file at all */
  MM_READ_ERROR_INVALID,      /* this kind of file, but truncated or inconsistent */
  MM_READ_ERROR_UNSUPPORTED,  /* a version or a variant that is not handled */
  MM_READ_ERROR_TOO_LARGE,    /* past a limit, which the message names */
  MM_READ_ERROR_COMPUTED,     /* a program changes its table; it can still be read as written */
  MM_READ_ERROR_SYMBOL,       /* a symbol has no meaning; the user can say what the symbols are */
} MmReadError;

GQuark mm_read_error_quark (void);

/* Sets @error to the MmReadError @code and a message given as for printf(). Evaluates to FALSE. */
#define mm_read_fail(error, code, ...)                                                             \
  (g_set_error (error, MM_READ_ERROR, code, __VA_ARGS__), FALSE)

/* Sets MM_READ_ERROR_INVALID with "Line 3, column 7: " before the translated cause. Both count
 * from 1; a @column of 0 is left out. */
void mm_read_error_set_at (GError **error, gsize line, gsize column, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

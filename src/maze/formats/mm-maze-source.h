/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-format.h"

G_BEGIN_DECLS

/* The line that the writers put first when the rules for guessing would give another maze. */
#define MM_MAZE_EXACT_NOTE "# exact: 0 = free | 1 = wall | 2 = start | 3 = exit"

/* Decoded text on its way through a reader. A place in it is a pointer, and becomes a line and a
 * column only for the one error that is reported. */
struct _MmMazeSource
{
  const char *text; /* UTF-8 with LF line ends and a final NUL */
  const char *end;
  MmMazeSymbols imposed; /* by the user; borrowed */
  gboolean exact;        /* the text began with MM_MAZE_EXACT_NOTE */
  MmProgress *progress;
  const char *fault; /* the place of the last error, or NULL */
};

/* Sets MM_READ_ERROR_INVALID for the place @at, and returns FALSE. */
gboolean
mm_maze_source_fail (MmMazeSource *self, const char *at, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Sets MM_READ_ERROR_UNRECOGNIZED, and returns FALSE. */
gboolean mm_maze_source_reject (MmMazeSource *self, GError **error);

/* Records that reading has come to @at. Returns FALSE if it is cancelled. */
gboolean mm_maze_source_advance (MmMazeSource *self, const char *at, GError **error);

/* Returns the number, from 1, of the line that holds @at. */
gsize mm_maze_source_get_line (const MmMazeSource *self, const char *at);

/* Moves @cause to @error, putting the line and column of the fault before its message. */
void mm_maze_source_propagate (const MmMazeSource *self, GError *cause, GError **error);

G_END_DECLS

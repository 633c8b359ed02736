/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* The path that a pupil hands in. Their text may be a program's whole output, with other lists. */
typedef struct
{
  GArray *cells; /* of MmMazeCell; at least one */
  guint line;    /* where they begin, from 1; 0 if the text holds no other list */
  char *note;    /* translated sentences on how the text was read, or NULL */
} MmMazeAnswer;

/* Reads @text, and takes the list that is most like a path through @grid. Fails with MM_READ_ERROR
 * if there is none. In a maze with a tiling the last list holds room numbers, and a number that no
 * room has becomes the cell (-1, number). */
MmMazeAnswer *mm_maze_answer_read (const char *text, const MmMazeGrid *grid, GError **error);
void mm_maze_answer_free (MmMazeAnswer *self);

/* Tells whether pasted @text is meant as an answer, if perhaps a malformed one, and not as a maze.
 * @expected says that the user is at the place where answers are checked. */
gboolean mm_maze_answer_recognize (const char *text, gboolean expected);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeAnswer, mm_maze_answer_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-cell.h"

/* One list of cells in a text. */
typedef struct
{
  guint first; /* its place in the `cells` of the MmMazeTuples */
  guint length;
  guint line;         /* where it begins, from 1 */
  gboolean bracketed; /* FALSE for the cells that stand outside every list, taken together */
} MmCellList;

/* The cells that a text names. */
typedef struct
{
  GArray *cells;              /* of MmMazeCell */
  GArray *lists;              /* of MmCellList; there is at least one, and none is empty */
  gboolean has_other_numbers; /* such as the rows of a maze */
} MmMazeTuples;

/* Reads paths as pupils write them: "[(5, 0), (5, 1)]", with or without its brackets, a name or
 * comments; pairs in square brackets or with semicolons; a bare pair a line; or the output of
 * `maze solve`. Returns NULL with MM_READ_ERROR if there is no cell, or a list is malformed. */
MmMazeTuples *mm_maze_tuples_parse (const char *text, GError **error);
void mm_maze_tuples_free (MmMazeTuples *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeTuples, mm_maze_tuples_free)

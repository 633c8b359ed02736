/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-cell.h"

G_BEGIN_DECLS

/* Reads a path as pupils write it: "[(5, 0), (5, 1)]", with or without its brackets, a name or
 * comments; pairs in square brackets or with semicolons; a bare pair a line; or the output of
 * `maze solve`. Returns an array of at least one MmMazeCell, or NULL with MM_READ_ERROR. */
GArray *mm_maze_parse_tuples (const char *text, GError **error);

G_END_DECLS

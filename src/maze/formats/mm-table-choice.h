/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"

G_BEGIN_DECLS

/* Adds to @mazes those of a program's @tables that are mazes, the likeliest first. Fails if a table
 * that was meant as a maze is damaged, or if none is a maze. */
gboolean mm_choose_among_literals (GPtrArray *tables,
                                   const MmMazeSymbols *imposed,
                                   gboolean exact,
                                   GPtrArray *mazes,
                                   GError **error);

/* Adds a maze to @mazes for each of a text's @tables, if each is a whole maze. Otherwise it adds
 * none, as they may be the parts of one maze. */
void mm_read_series (GPtrArray *tables, const MmMazeSymbols *imposed, GPtrArray *mazes);

G_END_DECLS

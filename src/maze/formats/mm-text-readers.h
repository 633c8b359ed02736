/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The readers among which mm-maze-reader.c chooses for a text. */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-table-lines.h"

/* If @source is a Moving AI map, adds its MmParsedMaze to @mazes; otherwise adds nothing. */
gboolean mm_moving_ai_read (MmTextSource *source, GPtrArray *mazes, GError **error);

/* If @source lists rooms and their doors as pyamaze does, adds its MmParsedMaze to @mazes;
 * otherwise adds nothing. */
gboolean mm_room_list_read (MmTextSource *source, GPtrArray *mazes, GError **error);

/* If @lines draw a maze with thin walls, puts its blocks in @table; otherwise leaves @table empty.
 * This is the maze's MmTableRules.scan_drawing. */
gboolean mm_line_drawing_scan (const MmTableLines *lines, MmSymbolGrid *table, GError **error);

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

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-format.h"
#include "mm-maze-path.h"

G_BEGIN_DECLS

/* Reads a maze file of any kind, text or picture. @symbols, which may be NULL, overrule the guess.
 * Returns one MmMazeReading or more, or NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
GPtrArray *mm_maze_file_parse (GBytes *bytes,
                               const MmMazeSymbols *symbols,
                               MmProgress *progress,
                               GError **error);

/* A maze as it is saved, exported or printed. Every field is borrowed. */
typedef struct
{
  MmMazeGrid *grid;
  const char *name;     /* may be NULL */
  gboolean thin_walls;  /* heeded where the grid is a lattice */
  MmMazePath *solution; /* drawn in pictures; may be NULL */
} MmMazeFigure;

/* Fails, listing the extensions that can be written, unless @file_name ends in one. */
gboolean mm_maze_file_check_name (const char *file_name, GError **error);

/* Returns @figure in the format that the extension of @file_name stands for, or NULL. */
GBytes *mm_maze_file_encode (const MmMazeFigure *figure,
                             const char *file_name,
                             MmProgress *progress,
                             GError **error);

G_END_DECLS

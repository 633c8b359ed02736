/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-reading.h"
#include "mm-progress.h"

G_BEGIN_DECLS

typedef struct _MmMazeSource MmMazeSource;
typedef struct _MmMazeLines MmMazeLines;
typedef struct _MmMazeSheet MmMazeSheet;

/* A way of writing mazes as text. Any of its functions may be NULL. */
typedef struct
{
  const char *name;      /* marked with N_(); NULL unless it can be written */
  const char *extension; /* without the dot; NULL unless it can be written */

  /* For a format with a syntax of its own: adds the MmMazeReading of each maze in @source to
   * @mazes, or none if the text is in another format. */
  gboolean (*read) (MmMazeSource *source, GPtrArray *mazes, GError **error);

  /* For a format with a line a row: puts the cells of @lines in @sheet, or none if they are laid
   * out in another way. */
  gboolean (*scan) (const MmMazeLines *lines, MmMazeSheet *sheet, GError **error);

  /* Returns text that reads back as exactly @grid. @name may be NULL. */
  GBytes *(*write) (const MmMazeGrid *grid, const char *name);
} MmMazeFormat;

extern const MmMazeFormat mm_maze_format_moving_ai;
extern const MmMazeFormat mm_maze_format_python;
extern const MmMazeFormat mm_maze_format_thin_wall;
extern const MmMazeFormat mm_maze_format_digits;
extern const MmMazeFormat mm_maze_format_csv;
extern const MmMazeFormat mm_maze_format_art;

/* Every format, in the order in which they are tried, then NULL. */
extern const MmMazeFormat *const mm_maze_formats[];

/* Reads text in any format and encoding. @symbols, which may be NULL, overrule the guess. Returns
 * one MmMazeReading or more, or NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
GPtrArray *mm_maze_read_text (GBytes *bytes,
                              const MmMazeSymbols *symbols,
                              MmProgress *progress,
                              GError **error);

G_END_DECLS

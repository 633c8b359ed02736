/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-figure.h"
#include "mm-picture-original.h"
#include "mm-progress.h"

/* A picture format to which a maze can be exported. */
typedef struct
{
  const char *name;      /* marked with N_() */
  const char *extension; /* without the dot */
  gboolean reopens;      /* whether the file opens again as the same maze */
  GBytes *(*write) (const MmMazeFigure *figure, MmProgress *progress, GError **error);
} MmMazeExport;

/* Every such format, NULL-terminated. */
extern const MmMazeExport *const mm_maze_exports[];

/* Works out where the blocks of @grid are in an exported PNG of this size. Returns FALSE if no
 * combination of the export's options gives that size. */
gboolean
mm_maze_export_find_original (MmMazeGrid *grid, int width, int height, MmPictureOriginal *original);

/* Draws @figure within the margins of @sheet, rotated if that makes it much larger. */
void mm_maze_draw_page (const MmMazeFigure *figure, cairo_t *cr, cairo_rectangle_t sheet);

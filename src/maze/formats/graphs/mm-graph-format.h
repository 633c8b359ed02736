/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The JSON format for mazes of any shape, which docs/maze-shapes.md describes. */

#pragma once

#include "mm-maze-grid.h"
#include "mm-text-source.h"

#define MM_GRAPH_FORMAT_NAME "mines-and-mazes-graph"

/* Tells whether @source is meant as such a file, even if it is damaged. */
gboolean mm_graph_format_recognize (const MmTextSource *source);

/* Returns the maze in @source, or NULL with MM_READ_ERROR. */
MmMazeGrid *mm_graph_format_read (MmTextSource *source, GError **error);

/* Returns @grid, which has a tiling, as such a file. */
GBytes *mm_graph_format_write (const MmMazeGrid *grid);

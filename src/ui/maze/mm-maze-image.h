/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-grid.h"

/* Small decorative pictures in the maze's own style, for cards, legends and the bar. They follow
 * the theme, and screen readers skip them. */

/* Returns a miniature of @grid, to which it keeps a reference, that fits @width and @height. */
GtkWidget *mm_maze_image_new (MmMazeGrid *grid, gboolean thin_walls, int width, int height);

typedef enum
{
  MM_MAZE_IMAGE_BALL,
  MM_MAZE_IMAGE_VISITED, /* a block that a search has visited */
  MM_MAZE_IMAGE_WAITING, /* a block in its frontier */
  MM_MAZE_IMAGE_CURRENT, /* the block that it is at */
} MmMazeImageSymbol;

/* Returns a picture of one block, @size pixels wide, that shows @symbol. */
GtkWidget *mm_maze_image_new_for_symbol (MmMazeImageSymbol symbol, int size);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-board-style.h"

/* Returns a button of @type that shows a few cells in @theme above its @name. They follow the dark
 * style and the player's pictures. @rows are static, end with NULL, and are written as for
 * mm_board_picture_draw(). Cells are @cell_size wide, or less where there is no room. */
GtkWidget *mm_board_thumbnail_button_new (GType type,
                                          const char *name,
                                          const MmBoardTheme *theme,
                                          const char *const *rows,
                                          int cell_size);

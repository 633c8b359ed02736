/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-level.h"
#include "mm-sprite.h"

/* These return new decorative widgets that are drawn in the player's board theme. */

/* Shows the symbol of @sprite in a square of @size pixels. */
GtkWidget *mm_board_image_new_for_sprite (MmSprite sprite, int size);

/* Shows a miniature of a game in progress on a board of @size, fitted into @width × @height. */
GtkWidget *mm_board_image_new_for_size (MmBoardSize size, int width, int height);

/* Shows @rows, which it takes, as mm_board_picture_draw() does, fitted into @width × @height. */
GtkWidget *mm_board_image_new_for_rows (GStrv rows, int width, int height);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-sprite-block.h"

/* These functions draw a whole board outside the game: as an illustration, or on paper. */

/* Draws a board with cells that are @size wide. Its @rows are strings of one length, in which a
 * digit is an open cell, "#" a covered one, "F" a flag, "?" a question mark, "_" a pressed cell,
 * "*" a mine, "@" the mine that went off and "v" a safe cell. */
void mm_board_picture_draw (cairo_t *cr,
                            const MmBoardStyle *style,
                            const char *const *rows,
                            int n_rows,
                            int size);

/* Draws the cells of @board, which count as the whole board, in black on white and as large as fits
 * at the top of a page of @width × @height. */
void mm_sprite_block_print (const MmSpriteBlock *board, cairo_t *cr, double width, double height);

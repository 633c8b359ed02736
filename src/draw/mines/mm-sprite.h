/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-palette.h"

/* Everything that a Minesweeper cell can look like. It fits in a byte. */
typedef enum
{
  MM_SPRITE_OPEN, /* plus its number, 0 to 8 */
  MM_SPRITE_COVERED = MM_SPRITE_OPEN + 9,
  MM_SPRITE_FLAG,
  MM_SPRITE_QUESTION,
  MM_SPRITE_PRESSED,
  MM_SPRITE_MINE,
  MM_SPRITE_HIT,
  MM_SPRITE_WRONG_FLAG,
  MM_SPRITE_ODDS,                            /* plus a percentage, 0 to 100 */
  MM_SPRITE_ESTIMATE = MM_SPRITE_ODDS + 101, /* likewise */
  MM_N_SPRITES = MM_SPRITE_ESTIMATE + 101,
} MmSprite;

/* Returns the covered tile that shows a mine's @probability. Only an @exact 0 or 1 looks certain:
 * anything else is rounded to between 1 and 99 percent. */
MmSprite mm_sprite_for_probability (double probability, gboolean exact);

/* Draws @sprite over the whole square from (0, 0) to (@size, @size), its edges on whole units. */
void mm_sprite_draw (cairo_t *cr, const MmBoardPalette *palette, MmSprite sprite, int size);

/* Returns the one colour that stands for @sprite where it is too small to draw. */
MmColor mm_sprite_get_color (const MmBoardPalette *palette, MmSprite sprite);

/* Returns the percentage that @sprite, which is MM_SPRITE_ODDS or later, shows. */
int mm_sprite_get_percentage (MmSprite sprite);

/* Returns the radius of the corners of a tile that is @size wide. */
double mm_sprite_get_radius (const MmBoardPalette *palette, int size);

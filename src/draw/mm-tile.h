/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-tile-palette.h"

G_BEGIN_DECLS

/* Everything that a Minesweeper cell can look like. It fits in a byte. */
typedef enum
{
  MM_TILE_OPEN, /* plus its number, 0 to 8 */
  MM_TILE_COVERED = MM_TILE_OPEN + 9,
  MM_TILE_FLAG,
  MM_TILE_QUESTION,
  MM_TILE_PRESSED,
  MM_TILE_MINE,
  MM_TILE_HIT,
  MM_TILE_WRONG_FLAG,
  MM_TILE_ODDS,                          /* plus a percentage, 0 to 100 */
  MM_TILE_ESTIMATE = MM_TILE_ODDS + 101, /* likewise */
  MM_N_TILES = MM_TILE_ESTIMATE + 101,
} MmTile;

/* Returns the covered tile that shows a mine's @probability. Only an @exact 0 or 1 looks certain:
 * anything else is rounded to between 1 and 99 percent. */
MmTile mm_tile_for_probability (double probability, gboolean exact);

/* Draws @tile over the whole square from (0, 0) to (@size, @size), its edges on whole units. */
void mm_tile_draw (cairo_t *cr, const MmTilePalette *palette, MmTile tile, int size);

/* Returns the one colour that stands for @tile where it is too small to draw. */
MmColor mm_tile_get_color (const MmTilePalette *palette, MmTile tile);

/* Returns how many units of ground lie on each side of a tile, and the radius of its corners. */
int mm_tile_get_margin (const MmTilePalette *palette, int size);
double mm_tile_get_radius (const MmTilePalette *palette, int size);

G_END_DECLS

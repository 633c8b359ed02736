/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Everything that a Minesweeper cell can show. It fits in a byte. */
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
  MM_SPRITE_STAR,                            /* a mine of a game that is won */
  MM_SPRITE_SAFE,                            /* the cell that a hint or the board says to open */
  MM_SPRITE_ODDS,                            /* plus a percentage, 0 to 100 */
  MM_SPRITE_ESTIMATE = MM_SPRITE_ODDS + 101, /* likewise */
  MM_N_SPRITES = MM_SPRITE_ESTIMATE + 101,
} MmSprite;

static inline gboolean
mm_sprite_is_open (MmSprite sprite)
{
  return sprite < MM_SPRITE_COVERED;
}

/* Returns the covered tile that shows a mine's @probability. Only an @exact 0 or 1 looks certain:
 * anything else is rounded to between 1 and 99 percent. */
MmSprite mm_sprite_for_probability (double probability, gboolean exact);

/* Returns the percentage that @sprite, which is MM_SPRITE_ODDS or later, shows. */
int mm_sprite_get_percentage (MmSprite sprite);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

G_BEGIN_DECLS

typedef enum
{
  MM_TILE_STYLE_MODERN,  /* rounded raised tiles */
  MM_TILE_STYLE_CLASSIC, /* grey bevels */
  MM_N_TILE_STYLES,
} MmTileStyle;

/* The colours of a Minesweeper board. */
typedef struct
{
  MmTileStyle style;

  MmColor ground; /* between the cells and round the board */
  MmColor open;
  MmColor pressed;
  MmColor covered;
  MmColor light;  /* a covered tile's upper edge */
  MmColor shadow; /* its lower edge */
  MmColor hit;    /* under the mine that went off */

  MmColor numbers[8]; /* 1 to 8, on an open cell */
  MmColor ink;        /* mines, flagpoles and question marks */
  MmColor flag;

  MmColor safe;   /* what the solver says of a cell... */
  MmColor risky;  /* ...when it is a mine, or may be */
  MmColor deadly; /* ...when its flag is wrong */
  MmColor proof;  /* round the numbers that tell */

  MmColor odds[3]; /* under a low, a middling and a high probability written in ink */
} MmTilePalette;

/* Returns a static palette. High contrast has one look for both styles. */
const MmTilePalette *mm_tile_palette_get (MmTheme theme, MmTileStyle style);

/* Returns the colour that stands for a @probability of holding a mine. Certainties stand apart
 * from the rest. */
MmColor mm_tile_palette_risk (const MmTilePalette *self, double probability);

G_END_DECLS

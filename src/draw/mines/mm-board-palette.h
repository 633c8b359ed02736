/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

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

  MmColor ground; /* shows between the cells and around the board */
  MmColor open;
  MmColor pressed;
  MmColor covered;
  MmColor light;  /* a covered tile's upper edge */
  MmColor shadow; /* its lower edge */
  MmColor hit;    /* under the mine that went off */

  MmColor numbers[8]; /* 1 to 8, on an open cell */
  MmColor ink;        /* mines, flagpoles and question marks */
  MmColor flag;

  MmColor safe;   /* marks a cell that a hint calls safe */
  MmColor risky;  /* marks a cell that is or may be a mine */
  MmColor deadly; /* marks a wrong flag */
  MmColor proof;  /* outlines the numbers that prove a hint */

  MmColor odds[3]; /* the backgrounds of a low, a medium and a high probability */
} MmBoardPalette;

/* Returns a static palette. High contrast has one look for both styles. */
const MmBoardPalette *mm_board_palette_get (MmTheme theme, MmTileStyle style);

/* Returns the colour that stands for a @probability of holding a mine. The probabilities 0
 * and 1 have colours of their own. */
MmColor mm_board_palette_risk (const MmBoardPalette *self, double probability);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

/* The colours of a Minesweeper board. */
typedef struct
{
  MmColor ground; /* shows between the cells and around the board */
  MmColor open;
  MmColor pressed;
  MmColor covered;
  MmColor covered_end; /* the sea's colour at the bottom right, in a theme with a coastline */
  MmColor light;       /* a covered tile's upper edge */
  MmColor shadow;      /* its lower edge, or the lip of the sea */
  MmColor hit;         /* surrounds the mine that went off */

  MmColor numbers[8]; /* 1 to 8, on an open cell */
  MmColor ink;        /* flagpoles and question marks */
  MmColor mine;
  MmColor flag;

  MmColor safe;   /* rings a cell that a hint calls safe */
  MmColor risky;  /* rings a cell that is or may be a mine */
  MmColor deadly; /* marks a wrong flag */
  MmColor proof;  /* rings the numbers that prove a hint */

  /* Only a theme with a coastline uses the rest. */
  MmColor dots; /* mark the corners of open cells */
  MmColor tile; /* lies under a flag or a question mark */
  MmColor tile_lip;
  MmColor safe_tile; /* lies under a tick */
  double squares[2]; /* the opacities of the white squares that alternate on the sea */
} MmBoardPalette;

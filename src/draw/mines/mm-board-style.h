/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-palette.h"
#include "mm-sprite.h"

/* A cell is drawn in two layers: a background, which may depend on the cell's neighbours, and a
 * symbol such as a number or a flag. A theme says how both look. To add a theme, write a file in
 * themes/, add a row to mm_board_themes and add its id to the setting "tile-style". */

/* Cells smaller than this many pixels are flat squares, with no coastline and no animation. */
#define MM_MIN_DETAILED_CELL 12

/* Cells smaller than this are plain colours, with no symbol. */
#define MM_MIN_SYMBOL_CELL 7

typedef enum
{
  MM_BACKGROUND_OPEN,
  MM_BACKGROUND_COVERED,
  MM_BACKGROUND_PRESSED,
} MmBackgroundKind;

/* Only a theme with a coastline is told more than the kind. */
typedef struct
{
  guint8 kind;  /* an MmBackgroundKind */
  guint8 water; /* a bit for each covered neighbour, clockwise from the one above */
  guint8 edges; /* a bit for each side that lies on the board's edge, clockwise from the top */
  guint8 odd;   /* alternates from cell to cell, as the colours of a chessboard do */
} MmBackground;

/* The cells whose look the player can replace with a picture. */
typedef enum
{
  MM_PICTURE_COVERED,
  MM_PICTURE_OPEN,
  MM_PICTURE_FLAG,
  MM_PICTURE_QUESTION,
  MM_PICTURE_MINE,
  MM_PICTURE_HIT,
  MM_N_PICTURES,
} MmPictureRole;

typedef struct MmBoardTheme MmBoardTheme;

/* A theme in one of its variants, which is all that is needed to draw a board. */
typedef struct
{
  const MmBoardTheme *theme;
  const MmBoardPalette *palette;
  cairo_surface_t *const *pictures; /* borrowed: an image or NULL for each MmPictureRole */
} MmBoardStyle;

/* Both functions draw within the square from (0, 0) to (@size, @size). */
struct MmBoardTheme
{
  const char *id;   /* the value of the setting "tile-style" */
  const char *name; /* to translate in the context "theme" */
  const MmBoardPalette *light;
  const MmBoardPalette *dark;

  /* Covered cells merge into a sea. Its gradient shows wherever a background is transparent. */
  gboolean has_coastline;

  /* @cr is clear at first if the theme has a coastline. */
  void (*draw_background) (const MmBoardStyle *style,
                           cairo_t *cr,
                           MmBackground background,
                           int size);

  /* @progress runs from 0 to 1 while the symbol appears. */
  void (*draw_symbol) (const MmBoardStyle *style,
                       cairo_t *cr,
                       MmSprite sprite,
                       int size,
                       double progress);
};

extern const MmBoardTheme mm_lagoon_theme;
extern const MmBoardTheme mm_slate_theme;
extern const MmBoardTheme mm_classic_theme;
extern const MmBoardTheme mm_pictures_theme;

/* The player does not choose these two: they are for high contrast and for printing. */
extern const MmBoardTheme mm_contrast_theme;
extern const MmBoardTheme mm_paper_theme;

/* The themes that the player can choose, followed by NULL. The first is the default. */
extern const MmBoardTheme *const mm_board_themes[];

/* Returns the theme called @id, or the default if there is none. */
const MmBoardTheme *mm_board_theme_find (const char *id);

/* Returns @theme in @variant. High contrast has one look for all themes. @pictures may be NULL. */
MmBoardStyle
mm_board_style_get (const MmBoardTheme *theme, MmTheme variant, cairo_surface_t *const *pictures);

/* Returns the kind of background on which @sprite stands. */
MmBackgroundKind mm_board_style_get_background (const MmBoardStyle *self, MmSprite sprite);

/* Returns the colour of a covered cell that lies @position (0 to 1) along the board's diagonal. */
MmColor mm_board_style_get_water (const MmBoardStyle *self, double position);

/* Returns the one colour that stands for @sprite where it is too small to draw. */
MmColor mm_board_style_get_color (const MmBoardStyle *self, MmSprite sprite);

/* Draws the symbol of @sprite with no background, for a legend or an icon. */
void mm_board_style_draw_icon (const MmBoardStyle *self, cairo_t *cr, MmSprite sprite, int size);

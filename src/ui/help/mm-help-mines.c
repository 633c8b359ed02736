/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-board-marks.h"
#include "mm-help-topic.h"
#include "mm-sprite.h"

#define COLUMNS 4
#define ROWS 3
#define CELL_SIZE 30

G_STATIC_ASSERT (MM_HELP_PICTURE_WIDTH == COLUMNS * CELL_SIZE);
G_STATIC_ASSERT (MM_HELP_PICTURE_HEIGHT == ROWS * CELL_SIZE);

/* A cell is a digit, `#` covered, `F` flagged, `_` pressed or `*` a mine.
 * Its mark is `o` for a hint's ring or `n` for a number that proves it. */
typedef struct
{
  const char *cells[ROWS];
  const char *marks[ROWS];
} Picture;

static const Picture opened = { { "001#", "012#", "01##" } };
static const Picture counted = { { "1*10", "2321", "*2*1" } };
static const Picture flagged = { { "0000", "0111", "01F#" }, { "    ", " n  ", "    " } };
static const Picture chorded = { { "1F_#", "11_#", "___#" }, { "    ", " n  ", "    " } };
static const Picture hinted = { { "####", "112#", "001#" }, { "  o ", "nn  ", "    " } };

static const MmHelpTopic topics[] = {
  { N_("Open Every Safe Cell"),
    N_("Click a cell to open it. The first click on a new board is always safe. You win when only the mines are left covered, and lose if you open one."),
    &opened },
  { N_("Read the Numbers"),
    N_("A number counts the mines in the eight cells that touch it, corners included. A blank cell touches none."),
    &counted },
  { N_("Flag the Mines"),
    N_("The outlined 1 touches only one covered cell, so that is a mine. Right-click to flag it. On a touch screen, press and hold."),
    &flagged },
  { N_("Open Several at Once"),
    N_("When a number has all its flags, click it with the left or the middle button to open the other cells around it. A wrong flag sets off a mine."),
    &chorded },
  { N_("When You Are Stuck"),
    N_("Press H for a hint and the reason behind it. For boards that never need luck, choose No Guessing from the arrow beside New."),
    &hinted },
};

static MmSprite
get_sprite (char symbol)
{
  switch (symbol)
    {
    case '#':
      return MM_SPRITE_COVERED;
    case 'F':
      return MM_SPRITE_FLAG;
    case '_':
      return MM_SPRITE_PRESSED;
    case '*':
      return MM_SPRITE_MINE;
    default:
      return MM_SPRITE_OPEN + g_ascii_digit_value (symbol);
    }
}

static void
draw_marks (cairo_t *cr, const MmBoardPalette *palette, const Picture *picture)
{
  for (int y = 0; y < ROWS && picture->marks[y] != NULL; y++)
    for (int x = 0; x < COLUMNS; x++)
      {
        cairo_rectangle_int_t cell = { x * CELL_SIZE, y * CELL_SIZE, CELL_SIZE, CELL_SIZE };

        if (picture->marks[y][x] == 'n')
          mm_mark_draw_proof (cr, palette, &cell);
        else if (picture->marks[y][x] == 'o')
          mm_mark_draw_ring (cr, palette, &cell, MM_HINT_SAFE);
      }
}

static void
draw (cairo_t *cr, MmTheme theme, gconstpointer data)
{
  const MmBoardPalette *palette = mm_board_palette_get (theme, MM_TILE_STYLE_MODERN);
  const Picture *picture = data;

  mm_color_set_source (cr, palette->ground, 1);
  cairo_paint (cr);

  for (int y = 0; y < ROWS; y++)
    for (int x = 0; x < COLUMNS; x++)
      {
        cairo_save (cr);
        cairo_translate (cr, x * CELL_SIZE, y * CELL_SIZE);
        mm_sprite_draw (cr, palette, get_sprite (picture->cells[y][x]), CELL_SIZE);
        cairo_restore (cr);
      }

  draw_marks (cr, palette, picture);
}

const MmHelpGuide mm_help_guide_mines = { topics, G_N_ELEMENTS (topics), draw };

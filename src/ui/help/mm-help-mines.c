/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-board-marks.h"
#include "mm-board-picture.h"
#include "mm-help-topic.h"

#define COLUMNS 4
#define ROWS 3
#define CELL_SIZE 30

G_STATIC_ASSERT (MM_HELP_PICTURE_WIDTH == COLUMNS * CELL_SIZE);
G_STATIC_ASSERT (MM_HELP_PICTURE_HEIGHT == ROWS * CELL_SIZE);

/* The cells are written as for mm_board_picture_draw(), and the numbers are ringed. */
typedef struct
{
  const char *cells[ROWS];
  MmCell numbers[3];
  guint n_numbers;
} Picture;

static const Picture opened = { { "001#", "012#", "01##" } };
static const Picture counted = { { "1*10", "2321", "*2*1" } };
static const Picture flagged = { { "0000", "0111", "01F#" }, { { 1, 1 } }, 1 };
static const Picture chorded = { { "1F_#", "11_#", "___#" }, { { 1, 1 } }, 1 };
static const Picture hinted = { { "##v#", "112#", "001#" }, { { 0, 1 }, { 1, 1 } }, 2 };
static const Picture patterned = { { "FvF#", "1211", "0000" },
                                   { { 0, 1 }, { 1, 1 }, { 2, 1 } },
                                   3 };
static const Picture daily = { { "####", "#v##", "####" } };

static const MmHelpTopic topics[] = {
  { N_("Open Every Safe Cell"),
    N_("Click a cell to open it. The first click on a new board is always safe. You win when only the mines are left covered, and lose if you open one. For an easy start, choose First Steps from the arrow beside New."),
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
    N_("Press H to see where to look, and again for the answer. For games that never need luck, choose No Guessing or Forgiving from the arrow beside New. Coach, in the same place, takes back a guess that you did not need to make."),
    &hinted },
  { N_("Get Better"),
    N_("Learn, at the top of the window, has lessons to play and drills for each pattern. After a game, Review shows what you could have done."),
    &patterned },
  { N_("A Puzzle Every Day"),
    N_("The arrow beside New offers today’s puzzle, which is the same for everyone. Win one each day to build a streak."),
    &daily },
  { N_("With a Screen Reader"),
    N_("The arrow keys move, Space opens and F flags. N reads the neighbours, R the row, C the column and B the whole board. I gives the mines left and the time. J jumps to the next number that touches a covered cell. Shift+I repeats the message.") },
};

static void
draw (cairo_t *cr, MmTheme theme, gconstpointer data)
{
  MmBoardStyle style = mm_board_style_get (&mm_lagoon_theme, theme, NULL);
  const Picture *picture = data;
  MmProofMarks proof = { .numbers = picture->numbers,
                         .n_numbers = picture->n_numbers,
                         .columns = COLUMNS,
                         .rows = ROWS,
                         .size = CELL_SIZE };

  mm_color_set_source (cr, style.palette->ground, 1);
  cairo_paint (cr);
  mm_board_picture_draw (cr, &style, picture->cells, ROWS, CELL_SIZE);
  mm_mark_draw_proof (cr, style.palette, &proof, 1);
}

const MmHelpGuide mm_help_guide_mines = { topics, G_N_ELEMENTS (topics), draw };

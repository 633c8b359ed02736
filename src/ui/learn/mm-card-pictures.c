/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-card-pictures.h"

#define COLUMNS 7
#define ROWS 5

static char
draw_symbol (char symbol)
{
  switch (symbol)
    {
    case '.':
      return '0';
    case '?':
      return '#';
    case '*':
      return 'F';
    case 's':
      return 'v';
    default:
      return symbol;
    }
}

/* A card is wider than it is high, so the shape is turned to suit. */
static GStrv
draw_shape (MmPattern pattern)
{
  const MmShape *shape = mm_shape_get (pattern, 0);
  GStrv rows;

  for (int i = 1; shape->width < shape->height; i++)
    shape = mm_shape_get (pattern, i);

  rows = g_new0 (char *, shape->height + 1);
  for (int y = 0; y < shape->height; y++)
    {
      rows[y] = g_strndup (shape->symbols[y], shape->width);
      for (int x = 0; x < shape->width; x++)
        rows[y][x] = draw_symbol (rows[y][x]);
    }

  return rows;
}

GStrv
mm_card_picture_for_pattern (MmPattern pattern)
{
  static const char *const examples[MM_N_PATTERNS] = {
    [MM_PATTERN_NONE] = "#v#F#/11221/00000",     [MM_PATTERN_ALL_MINES] = "111/1F1/111",
    [MM_PATTERN_ALL_SAFE] = "01Fv/011v/000v",    [MM_PATTERN_PAIR] = "0##v/022v/0##v",
    [MM_PATTERN_CHAIN] = "0#0#00/10201v/0#0#00", [MM_PATTERN_MINE_COUNT] = "vv#1/vv#4/FFFF",
  };

  return examples[pattern] != NULL ? g_strsplit (examples[pattern], "/", -1) : draw_shape (pattern);
}

GStrv
mm_card_picture_for_lesson (const MmLesson *lesson)
{
  g_autoptr (MmExercise) exercise = NULL;
  MmBoard *board;
  GStrv rows;

  if (lesson->steps[0].rows == NULL)
    return draw_shape (lesson->steps[0].pattern);

  exercise = mm_lesson_step_create_exercise (&lesson->steps[0]);
  board = mm_game_get_board (exercise->game);
  rows = g_strsplit (lesson->steps[0].rows, "/", -1);
  for (int y = 0; rows[y] != NULL; y++)
    for (int x = 0; rows[y][x] != '\0'; x++)
      if (rows[y][x] == '.')
        rows[y][x] = (char) ('0' + mm_board_get_tile (board, (MmCell){ x, y }));
      else if (strchr ("so", rows[y][x]) != NULL)
        rows[y][x] = 'v';
      else
        rows[y][x] = strchr ("Fm", rows[y][x]) != NULL ? 'F' : '#';

  return rows;
}

GStrv
mm_card_picture_for_board (MmBoard *board, MmCell cell)
{
  static const char symbols[] = "012345678#?F@"; /* in the order of MmTile */
  MmBoardSize size = mm_board_get_size (board);
  MmCell middle = cell.x >= 0 ? cell : (MmCell){ size.width / 2, size.height / 2 };
  int width = MIN (size.width, COLUMNS);
  int height = MIN (size.height, ROWS);
  int left = CLAMP (middle.x - width / 2, 0, size.width - width);
  int top = CLAMP (middle.y - height / 2, 0, size.height - height);
  GStrv rows = g_new0 (char *, height + 1);

  for (int y = 0; y < height; y++)
    {
      rows[y] = g_strnfill (width, '#');
      for (int x = 0; x < width; x++)
        {
          MmCell shown = { left + x, top + y };

          rows[y][x] = symbols[mm_board_get_tile (board, shown)];
          if (rows[y][x] == 'F' && !mm_layout_has_mine (mm_board_get_layout (board), shown))
            rows[y][x] = 'X';
        }
    }

  return rows;
}

GStrv
mm_card_picture_for_record (const MmRecord *record)
{
  guint count = record->moves->len;
  g_autoptr (MmBoard) board = mm_record_create_board (record, count);

  return mm_card_picture_for_board (board, count > 0 ? mm_record_get_move (record, count - 1)->cell
                                                     : MM_NO_CELL);
}

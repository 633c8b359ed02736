/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks a reading against the maze's outer wall. Floor outside that wall is a margin or the result
 * of a row that is out of line, and a path through it would be a wrong answer. */

#include "mm-symbol-interpreter.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"
#include "mm-text.h"

#define MIN_SIDE 5

/* A rectangle of blocks, with its last row and column. */
typedef struct
{
  int top;
  int left;
  int bottom;
  int right;
} Box;

static gboolean
is_wall (const MmMazeGrid *grid, int row, int column)
{
  return !mm_maze_grid_is_open (grid, (MmMazeCell){ row, column });
}

static int
count_walls (const MmMazeGrid *grid, Box box)
{
  int walls = 0;

  for (int row = box.top; row <= box.bottom; row++)
    for (int column = box.left; column <= box.right; column++)
      walls += is_wall (grid, row, column);

  return walls;
}

/* Returns the smallest box that holds every wall. */
static Box
find_walls (const MmMazeGrid *grid)
{
  Box box = { 0, 0, grid->rows - 1, grid->columns - 1 };

  while (box.top < box.bottom && count_walls (grid, (Box){ box.top, 0, box.top, box.right }) == 0)
    box.top++;
  while (box.top < box.bottom &&
         count_walls (grid, (Box){ box.bottom, 0, box.bottom, box.right }) == 0)
    box.bottom--;
  while (box.left < box.right &&
         count_walls (grid, (Box){ box.top, box.left, box.bottom, box.left }) == 0)
    box.left++;
  while (box.left < box.right &&
         count_walls (grid, (Box){ box.top, box.right, box.bottom, box.right }) == 0)
    box.right--;

  return box;
}

static gboolean
is_outer_wall (const MmMazeGrid *grid, Box box)
{
  int height = box.bottom - box.top + 1;
  int width = box.right - box.left + 1;
  int perimeter = 2 * (height + width) - 4;
  Box inside = { box.top + 1, box.left + 1, box.bottom - 1, box.right - 1 };
  int inner_walls = count_walls (grid, inside);

  return MIN (height, width) >= MIN_SIDE && inner_walls < (height - 2) * (width - 2) &&
         (perimeter - (count_walls (grid, box) - inner_walls)) * 8 <= perimeter;
}

/* Returns a bit for each side of @box beyond which @cell lies. */
static guint
get_sides (Box box, MmMazeCell cell)
{
  return (guint) (cell.row < box.top) | (guint) (cell.row > box.bottom) << 1 |
         (guint) (cell.column < box.left) << 2 | (guint) (cell.column > box.right) << 3;
}

static void
crop (MmParsedMaze *maze, Box box)
{
  MmMazeGrid *cropped =
      mm_maze_grid_new (box.bottom - box.top + 1, box.right - box.left + 1, MM_BLOCK_FREE);

  for (int row = 0; row < cropped->rows; row++)
    memcpy (cropped->blocks + mm_maze_grid_index (cropped, (MmMazeCell){ row, 0 }),
            maze->grid->blocks +
                mm_maze_grid_index (maze->grid, (MmMazeCell){ box.top + row, box.left }),
            (gsize) cropped->columns);

  mm_maze_grid_unref (maze->grid);
  maze->grid = cropped;
  mm_text_append (&maze->left_out, _("The margin around the walls was left out."));
}

/* Walls up the margin but for the @sides on which a marker stands, and its corners in any case. */
static void
wall_up (MmParsedMaze *maze, Box box, guint sides)
{
  MmMazeGrid *grid = maze->grid;
  gboolean changed = FALSE;

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      guint beyond = get_sides (box, mm_maze_grid_cell (grid, i));

      if (((beyond & ~sides) != 0 || (beyond & (beyond - 1)) != 0) &&
          grid->blocks[i] == MM_BLOCK_FREE)
        {
          grid->blocks[i] = MM_BLOCK_WALL;
          changed = TRUE;
        }
    }

  if (changed)
    mm_text_append (&maze->left_out, _("The margin around the walls was left out."));
}

gboolean
mm_maze_margin_close (MmParsedMaze *maze, GError **error)
{
  MmMazeGrid *grid = maze->grid;
  Box box = find_walls (grid);
  Box inside = { box.top + 1, box.left + 1, box.bottom - 1, box.right - 1 };
  guint sides[MM_BLOCK_EXIT + 1] = { 0 };
  gboolean has_marker_inside = FALSE;

  if ((box.bottom - box.top + 1 == grid->rows && box.right - box.left + 1 == grid->columns) ||
      !is_outer_wall (grid, box))
    return TRUE;

  if (maze->symbols.start == NULL && maze->symbols.exit == NULL)
    {
      crop (maze, box);
      return TRUE;
    }

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    if (grid->blocks[i] >= MM_BLOCK_START)
      {
        sides[grid->blocks[i]] |= get_sides (box, mm_maze_grid_cell (grid, i));
        has_marker_inside |= get_sides (inside, mm_maze_grid_cell (grid, i)) == 0;
      }

  if ((sides[MM_BLOCK_START] & sides[MM_BLOCK_EXIT]) != 0)
    return mm_read_fail (
        error, MM_READ_ERROR_INVALID,
        _("The start and the exit lie outside the same wall, so a path would never enter the maze. Move them into the gaps of the wall."));

  /* From a marker inside, going out through a gap and round may be what the author meant. */
  if (!has_marker_inside)
    wall_up (maze, box, sides[MM_BLOCK_START] | sides[MM_BLOCK_EXIT]);

  return TRUE;
}

/* Goes inwards from the side at @column. If a wall sticks out beyond the first column that is
 * nearly all wall, returns its row. */
static int
find_protruding_row (const MmMazeGrid *grid, Box box, int column, int step)
{
  int height = box.bottom - box.top + 1;
  int row = box.top;
  int walls = 0;

  for (int inner = column; inner >= box.left && inner <= box.right && walls * 4 < height;
       inner += step)
    {
      walls = count_walls (grid, (Box){ box.top, inner, box.bottom, inner });
      if (inner == column && walls * 4 >= height)
        return -1;
    }

  while (!is_wall (grid, row, column))
    row++;

  return walls * 4 >= height * 3 ? row : -1;
}

int
mm_maze_margin_find_shifted_row (const MmMazeGrid *grid)
{
  Box box = find_walls (grid);
  int height = box.bottom - box.top + 1;
  int row;

  if (height < MIN_SIDE || box.left == box.right)
    return -1;

  if ((row = find_protruding_row (grid, box, box.left, 1)) >= 0 ||
      (row = find_protruding_row (grid, box, box.right, -1)) >= 0)
    return row;

  /* Between two closed sides, a top or bottom wall that stops before its corner was cut. */
  if (count_walls (grid, (Box){ box.top, box.right, box.bottom, box.right }) + 3 < height ||
      is_wall (grid, box.top, box.right) == is_wall (grid, box.bottom, box.right))
    return -1;

  row = is_wall (grid, box.top, box.right) ? box.bottom : box.top;
  return mm_maze_grid_get (grid, (MmMazeCell){ row, box.right }) == MM_BLOCK_FREE &&
                 mm_maze_grid_get (grid, (MmMazeCell){ row, box.right - 1 }) == MM_BLOCK_FREE
             ? row
             : -1;
}

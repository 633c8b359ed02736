/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The address of a block, from 0 at the top left. */
typedef struct
{
  int row;
  int column;
} MmMazeCell;

/* The four directions, in clockwise order. The values are stored in saved games. */
typedef enum
{
  MM_DIRECTION_UP,
  MM_DIRECTION_RIGHT,
  MM_DIRECTION_DOWN,
  MM_DIRECTION_LEFT,
} MmDirection;

#define MM_N_DIRECTIONS 4

/* One of the sides by which a cell can be left, numbered clockwise. The ports of a square are the
 * values of MmDirection. They are stored in saved games. */
typedef guint MmPort;

#define MM_MAX_PORTS 6
#define MM_ALL_PORTS ((1U << MM_MAX_PORTS) - 1)

/* A cell that is outside every grid. */
#define MM_NOWHERE ((MmMazeCell){ -1, -1 })

/* A rectangle of blocks. A zeroed one is empty. */
typedef struct
{
  int row;
  int column;
  int rows;
  int columns;
} MmArea;

/* The order in which a search tries a cell's neighbours: each direction once. */
typedef struct
{
  MmDirection directions[MM_N_DIRECTIONS];
} MmOrder;

/* The order that pupils learn in class, which is the default everywhere. */
#define MM_ORDER_CLASSROOM                                                                         \
  ((MmOrder){ { MM_DIRECTION_UP, MM_DIRECTION_DOWN, MM_DIRECTION_LEFT, MM_DIRECTION_RIGHT } })

static inline gboolean
mm_maze_cell_equal (MmMazeCell a, MmMazeCell b)
{
  return a.row == b.row && a.column == b.column;
}

/* Returns the cell beside @cell, which may lie outside the grid. */
static inline MmMazeCell
mm_maze_cell_step (MmMazeCell cell, MmDirection direction)
{
  return (MmMazeCell){
    cell.row + (direction == MM_DIRECTION_DOWN) - (direction == MM_DIRECTION_UP),
    cell.column + (direction == MM_DIRECTION_RIGHT) - (direction == MM_DIRECTION_LEFT),
  };
}

/* Returns @direction after @quarters quarter turns clockwise. */
static inline MmDirection
mm_direction_turn (MmDirection direction, guint quarters)
{
  return (MmDirection) ((direction + quarters) % MM_N_DIRECTIONS);
}

static inline MmDirection
mm_direction_opposite (MmDirection direction)
{
  return mm_direction_turn (direction, 2);
}

/* Finds the way from @from to @to. Returns FALSE unless they share a side. */
gboolean mm_maze_cell_direction_to (MmMazeCell from, MmMazeCell to, MmDirection *direction);

/* Returns the translated word for @direction, in lower case. */
const char *mm_direction_get_name (MmDirection direction);

/* Grows @self to hold @cell. */
void mm_area_add (MmArea *self, MmMazeCell cell);

/* Reads an order written as "up,right,down,left". Returns FALSE unless it has each word once. */
gboolean mm_order_parse (const char *text, MmOrder *order);

/* Writes @order as mm_order_parse() reads it. Free it with g_free(). */
char *mm_order_to_string (MmOrder order);

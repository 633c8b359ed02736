/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-classroom.h"

#include <string.h>

static const struct
{
  const char *name;
  int columns;
  const char *digits;
} mazes[] = {
  { "lab1", 11,
    "11111000001"
    "10001010101"
    "10101010101"
    "10101010101"
    "10101010101"
    "20100010103"
    "11111110101"
    "10001000101"
    "10101011101"
    "10111010001"
    "10000011011" },
  { "lab2", 7,
    "1111111"
    "2000001"
    "1111101"
    "1010001"
    "1010101"
    "1000101"
    "1111131" },
};

static MmMazeGrid *
read_digits (const char *digits, int columns)
{
  MmMazeGrid *grid = mm_maze_grid_new ((int) strlen (digits) / columns, columns, MM_BLOCK_FREE);

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    grid->blocks[i] = (guint8) g_ascii_digit_value (digits[i]);

  return grid;
}

MmMazeGrid *
mm_maze_classroom_load (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mazes); i++)
    if (g_str_equal (mazes[i].name, name))
      return read_digits (mazes[i].digits, mazes[i].columns);

  return NULL;
}

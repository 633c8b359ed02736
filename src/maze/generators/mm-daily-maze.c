/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-maze.h"

/* The rooms across and down, from Monday to Sunday. */
static const int week[7][2] = { { 9, 7 },   { 13, 9 },  { 17, 12 }, { 22, 15 },
                                { 27, 18 }, { 33, 21 }, { 42, 26 } };

MmMazeGrid *
mm_daily_maze_new (MmDay day)
{
  const int *size = week[mm_day_get_weekday (day)];
  MmMazeRecipe recipe = { .generator = mm_maze_generator_find ("wilson"),
                          .width = size[0],
                          .height = size[1],
                          .seed = mm_day_get_seed (day) };

  return mm_maze_generate (&recipe, NULL, NULL);
}

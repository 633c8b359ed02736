/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Recursive division, with a stack in place of the recursion. All walls stand at first, so to
 * divide a chamber is only to open one door in the dividing line. One division a room. */

#include <glib/gi18n.h>

#include "mm-carver.h"

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} Chamber;

/* Divides @chamber across its longer side. It becomes one part; the other is returned. */
static Chamber
divide (MmCarver *carver, Chamber *chamber)
{
  Chamber other = *chamber;

  if (chamber->width == chamber->height ? mm_carver_roll (carver, 2) == 0
                                        : chamber->width > chamber->height)
    {
      chamber->width = 1 + mm_carver_roll (carver, chamber->width - 1);
      other.x += chamber->width;
      other.width -= chamber->width;
      mm_carver_open (
          carver, mm_carver_room (carver, other.x, other.y + mm_carver_roll (carver, other.height)),
          MM_DIRECTION_LEFT);
    }
  else
    {
      chamber->height = 1 + mm_carver_roll (carver, chamber->height - 1);
      other.y += chamber->height;
      other.height -= chamber->height;
      mm_carver_open (
          carver, mm_carver_room (carver, other.x + mm_carver_roll (carver, other.width), other.y),
          MM_DIRECTION_UP);
    }

  return other;
}

static void
carve (MmCarver *carver)
{
  /* Each chamber that waits has taken at least a row or a column from the current one. */
  g_autofree Chamber *waiting = g_new (Chamber, carver->width + carver->height);
  guint total = mm_carver_count_rooms (carver);
  guint n_waiting = 0;

  waiting[n_waiting++] = (Chamber){ 0, 0, carver->width, carver->height };
  for (guint done = 0; n_waiting > 0 && mm_carver_report (carver, done, total); done++)
    {
      Chamber chamber = waiting[--n_waiting];

      while (chamber.width > 1 || chamber.height > 1)
        waiting[n_waiting++] = divide (carver, &chamber);
    }
}

const MmMazeGenerator mm_maze_generator_division = {
  .id = "division",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Recursive division"),
  .description =
      N_("Splits the space with a wall that has one door, then each half: long straight walls."),
  .needs_rectangle = TRUE,
  .carve = carve,
};

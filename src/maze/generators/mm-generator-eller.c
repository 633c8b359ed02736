/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Eller's algorithm. The rooms of the current row that the rows above have joined form a ring,
 * linked from left to right. Rings never cross, so two rooms side by side are joined exactly when
 * one follows the other in a ring, and every operation takes constant time. */

#include <glib/gi18n.h>

#include "mm-carver.h"

typedef struct
{
  int previous;
  int next;
} Link;

/* Merges the rings of rooms @x and @x + 1. */
static void
join (Link *links, int x)
{
  int after = links[x].next;
  int before = links[x + 1].previous;

  links[before].next = after;
  links[after].previous = before;
  links[x].next = x + 1;
  links[x + 1].previous = x;
}

static void
isolate (Link *links, int x)
{
  links[links[x].previous].next = links[x].next;
  links[links[x].next].previous = links[x].previous;
  links[x] = (Link){ x, x };
}

static void
carve_row (MmCarver *carver, Link *links, int y)
{
  gboolean is_last = y == carver->height - 1;

  for (int x = 0; x + 1 < carver->width; x++)
    if (links[x].next != x + 1 && (is_last || mm_carver_roll (carver, 2) == 0))
      {
        join (links, x);
        mm_carver_open (carver, mm_carver_room (carver, x, y), MM_DIRECTION_RIGHT);
      }

  /* The last room left in a ring must go down, or the ring would be cut off. */
  for (int x = 0; x < carver->width && !is_last; x++)
    if (links[x].next != x && mm_carver_roll (carver, 2) == 0)
      isolate (links, x);
    else
      mm_carver_open (carver, mm_carver_room (carver, x, y), MM_DIRECTION_DOWN);
}

static void
carve (MmCarver *carver)
{
  g_autofree Link *links = g_new0 (Link, carver->width);

  for (int x = 0; x < carver->width; x++)
    links[x] = (Link){ x, x };

  for (int y = 0; y < carver->height; y++)
    {
      if (!mm_progress_update (carver->progress, (double) y / carver->height, NULL))
        return;
      carve_row (carver, links, y);
    }
}

const MmMazeGenerator mm_maze_generator_eller = {
  .id = "eller",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Eller"),
  .description = N_("Builds one row at a time, remembering only which rooms are already joined."),
  .needs_rectangle = TRUE,
  .carve = carve,
};

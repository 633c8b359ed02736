/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-generator.h"

#include <string.h>

#include "mm-carver.h"

const MmMazeGenerator *const mm_maze_generators[] = {
  &mm_maze_generator_backtracker, &mm_maze_generator_prim,       &mm_maze_generator_kruskal,
  &mm_maze_generator_wilson,      &mm_maze_generator_eller,      &mm_maze_generator_hunt_and_kill,
  &mm_maze_generator_division,    &mm_maze_generator_sidewinder, NULL,
};

static void
fill_choices (MmCarver *self)
{
  for (guint sides = 1; sides <= MM_ROOM_DOORS; sides++)
    for (guint way = 0, count = 0; count < MM_CARVER_N_CHOICES; way = mm_direction_turn (way, 1))
      if (sides & (1U << way))
        self->choices[count++] |= way << (2 * sides);
}

static void
carver_init (MmCarver *self, const MmMazeRecipe *recipe, MmProgress *progress)
{
  int stride = recipe->width + 2;
  gsize size = (gsize) stride * (gsize) (recipe->height + 2);

  *self = (MmCarver){
    .width = recipe->width,
    .height = recipe->height,
    .offsets = { -stride, 1, stride, -1 },
    .rooms = memset (g_malloc (size), MM_ROOM_OUTSIDE, size),
    .progress = progress,
  };
  fill_choices (self);
  mm_random_init (&self->random, recipe->seed, recipe->stream);

  for (int y = 0; y < self->height; y++)
    memset (self->rooms + mm_carver_room (self, 0, y), 0, (gsize) self->width);
}

/* Gives @percent of the dead ends a second door. */
static void
braid (MmCarver *self, int percent)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        int room = mm_carver_room (self, x, y);
        guint doors = self->rooms[room] & MM_ROOM_DOORS;
        guint walls;

        if ((doors & (doors - 1)) != 0 || mm_carver_roll (self, 100) >= percent)
          continue;

        walls = mm_carver_sides_without (self, room, MM_ROOM_OUTSIDE) & ~doors;
        if (walls != 0)
          mm_carver_open (self, room, mm_carver_pick_side (self, walls));
      }
}

/* Lays out the two rows of blocks that a row of rooms makes, right of the outer wall. */
static void
lay_out_row (const guint8 *restrict rooms,
             gsize width,
             guint8 *restrict upper,
             guint8 *restrict lower)
{
  for (gsize x = 0; x < width; x++)
    {
      guint8 walls = ~rooms[x];

      upper[2 * x] = MM_BLOCK_FREE;
      upper[2 * x + 1] = walls >> MM_DIRECTION_RIGHT & MM_BLOCK_WALL;
      lower[2 * x] = walls >> MM_DIRECTION_DOWN & MM_BLOCK_WALL;
      lower[2 * x + 1] = MM_BLOCK_WALL;
    }
}

static MmMazeGrid *
lay_out (const MmCarver *self)
{
  MmMazeGrid *grid = mm_maze_grid_new (2 * self->height + 1, 2 * self->width + 1, MM_BLOCK_WALL);

  for (int y = 0; y < self->height; y++)
    {
      guint8 *upper = grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ 2 * y + 1, 1 });

      lay_out_row (self->rooms + mm_carver_room (self, 0, y), (gsize) self->width, upper,
                   upper + grid->columns);
    }

  mm_maze_grid_set (grid, (MmMazeCell){ 1, 0 }, MM_BLOCK_START);
  mm_maze_grid_set (grid, (MmMazeCell){ grid->rows - 2, grid->columns - 1 }, MM_BLOCK_EXIT);

  return grid;
}

const MmMazeGenerator *
mm_maze_generator_find (const char *id)
{
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    if (g_strcmp0 (mm_maze_generators[i]->id, id) == 0)
      return mm_maze_generators[i];

  return NULL;
}

MmMazeGrid *
mm_maze_generate (const MmMazeRecipe *recipe, MmProgress *progress, GError **error)
{
  const MmMazeGenerator *generator =
      recipe->generator != NULL ? recipe->generator : mm_maze_generators[0];
  MmMazeGrid *grid = NULL;
  MmCarver carver;

  g_return_val_if_fail (recipe->width >= 1 && recipe->width <= MM_MAZE_MAX_ROOMS, NULL);
  g_return_val_if_fail (recipe->height >= 1 && recipe->height <= MM_MAZE_MAX_ROOMS, NULL);

  carver_init (&carver, recipe, progress);
  generator->carve (&carver);
  if (mm_progress_update (progress, 1.0, error))
    {
      if (recipe->loops > 0)
        braid (&carver, recipe->loops);
      grid = lay_out (&carver);
    }
  g_free (carver.rooms);

  return grid;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-generator.h"

#include "mm-carver.h"
#include "mm-maze-difficulty.h"
#include "mm-maze-placement.h"
#include "mm-topology.h"

const MmMazeGenerator *const mm_maze_generators[] = {
  &mm_maze_generator_backtracker, &mm_maze_generator_prim,       &mm_maze_generator_kruskal,
  &mm_maze_generator_wilson,      &mm_maze_generator_eller,      &mm_maze_generator_hunt_and_kill,
  &mm_maze_generator_division,    &mm_maze_generator_sidewinder, NULL,
};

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

  return grid;
}

static void
copy_doors (const MmCarver *carver, MmMazeGrid *grid)
{
  for (int y = 0; y < grid->rows; y++)
    {
      const guint8 *rooms = carver->rooms + mm_carver_room (carver, 0, y);
      guint8 *doors = grid->doors + mm_maze_grid_index (grid, (MmMazeCell){ y, 0 });

      for (int x = 0; x < carver->width; x++)
        doors[x] |= rooms[x] & MM_ROOM_DOORS;
    }
}

/* Returns the rooms of a maze with a tiling, without doors or ends. */
static MmMazeGrid *
lay_rooms (const MmMazeRecipe *recipe, const MmTiling *tiling, GError **error)
{
  g_autoptr (MmMazeGrid) grid = mm_topology_new_grid (
      tiling, tiling->count_ring != NULL ? recipe->width + 1 : recipe->height, recipe->width);

  mm_topology_finish (grid);
  if (recipe->mask != NULL && !mm_maze_mask_apply (recipe->mask, grid, error))
    return NULL;

  return g_steal_pointer (&grid);
}

static void
list_doors (const MmCarver *carver, GArray *doors)
{
  for (guint i = 0; i < carver->log->len; i++)
    {
      MmCarvedDoor carved = g_array_index (carver->log, MmCarvedDoor, i);
      MmMazeDoor door = { mm_carver_get_cell (carver, carved.room), carved.port };

      g_array_append_val (doors, door);
    }
}

/* Appends each MmMazeDoor to @doors in the order in which it is opened, unless that is NULL. */
static MmMazeGrid *
generate (MmMazeRecipe recipe, GArray *doors, MmProgress *progress, GError **error)
{
  const MmTiling *tiling = mm_maze_recipe_get_tiling (&recipe);
  g_autoptr (MmMazeGrid) grid = NULL;
  MmCarver carver;

  g_return_val_if_fail (recipe.width >= 1 && (recipe.height >= 1 || tiling == &mm_tiling_circle),
                        NULL);

  if (!mm_maze_recipe_check (&recipe, error) ||
      !mm_maze_settle_difficulty (&recipe, progress, error) ||
      (tiling != NULL && (grid = lay_rooms (&recipe, tiling, error)) == NULL))
    return NULL;

  mm_carver_init (&carver, &recipe, grid, progress);
  if (doors != NULL || recipe.weave > 0)
    carver.log = g_array_new (FALSE, FALSE, sizeof (MmCarvedDoor));

  (recipe.generator != NULL ? recipe.generator : mm_maze_generators[0])->carve (&carver);
  if (!mm_progress_update (progress, 1.0, error))
    {
      mm_carver_clear (&carver);
      return NULL;
    }

  if (recipe.weave > 0)
    mm_carver_weave (&carver, grid, recipe.weave);
  if (recipe.loops > 0)
    mm_carver_braid (&carver, recipe.loops);
  if (doors != NULL)
    list_doors (&carver, doors);

  if (grid != NULL)
    copy_doors (&carver, grid);
  else
    grid = lay_out (&carver);
  mm_maze_place_ends (grid, &recipe, &carver.random);
  mm_carver_clear (&carver);

  return g_steal_pointer (&grid);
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
  return generate (*recipe, NULL, progress, error);
}

MmMazeBuild *
mm_maze_generate_recorded (const MmMazeRecipe *recipe, MmProgress *progress, GError **error)
{
  g_autoptr (GArray) doors = g_array_new (FALSE, FALSE, sizeof (MmMazeDoor));
  g_autoptr (MmMazeGrid) grid = generate (*recipe, doors, progress, error);

  return grid != NULL ? mm_maze_build_new (grid, doors) : NULL;
}

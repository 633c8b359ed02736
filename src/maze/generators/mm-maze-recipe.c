/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The functions of MmMazeRecipe, which mm-maze-generator.h declares. */

#include <glib/gi18n.h>

#include "mm-maze-generator.h"
#include "mm-topology.h"

#define refuse(error, ...)                                                                         \
  (g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, __VA_ARGS__), FALSE)

static gboolean
has_squares (const MmMazeRecipe *self)
{
  return self->tiling == NULL || self->tiling->n_ports == MM_N_DIRECTIONS;
}

MmMazeRecipe *
mm_maze_recipe_copy (const MmMazeRecipe *self)
{
  if (self->mask != NULL)
    mm_maze_mask_ref (self->mask);

  return g_memdup2 (self, sizeof *self);
}

void
mm_maze_recipe_free (MmMazeRecipe *self)
{
  g_clear_pointer (&self->mask, mm_maze_mask_unref);
  g_free (self);
}

const MmTiling *
mm_maze_recipe_get_tiling (const MmMazeRecipe *self)
{
  if (!has_squares (self))
    return self->tiling;
  if (self->weave > 0)
    return &mm_tiling_weave;

  return self->mask != NULL ? &mm_tiling_square : NULL;
}

int
mm_maze_recipe_get_max_side (const MmMazeRecipe *self)
{
  const MmTiling *tiling = mm_maze_recipe_get_tiling (self);

  if (tiling == NULL)
    return MM_MAZE_MAX_ROOMS;

  return tiling->count_ring != NULL ? MM_TILING_MAX_RINGS : MM_TILING_MAX_SIDE;
}

int
mm_maze_recipe_suggest_height (const MmMazeRecipe *self)
{
  const MmTiling *tiling = has_squares (self) ? &mm_tiling_square : self->tiling;
  MmPoint pitch = tiling->get_centre ((MmMazeCell){ 2, 2 });
  MmPoint origin = tiling->get_centre ((MmMazeCell){ 0, 0 });
  double aspect = self->mask != NULL ? (double) self->mask->width / self->mask->height : 1;
  double height = ceil (self->width * (pitch.x - origin.x) / (pitch.y - origin.y) / aspect);

  if (tiling->count_ring != NULL)
    return self->width;

  return (int) CLAMP (height, 1, mm_maze_recipe_get_max_side (self));
}

gboolean
mm_maze_recipe_check (const MmMazeRecipe *self, GError **error)
{
  const MmTiling *tiling = mm_maze_recipe_get_tiling (self);
  gboolean has_rings = tiling != NULL && tiling->count_ring != NULL;
  int max_side = mm_maze_recipe_get_max_side (self);

  if (self->weave > 0 && !has_squares (self))
    return refuse (error, _("Only a maze of square rooms can be woven."));
  if (self->generator != NULL && self->generator->needs_rectangle &&
      (!has_squares (self) || self->mask != NULL))
    /* Translators: %s is the name of an algorithm that makes mazes. */
    return refuse (error, _("The algorithm “%s” needs a full grid of square rooms."),
                   _(self->generator->name));
  if (has_rings && self->width > max_side)
    return refuse (error, _("A circular maze has at most %d rings."), max_side);
  if (!has_rings && MAX (self->width, self->height) > max_side)
    return refuse (error, _("A maze of this shape has at most %d rooms a side."), max_side);
  if (tiling == &mm_tiling_triangle && self->width < 2)
    return refuse (error, _("A triangular maze must be at least two rooms wide."));
  if (tiling != NULL && !has_rings && self->width * self->height < 2)
    return refuse (error, _("A maze of this shape needs at least two rooms."));

  return TRUE;
}

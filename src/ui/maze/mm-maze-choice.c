/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-choice.h"

#include <glib/gi18n.h>

#include "mm-settings.h"
#include "mm-silhouette.h"
#include "mm-topology.h"

#define USUAL_WEAVE 70 /* percent */

static const struct
{
  const char *id;
  const char *name;
} shapes[MM_N_MAZE_SHAPES] = {
  { "square", NC_("maze shape", "Square") },     { "hex", NC_("maze shape", "Hexagon") },
  { "triangle", NC_("maze shape", "Triangle") }, { "circle", NC_("maze shape", "Circle") },
  { "weave", NC_("maze shape", "Weave") },       { "outline", NC_("maze shape", "Outline") },
};

/* Returns the nearest whole number to the side of a square that has this many @rooms. */
static int
get_side (double rooms)
{
  return (int) lround (sqrt (rooms));
}

const char *
mm_maze_shape_get_id (MmMazeShape shape)
{
  return shapes[shape].id;
}

const char *
mm_maze_shape_get_name (MmMazeShape shape)
{
  return g_dpgettext2 (NULL, "maze shape", shapes[shape].name);
}

MmMazeShape
mm_maze_shape_find (const char *id)
{
  for (MmMazeShape shape = 0; shape < MM_N_MAZE_SHAPES; shape++)
    if (g_str_equal (id, shapes[shape].id))
      return shape;

  return MM_MAZE_SHAPE_SQUARE;
}

MmMazeShape
mm_maze_shape_get_current (void)
{
  g_autofree char *id = g_settings_get_string (mm_settings_get (), "maze-shape");

  return mm_maze_shape_find (id);
}

/* The divisors are the shares of their squares that the shapes fill. A hexagon and a triangle need
 * an odd number of rows, to have a room in their middle and at their tip. */
MmMazeRecipe
mm_maze_shape_get_recipe (MmMazeShape shape, int width, int height)
{
  MmMazeRecipe recipe = { .width = width, .height = height };
  int rooms = width * height;

  if (shape < MM_N_ROOM_SHAPES)
    recipe.tiling = mm_tilings[shape];

  if (shape == MM_MAZE_SHAPE_HEX)
    {
      recipe.width = recipe.height = get_side (rooms / 0.75) | 1;
      recipe.mask = mm_silhouette_get_outline ("hexagon");
    }
  else if (shape == MM_MAZE_SHAPE_TRIANGLE)
    {
      recipe.height = get_side (rooms) | 1;
      recipe.width = 2 * recipe.height - 1;
      recipe.mask = mm_silhouette_get_outline ("triangle");
    }
  else if (shape == MM_MAZE_SHAPE_CIRCLE)
    recipe.width = get_side (rooms / 2.4);
  else if (shape == MM_MAZE_SHAPE_WEAVE)
    recipe.weave = USUAL_WEAVE;
  else if (shape == MM_MAZE_SHAPE_OUTLINE)
    {
      recipe.width = recipe.height = get_side (rooms / 0.6) | 1;
      recipe.mask = mm_silhouette_get_outline ("heart");
    }

  return recipe;
}

MmMazeRecipe *
mm_maze_custom_recipe_new (GSettings *settings, GError **error)
{
  g_autofree char *algorithm = g_settings_get_string (settings, "maze-algorithm");
  g_autofree char *shape = g_settings_get_string (settings, "maze-rooms");
  g_autofree char *outline = g_settings_get_string (settings, "maze-outline");
  g_autofree char *word = g_settings_get_string (settings, "maze-word");
  MmMazeRecipe chosen = {
    .generator = mm_maze_generator_find (algorithm) ?: mm_maze_generators[0],
    .width = g_settings_get_int (settings, "maze-width"),
    .height = g_settings_get_int (settings, "maze-height"),
    .loops = g_settings_get_int (settings, "maze-loops"),
    .tiling = mm_tiling_find (shape),
    .weave = g_str_equal (shape, "square") ? g_settings_get_int (settings, "maze-weave") : 0,
    .mask = mm_silhouette_get_outline (outline),
    .difficulty = (MmDifficulty) g_settings_get_int (settings, "maze-difficulty"),
  };
  g_autoptr (MmMazeRecipe) recipe = mm_maze_recipe_copy (&chosen);

  if (g_str_equal (outline, "word") &&
      (recipe->mask = mm_silhouette_new_for_text (word, error)) == NULL)
    return NULL;

  return mm_maze_recipe_check (recipe, error) ? g_steal_pointer (&recipe) : NULL;
}

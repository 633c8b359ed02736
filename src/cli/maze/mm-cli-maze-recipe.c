/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-maze-recipe.h"

#include <glib/gi18n.h>

#include "mm-cli.h"
#include "mm-silhouette.h"
#include "mm-topology.h"

/* Without --width, a silhouette is this many rooms wide, or more if it would be too low. */
#define SILHOUETTE_WIDTH 40
#define SILHOUETTE_HEIGHT 18

static char *width;
static char *height;
static char *shape;
static char *algorithm;
static char *loops;
static char *weave;
static char *outline;
static char *mask_file;
static char *text;
static char *difficulty;
static char *ends;
static char *seed;

static GStrv generator_ids;
static const char *outline_ids[MM_N_OUTLINES + 1];

#define ALGORITHM_ENTRY 3
#define OUTLINE_ENTRY 6

GOptionEntry mm_cli_maze_recipe_options[] = {
  { "width", 0, 0, G_OPTION_ARG_STRING, &width, N_("Rooms across, or the rings of a circle"),
    "W" },
  { "height", 0, 0, G_OPTION_ARG_STRING, &height, N_("Rooms down"), "H" },
  { "shape", 0, 0, G_OPTION_ARG_STRING, &shape, N_("Shape of the rooms (default: square)"),
    "square|hex|triangle|circle" },
  [ALGORITHM_ENTRY] = { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm, NULL, "A" },
  { "loops", 0, 0, G_OPTION_ARG_STRING, &loops, N_("Share of dead ends opened into loops"),
    N_("PERCENT") },
  { "weave", 0, 0, G_OPTION_ARG_STRING, &weave,
    N_("How often square corridors cross over and under each other"), N_("PERCENT") },
  [OUTLINE_ENTRY] = { "outline", 0, 0, G_OPTION_ARG_STRING, &outline, NULL, N_("NAME") },
  { "mask", 0, 0, G_OPTION_ARG_FILENAME, &mask_file, N_("Fill the dark part of a picture"),
    N_("PICTURE") },
  { "text", 0, 0, G_OPTION_ARG_FILENAME, &text, N_("Fill the letters of a word"), N_("WORD") },
  { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
    N_("Choose among mazes of this size by their wrong turns"), "easy|medium|hard" },
  { "ends", 0, 0, G_OPTION_ARG_STRING, &ends, N_("Where the start and the exit are"),
    "usual|left-right|top-bottom|centre|random" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("The same seed gives the same maze"), "N" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_choices (MmMazeRecipe *recipe, GError **error)
{
  static const char *const shapes[] = { "square", "hex", "triangle", "circle", NULL };
  static const char *const difficulties[] = { "easy", "medium", "hard", NULL };
  static const char *const placements[] = { "usual",  "left-right", "top-bottom",
                                            "centre", "random",     NULL };
  int placement;
  int level;

  if (mm_cli_parse_choice ("--shape", shape ?: shapes[0], shapes, error) < 0 ||
      mm_cli_parse_choice ("--algorithm", algorithm ?: generator_ids[0],
                           (const char **) generator_ids, error) < 0 ||
      (level = mm_cli_parse_choice ("--difficulty", difficulty ?: difficulties[0], difficulties,
                                    error)) < 0 ||
      (placement = mm_cli_parse_choice ("--ends", ends ?: placements[0], placements, error)) < 0)
    return FALSE;

  recipe->tiling = mm_tiling_find (shape);
  recipe->generator = mm_maze_generator_find (algorithm);
  recipe->difficulty = difficulty != NULL ? MM_DIFFICULTY_EASY + level : MM_DIFFICULTY_ANY;
  recipe->placement = (MmPlacement) placement;

  return mm_cli_parse_number ("--loops", loops ?: "0", 0, 100, &recipe->loops, error) &&
         mm_cli_parse_number ("--weave", weave ?: "0", 0, 100, &recipe->weave, error) &&
         mm_cli_parse_seed (seed, &recipe->seed, error);
}

static MmMazeMask *
read_mask_file (GError **error)
{
  g_autoptr (GBytes) bytes = mm_cli_read (mask_file, MM_SILHOUETTE_MAX_FILE_SIZE, error);
  MmMazeMask *mask = bytes != NULL ? mm_silhouette_new_for_picture (bytes, error) : NULL;

  if (bytes != NULL && mask == NULL)
    mm_cli_prefix_error (error, mask_file);

  return mask;
}

static gboolean
read_silhouette (MmMazeRecipe *recipe, GError **error)
{
  int count = (outline != NULL) + (mask_file != NULL) + (text != NULL);

  if (count > 1)
    return mm_cli_fail (error, _("Give only one of --outline, --mask and --text."));

  mm_cli_option_to_utf8 (&text);
  if (text != NULL)
    recipe->mask = mm_silhouette_new_for_text (text, error);
  else if (mask_file != NULL)
    recipe->mask = read_mask_file (error);
  else if (outline != NULL && mm_cli_parse_choice ("--outline", outline, outline_ids, error) >= 0)
    recipe->mask = mm_maze_mask_ref (mm_silhouette_get_outline (outline));

  return count == 0 || recipe->mask != NULL;
}

/* A circle needs no height, and a silhouette suggests whichever side is left out. */
static gboolean
read_size (MmMazeRecipe *recipe, int max, GError **error)
{
  const MmMazeMask *mask = recipe->mask;

  if (width == NULL && mask != NULL)
    recipe->width = CLAMP (SILHOUETTE_HEIGHT * mask->width / mask->height, SILHOUETTE_WIDTH, max);
  else if (!mm_cli_parse_number ("--width", width, 1, max, &recipe->width, error))
    return FALSE;

  if (recipe->tiling != &mm_tiling_circle && (height != NULL || mask == NULL))
    return mm_cli_parse_number ("--height", height, 1, max, &recipe->height, error);

  recipe->height = MIN (mm_maze_recipe_suggest_height (recipe), max);
  return TRUE;
}

void
mm_cli_maze_recipe_describe_options (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    g_strv_builder_add (builder, mm_maze_generators[i]->id);
  generator_ids = g_strv_builder_end (builder);
  for (guint i = 0; i < MM_N_OUTLINES; i++)
    outline_ids[i] = mm_outline_get_id (i);

  mm_cli_maze_recipe_options[ALGORITHM_ENTRY].description = g_strjoinv (", ", generator_ids);
  mm_cli_maze_recipe_options[OUTLINE_ENTRY].description = g_strjoinv (", ", (char **) outline_ids);
}

MmMazeRecipe *
mm_cli_maze_recipe_get (int max_side, int max_rings, GError **error)
{
  g_autoptr (MmMazeRecipe) recipe = g_new0 (MmMazeRecipe, 1);

  if (!read_choices (recipe, error) || !read_silhouette (recipe, error) ||
      !read_size (recipe,
                  MIN (recipe->tiling == &mm_tiling_circle ? max_rings : max_side,
                       mm_maze_recipe_get_max_side (recipe)),
                  error) ||
      !mm_maze_recipe_check (recipe, error))
    return NULL;

  return g_steal_pointer (&recipe);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Properties that hold for every tiling, generator and silhouette. */

#include "mm-disjoint-sets.h"
#include "mm-graph-format.h"
#include "mm-heading.h"
#include "mm-maze-difficulty.h"
#include "mm-maze-format.h"
#include "mm-maze-packing.h"
#include "mm-maze-painter.h"
#include "mm-maze-search.h"
#include "mm-maze-walk.h"
#include "mm-silhouette.h"
#include "mm-topology.h"

typedef void (*Check) (const MmMazeRecipe *recipe, MmMazeGrid *grid);

/* Returns a silhouette of nine islands. */
static MmMazeMask *
create_islands (void)
{
  guint8 pixels[5 * 5];

  for (gsize i = 0; i < sizeof pixels; i++)
    pixels[i] = i % 5 % 2 == 0 && i / 5 % 2 == 0 ? 255 : 0;

  return mm_maze_mask_new (pixels, 5, 5, 5);
}

/* Runs @check on every tiling and silhouette, with the first @n_generators generators. */
static void
check_mazes (Check check, guint n_generators, int loops)
{
  g_autoptr (MmMazeMask) islands = create_islands ();
  MmMazeMask *masks[] = { NULL, islands, mm_silhouette_get_outline ("star"),
                          mm_silhouette_get_outline ("moon") };

  for (guint t = 0; t < MM_N_TILINGS; t++)
    for (gsize m = 0; m < G_N_ELEMENTS (masks); m++)
      for (guint g = 0; g < n_generators && mm_maze_generators[g] != NULL; g++)
        {
          MmMazeRecipe recipe = { .generator = mm_maze_generators[g],
                                  .width = mm_tilings[t] == &mm_tiling_circle ? 9 : 17,
                                  .height = 14,
                                  .loops = loops,
                                  .seed = t + 10 * m,
                                  .tiling = mm_tilings[t],
                                  .weave = mm_tilings[t] == &mm_tiling_weave ? 80 : 0,
                                  .mask = masks[m],
                                  .placement = (m + g) % (MM_PLACEMENT_RANDOM + 1) };
          g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);

          g_assert_cmpint (grid == NULL, ==,
                           recipe.generator->needs_rectangle &&
                               (masks[m] != NULL || mm_tilings[t]->n_ports != MM_N_DIRECTIONS));
          if (grid != NULL && grid->tiling != NULL)
            check (&recipe, grid);
        }
}

static void
check_tree (const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  g_autofree guint32 *sets = mm_sets_new (grid->n_rooms);
  guint doors = 0;
  MmMazeCell next;

  g_assert_true (mm_topology_is_valid (grid));
  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    for (MmPort port = 0; port < grid->tiling->n_ports / 2; port++)
      if (mm_topology_pass (grid, cell, port, &next))
        {
          g_assert_true (mm_sets_join (sets, mm_topology_get_number (grid, cell),
                                       mm_topology_get_number (grid, next)));
          doors++;
        }

  g_assert_cmpuint (doors, ==, grid->n_rooms - 1);
}

static void
test_every_maze_is_one_tree (void)
{
  check_mazes (check_tree, G_MAXUINT, 0);
}

/* The middle of a side is inked exactly if it is a wall. Beside an end it may be an opening. */
static void
check_walls (const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  const int pitch = 24;
  MmMazeScene scene = { .grid = grid,
                        .palette = mm_maze_palette_get_paper (),
                        .pitch = { pitch, pitch } };
  MmArea canvas = mm_maze_get_canvas (grid);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_A8, canvas.columns * pitch, canvas.rows * pitch);
  cairo_t *cr = cairo_create (surface);
  MmSide side;

  mm_maze_paint (cr, &scene, NULL);
  cairo_surface_flush (surface);

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    for (MmPort port = 0; port < grid->tiling->n_ports; port++)
      if (mm_maze_grid_get (grid, cell) == MM_BLOCK_FREE &&
          grid->tiling->get_side (cell, port, &side))
        {
          gboolean has_door = mm_topology_has_door (grid, cell, port);
          double reach = grid->tiling == &mm_tiling_weave ? 0.7 : 1;
          MmPoint at =
              mm_maze_scene_to_pixels (&scene, mm_point_mix (mm_topology_get_centre (grid, cell),
                                                             mm_side_get_middle (side), reach));
          const guint8 *row = cairo_image_surface_get_data (surface) +
                              (gsize) at.y * cairo_image_surface_get_stride (surface);

          g_assert_cmpint (row[(gsize) at.x] < 128, ==, has_door);
        }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_no_wall_is_drawn_across_a_door (void)
{
  check_mazes (check_walls, G_MAXUINT, 0);
}

static void
check_keys (const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    {
      g_assert_true (
          mm_maze_cell_equal (grid->tiling->pick (mm_topology_get_centre (grid, cell)), cell));
      for (MmPort port = 0, found; port < grid->tiling->n_ports; port++)
        if (mm_topology_has_door (grid, cell, port))
          {
            g_assert_true (mm_heading_find_door (grid, cell, mm_heading_of_port (grid, cell, port),
                                                 NULL, &found));
            g_assert_cmpuint (found, ==, port);
          }
    }
}

static void
test_the_key_that_names_a_door_takes_it (void)
{
  check_mazes (check_keys, 3, 100);
}

static void
check_methods (const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  g_autofree char *expected = NULL;
  MmMazeCell start;

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  for (int i = 0; i < MM_MAZE_N_METHODS; i++)
    {
      g_autoptr (MmMazeSearch) search =
          mm_maze_search_new (grid, mm_maze_methods[i], start, MM_ORDER_CLASSROOM, NULL, NULL);
      g_autofree guint8 *first =
          g_memdup2 (mm_maze_search_get_marks (search), mm_maze_grid_get_size (grid));
      g_autofree char *path =
          mm_maze_path_to_string (mm_maze_search_get_solution (search)->path, 0);

      if (expected == NULL)
        expected = g_strdup (path);
      g_assert_cmpstr (path, ==, expected);

      mm_maze_search_seek (search, G_MAXUINT);
      g_assert_cmpint (
          mm_maze_grid_get (grid, mm_maze_path_get_end (mm_maze_search_get_path (search))), ==,
          MM_BLOCK_EXIT);
      mm_maze_search_seek (search, 0);
      g_assert_cmpmem (mm_maze_search_get_marks (search), mm_maze_grid_get_size (grid), first,
                       mm_maze_grid_get_size (grid));
    }
}

static void
test_every_method_finds_the_one_path_and_rewinds (void)
{
  check_mazes (check_methods, 2, 0);
}

static void
check_storing (const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  g_autoptr (GBytes) json = mm_graph_format_write (grid);
  g_autoptr (GPtrArray) read = mm_maze_read_text (json, NULL, NULL, NULL);
  g_autoptr (GBytes) again = mm_graph_format_write (((MmParsedMaze *) read->pdata[0])->grid);
  g_autoptr (GVariant) packed = g_variant_ref_sink (mm_maze_pack (grid));
  g_autoptr (MmMazeGrid) unpacked = mm_maze_unpack (packed);
  g_autoptr (MmMazeWalk) walk = mm_maze_walk_new (grid);
  g_autoptr (MmMazeSolution) solution = mm_maze_solve (
      grid, &mm_maze_method_shortest, mm_maze_get_ball (mm_maze_walk_get_maze (walk)),
      MM_ORDER_CLASSROOM, NULL, NULL);
  g_autoptr (MmMazeWalk) resumed = NULL;
  g_autoptr (GVariant) state = NULL;

  g_assert_true (g_bytes_equal (json, again));
  g_assert_true (mm_maze_grid_equal (grid, unpacked));

  mm_maze_walk_set_fog (walk, TRUE);
  mm_maze_walk_follow (walk, solution->path, mm_maze_path_get_moves (solution->path), 0);
  state = g_variant_ref_sink (mm_maze_walk_serialize (walk, 0));
  resumed = mm_maze_walk_deserialize (unpacked, state);
  g_assert_true (mm_maze_walk_is_finished (resumed));
  g_assert_cmpmem (mm_maze_walk_get_marks (walk), mm_maze_grid_get_size (grid),
                   mm_maze_walk_get_marks (resumed), mm_maze_grid_get_size (grid));
}

static void
test_files_and_saves_give_the_same_maze (void)
{
  check_mazes (check_storing, 2, 20);
}

static void
check_build (const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  g_autoptr (MmMazeBuild) build = mm_maze_generate_recorded (recipe, NULL, NULL);
  MmMazeFigures figures;

  mm_maze_measure (build->grid, &figures, NULL, NULL);
  g_assert_cmpuint (figures.dead_ends + figures.junctions, ==, 0);
  mm_maze_build_seek (build, G_MAXUINT);
  g_assert_true (mm_maze_grid_equal (build->grid, grid));
}

static void
test_a_build_goes_from_closed_rooms_to_the_maze (void)
{
  check_mazes (check_build, G_MAXUINT, 10);

  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    {
      MmMazeRecipe recipe = { .generator = mm_maze_generators[i], .width = 9, .height = 7 };
      g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);

      check_build (&recipe, grid);
    }
}

static void
test_hard_is_harder_than_easy (void)
{
  for (guint t = 0; t < MM_N_TILINGS; t++)
    {
      double previous = 0;

      for (MmDifficulty level = MM_DIFFICULTY_EASY; level <= MM_DIFFICULTY_HARD; level++)
        {
          MmMazeRecipe recipe = {
            .width = 12, .height = 12, .seed = t, .tiling = mm_tilings[t], .difficulty = level
          };
          g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);
          MmMazeFigures figures;

          mm_maze_measure (grid, &figures, NULL, NULL);
          g_assert_cmpfloat (figures.difficulty, >, previous);
          previous = figures.difficulty;
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shapes/every-maze-is-one-tree", test_every_maze_is_one_tree);
  g_test_add_func ("/shapes/no-wall-is-drawn-across-a-door", test_no_wall_is_drawn_across_a_door);
  g_test_add_func ("/shapes/the-key-that-names-a-door-takes-it",
                   test_the_key_that_names_a_door_takes_it);
  g_test_add_func ("/shapes/every-method-finds-the-one-path-and-rewinds",
                   test_every_method_finds_the_one_path_and_rewinds);
  g_test_add_func ("/shapes/files-and-saves-give-the-same-maze",
                   test_files_and_saves_give_the_same_maze);
  g_test_add_func ("/shapes/a-build-goes-from-closed-rooms-to-the-maze",
                   test_a_build_goes_from_closed_rooms_to_the_maze);
  g_test_add_func ("/shapes/hard-is-harder-than-easy", test_hard_is_harder_than_easy);

  return g_test_run ();
}

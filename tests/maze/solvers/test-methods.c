/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-distances.h"
#include "mm-maze-generator.h"
#include "mm-maze-shortest.h"
#include "mm-test-grids.h"

static MmMazeSolution *
solve (const MmMazeGrid *grid, const char *id)
{
  return mm_maze_solve (grid, mm_maze_method_find (id), mm_test_find_start (grid),
                        MM_ORDER_CLASSROOM, NULL, NULL);
}

static int
measure_nearest_exit (const MmMazeGrid *grid)
{
  g_autofree int *moves = mm_test_flood (grid, mm_test_find_start (grid));
  int least = -1;

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    if (grid->blocks[i] == MM_BLOCK_EXIT && moves[i] >= 0 && (least < 0 || moves[i] < least))
      least = moves[i];

  return least;
}

/* Returns whether the wall follower circled. */
static gboolean
assert_all_agree_with_reference (const MmMazeGrid *grid)
{
  MmMazeCell start = mm_test_find_start (grid);
  g_autoptr (GPtrArray) solutions =
      mm_maze_compare_methods (grid, start, MM_ORDER_CLASSROOM, NULL, NULL);
  int least = measure_nearest_exit (grid);
  gboolean circled = FALSE;

  g_assert_cmpuint (solutions->len, ==, MM_MAZE_N_METHODS);
  for (guint i = 0; i < solutions->len; i++)
    {
      const MmMazeSolution *solution = g_ptr_array_index (solutions, i);
      const char *id = mm_maze_methods[i]->id;

      g_assert_true ((solution->path != NULL) == (solution->outcome == MM_MAZE_OUTCOME_FOUND));
      if (solution->outcome == MM_MAZE_OUTCOME_CIRCLING)
        {
          g_assert_cmpstr (id, ==, "wall-follower");
          circled = TRUE;
        }
      else if (least < 0)
        g_assert_cmpint (solution->outcome, ==, MM_MAZE_OUTCOME_NO_WAY_OUT);
      else
        {
          mm_test_assert_way_out (grid, start, solution->path);
          if (!g_str_equal (id, "wall-follower") && !g_str_equal (id, "depth-first"))
            g_assert_cmpint (mm_maze_path_get_moves (solution->path), ==, least);
        }
    }

  return circled;
}

static void
test_lab1_takes_28_moves (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (MM_TEST_LAB1);

  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    {
      g_autoptr (MmMazeSolution) solution = solve (grid, mm_maze_methods[i]->id);

      mm_test_assert_way_out (grid, (MmMazeCell){ 5, 0 }, solution->path);
      g_assert_cmpuint (mm_maze_path_get_moves (solution->path), ==, 28);
    }
}

static void
test_grids_with_open_borders_match_the_reference (void)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (MmMazeGrid) grid = mm_test_scatter_grid (&random, 20);

      assert_all_agree_with_reference (grid);
    }
}

/* Both ends lie in the outer wall, so the follower cannot miss the exit however many loops there
 * are. Loops are also where counting junctions for moves would show. */
static void
test_paths_through_loops_are_legal_and_shortest (void)
{
  for (guint seed = 0; seed < 240; seed++)
    {
      MmMazeRecipe recipe = { mm_maze_generators[seed % 8], 17, 12, (int) seed % 3 * 50, seed };
      g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);

      g_assert_false (assert_all_agree_with_reference (grid));
    }
}

static void
test_a_very_long_path_overflows_no_stack (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_winding_grid (1001);

  g_assert_false (assert_all_agree_with_reference (grid));
}

static void
test_the_wall_follower_notices_that_it_circles (void)
{
  g_autoptr (MmMazeGrid) island = mm_test_draw_grid ("......./..S..../..#..../......./......E");
  g_autoptr (MmMazeSolution) solution = solve (island, "wall-follower");

  g_assert_cmpint (solution->outcome, ==, MM_MAZE_OUTCOME_CIRCLING);
  g_assert_cmpuint (solution->visited, ==, 8);
  g_assert_nonnull (g_strrstr (mm_maze_outcome_describe (solution->outcome), "circles"));
}

static void
test_the_wall_follower_keeps_to_the_right (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("#E..#/#.#.#/#.#.#/#...#/##S##");
  g_autoptr (MmMazeSolution) solution = solve (grid, "wall-follower");

  mm_test_assert_cell (mm_maze_path_get_cell (solution->path, 2), 3, 3);
}

static void
test_a_star_heads_straight_for_the_exit (void)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (40, 50, MM_BLOCK_FREE);
  g_autoptr (MmMazeSolution) solution = NULL;

  mm_maze_grid_set (grid, (MmMazeCell){ 5, 5 }, MM_BLOCK_START);
  mm_maze_grid_set (grid, (MmMazeCell){ 35, 45 }, MM_BLOCK_EXIT);
  solution = solve (grid, "a-star");
  g_assert_cmpuint (solution->visited, ==, 71);
}

static void
test_a_start_inside_a_wall_has_no_way_out (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (".../.#E/...");
  static const MmMazeCell starts[] = { { 1, 1 }, { -1, 2 }, { 1, 3 } };

  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (starts); j++)
      {
        g_autoptr (MmMazeSolution) solution =
            mm_maze_solve (grid, mm_maze_methods[i], starts[j], MM_ORDER_CLASSROOM, NULL, NULL);

        g_assert_cmpint (solution->outcome, ==, MM_MAZE_OUTCOME_NO_WAY_OUT);
        g_assert_cmpuint (solution->visited, ==, 0);
      }
}

static void
test_from_an_exit_it_takes_no_move (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("S.E");

  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    {
      g_autoptr (MmMazeSolution) solution = mm_maze_solve (
          grid, mm_maze_methods[i], (MmMazeCell){ 0, 2 }, MM_ORDER_CLASSROOM, NULL, NULL);

      g_assert_cmpuint (mm_maze_path_get_moves (solution->path), ==, 0);
    }
}

static void
assert_distances_match_reference (const MmMazeGrid *grid, guint unit)
{
  MmMazeCell start = mm_test_find_start (grid);
  g_autoptr (MmMazeDistances) distances = mm_maze_distances_new (grid, start, NULL, NULL);
  g_autofree int *moves = mm_test_flood (grid, start);
  int farthest = 0;

  g_assert_cmpuint (distances->unit, ==, unit);
  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      g_assert_cmpint (distances->levels[i], ==,
                       moves[i] < 0 ? MM_MAZE_UNREACHED : moves[i] / unit);
      farthest = MAX (farthest, moves[i]);
    }
  g_assert_cmpint (distances->farthest, ==, farthest);
}

static void
test_distances_match_the_reference (void)
{
  g_autoptr (MmMazeGrid) winding = mm_test_winding_grid (601);
  MmRandom random;

  mm_random_init (&random, 2, 0);
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (MmMazeGrid) grid = mm_test_scatter_grid (&random, 20);

      assert_distances_match_reference (grid, 1);
    }
  assert_distances_match_reference (winding, 4);
}

static void
test_everything_can_be_cancelled (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_winding_grid (301);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MmProgress progress = { cancellable };
  MmMazeCell start = { 0, 0 };
  MmMazePath *path;

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          mm_maze_solve (grid, mm_maze_methods[i], start, MM_ORDER_CLASSROOM, &progress, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
  g_assert_false (mm_maze_find_shortest (grid, start, &path, &progress, NULL));
  g_assert_null (mm_maze_distances_new (grid, start, &progress, NULL));
  g_assert_null (mm_maze_compare_methods (grid, start, MM_ORDER_CLASSROOM, &progress, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/methods/lab1-takes-28-moves", test_lab1_takes_28_moves);
  g_test_add_func ("/maze/methods/grids-with-open-borders-match-the-reference",
                   test_grids_with_open_borders_match_the_reference);
  g_test_add_func ("/maze/methods/paths-through-loops-are-legal-and-shortest",
                   test_paths_through_loops_are_legal_and_shortest);
  g_test_add_func ("/maze/methods/a-very-long-path-overflows-no-stack",
                   test_a_very_long_path_overflows_no_stack);
  g_test_add_func ("/maze/methods/the-wall-follower-notices-that-it-circles",
                   test_the_wall_follower_notices_that_it_circles);
  g_test_add_func ("/maze/methods/the-wall-follower-keeps-to-the-right",
                   test_the_wall_follower_keeps_to_the_right);
  g_test_add_func ("/maze/methods/a-star-heads-straight-for-the-exit",
                   test_a_star_heads_straight_for_the_exit);
  g_test_add_func ("/maze/methods/a-start-inside-a-wall-has-no-way-out",
                   test_a_start_inside_a_wall_has_no_way_out);
  g_test_add_func ("/maze/methods/from-an-exit-it-takes-no-move",
                   test_from_an_exit_it_takes_no_move);
  g_test_add_func ("/maze/methods/distances-match-the-reference",
                   test_distances_match_the_reference);
  g_test_add_func ("/maze/methods/everything-can-be-cancelled", test_everything_can_be_cancelled);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mm-maze-generator.h"
#include "mm-maze-shortest.h"
#include "mm-maze-walk.h"
#include "mm-test-grids.h"

#define SECOND G_TIME_SPAN_SECOND
#define ROOMS "#######/S.....#/#.###.#/#...#.E/#######"

static MmMazeWalk *
walk_in (const char *drawing)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (drawing);

  return mm_maze_walk_new (grid);
}

static MmMazeGrid *
get_grid (MmMazeWalk *walk)
{
  return mm_maze_get_grid (mm_maze_walk_get_maze (walk));
}

static MmMazeCell
get_ball (MmMazeWalk *walk)
{
  return mm_maze_get_ball (mm_maze_walk_get_maze (walk));
}

static MmMazePath *
find_way_out (MmMazeWalk *walk)
{
  MmMazePath *path;

  mm_maze_find_shortest (get_grid (walk), get_ball (walk), &path, NULL, NULL);
  return path;
}

/* Presses the arrows named by "urdl". */
static void
press (MmMazeWalk *walk, const char *keys, gint64 now)
{
  static const char letters[] = "urdl";

  for (; *keys != '\0'; keys++)
    g_assert_true (mm_maze_walk_step (walk, strchr (letters, *keys) - letters, now));
}

/* Asserts which blocks bear any of @mask, drawn as x. */
static void
assert_marks (MmMazeWalk *walk, guint8 mask, const char *drawing)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < mm_maze_grid_get_size (get_grid (walk)); i++)
    {
      if (i > 0 && i % get_grid (walk)->columns == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, mm_maze_walk_get_marks (walk)[i] & mask ? 'x' : '.');
    }

  g_assert_cmpstr (text->str, ==, drawing);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_the_clock_runs_from_the_first_move_to_the_exit (void)
{
  MmMazeWalk *walk = walk_in ("S..E.");

  g_assert_false (mm_maze_walk_step (walk, MM_DIRECTION_UP, 1 * SECOND));
  g_assert_false (mm_maze_walk_is_running (walk));
  press (walk, "r", 10 * SECOND);
  mm_maze_walk_set_paused (walk, TRUE, 12 * SECOND);
  mm_maze_walk_set_paused (walk, FALSE, 20 * SECOND);
  mm_maze_walk_set_paused (walk, TRUE, 21 * SECOND);
  press (walk, "r", 30 * SECOND);
  g_assert_false (mm_maze_walk_get_paused (walk));
  press (walk, "r", 34 * SECOND);

  g_assert_true (mm_maze_walk_is_finished (walk));
  g_assert_false (mm_maze_walk_step (walk, MM_DIRECTION_RIGHT, 40 * SECOND));
  g_assert_cmpint (mm_maze_walk_get_elapsed_ms (walk, 99 * SECOND), ==, 7000);
  g_assert_false (mm_maze_walk_is_assisted (walk));
  g_assert_finalize_object (walk);
}

static void
test_a_game_has_one_result (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in ("SE");

  g_assert_false (mm_maze_walk_claim_result (walk));
  press (walk, "r", 0);
  g_assert_true (mm_maze_walk_claim_result (walk));
  mm_maze_walk_undo (walk, 0);
  g_assert_true (mm_maze_walk_is_assisted (walk));
  mm_maze_walk_redo (walk, 0);
  g_assert_true (mm_maze_walk_is_finished (walk));
  g_assert_false (mm_maze_walk_claim_result (walk));
}

static void
test_a_press_goes_a_room_with_thin_walls (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in (ROOMS);
  g_autoptr (MmMazeWalk) blocks = walk_in ("S..E");
  g_autoptr (MmMazePath) path = find_way_out (walk);

  mm_maze_walk_set_by_rooms (blocks, TRUE);
  g_assert_false (mm_maze_walk_get_by_rooms (blocks));

  mm_maze_walk_set_by_rooms (walk, TRUE);
  press (walk, "rr", 0);
  mm_test_assert_cell (get_ball (walk), 1, 3);
  press (walk, "rdr", 0);
  g_assert_true (mm_maze_walk_is_finished (walk));
  g_assert_cmpuint (mm_maze_walk_get_moves (walk), ==, 5);
  g_assert_cmpuint (mm_maze_walk_measure (walk, path), ==, 5);

  mm_maze_walk_set_by_rooms (walk, FALSE);
  g_assert_cmpuint (mm_maze_walk_get_moves (walk), ==, 8);
  g_assert_cmpuint (mm_maze_walk_measure (walk, path), ==, 8);
}

static void
test_a_run_takes_bends_and_is_one_action (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in (ROOMS);
  guint signals = 0;

  g_assert_true (mm_maze_walk_run (walk, MM_DIRECTION_RIGHT, 0));
  mm_test_assert_cell (get_ball (walk), 1, 1);
  g_assert_false (mm_maze_walk_run (walk, MM_DIRECTION_UP, 0));

  g_signal_connect_swapped (mm_maze_walk_get_maze (walk), "ball-moved", G_CALLBACK (count),
                            &signals);
  mm_maze_walk_run (walk, MM_DIRECTION_DOWN, 0);
  mm_test_assert_cell (get_ball (walk), 3, 3);
  g_assert_cmpuint (signals, ==, 1);

  mm_maze_walk_undo (walk, 0);
  mm_test_assert_cell (get_ball (walk), 1, 1);
  mm_maze_walk_run (walk, MM_DIRECTION_RIGHT, 0);
  g_assert_true (mm_maze_walk_is_finished (walk));
  g_assert_false (mm_maze_walk_can_redo (walk));
}

static void
test_a_run_round_a_ring_ends (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in ("S../.#./...");

  mm_maze_walk_run (walk, MM_DIRECTION_RIGHT, 0);
  g_assert_cmpuint (mm_maze_walk_get_moves (walk), ==, 8);
}

static void
test_the_pointer_leads_along_a_corridor_but_does_not_solve (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in (MM_TEST_LAB1);

  while (mm_maze_walk_step_toward (walk, (MmMazeCell){ 5, 10 }, 0))
    ;
  mm_test_assert_cell (get_ball (walk), 5, 1);

  while (mm_maze_walk_step_toward (walk, (MmMazeCell){ 3, 5 }, 0))
    ;
  mm_test_assert_cell (get_ball (walk), 3, 5);
  g_assert_cmpuint (mm_maze_walk_get_moves (walk), ==, 15);
}

static void
test_the_ball_always_comes_to_rest_near_the_pointer (void)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (guint seed = 0; seed < 200; seed++)
    {
      MmMazeRecipe recipe = { NULL, 6, 5, (int) seed % 3 * 50, seed };
      g_autoptr (MmMazeGrid) grid =
          seed % 5 ? mm_maze_generate (&recipe, NULL, NULL) : mm_test_scatter_grid (&random, 12);
      g_autoptr (MmMazeWalk) walk = mm_maze_walk_new (grid);

      mm_maze_walk_set_by_rooms (walk, seed % 2);
      for (int i = 0; i < 30; i++)
        {
          int row = (int) mm_random_below (&random, 15) - 2;
          int column = (int) mm_random_below (&random, 17) - 2;

          for (int steps = 0; mm_maze_walk_step_toward (walk, (MmMazeCell){ row, column }, 0);
               steps++)
            g_assert_cmpint (steps, <, 200);
        }
    }
}

static void
test_going_back_shortens_the_path_but_keeps_visits (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in ("S..E/#.##");

  press (walk, "rdur", 0);
  assert_marks (walk, MM_WALK_MARK_PATH, "xxx./....");
  assert_marks (walk, MM_WALK_MARK_VISITED, "xxx./.x..");
  for (int i = 0; i < 3; i++)
    mm_maze_walk_undo (walk, 0);
  assert_marks (walk, MM_WALK_MARK_VISITED, "xx../....");
}

static void
test_fog_lifts_from_what_the_ball_sees (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in (ROOMS);

  mm_maze_walk_set_fog (walk, TRUE);
  assert_marks (walk, MM_WALK_MARK_SEEN, "xxxxxxx/xxxxxxx/xxxxxxx/......./.......");
  press (walk, "r", 0);
  assert_marks (walk, MM_WALK_MARK_SEEN, "xxxxxxx/xxxxxxx/xxxxxxx/xxx..../xxx....");

  mm_maze_walk_set_fog (walk, FALSE);
  press (walk, "l", 0);
  mm_maze_walk_set_fog (walk, TRUE);
  assert_marks (walk, MM_WALK_MARK_SEEN, "xxxxxxx/xxxxxxx/xxxxxxx/xxx..../xxx....");
}

static void
test_following_a_path_is_undone_as_one (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in (MM_TEST_LAB1);
  g_autoptr (MmMazePath) path = NULL;
  static const guint places[] = { 3, 26, 0, 12, 11 };

  press (walk, "ru", 0);
  path = find_way_out (walk);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      mm_maze_walk_follow (walk, path, places[i], 0);
      g_assert_true (mm_maze_cell_equal (get_ball (walk), mm_maze_path_get_cell (path, places[i])));
      g_assert_cmpuint (mm_maze_walk_get_moves (walk), ==, 2 + places[i]);
      g_assert_cmpint (mm_maze_walk_is_finished (walk), ==, places[i] == 26);
    }

  g_assert_true (mm_maze_walk_is_assisted (walk));
  mm_maze_walk_undo (walk, 0);
  mm_test_assert_cell (get_ball (walk), 4, 1);
}

static void
test_a_hint_is_the_next_few_steps (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in (MM_TEST_LAB1);
  g_autoptr (MmMazePath) path = find_way_out (walk);
  g_autoptr (MmMazePath) hint = mm_maze_walk_take_hint (walk, path);

  mm_test_assert_cell (mm_maze_path_get_end (hint), 1, 1);
  mm_test_assert_cell (get_ball (walk), 5, 0);
  g_assert_true (mm_maze_walk_is_assisted (walk));
}

static void
test_without_a_start_nothing_moves (void)
{
  g_autoptr (MmMazeWalk) walk = walk_in ("../.E");

  mm_maze_walk_set_fog (walk, TRUE);
  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    g_assert_false (mm_maze_walk_step (walk, way, 0) || mm_maze_walk_run (walk, way, 0));
  g_assert_false (mm_maze_walk_step_toward (walk, (MmMazeCell){ 0, 0 }, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/walk/the-clock-runs-from-the-first-move-to-the-exit",
                   test_the_clock_runs_from_the_first_move_to_the_exit);
  g_test_add_func ("/maze/walk/a-game-has-one-result", test_a_game_has_one_result);
  g_test_add_func ("/maze/walk/a-press-goes-a-room-with-thin-walls",
                   test_a_press_goes_a_room_with_thin_walls);
  g_test_add_func ("/maze/walk/a-run-takes-bends-and-is-one-action",
                   test_a_run_takes_bends_and_is_one_action);
  g_test_add_func ("/maze/walk/a-run-round-a-ring-ends", test_a_run_round_a_ring_ends);
  g_test_add_func ("/maze/walk/the-pointer-leads-along-a-corridor-but-does-not-solve",
                   test_the_pointer_leads_along_a_corridor_but_does_not_solve);
  g_test_add_func ("/maze/walk/the-ball-always-comes-to-rest-near-the-pointer",
                   test_the_ball_always_comes_to_rest_near_the_pointer);
  g_test_add_func ("/maze/walk/going-back-shortens-the-path-but-keeps-visits",
                   test_going_back_shortens_the_path_but_keeps_visits);
  g_test_add_func ("/maze/walk/fog-lifts-from-what-the-ball-sees",
                   test_fog_lifts_from_what_the_ball_sees);
  g_test_add_func ("/maze/walk/following-a-path-is-undone-as-one",
                   test_following_a_path_is_undone_as_one);
  g_test_add_func ("/maze/walk/a-hint-is-the-next-few-steps", test_a_hint_is_the_next_few_steps);
  g_test_add_func ("/maze/walk/without-a-start-nothing-moves", test_without_a_start_nothing_moves);

  return g_test_run ();
}

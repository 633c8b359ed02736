/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-ball-animation.h"

#define MS G_TIME_SPAN_MILLISECOND

/* Returns a route from (0, 0) that goes @leg blocks right, then as many down. */
static MmMazePath *
make_bend (guint leg)
{
  MmMazePath *route = mm_maze_path_new ((MmMazeCell){ 0 });

  for (guint i = 0; i < 2 * leg; i++)
    mm_maze_path_append (route, i < leg ? MM_DIRECTION_RIGHT : MM_DIRECTION_DOWN);

  return route;
}

/* Returns where the ball is among blocks. Fractions lie between blocks. */
static void
get_position (const MmBallAnimation *animation, double *row, double *column)
{
  MmMazeCell from, to;
  double progress = mm_ball_animation_get_move (animation, &from, &to);

  *row = from.row + (to.row - from.row) * progress;
  *column = from.column + (to.column - from.column) * progress;
}

static void
assert_position (const MmBallAnimation *animation, double expected_row, double expected_column)
{
  double row, column;

  get_position (animation, &row, &column);
  g_assert_cmpfloat_with_epsilon (row, expected_row, 1e-6);
  g_assert_cmpfloat_with_epsilon (column, expected_column, 1e-6);
}

static void
test_keeps_to_the_corridor_and_arrives_soon (void)
{
  g_autoptr (MmMazePath) route = make_bend (10);
  MmBallAnimation *animation = mm_ball_animation_new ();
  gint64 now = 0;

  /* There and back, as a run and its undoing. */
  for (int goal = 10; goal >= 0; goal -= 10)
    {
      gint64 start = now;

      mm_ball_animation_move_to (animation, route, 2 * goal, now);
      while (mm_ball_animation_advance (animation, now += 7 * MS))
        {
          double row, column;

          get_position (animation, &row, &column);
          g_assert_true (row == 0 || column == 10);
          g_assert_cmpfloat (row + column, >, 0);
          g_assert_cmpfloat (row + column, <, 20);
        }

      g_assert_cmpint (now - start, >, 50 * MS);
      g_assert_cmpint (now - start, <, 200 * MS);
      assert_position (animation, goal, goal);
    }

  mm_ball_animation_free (animation);
}

static void
test_never_stops_under_a_held_key (void)
{
  g_autoptr (MmMazePath) route = make_bend (20);
  MmBallAnimation *animation = mm_ball_animation_new ();

  for (guint move = 1; move <= 20; move++)
    {
      mm_ball_animation_move_to (animation, route, move, MS * 90 * move);
      g_assert_true (mm_ball_animation_advance (animation, MS * 90 * (move + 1)));
    }

  mm_ball_animation_free (animation);
}

static void
test_a_single_step_is_linear_and_quick (void)
{
  g_autoptr (MmMazePath) route = make_bend (20);
  MmBallAnimation *animation = mm_ball_animation_new ();

  g_assert_cmpint (mm_ball_animation_move_to (animation, route, 2, 1000 * MS), ==, 70);
  g_assert_true (mm_ball_animation_advance (animation, 1035 * MS));
  assert_position (animation, 0, 1);
  g_assert_false (mm_ball_animation_advance (animation, 1071 * MS));

  mm_ball_animation_free (animation);
}

static void
test_jumps_a_long_way (void)
{
  g_autoptr (MmMazePath) route = make_bend (1000);
  MmBallAnimation *animation = mm_ball_animation_new ();

  mm_ball_animation_move_to (animation, route, 2000, 0);
  g_assert_false (mm_ball_animation_advance (animation, 0));
  assert_position (animation, 1000, 1000);

  mm_ball_animation_free (animation);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ball-animation/keeps-to-the-corridor-and-arrives-soon",
                   test_keeps_to_the_corridor_and_arrives_soon);
  g_test_add_func ("/ball-animation/never-stops-under-a-held-key",
                   test_never_stops_under_a_held_key);
  g_test_add_func ("/ball-animation/jumps-a-long-way", test_jumps_a_long_way);
  g_test_add_func ("/ball-animation/a-single-step-is-linear-and-quick",
                   test_a_single_step_is_linear_and_quick);

  return g_test_run ();
}

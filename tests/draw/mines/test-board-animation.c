/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-animation.h"

#define WIDTH 30
#define ROW ((MmCellRect){ 0, 0, WIDTH, 1 })

/* Returns a board of one row, whose last cell and last but two are mines. */
static MmBoard *
create_board (MmBoardAnimation *animation, MmCellRect visible)
{
  static const guint8 mines[WIDTH] = { [WIDTH - 3] = 1, [WIDTH - 1] = 1 };
  g_autoptr (MmLayout) layout = mm_layout_new (WIDTH, 1, mines, MM_NO_CELL);
  MmBoard *board = mm_board_new_for_layout (layout);

  mm_board_animation_watch (animation, board, visible);
  return board;
}

static int
play (MmBoardAnimation *animation, MmBoard *board, MmMoveKind kind, int x, double now)
{
  g_assert_true (mm_board_play (board, &(MmMove){ .cell = { x, 0 }, .kind = kind }));

  return mm_board_animation_add_move (animation, board, (MmCell){ x, 0 }, now);
}

static void
assert_frame (MmBoardAnimation *animation, int x, double now, MmEffect effect, int step)
{
  g_autofree MmCellFrame *frames = mm_board_animation_list_frames (animation, ROW, now);

  g_assert_cmpint (frames[x].effect, ==, effect);
  g_assert_cmpint (frames[x].step, ==, step);
}

static void
test_flood_ripples_outward_and_ends (void)
{
  g_autoptr (MmBoardAnimation) animation = mm_board_animation_new ();
  g_autoptr (MmBoard) board = create_board (animation, ROW);
  int duration = play (animation, board, MM_MOVE_REVEAL, 0, 1000);

  g_assert_cmpint (duration, >, 200);
  g_assert_cmpint (duration, <=, 240);
  assert_frame (animation, 0, 1060, MM_EFFECT_APPEAR, MM_EFFECT_STEPS / 2);
  assert_frame (animation, 20, 1060, MM_EFFECT_APPEAR, 0);
  assert_frame (animation, 0, 1120, MM_EFFECT_NONE, 0);
  assert_frame (animation, WIDTH - 1, 1060, MM_EFFECT_NONE, 0);
  g_assert_cmpint (mm_board_animation_advance (animation, 1120).x, ==, 1);
  g_assert_cmpint (mm_board_animation_advance (animation, 1000 + duration).width, ==, 0);
}

static void
test_only_visible_cells_move (void)
{
  g_autoptr (MmBoardAnimation) animation = mm_board_animation_new ();
  g_autoptr (MmBoard) board = create_board (animation, (MmCellRect){ 0, 0, 5, 1 });

  g_assert_cmpint (play (animation, board, MM_MOVE_REVEAL, 0, 0), ==, 120 + 4 * 12);
  g_assert_cmpint (mm_board_animation_advance (animation, 0).width, ==, 5);
}

static void
test_flag_unfurls_during_a_flood (void)
{
  g_autoptr (MmBoardAnimation) animation = mm_board_animation_new ();
  g_autoptr (MmBoard) board = create_board (animation, ROW);

  play (animation, board, MM_MOVE_REVEAL, 0, 0);
  g_assert_cmpint (play (animation, board, MM_MOVE_MARK, WIDTH - 3, 20), ==, 140);
  assert_frame (animation, WIDTH - 3, 90, MM_EFFECT_APPEAR, MM_EFFECT_STEPS / 2);
  assert_frame (animation, 0, 90, MM_EFFECT_APPEAR, MM_EFFECT_STEPS * 3 / 4);
  g_assert_cmpint (play (animation, board, MM_MOVE_MARK, WIDTH - 3, 100), ==, 0);
}

static void
test_mines_surface_after_the_burst (void)
{
  g_autoptr (MmBoardAnimation) animation = mm_board_animation_new ();
  g_autoptr (MmBoard) board = create_board (animation, ROW);

  g_assert_cmpint (play (animation, board, MM_MOVE_REVEAL, WIDTH - 1, 0), <=, 160 + 400);
  assert_frame (animation, WIDTH - 1, 80, MM_EFFECT_APPEAR, MM_EFFECT_STEPS / 2);
  assert_frame (animation, WIDTH - 3, 160, MM_EFFECT_APPEAR, 0);
  assert_frame (animation, WIDTH - 2, 160, MM_EFFECT_NONE, 0);

  mm_board_restore (board, NULL, 0);
  g_assert_cmpint (mm_board_animation_add_move (animation, board, (MmCell){ 0, 0 }, 100), ==, 0);
  g_assert_cmpint (mm_board_animation_advance (animation, 100).width, ==, 0);
}

static void
test_win_spreads_from_the_last_move (void)
{
  g_autoptr (MmBoardAnimation) animation = mm_board_animation_new ();
  g_autoptr (MmBoard) board = create_board (animation, ROW);

  play (animation, board, MM_MOVE_REVEAL, 0, 0);
  g_assert_cmpint (play (animation, board, MM_MOVE_REVEAL, WIDTH - 2, 1000), ==, 700);
  assert_frame (animation, WIDTH - 1, 1120, MM_EFFECT_APPEAR, MM_EFFECT_STEPS / 2);
  assert_frame (animation, 0, 1600, MM_EFFECT_GLOW, MM_EFFECT_STEPS / 2);
  g_assert_cmpint (mm_board_animation_advance (animation, 1700).width, ==, 0);
}

static void
test_shake_goes_both_ways (void)
{
  g_autoptr (MmBoardAnimation) animation = mm_board_animation_new ();

  g_assert_cmpint (mm_board_animation_add_shake (animation, (MmCell){ 3, 0 }, 2, 0), ==, 120);
  assert_frame (animation, 3, 15, MM_EFFECT_SHAKE, 2);
  assert_frame (animation, 3, 45, MM_EFFECT_SHAKE, -2);
  assert_frame (animation, 3, 120, MM_EFFECT_NONE, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board-animation/flood-ripples-outward-and-ends",
                   test_flood_ripples_outward_and_ends);
  g_test_add_func ("/board-animation/only-visible-cells-move", test_only_visible_cells_move);
  g_test_add_func ("/board-animation/flag-unfurls-during-a-flood",
                   test_flag_unfurls_during_a_flood);
  g_test_add_func ("/board-animation/mines-surface-after-the-burst",
                   test_mines_surface_after_the_burst);
  g_test_add_func ("/board-animation/win-spreads-from-the-last-move",
                   test_win_spreads_from_the_last_move);
  g_test_add_func ("/board-animation/shake-goes-both-ways", test_shake_goes_both_ways);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-scene.h"
#include "mm-test-mines.h"

#include <string.h>

#define WIDTH 4
#define HEIGHT 2

/* Returns a board, covered, with mines down its first column and its start at the top right. */
static MmBoard *
create_board (void)
{
  static const guint8 mines[WIDTH * HEIGHT] = { 1, 0, 0, 0, 1, 0, 0, 0 };
  g_autoptr (MmLayout) layout = mm_layout_new (WIDTH, HEIGHT, mines, (MmCell){ 3, 0 });

  return mm_board_new_for_layout (layout);
}

static char
spell (MmSprite sprite)
{
  if (sprite > MM_SPRITE_ODDS)
    return '%';

  return "012345678#F?_*@XSvv"[sprite];
}

/* Checks what is drawn, and what a screen reader is told. */
static void
assert_drawn_and_told (const MmBoardScene *scene, const char *drawn, const char *told)
{
  g_autofree guint8 *sprites = mm_board_scene_list (scene, (MmCellRect){ 0, 0, WIDTH, HEIGHT });
  char listed[WIDTH * HEIGHT + 1] = "";
  char single[WIDTH * HEIGHT + 1] = "";

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      listed[i] = spell (sprites[i]);
      single[i] = spell (mm_board_scene_get (scene, (MmCell){ i % WIDTH, i / WIDTH }));
    }
  g_assert_cmpstr (listed, ==, drawn);
  g_assert_cmpstr (single, ==, told);
}

static void
assert_sprites (const MmBoardScene *scene, const char *expected)
{
  assert_drawn_and_told (scene, expected, expected);
}

static void
test_start_is_ticked_until_a_cell_opens (void)
{
  g_autoptr (MmBoard) board = create_board ();
  MmBoardScene scene = { .board = board };

  assert_sprites (&scene, "###v####");
  mm_board_reveal (board, (MmCell){ 1, 1 });
  assert_sprites (&scene, "#####2##");
}

static void
test_loss_shows_mines_and_wrong_flags (void)
{
  g_autoptr (MmBoard) board = create_board ();
  MmBoardScene scene = { .board = board };

  mm_test_cycle_mark (board, (MmCell){ 1, 0 }, TRUE);
  mm_board_reveal (board, (MmCell){ 0, 0 });
  assert_sprites (&scene, "@X##*###");
}

static void
test_peek_shows_mines_and_pause_hides_all (void)
{
  g_autoptr (MmBoard) board = create_board ();
  MmBoardScene scene = { .board = board, .peeking = TRUE };

  mm_board_reveal (board, (MmCell){ 1, 1 });
  assert_sprites (&scene, "*###*2##");
  scene.hidden = TRUE;
  assert_sprites (&scene, "########");
}

static void
test_only_revealable_cells_look_pressed (void)
{
  g_autoptr (MmBoard) board = create_board ();
  MmBoardScene scene = { .board = board, .pressed = { 0, 0, 3, 2 } };

  mm_board_reveal (board, (MmCell){ 1, 1 });
  mm_test_cycle_mark (board, (MmCell){ 0, 0 }, TRUE);
  assert_sprites (&scene, "F__#_2_#");
}

static void
test_odds_cross_out_a_flag_that_is_safe (void)
{
  g_autoptr (MmBoard) board = create_board ();
  guint8 odds[WIDTH * HEIGHT];
  MmBoardScene scene = { .board = board, .odds = odds };

  memset (odds, MM_SPRITE_ODDS + 40, sizeof odds);
  odds[3] = odds[7] = MM_SPRITE_ODDS;
  mm_board_reveal (board, (MmCell){ 1, 1 });
  mm_test_cycle_mark (board, (MmCell){ 0, 0 }, TRUE);
  mm_test_cycle_mark (board, (MmCell){ 3, 0 }, TRUE);
  assert_drawn_and_told (&scene, "F%%X%2%#", "F%%X%2%v");
}

static void
test_win_turns_mines_into_stars (void)
{
  g_autoptr (MmBoard) board = create_board ();

  mm_board_reveal (board, (MmCell){ 3, 0 });
  assert_drawn_and_told (&(MmBoardScene){ .board = board }, "S200S200", "F200F200");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board-scene/start-is-ticked", test_start_is_ticked_until_a_cell_opens);
  g_test_add_func ("/board-scene/loss", test_loss_shows_mines_and_wrong_flags);
  g_test_add_func ("/board-scene/peek-and-pause", test_peek_shows_mines_and_pause_hides_all);
  g_test_add_func ("/board-scene/pressed", test_only_revealable_cells_look_pressed);
  g_test_add_func ("/board-scene/odds", test_odds_cross_out_a_flag_that_is_safe);
  g_test_add_func ("/board-scene/win", test_win_turns_mines_into_stars);

  return g_test_run ();
}

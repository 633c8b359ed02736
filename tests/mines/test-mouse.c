/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-mines.h"

/* On the board "1##", a script's L, R and M press a button, and l, r and m release it. A digit
 * moves the pointer to that cell, where 3 is off the board. Returns the clicks made: v for reveal,
 * c for chord or f for mark, each with its cell, or `-` for none. */
static char *
run_script (MmMouse *mouse, MmBoard *board, const char *script)
{
  static const char events[] = " LlRrMm";
  GString *clicks = g_string_new (NULL);
  MmCell cell = { 0, 0 };

  for (const char *step = script; *step != '\0'; step++)
    {
      MmMouseEvent event = MM_MOUSE_MOTION;
      MmMove move;

      if (g_ascii_isdigit (*step))
        cell.x = *step - '0';
      else
        event = strchr (events, *step) - events;

      if (mm_mouse_feed (mouse, board, event, cell, &move))
        g_string_append_printf (clicks, "%c%c", "vcf"[move.kind], "-012"[move.cell.x + 1]);
    }

  return g_string_free (clicks, FALSE);
}

static MmBoard *
create_board (void)
{
  g_autoptr (MmLayout) layout = mm_test_layout (".*.");
  MmBoard *board = mm_board_new_for_layout (layout);

  mm_board_reveal (board, (MmCell){ 0, 0 });
  return board;
}

static void
check_scripts (gboolean left_chords, const char *const cases[][2], gsize n_cases)
{
  g_autoptr (MmBoard) board = create_board ();

  for (gsize i = 0; i < n_cases; i++)
    {
      MmMouse mouse = { .left_chords = left_chords };
      g_autofree char *clicks = run_script (&mouse, board, cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (clicks, ==, cases[i][1]);
    }
}

static void
test_single_buttons (void)
{
  static const char *const cases[][2] = {
    { "1L", "" },        { "1Ll", "v1" }, { "1L2l", "v2" }, { "1L3l", "" },   { "3L1l", "v1" },
    { "1LlLl", "v1v1" }, { "0Ll", "v0" }, { "1R", "f1" },   { "1R2r", "f1" }, { "0R1r", "f-" },
    { "3Rr", "f-" },     { "0M", "" },    { "1M0m", "c0" }, { "1lrm", "" },   { "1RrRr", "f1f1" },
  };

  check_scripts (FALSE, cases, G_N_ELEMENTS (cases));
}

static void
test_left_and_right_chord_once_in_every_order (void)
{
  static const char *const cases[][2] = {
    { "0LRlr", "c0" },     { "0LRrl", "c0" },      { "0RLlr", "c0" },
    { "0RLrl", "c0" },     { "1LRlr", "c1" },      { "1RLlr", "f1c1" },
    { "1RLrl", "f1c1" },   { "1LR0r2l", "c0" },    { "1R0LlLlr", "f1c0c0" },
    { "0LRrRrl", "c0c0" }, { "0LRrl2Ll", "c0v2" }, { "0LRlr2Ll", "c0v2" },
    { "3RL0lr", "c0" },    { "0LRlr1Rr", "c0f1" },
  };

  check_scripts (FALSE, cases, G_N_ELEMENTS (cases));
  check_scripts (TRUE, cases, G_N_ELEMENTS (cases));
}

static void
test_left_chords_on_a_number_if_asked (void)
{
  static const char *const cases[][2] = { { "0Ll", "c0" }, { "0L1l", "v1" }, { "1L0l", "c0" } };

  check_scripts (TRUE, cases, G_N_ELEMENTS (cases));
}

static void
test_held_buttons_press_cells (void)
{
  static const struct
  {
    const char *script;
    int x;
    int width;
  } cases[] = {
    { "1", 0, 0 },  { "1L", 1, 1 }, { "1L2", 2, 1 }, { "1L3", 0, 0 },  { "0L", 0, 2 },
    { "1R", 0, 0 }, { "1M", 0, 3 }, { "2LR", 1, 2 }, { "1LRr", 0, 0 }, { "1LRlL", 0, 3 },
  };
  g_autoptr (MmBoard) board = create_board ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MmMouse mouse = { .left_chords = TRUE };
      MmCellRect pressed;

      g_free (run_script (&mouse, board, cases[i].script));
      pressed = mm_mouse_get_pressed (&mouse, board);
      g_assert_cmpint (pressed.x, ==, cases[i].x);
      g_assert_cmpint (pressed.width, ==, cases[i].width);
    }
}

static void
test_cancelled_buttons_do_nothing (void)
{
  g_autoptr (MmBoard) board = create_board ();
  g_autofree char *clicks = NULL;
  MmMouse mouse = { 0 };

  g_free (run_script (&mouse, board, "0RLM"));
  mm_mouse_cancel (&mouse);
  g_assert_cmpint (mm_mouse_get_press (&mouse, board), ==, MM_PRESS_NONE);
  clicks = run_script (&mouse, board, "1lrm");
  g_assert_cmpstr (clicks, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mouse/single-buttons", test_single_buttons);
  g_test_add_func ("/mouse/left-and-right-chord-once-in-every-order",
                   test_left_and_right_chord_once_in_every_order);
  g_test_add_func ("/mouse/left-chords-on-a-number-if-asked",
                   test_left_chords_on_a_number_if_asked);
  g_test_add_func ("/mouse/held-buttons-press-cells", test_held_buttons_press_cells);
  g_test_add_func ("/mouse/cancelled-buttons-do-nothing", test_cancelled_buttons_do_nothing);

  return g_test_run ();
}

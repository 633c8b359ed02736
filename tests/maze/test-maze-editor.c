/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-editor.h"
#include "mm-test-grids.h"

static MmMazeEditor *
edit (const char *drawing)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (drawing);

  return mm_maze_editor_new (grid);
}

static MmMazeGrid *
get_grid (MmMazeEditor *editor)
{
  return mm_maze_get_grid (mm_maze_editor_get_maze (editor));
}

static void
drag (MmMazeEditor *editor, MmBlock block, MmMazeCell from, MmMazeCell to)
{
  mm_maze_editor_begin_stroke (editor, block, from);
  mm_maze_editor_extend_stroke (editor, to);
  mm_maze_editor_end_stroke (editor);
}

static void
click (MmMazeEditor *editor, MmBlock block, int row, int column)
{
  drag (editor, block, (MmMazeCell){ row, column }, (MmMazeCell){ row, column });
}

static void
test_a_fast_drag_leaves_no_gap (void)
{
  MmMazeEditor *editor = edit ("..../..../....");

  drag (editor, MM_BLOCK_WALL, (MmMazeCell){ 0, 0 }, (MmMazeCell){ 2, 3 });
  mm_test_assert_drawing (get_grid (editor), "##../.##./..##");
  mm_maze_editor_undo (editor);
  mm_test_assert_drawing (get_grid (editor), "..../..../....");
  g_assert_false (mm_maze_editor_can_undo (editor));
  g_assert_finalize_object (editor);
}

static void
test_walls_spare_the_ends_and_erasing_does_not (void)
{
  g_autoptr (MmMazeEditor) editor = edit (".S.E.");

  drag (editor, MM_BLOCK_WALL, (MmMazeCell){ 0, G_MININT }, (MmMazeCell){ 0, G_MAXINT });
  mm_test_assert_drawing (get_grid (editor), "#S#E#");
  drag (editor, MM_BLOCK_FREE, (MmMazeCell){ 0, 2 }, (MmMazeCell){ 0, -3 });
  mm_test_assert_drawing (get_grid (editor), "...E#");
}

static void
test_a_dragged_start_leaves_no_hole (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("S#E.");

  mm_maze_editor_begin_stroke (editor, MM_BLOCK_START, (MmMazeCell){ 0, 1 });
  mm_test_assert_drawing (get_grid (editor), ".SE.");
  for (int column = 2; column < 6; column++)
    mm_maze_editor_extend_stroke (editor, (MmMazeCell){ 0, column });
  mm_test_assert_drawing (get_grid (editor), ".#ES");
  mm_test_assert_cell (mm_maze_get_ball (mm_maze_editor_get_maze (editor)), 0, 3);

  mm_maze_editor_undo (editor);
  mm_test_assert_drawing (get_grid (editor), "S#E.");
  mm_test_assert_cell (mm_maze_get_ball (mm_maze_editor_get_maze (editor)), 0, 0);
}

static void
test_exits_are_added_and_removed (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("S#E");

  click (editor, MM_BLOCK_EXIT, 0, 1);
  mm_test_assert_drawing (get_grid (editor), "SEE");
  click (editor, MM_BLOCK_EXIT, 0, 2);
  mm_test_assert_drawing (get_grid (editor), "SE.");
}

static void
test_resizing_keeps_the_top_left (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("S#E/##.");

  mm_maze_editor_resize (editor, 3, 2);
  mm_test_assert_drawing (get_grid (editor), "S#/##/..");
  mm_maze_editor_undo (editor);
  mm_test_assert_drawing (get_grid (editor), "S#E/##.");
}

static void
test_a_blank_grid_can_be_played (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("#");

  mm_maze_editor_blank (editor, 4, 5);
  mm_test_assert_drawing (get_grid (editor), "#####/S...#/#...E/#####");
  mm_maze_editor_blank (editor, 2, 3);
  mm_test_assert_drawing (get_grid (editor), "S../..E");
  mm_maze_editor_blank (editor, 1, 1);
  mm_test_assert_drawing (get_grid (editor), "S");
}

static void
test_dirty_follows_the_last_save (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("...");

  click (editor, MM_BLOCK_WALL, 0, 0);
  g_assert_true (mm_maze_editor_is_dirty (editor));
  mm_maze_editor_mark_saved (editor);
  g_assert_false (mm_maze_editor_is_dirty (editor));
  mm_maze_editor_undo (editor);
  g_assert_true (mm_maze_editor_is_dirty (editor));
  mm_maze_editor_redo (editor);
  g_assert_false (mm_maze_editor_is_dirty (editor));

  mm_maze_editor_undo (editor);
  click (editor, MM_BLOCK_WALL, 0, 1);
  g_assert_true (mm_maze_editor_is_dirty (editor));
}

static void
test_an_edit_that_changes_nothing_keeps_redo (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("...");
  guint revision;

  click (editor, MM_BLOCK_WALL, 0, 0);
  mm_maze_editor_undo (editor);
  revision = mm_maze_editor_get_revision (editor);
  click (editor, MM_BLOCK_FREE, 0, 0);
  mm_maze_editor_resize (editor, 1, 3);
  g_assert_true (mm_maze_editor_can_redo (editor));
  g_assert_cmpuint (mm_maze_editor_get_revision (editor), ==, revision);
}

static void
edit_at_random (MmMazeEditor *editor, MmRandom *random)
{
  int n[4];

  for (gsize i = 0; i < G_N_ELEMENTS (n); i++)
    n[i] = (int) mm_random_below (random, 8);

  if (mm_random_below (random, 10) == 0)
    (n[2] % 2 ? mm_maze_editor_resize : mm_maze_editor_blank) (editor, n[0] + 1, n[1] + 1);
  else
    drag (editor, mm_random_below (random, 4), (MmMazeCell){ n[0], n[1] },
          (MmMazeCell){ n[2], n[3] });
}

static void
test_undo_and_redo_retrace_every_edit (void)
{
  g_autoptr (MmMazeEditor) editor = edit (MM_TEST_LAB1);
  g_autoptr (GPtrArray) grids =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_maze_grid_unref);
  MmRandom random;

  mm_random_init (&random, 1, 0);
  while (grids->len < 1000)
    {
      guint revision = mm_maze_editor_get_revision (editor);

      g_ptr_array_add (grids, mm_maze_grid_ref (get_grid (editor)));
      while (mm_maze_editor_get_revision (editor) == revision)
        edit_at_random (editor, &random);
    }

  for (guint i = grids->len; i-- > 0;)
    {
      mm_maze_editor_undo (editor);
      g_assert_true (mm_maze_grid_equal (get_grid (editor), g_ptr_array_index (grids, i)));
    }
  for (guint i = 0; i < grids->len; i++)
    {
      g_assert_true (mm_maze_grid_equal (get_grid (editor), g_ptr_array_index (grids, i)));
      mm_maze_editor_redo (editor);
    }
}

/* Each of these grids packs into a little over 4 MiB, so seven fit. */
static void
test_the_history_is_bounded (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("S");
  int undone = 0;

  for (int i = 0; i < 10; i++)
    mm_maze_editor_resize (editor, 4100 + i, 4100);
  for (; mm_maze_editor_can_undo (editor); undone++)
    mm_maze_editor_undo (editor);

  g_assert_cmpint (undone, ==, 7);
  g_assert_true (mm_maze_editor_is_dirty (editor));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/editor/a-fast-drag-leaves-no-gap", test_a_fast_drag_leaves_no_gap);
  g_test_add_func ("/maze/editor/walls-spare-the-ends-and-erasing-does-not",
                   test_walls_spare_the_ends_and_erasing_does_not);
  g_test_add_func ("/maze/editor/a-dragged-start-leaves-no-hole",
                   test_a_dragged_start_leaves_no_hole);
  g_test_add_func ("/maze/editor/exits-are-added-and-removed", test_exits_are_added_and_removed);
  g_test_add_func ("/maze/editor/resizing-keeps-the-top-left", test_resizing_keeps_the_top_left);
  g_test_add_func ("/maze/editor/a-blank-grid-can-be-played", test_a_blank_grid_can_be_played);
  g_test_add_func ("/maze/editor/dirty-follows-the-last-save", test_dirty_follows_the_last_save);
  g_test_add_func ("/maze/editor/an-edit-that-changes-nothing-keeps-redo",
                   test_an_edit_that_changes_nothing_keeps_redo);
  g_test_add_func ("/maze/editor/undo-and-redo-retrace-every-edit",
                   test_undo_and_redo_retrace_every_edit);
  g_test_add_func ("/maze/editor/the-history-is-bounded", test_the_history_is_bounded);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-editor.h"
#include "mm-maze-generator.h"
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

/* Returns another editor that goes on from a save of @editor, or NULL if that is refused. */
static MmMazeEditor *
resume (MmMazeEditor *editor)
{
  g_autoptr (GVariant) state = g_variant_ref_sink (mm_maze_editor_serialize (editor));

  return mm_maze_editor_deserialize (get_grid (editor), state);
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
      if (i % 100 == 0)
        {
          g_autoptr (MmMazeEditor) saved = editor;

          editor = resume (saved);
          g_assert_nonnull (editor);
        }
      mm_maze_editor_undo (editor);
      g_assert_true (mm_maze_grid_equal (get_grid (editor), g_ptr_array_index (grids, i)));
    }
  for (guint i = 0; i < grids->len; i++)
    {
      g_assert_true (mm_maze_grid_equal (get_grid (editor), g_ptr_array_index (grids, i)));
      mm_maze_editor_redo (editor);
    }
}

static void
test_every_crop_of_a_large_maze_is_undone (void)
{
  g_autoptr (MmMazeGrid) grid =
      mm_maze_generate (&(MmMazeRecipe){ .width = 1000, .height = 1000, .seed = 1 }, NULL, NULL);
  g_autoptr (MmMazeEditor) editor = mm_maze_editor_new (grid);
  g_autoptr (GVariant) state = NULL;

  for (int i = 1; i <= 50; i++)
    {
      mm_maze_editor_resize (editor, 2001 - i, 2002 - i);
      mm_maze_editor_resize (editor, 2001 - i, 2001 - i);
    }
  g_assert_cmpint (get_grid (editor)->rows, ==, 1951);

  state = g_variant_ref_sink (mm_maze_editor_serialize (editor));
  g_assert_cmpuint (g_variant_get_size (state), <, 60000);

  while (mm_maze_editor_can_undo (editor))
    mm_maze_editor_undo (editor);
  g_assert_true (mm_maze_grid_equal (get_grid (editor), grid));
}

static void
count (guint *counter)
{
  (*counter)++;
}

/* Each of these grids packs into a little over 4 MiB, so seven fit. */
static void
test_a_full_history_forgets_only_when_told (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("S");
  guint refusals = 0;
  int undone = 0;

  g_signal_connect_swapped (editor, "history-full", G_CALLBACK (count), &refusals);
  for (int i = 0; i < 9; i++)
    mm_maze_editor_blank (editor, 4100 + i, 4100);
  g_assert_cmpuint (refusals, ==, 1);
  mm_maze_editor_resize (editor, 1, 1);
  g_assert_cmpuint (refusals, ==, 2);
  g_assert_cmpint (get_grid (editor)->rows, ==, 4107);

  while (mm_maze_editor_can_undo (editor))
    mm_maze_editor_undo (editor);
  mm_test_assert_drawing (get_grid (editor), "S");
  while (mm_maze_editor_can_redo (editor))
    mm_maze_editor_redo (editor);

  mm_maze_editor_resize (editor, 1, 2);
  mm_maze_editor_force_refused_edit (editor);
  mm_test_assert_drawing (get_grid (editor), "##");

  for (; mm_maze_editor_can_undo (editor); undone++)
    mm_maze_editor_undo (editor);
  g_assert_cmpint (undone, ==, 7);
  g_assert_cmpint (get_grid (editor)->rows, ==, 4101);
  g_assert_true (mm_maze_editor_is_dirty (editor));
}

static void
test_a_stroke_is_refused_once_the_history_is_full (void)
{
  g_autoptr (MmMazeEditor) editor = edit ("S");
  MmMazeCell cell = { 1, 1 };

  /* This leaves 32 MiB less a few kilobytes in the history. */
  for (int i = 0; i < 3; i++)
    mm_maze_editor_blank (editor, 8191 + i % 2, 8192);
  while (mm_maze_editor_begin_stroke (editor, MM_BLOCK_WALL, cell))
    g_assert_cmpint (++cell.column, <, 100);

  g_assert_true (mm_maze_grid_is_open (get_grid (editor), cell));
  mm_maze_editor_force_refused_edit (editor);
  g_assert_false (mm_maze_grid_is_open (get_grid (editor), cell));
}

static void
test_a_damaged_resize_is_refused (void)
{
  static const struct
  {
    const char *resize;
    gboolean valid;
  } cases[] = {
    { "(2, 3, (1, 1, [1]), (1, 3, [7]))", TRUE },
    { "(0, 2, nothing, nothing)", FALSE },
    { "(1, 10002, nothing, nothing)", FALSE },
    { "(1, 3, (1, 2, [1]), nothing)", FALSE }, /* too wide for its place */
    { "(1, 3, nothing, (1, 3, [1]))", FALSE }, /* has no place */
    { "(1, 3, (1, 1, [2]), nothing)", FALSE }, /* a second start */
  };
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("S.");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{'edits': <[<@(qqm(qqay)m(qqay)) %s>]>, 'done': <@u 1>, 'saved': <0>}", cases[i].resize);
      g_autoptr (GVariant) state = g_variant_parse (NULL, text, NULL, NULL, NULL);
      g_autoptr (MmMazeEditor) editor = mm_maze_editor_deserialize (grid, state);

      g_assert_cmpint (editor != NULL, ==, cases[i].valid);
    }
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
  g_test_add_func ("/maze/editor/every-crop-of-a-large-maze-is-undone",
                   test_every_crop_of_a_large_maze_is_undone);
  g_test_add_func ("/maze/editor/a-full-history-forgets-only-when-told",
                   test_a_full_history_forgets_only_when_told);
  g_test_add_func ("/maze/editor/a-stroke-is-refused-once-the-history-is-full",
                   test_a_stroke_is_refused_once_the_history_is_full);
  g_test_add_func ("/maze/editor/a-damaged-resize-is-refused", test_a_damaged_resize_is_refused);

  return g_test_run ();
}

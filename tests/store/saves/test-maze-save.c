/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-generator.h"
#include "mm-maze-save.h"
#include "mm-read-error.h"
#include "mm-test-grids.h"

#define SECOND G_TIME_SPAN_SECOND

typedef struct
{
  MmMazeSaver *saver;
  MmMazeWalk *walk;
  MmMazeEditor *editor;
  GVariant *extra;
} Page;

static void
page_clear (Page *page)
{
  g_clear_pointer (&page->saver, mm_maze_saver_free);
  g_clear_object (&page->walk);
  g_clear_object (&page->editor);
  g_clear_pointer (&page->extra, g_variant_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Page, page_clear)

static Page
open_page (MmMazeGrid *grid)
{
  return (Page){ mm_maze_saver_new (), mm_maze_walk_new (grid), mm_maze_editor_new (grid) };
}

static MmSave *
save_page (Page *page, gint64 now)
{
  return mm_maze_saver_encode (page->saver, page->walk, page->editor, page->extra, now);
}

static gboolean
restore_page (Page *page, const MmSave *save, GError **error)
{
  page->saver = mm_maze_saver_new ();
  return mm_maze_saver_decode (page->saver, save, &page->walk, &page->editor, &page->extra, error);
}

static void
act (Page *page, MmRandom *random, gint64 now)
{
  guint32 choice = mm_random_below (random, 16);
  int a = (int) mm_random_below (random, 12);
  int b = (int) mm_random_below (random, 12);

  if (choice < 5)
    (b > 2 ? mm_maze_walk_step : mm_maze_walk_run) (page->walk, a % MM_N_DIRECTIONS, now);
  else if (choice < 7)
    (b > 5 ? mm_maze_walk_undo : mm_maze_walk_redo) (page->walk, now);
  else if (choice < 8)
    (b > 5 ? mm_maze_walk_set_fog : mm_maze_walk_set_by_rooms) (page->walk, a % 2);
  else if (choice < 9)
    mm_maze_walk_set_paused (page->walk, a % 2, now);
  else if (choice < 12)
    mm_maze_editor_begin_stroke (page->editor, (a + b) % 4, (MmMazeCell){ a, b });
  else if (choice < 14)
    (b > 5 ? mm_maze_editor_undo : mm_maze_editor_redo) (page->editor);
  else if (choice < 15)
    mm_maze_editor_resize (page->editor, a + 1, b + 1);
  else
    mm_maze_editor_mark_saved (page->editor);
}

static void
assert_same (Page *a, Page *b)
{
  MmMaze *maze = mm_maze_walk_get_maze (a->walk);
  gsize size = mm_maze_grid_get_size (mm_maze_get_grid (maze));

  g_assert_true (mm_maze_cell_equal (mm_maze_get_ball (maze),
                                     mm_maze_get_ball (mm_maze_walk_get_maze (b->walk))));
  g_assert_cmpmem (mm_maze_walk_get_marks (a->walk), size, mm_maze_walk_get_marks (b->walk), size);
  g_assert_cmpuint (mm_maze_walk_get_moves (a->walk), ==, mm_maze_walk_get_moves (b->walk));
  g_assert_cmpint (mm_maze_walk_is_assisted (a->walk), ==, mm_maze_walk_is_assisted (b->walk));
  g_assert_cmpint (mm_maze_walk_get_paused (a->walk), ==, mm_maze_walk_get_paused (b->walk));
  g_assert_true (mm_maze_grid_equal (mm_maze_get_grid (mm_maze_editor_get_maze (a->editor)),
                                     mm_maze_get_grid (mm_maze_editor_get_maze (b->editor))));
  g_assert_cmpint (mm_maze_editor_is_dirty (a->editor), ==, mm_maze_editor_is_dirty (b->editor));
}

static void
test_a_resumed_page_goes_on_as_the_original_would (void)
{
  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (MmMazeGrid) grid =
          mm_maze_generate (&(MmMazeRecipe){ NULL, 5, 4, 30, seed }, NULL, NULL);
      g_auto (Page) page = open_page (grid);
      g_auto (Page) resumed = { 0 };
      g_autoptr (MmSave) save = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      for (guint i = 0; i < seed; i++)
        act (&page, &random, 0);
      save = save_page (&page, 0);
      g_assert_true (restore_page (&resumed, save, NULL));

      for (int i = 0; i < 60; i++)
        {
          MmRandom same = random;

          assert_same (&page, &resumed);
          act (&page, &random, 0);
          act (&resumed, &same, 0);
        }
    }
}

static void
test_a_resumed_clock_waits_for_a_move (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("S..E");
  g_auto (Page) page = { mm_maze_saver_new (), mm_maze_walk_new (grid) };
  g_auto (Page) resumed = { 0 };
  g_autoptr (MmSave) save = NULL;

  page.extra = g_variant_ref_sink (g_variant_new_parsed ("{'name': <'lab'>}"));
  mm_maze_walk_step (page.walk, MM_DIRECTION_RIGHT, 1 * SECOND);
  save = save_page (&page, 4 * SECOND);
  g_assert_true (restore_page (&resumed, save, NULL));

  g_assert_null (resumed.editor);
  g_assert_cmpvariant (resumed.extra, page.extra);
  mm_maze_walk_step (resumed.walk, MM_DIRECTION_RIGHT, 50 * SECOND);
  g_assert_cmpint (mm_maze_walk_get_elapsed_ms (resumed.walk, 52 * SECOND), ==, 5000);
}

static void
test_a_move_keeps_the_layout (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("S..E");
  g_auto (Page) page = open_page (grid);
  g_auto (Page) resumed = { 0 };
  g_autoptr (MmSave) first = save_page (&page, 0);
  g_autoptr (MmSave) moved = NULL;
  g_autoptr (MmSave) edited = NULL;

  g_assert_true (restore_page (&resumed, first, NULL));
  mm_maze_walk_step (resumed.walk, MM_DIRECTION_RIGHT, 0);
  moved = save_page (&resumed, 0);
  g_assert_true (moved->layout == first->layout);

  mm_maze_editor_begin_stroke (resumed.editor, MM_BLOCK_WALL, (MmMazeCell){ 0, 2 });
  edited = save_page (&resumed, 0);
  g_assert_false (g_bytes_equal (edited->layout, first->layout));
}

#define GRID "'grid': <(@q 1, @q 4, [byte 0xc2])>"
#define WALK(route, actions, done, elapsed)                                                        \
  "{'walk': <{'route': <" route ">, 'actions': <@au " actions ">, 'done': <@u " done ">,"          \
  "'elapsed-ms': <@x " elapsed ">, 'by-rooms': <false>, 'fog': <true>, 'paused': <false>,"         \
  "'assisted': <true>, 'claimed': <false>}>, 'extra': <@a{sv} {}>}"
#define TWO_RIGHT "(@u 2, [byte 5])"
#define GOOD_WALK WALK (TWO_RIGHT, "[1, 2]", "1", "9")
#define EDITOR(edit, done)                                                                         \
  "{" GRID ", 'editor': <{'edits': <[<" edit ">]>, 'done': <@u " done ">, 'saved': <0>}>}"

static gboolean
restore_text (Page *page, const char *layout_text, const char *progress, GError **error)
{
  g_autoptr (GVariant) parsed =
      g_variant_parse (G_VARIANT_TYPE_VARDICT, layout_text, NULL, NULL, NULL);
  g_autoptr (GVariant) layout =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (parsed) : g_variant_byteswap (parsed);
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (layout);
  g_autoptr (MmSave) save = mm_save_new (bytes, g_variant_new_parsed (progress));

  return restore_page (page, save, error);
}

static void
test_the_format_is_pinned (void)
{
  g_auto (Page) page = { 0 };

  g_assert_true (restore_text (&page, EDITOR ("@au [9]", "0"), GOOD_WALK, NULL));
  mm_maze_walk_redo (page.walk, 0);
  mm_test_assert_cell (mm_maze_get_ball (mm_maze_walk_get_maze (page.walk)), 0, 2);
  mm_maze_editor_redo (page.editor);
  mm_test_assert_drawing (mm_maze_get_grid (mm_maze_editor_get_maze (page.editor)), "S.#E");
}

static void
test_nonsense_is_refused (void)
{
  static const char *const cases[][2] = {
    { "{}", GOOD_WALK },
    { "{'grid': <1>}", GOOD_WALK },
    { "{'grid': <(@q 0, @q 0, @ay [])>}", GOOD_WALK },
    { "{'grid': <(@q 9999, @q 9999, [byte 0xc2])>}", GOOD_WALK },
    { "{'grid': <(@q 1, @q 4, [byte 0x82])>}", GOOD_WALK },
    { "{" GRID "}", "@a{sv} {}" },
    { "{" GRID "}", WALK ("(@u 2, [byte 0])", "[2]", "1", "9") },
    { "{" GRID "}", WALK ("(@u 4000000000, [byte 5])", "[2]", "1", "9") },
    { "{" GRID "}", WALK (TWO_RIGHT, "[2, 2]", "1", "9") },
    { "{" GRID "}", WALK (TWO_RIGHT, "[3]", "1", "9") },
    { "{" GRID "}", WALK (TWO_RIGHT, "[2]", "2", "9") },
    { "{" GRID "}", WALK (TWO_RIGHT, "[2]", "1", "-1") },
    { "{" GRID "}", WALK (TWO_RIGHT, "[2]", "1", "9223372036854775807") },
    { "{" GRID ", 'editor': <1>}", GOOD_WALK },
    { EDITOR ("@au [9]", "2"), GOOD_WALK },
    { EDITOR ("@au [17]", "0"), GOOD_WALK },
    { EDITOR ("@au [10]", "1"), GOOD_WALK },
    { EDITOR ("'grid'", "1"), GOOD_WALK },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_auto (Page) page = { 0 };

      g_assert_false (restore_text (&page, cases[i][0], cases[i][1], &error));
      g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID);
      g_assert_null (page.walk);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/maze-save/a-resumed-page-goes-on-as-the-original-would",
                   test_a_resumed_page_goes_on_as_the_original_would);
  g_test_add_func ("/store/maze-save/a-resumed-clock-waits-for-a-move",
                   test_a_resumed_clock_waits_for_a_move);
  g_test_add_func ("/store/maze-save/a-move-keeps-the-layout", test_a_move_keeps_the_layout);
  g_test_add_func ("/store/maze-save/the-format-is-pinned", test_the_format_is_pinned);
  g_test_add_func ("/store/maze-save/nonsense-is-refused", test_nonsense_is_refused);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tests the maze's animations, and the timeline under them, with a clock that the test sets. */

#include "mm-maze-palette.h"
#include "mm-maze-view.h"
#include "mm-settings.h"
#include "mm-test-desktop.h"

#define COLUMNS 9

typedef struct
{
  GtkWidget *window;
  MmMazeView *view;
  MmMazeSession *session;
  MmTimeline *timeline;
  const MmMazePalette *palette;
  gint64 time;
} Fixture;

static void
pass_time (Fixture *fixture, int ms)
{
  fixture->time += ms * G_TIME_SPAN_MILLISECOND;
  mm_timeline_set_time (fixture->timeline, fixture->time);
}

/* Shows a straight corridor from the start on the left to an exit on the right. */
static void
set_up (Fixture *fixture, gconstpointer animations)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, COLUMNS, MM_BLOCK_FREE);
  MmGridView *view;

  grid->blocks[0] = MM_BLOCK_START;
  grid->blocks[COLUMNS - 1] = MM_BLOCK_EXIT;
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animations != NULL, NULL);
  fixture->session = mm_maze_session_new (mm_settings_get (), g_get_monotonic_time);
  fixture->view = mm_maze_view_new (fixture->session);
  view = MM_GRID_VIEW (fixture->view);
  mm_maze_session_load (fixture->session, grid, NULL, FALSE);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 200,
                                  "child", view, NULL);
  gtk_window_present (GTK_WINDOW (fixture->window));
  while (mm_grid_view_get_paint_count (view) == 0)
    g_main_context_iteration (NULL, TRUE);

  fixture->palette = mm_maze_palette_get (mm_grid_view_get_theme (view));
  fixture->timeline = mm_grid_view_get_timeline (view);
  pass_time (fixture, 1000);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  g_clear_object (&fixture->session);
}

/* Draws the view, and returns the bounds of the pixels whose colour passes @matches. */
static GdkRectangle
find_pixels (Fixture *fixture, gboolean (*matches) (Fixture *fixture, guint32 pixel))
{
  GtkWidget *widget = GTK_WIDGET (fixture->view);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) width * height);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, width * 4);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  GdkRectangle bounds = { 0 };

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  for (int i = 0; i < width * height; i++)
    if (matches (fixture, pixels[i]))
      {
        GdkRectangle pixel = { i % width, i / width, 1, 1 };

        gdk_rectangle_union (bounds.width > 0 ? &bounds : &pixel, &pixel, &bounds);
      }

  return bounds;
}

static gboolean
is_gold (Fixture *fixture, guint32 pixel)
{
  return (pixel & 0xffffff) == fixture->palette->gold;
}

/* The ball is shaded, so any strong red counts. */
static gboolean
is_red (Fixture *fixture, guint32 pixel)
{
  return (int) (pixel >> 16 & 0xff) - (int) (pixel >> 8 & 0xff) > 100;
}

static void
walk_right (Fixture *fixture, int steps)
{
  for (int i = 0; i < steps; i++)
    g_assert_true (
        mm_maze_walk_step (mm_maze_session_get_walk (fixture->session), MM_DIRECTION_RIGHT, 0));
}

static void
test_timeline_runs_until_the_last_end (Fixture *fixture, gconstpointer data)
{
  gint64 start = mm_timeline_get_time (fixture->timeline);

  g_assert_false (mm_timeline_is_running (fixture->timeline));
  g_assert_true (mm_timeline_animate (fixture->timeline, 200));
  g_assert_true (mm_timeline_animate (fixture->timeline, 100));
  g_assert_cmpfloat (mm_timeline_get_progress (fixture->timeline, start, 200), ==, 0);

  pass_time (fixture, 150);
  g_assert_cmpfloat (mm_timeline_get_progress (fixture->timeline, start, 200), ==, 0.75);
  g_assert_cmpfloat (mm_timeline_get_progress (fixture->timeline, start, 100), ==, 1);

  pass_time (fixture, 50);
  g_assert_false (mm_timeline_is_running (fixture->timeline));
}

static void
test_ball_squashes_against_a_wall (Fixture *fixture, gconstpointer data)
{
  GdkRectangle at_rest = find_pixels (fixture, is_red);
  GdkRectangle squashed;

  mm_maze_view_bump_ball (fixture->view, MM_DIRECTION_UP);
  pass_time (fixture, 45);
  squashed = find_pixels (fixture, is_red);
  g_assert_cmpfloat_with_epsilon (squashed.height, at_rest.height * 0.88, 2);
  g_assert_cmpfloat_with_epsilon (squashed.width, at_rest.width, 2);

  pass_time (fixture, 45);
  g_assert_cmpint (find_pixels (fixture, is_red).height, ==, at_rest.height);
  g_assert_false (mm_timeline_is_running (fixture->timeline));
}

static void
test_thread_turns_gold_from_the_start (Fixture *fixture, gconstpointer data)
{
  GdkRectangle early, whole;

  walk_right (fixture, COLUMNS - 1);
  g_assert_cmpint (find_pixels (fixture, is_gold).width, ==, 0);

  pass_time (fixture, 100);
  early = find_pixels (fixture, is_gold);
  pass_time (fixture, 500);
  whole = find_pixels (fixture, is_gold);
  g_assert_cmpint (early.x, ==, whole.x);
  g_assert_cmpint (early.width, >, 0);
  g_assert_cmpint (early.width, <, whole.width / 2);
  g_assert_false (mm_timeline_is_running (fixture->timeline));

  mm_maze_walk_undo (mm_maze_session_get_walk (fixture->session), 0);
  g_assert_cmpint (find_pixels (fixture, is_gold).width, ==, 0);
}

static void
test_final_frame_shows_without_animations (Fixture *fixture, gconstpointer data)
{
  walk_right (fixture, COLUMNS - 1);
  g_assert_false (mm_timeline_is_running (fixture->timeline));
  g_assert_cmpint (find_pixels (fixture, is_gold).width, >, 500);
  g_assert_cmpint (find_pixels (fixture, is_red).width, >, 700);
}

int
main (int argc, char **argv)
{
  static const gboolean animations = TRUE;

  g_test_init (&argc, &argv, NULL);

  g_test_add ("/timeline/runs-until-the-last-end", Fixture, &animations, set_up,
              test_timeline_runs_until_the_last_end, tear_down);
  g_test_add ("/maze-view/ball-squashes-against-a-wall", Fixture, &animations, set_up,
              test_ball_squashes_against_a_wall, tear_down);
  g_test_add ("/maze-view/thread-turns-gold-from-the-start", Fixture, &animations, set_up,
              test_thread_turns_gold_from_the_start, tear_down);
  g_test_add ("/maze-view/final-frame-shows-without-animations", Fixture, NULL, set_up,
              test_final_frame_shows_without_animations, tear_down);

  return mm_test_run_on_desktop ();
}

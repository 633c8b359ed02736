/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

#include "mm-maze-generator.h"
#include "mm-maze-painter.h"
#include "mm-maze-search.h"
#include "mm-maze-walk.h"
#include "mm-random.h"
#include "mm-test-contrast.h"
#include "mm-visit-order.h"

#define MARGIN 16

static MmMazeGrid *
generate (int width, int height)
{
  return mm_maze_generate (&(MmMazeRecipe){ NULL, width, height, 20, 7 }, NULL, NULL);
}

static MmMazeSearch *
search_whole (MmMazeGrid *grid)
{
  MmMazeSearch *search = mm_maze_search_new (grid, &mm_maze_method_depth_first,
                                             (MmMazeCell){ 1, 0 }, MM_ORDER_CLASSROOM, NULL, NULL);

  mm_maze_search_seek (search, G_MAXUINT);
  return search;
}

/* Paints @scene, with a margin, in squares of @chunk pixels. */
static cairo_surface_t *
render (const MmMazeScene *scene, int chunk)
{
  int width = mm_pitch_offset (scene->pitch, scene->grid->columns) + 2 * MARGIN;
  int height = mm_pitch_offset (scene->pitch, scene->grid->rows) + 2 * MARGIN;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (int y = 0; y < height; y += chunk)
    for (int x = 0; x < width; x += chunk)
      {
        cairo_t *cr = cairo_create (surface);

        cairo_rectangle (cr, x, y, chunk, chunk);
        cairo_clip (cr);
        cairo_translate (cr, MARGIN, MARGIN);
        mm_maze_paint (cr, scene, &(cairo_rectangle_int_t){ x - MARGIN, y - MARGIN, chunk, chunk });
        g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
        cairo_destroy (cr);
      }

  cairo_surface_flush (surface);
  return surface;
}

static MmColor
color_at (cairo_surface_t *surface, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (surface) +
              (gsize) (y + MARGIN) * cairo_image_surface_get_stride (surface) +
              (x + MARGIN) * sizeof pixel,
          sizeof pixel);
  return pixel & 0xffffff;
}

static MmColor
color_of_cell (cairo_surface_t *surface, const MmMazeScene *scene, MmMazeCell cell)
{
  return color_at (surface, (int) mm_maze_scene_get_centre (scene, cell.column),
                   (int) mm_maze_scene_get_centre (scene, cell.row));
}

static void
assert_color_near (MmColor color, MmColor expected)
{
  for (int shift = 0; shift < 24; shift += 8)
    g_assert_cmpint (abs ((int) (color >> shift & 0xff) - (int) (expected >> shift & 0xff)), <=, 2);
}

/* Returns the greatest difference in any channel between two pictures, which it destroys. */
static int
take_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  const guint8 *first = cairo_image_surface_get_data (a);
  const guint8 *second = cairo_image_surface_get_data (b);
  int greatest = 0;

  for (int i = 0; i < size; i++)
    greatest = MAX (greatest, abs (first[i] - second[i]));

  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
  return greatest;
}

static const MmPitch pitches[] = { { 20, 20 }, { 4, 20 }, { 9, 9 }, { 2, 8 }, { 1, 4 }, { 3, 3 } };

/* From 12 pixels up, walls follow the hedge's diagonal gradient and the floor is chequered. */
static void
assert_block_color (cairo_surface_t *surface, const MmMazeScene *scene, MmMazeCell cell)
{
  const MmMazePalette *palette = scene->palette;
  MmColor color = color_of_cell (surface, scene, cell);
  gboolean shaded = scene->pitch.odd >= 12;
  double along =
      ((cell.row + 0.5) / scene->grid->rows + (cell.column + 0.5) / scene->grid->columns) / 2;

  if (mm_maze_grid_get (scene->grid, cell) != MM_BLOCK_WALL)
    g_assert_cmphex (color, ==,
                     shaded && (cell.row + cell.column) % 2 ? palette->chequer : palette->floor);
  else if (shaded)
    assert_color_near (color, mm_color_mix (palette->hedge[0], palette->hedge[1], along));
  else
    g_assert_cmphex (color, ==, palette->wall);
}

static void
test_blocks_have_their_color (void)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (19, 23, MM_BLOCK_FREE);
  MmRandom random;

  /* Noise has every kind of corner: islands, holes, and walls that touch diagonally. */
  mm_random_init (&random, 1, 0);
  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    grid->blocks[i] = (guint8) mm_random_below (&random, 2);

  for (int side = 1; side <= 21; side += 4)
    {
      MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_LIGHT), { side, side } };
      cairo_surface_t *surface = render (&scene, 64);

      for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
        assert_block_color (surface, &scene, mm_maze_grid_cell (grid, i));
      cairo_surface_destroy (surface);
    }
}

static void
test_chunks_leave_no_seam (void)
{
  g_autoptr (MmMazeGrid) grid = generate (9, 7);
  g_autoptr (MmMazeSearch) search = search_whole (grid);
  g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
  MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_DARK), .min_symbol = 11,
                        .solution = line, .marks = mm_maze_search_get_marks (search) };

  mm_maze_line_set (line, mm_maze_search_get_path (search), G_MAXUINT);

  /* Cairo's antialiasing of a curve varies a little with the clip. */
  for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
    {
      scene.pitch = pitches[i];
      g_assert_cmpint (take_difference (render (&scene, 37), render (&scene, 1000)), <=, 24);
    }
}

/* Returns whether the free blocks of a corridor have ink on them, and alike in any chunks. */
static gboolean
writes_distances (MmPitch pitch)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, 15, MM_BLOCK_FREE);
  g_autoptr (MmMazeDistances) distances =
      mm_maze_distances_new (grid, (MmMazeCell){ 0, 0 }, NULL, NULL);
  MmMazePalette other = *mm_maze_palette_get (MM_THEME_LIGHT);
  MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_LIGHT), pitch, .distances = distances };
  MmMazeScene other_ink = { grid, &other, pitch, .distances = distances };

  other.text = 0xff0000;
  g_assert_cmpint (take_difference (render (&scene, 37), render (&scene, 1000)), <=, 24);
  return take_difference (render (&scene, 1000), render (&other_ink, 1000)) > 0;
}

static void
test_distances_are_written_where_they_fit (void)
{
  g_assert_true (writes_distances ((MmPitch){ 30, 30 }));
  g_assert_false (writes_distances ((MmPitch){ 12, 12 }));
}

static void
test_overview_keeps_the_whole_path (void)
{
  g_autoptr (MmMazeGrid) grid = generate (300, 200);
  g_autoptr (MmMazeSearch) search = search_whole (grid);
  g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
  const MmMazePath *path = mm_maze_search_get_path (search);
  MmMazeScene scene = {
    grid, mm_maze_palette_get (MM_THEME_LIGHT), { 0.13, 0.13 }, .min_symbol = 12, .solution = line
  };
  cairo_surface_t *surface;

  mm_maze_line_set (line, path, G_MAXUINT);
  g_assert_cmpint (take_difference (render (&scene, 23), render (&scene, 1000)), <=, 24);

  surface = render (&scene, 23);
  for (guint i = 0; i <= mm_maze_path_get_moves (path); i++)
    {
      MmMazeCell cell = mm_maze_path_get_cell (path, i);

      /* The start and the exit cover the ends. */
      if (cell.column > 80 && cell.column < grid->columns - 80 && cell.row < grid->rows - 8)
        g_assert_cmphex (color_of_cell (surface, &scene, cell), ==, scene.palette->solution);
    }
  cairo_surface_destroy (surface);
}

static void
test_fog_gives_nothing_away (void)
{
  g_autoptr (MmMazeGrid) grid = generate (9, 7);
  g_autoptr (MmMazeGrid) other = mm_maze_grid_copy (grid);
  g_autoptr (MmMazeWalk) walk = mm_maze_walk_new (grid);
  const guint8 *marks = mm_maze_walk_get_marks (walk);

  mm_maze_walk_set_fog (walk, TRUE);
  g_assert_true (mm_maze_walk_run (walk, MM_DIRECTION_RIGHT, 0));
  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    if (!(marks[i] & MM_WALK_MARK_SEEN))
      other->blocks[i] = grid->blocks[i] == MM_BLOCK_WALL ? MM_BLOCK_EXIT : MM_BLOCK_WALL;

  for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
    {
      MmMazeScene scene = { grid,          mm_maze_palette_get (MM_THEME_LIGHT),
                            pitches[i],    .walk = marks,
                            .trail = TRUE, .fog = TRUE };
      MmMazeScene altered = scene;

      altered.grid = other;
      g_assert_cmpint (take_difference (render (&scene, 64), render (&altered, 64)), ==, 0);

      scene.fog = altered.fog = FALSE;
      g_assert_cmpint (take_difference (render (&scene, 64), render (&altered, 64)), >, 0);
    }
}

static void
wander (MmMazePath *path, const MmMazeGrid *grid, MmRandom *random)
{
  mm_maze_path_truncate (path, mm_random_below (random, mm_maze_path_get_moves (path) + 1));

  for (int i = 0; i < 30; i++)
    {
      MmDirection direction = mm_random_below (random, MM_N_DIRECTIONS);

      if (mm_maze_grid_contains (grid, mm_maze_cell_step (mm_maze_path_get_end (path), direction)))
        mm_maze_path_append (path, direction);
    }
}

static void
test_line_follows_a_changing_path (void)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (6, 7, MM_BLOCK_FREE);
  g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
  g_autoptr (MmMazePath) path = mm_maze_path_new ((MmMazeCell){ 2, 3 });
  guint8 before[6 * 7] = { 0 };
  MmRandom random;

  mm_random_init (&random, 2, 0);
  for (int round = 0; round < 300; round++)
    {
      guint8 expected[sizeof before] = { 0 };
      MmArea changed;

      wander (path, grid, &random);
      for (guint i = 0; i < mm_maze_path_get_moves (path); i++)
        {
          MmDirection direction = mm_maze_path_get_direction (path, i);
          guint8 *from = &expected[mm_maze_grid_index (grid, mm_maze_path_get_cell (path, i))];

          if (!(*from & 1 << direction))
            *from |= 1 << direction | MM_MAZE_LINE_LEAVES (direction);
          expected[mm_maze_grid_index (grid, mm_maze_path_get_cell (path, i + 1))] |=
              1 << mm_direction_opposite (direction);
        }

      changed = mm_maze_line_set (line, path, G_MAXUINT);
      g_assert_cmpmem (mm_maze_line_get_layer (line), sizeof expected, expected, sizeof expected);

      for (gsize i = 0; i < sizeof before; i++)
        if (before[i] != expected[i])
          {
            MmArea grown = changed;

            mm_area_add (&grown, mm_maze_grid_cell (grid, i));
            g_assert_cmpmem (&grown, sizeof grown, &changed, sizeof changed);
          }
      memcpy (before, expected, sizeof before);
    }
}

static void
test_palettes_are_legible (void)
{
  for (MmTheme theme = 0; theme < MM_N_THEMES; theme++)
    {
      const MmMazePalette *palette = mm_maze_palette_get (theme);
      const MmColor figures[] = { palette->ball,     palette->start, palette->exit,
                                  palette->frontier, palette->path,  palette->solution,
                                  palette->gold,     palette->dot };

      for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
        g_assert_cmpfloat (mm_test_contrast (figures[i], palette->floor), >=, 3);

      g_assert_cmpfloat (mm_test_contrast (palette->wall, palette->floor), >=,
                         palette->style == MM_MAZE_STYLE_HEDGE ? 3 : 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->on_wall, palette->lip), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->flag_pole, palette->flag_tile), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->text, palette->visited), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->on_marker, palette->start), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->on_marker, palette->exit), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->on_marker, palette->ball), >=, 4.5);
      for (int stop = 0; stop < MM_MAZE_RAMP_STOPS; stop++)
        g_assert_cmpfloat (mm_test_contrast (palette->text, palette->ramp[stop]), >=, 4.5);
    }
}

static void
test_hedges_and_marks_stand_out (void)
{
  for (MmTheme theme = MM_THEME_LIGHT; theme <= MM_THEME_DARK; theme++)
    for (int tenth = 0; tenth <= 10; tenth++)
      {
        const MmMazePalette *palette = mm_maze_palette_get (theme);
        MmColor hedge = mm_color_mix (palette->hedge[0], palette->hedge[1], tenth / 10.0);
        MmColor visited = mm_maze_palette_get_visit (palette, tenth / 10.0);

        g_assert_cmpfloat (mm_test_contrast (hedge, palette->floor), >=, 3);
        g_assert_cmpfloat (mm_test_contrast (hedge, palette->chequer), >=, 3);
        g_assert_cmpfloat (mm_test_contrast (palette->ball, visited), >=, 3);
        g_assert_cmpfloat (mm_test_contrast (palette->dot, visited), >=, 3);
        g_assert_cmpfloat (mm_test_contrast (palette->text, visited), >=, 5);
      }
}

/* Crosses the top wall and the thread from above, and expects whole pixels of each colour. */
static void
test_hedge_and_thread_are_crisp (void)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (3, 7, MM_BLOCK_WALL);
  guint8 walk[3 * 7] = { 0 };

  for (int column = 0; column < 7; column++)
    {
      grid->blocks[7 + column] = MM_BLOCK_FREE;
      walk[7 + column] = (column > 0) << MM_DIRECTION_LEFT | (column < 6) << MM_DIRECTION_RIGHT;
    }

  for (int scale = 1; scale <= 2; scale++)
    {
      MmMazeScene scene = { grid,
                            mm_maze_palette_get (MM_THEME_LIGHT),
                            { 9 * scale, 27 * scale },
                            .walk = walk,
                            .trail = TRUE };
      cairo_surface_t *surface = render (&scene, 64);
      int x = (int) mm_maze_scene_get_centre (&scene, 3);
      MmColor hedge = mm_color_mix (scene.palette->hedge[0], scene.palette->hedge[1], 0.3);
      int n_hedge = 0, n_lip = 0, n_thread = 0;

      for (int y = -MARGIN; y < 30 * scale; y++)
        {
          MmColor color = color_at (surface, x, y);

          n_hedge += mm_test_contrast (color, hedge) < 1.1 && color != scene.palette->ball;
          n_lip += color == scene.palette->lip;
          n_thread += color == scene.palette->ball;
        }

      g_assert_cmpint (n_hedge, ==, 9 * scale);
      g_assert_cmpint (n_lip, ==, 3 * scale);
      g_assert_cmpint (n_thread, ==, 3 * scale);
      cairo_surface_destroy (surface);
    }
}

static void
test_search_runs_through_the_ramp (void)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (2, 11, MM_BLOCK_WALL);
  g_autoptr (MmMazeSearch) search = NULL;
  g_autofree guint8 *order = NULL;
  MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_LIGHT), { 30, 30 } };
  cairo_surface_t *surface;

  memset (grid->blocks + 11, MM_BLOCK_FREE, 10);
  mm_maze_grid_set (grid, (MmMazeCell){ 1, 10 }, MM_BLOCK_EXIT);
  search = search_whole (grid);
  order = mm_visit_order_new (search, grid);
  scene.marks = mm_maze_search_get_marks (search);
  scene.visit_order = order;
  surface = render (&scene, 64);

  assert_color_near (color_at (surface, 8, 50), 0xffe6a0);
  assert_color_near (color_at (surface, 5 * 30 + 8, 50), 0xbde9cf);
  assert_color_near (color_at (surface, 10 * 30 + 1, 45), 0xb5d8f7);
  g_assert_cmpfloat (
      mm_test_contrast (color_of_cell (surface, &scene, (MmMazeCell){ 1, 5 }), 0xbde9cf), >, 2);
  cairo_surface_destroy (surface);
}

static void
test_chevrons_show_the_direction (void)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, 3, MM_BLOCK_FREE);

  for (int sign = -1; sign <= 1; sign += 2)
    {
      g_autoptr (MmMazePath) path = mm_maze_path_new ((MmMazeCell){ 0, 1 });
      g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
      MmMazeScene scene = {
        grid, mm_maze_palette_get (MM_THEME_LIGHT), { 100, 100 }, .solution = line
      };
      cairo_surface_t *surface;

      mm_maze_path_append (path, sign > 0 ? MM_DIRECTION_RIGHT : MM_DIRECTION_LEFT);
      mm_maze_line_set (line, path, G_MAXUINT);
      surface = render (&scene, 1000);
      g_assert_cmphex (color_at (surface, 150 + 9 * sign, 50), ==, scene.palette->solution);
      g_assert_cmphex (color_at (surface, 150 - 9 * sign, 50), !=, scene.palette->solution);
      cairo_surface_destroy (surface);
    }
}

static cairo_surface_t *
render_ball (const MmMazeScene *scene, MmMazeCell cell)
{
  cairo_surface_t *surface = render (scene, 4096);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, MARGIN, MARGIN);
  mm_maze_paint_ball (cr, scene, cell.row, cell.column);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

/* Tells whether any pixel near the centre of @cell has @color. It destroys @surface. */
static gboolean
has_color_near (cairo_surface_t *surface, const MmMazeScene *scene, MmMazeCell cell, MmColor color)
{
  const guint32 *pixels = (const guint32 *) (void *) cairo_image_surface_get_data (surface);
  int width = cairo_image_surface_get_stride (surface) / (int) sizeof *pixels;
  int x = (int) mm_maze_scene_get_centre (scene, cell.column) + MARGIN;
  int y = (int) mm_maze_scene_get_centre (scene, cell.row) + MARGIN;
  int reach = (int) scene->pitch.odd / 6;
  gboolean found = FALSE;

  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      found |= (pixels[(y + dy) * width + x + dx] & 0xffffff) == color;

  cairo_surface_destroy (surface);
  return found;
}

static void
test_the_ball_shows_the_value_that_it_covers (void)
{
  g_autoptr (MmMazeGrid) grid = generate (2, 2);
  MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_LIGHT), { 90, 90 } };
  MmMazeCell start = { 1, 0 };
  MmColor ink = scene.palette->on_marker;

  g_assert_false (has_color_near (render_ball (&scene, start), &scene, start, ink));
  scene.values = TRUE;
  g_assert_true (has_color_near (render_ball (&scene, start), &scene, start, ink));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze-painter/blocks-have-their-color", test_blocks_have_their_color);
  g_test_add_func ("/maze-painter/chunks-leave-no-seam", test_chunks_leave_no_seam);
  g_test_add_func ("/maze-painter/distances-are-written-where-they-fit",
                   test_distances_are_written_where_they_fit);
  g_test_add_func ("/maze-painter/overview-keeps-the-whole-path",
                   test_overview_keeps_the_whole_path);
  g_test_add_func ("/maze-painter/fog-gives-nothing-away", test_fog_gives_nothing_away);
  g_test_add_func ("/maze-painter/line-follows-a-changing-path", test_line_follows_a_changing_path);
  g_test_add_func ("/maze-painter/the-ball-shows-the-value-that-it-covers",
                   test_the_ball_shows_the_value_that_it_covers);
  g_test_add_func ("/maze-painter/palettes-are-legible", test_palettes_are_legible);
  g_test_add_func ("/maze-painter/hedges-and-marks-stand-out", test_hedges_and_marks_stand_out);
  g_test_add_func ("/maze-painter/hedge-and-thread-are-crisp", test_hedge_and_thread_are_crisp);
  g_test_add_func ("/maze-painter/search-runs-through-the-ramp", test_search_runs_through_the_ramp);
  g_test_add_func ("/maze-painter/chevrons-show-the-direction", test_chevrons_show_the_direction);

  return g_test_run ();
}

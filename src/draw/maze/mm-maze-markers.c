/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The markers on a maze: the ball, the start, the exits and so on. Each is drawn about the origin,
 * in units in which the ball has a radius of 1. */

#include <string.h>

#include "mm-maze-painter-private.h"

#define BALL_SIZE 0.67      /* as a fraction of a cell */
#define ROOM_BALL_SIZE 0.58 /* in a tiling, whose corners leave less room */
#define HALO_RADIUS 1.58

/* Returns the unit in which markers are drawn, in pixels. */
static double
get_ball_radius (const MmMazeScene *scene)
{
  gboolean has_tiling = scene->grid != NULL && scene->grid->tiling != NULL;

  if (scene->palette->style == MM_MAZE_STYLE_PAPER)
    return MAX (scene->pitch.odd * (has_tiling ? 0.62 : 0.82), scene->min_symbol) / 2;

  return MAX (mm_maze_scene_get_cell_size (scene) * (has_tiling ? ROOM_BALL_SIZE : BALL_SIZE),
              scene->min_symbol) /
         2;
}

static void
begin_marker (cairo_t *cr, const MmMazeScene *scene, MmPoint centre)
{
  double radius = get_ball_radius (scene);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
fill_disc (cairo_t *cr, double radius, MmColor color)
{
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  mm_color_set_source (cr, color, 1);
  cairo_fill (cr);
}

/* On paper, the start is a ring with a dot. */
static void
draw_paper_start (cairo_t *cr, const MmMazePalette *palette)
{
  fill_disc (cr, 1, palette->start);
  fill_disc (cr, 0.78, palette->floor);
  fill_disc (cr, 0.3, palette->start);
}

/* On paper, an exit is a flag on a rounded square. */
static void
draw_paper_exit (cairo_t *cr, const MmMazePalette *palette)
{
  cairo_rectangle (cr, -0.55, -0.55, 1.1, 1.1);
  cairo_set_line_width (cr, 0.86);
  mm_color_set_source (cr, palette->exit, 1);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);

  cairo_move_to (cr, -0.38, 0.58);
  cairo_line_to (cr, -0.38, -0.54);
  cairo_line_to (cr, 0.5, -0.2);
  cairo_line_to (cr, -0.38, 0.14);
  cairo_close_path (cr);
  cairo_set_line_width (cr, 0.16);
  mm_color_set_source (cr, palette->on_marker, 1);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_start (cairo_t *cr, const MmMazePalette *palette)
{
  fill_disc (cr, 0.875, palette->start);
  fill_disc (cr, 0.625, palette->floor);
  fill_disc (cr, 0.29, palette->ball);
}

/* Fills a rounded square, 28 pixels wide, from @top to @bottom. */
static void
fill_tile (cairo_t *cr, double top, double bottom, MmColor color)
{
  const double radius = 8;

  cairo_rectangle (cr, radius - 14, top + radius, 28 - 2 * radius, bottom - top - 2 * radius);
  cairo_set_line_width (cr, 2 * radius);
  mm_color_set_source (cr, color, 1);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

/* An exit is a chequered flag on a tile. Its lengths are pixels of a cell that is 36 wide. */
static void
draw_exit (cairo_t *cr, const MmMazePalette *palette)
{
  const double square = 3.25;

  cairo_scale (cr, 1.0 / 12, 1.0 / 12);
  if (palette->style == MM_MAZE_STYLE_HEDGE)
    fill_tile (cr, -12, 14, 0xc98a1e);
  fill_tile (cr, -14, palette->style == MM_MAZE_STYLE_HEDGE ? 11.5 : 14, palette->flag_tile);

  cairo_rectangle (cr, -6, -8.5, 4 * square, 3 * square);
  mm_color_set_source (cr, 0xffffff, 1);
  cairo_fill (cr);
  for (int row = 0; row < 3; row++)
    for (int column = row % 2; column < 4; column += 2)
      cairo_rectangle (cr, -6 + column * square, -8.5 + row * square, square, square);
  mm_color_set_source (cr, 0x1b2e3a, 1);
  cairo_fill (cr);

  cairo_rectangle (cr, -6, -8.5, 4 * square, 3 * square);
  cairo_move_to (cr, -6, 0);
  cairo_line_to (cr, -6, 7.5);
  cairo_set_line_width (cr, 1.2);
  mm_color_set_source (cr, palette->flag_pole, 1);
  cairo_stroke (cr);
}

static void
fill_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
  cairo_fill (cr);
}

static void
draw_shaded_ball (cairo_t *cr, MmColor color)
{
  cairo_pattern_t *shading = cairo_pattern_create_radial (-0.28, -0.4, 0, -0.28, -0.4, 1.6);

  mm_color_set_source (cr, color, 0.16);
  fill_ellipse (cr, 0, 0, HALO_RADIUS, HALO_RADIUS);
  mm_color_set_source (cr, 0x000000, 0.22);
  fill_ellipse (cr, 0, 0.85, 0.8, 0.3);

  mm_color_add_stop (shading, 0, mm_color_mix (color, 0xffd0b0, 0.6));
  mm_color_add_stop (shading, 0.45, color);
  mm_color_add_stop (shading, 1, mm_color_mix (color, 0x000000, 0.3));
  cairo_set_source (cr, shading);
  fill_ellipse (cr, 0, 0, 1, 1);
  cairo_pattern_destroy (shading);

  mm_color_set_source (cr, 0xffffff, 0.8);
  fill_ellipse (cr, -0.41, -0.38, 0.28, 0.18);
}

/* Where markers would pile up, only the first in each square of @group blocks a side is drawn. */
static void
paint_markers_of_kind (cairo_t *cr, const MmMazeScene *scene, MmArea area, int group, MmBlock kind)
{
  const MmMazeGrid *grid = scene->grid;
  int left = area.column / group * group;
  int right = MIN ((area.column + area.columns + group - 1) / group * group, grid->columns);
  g_autofree int *next_row = g_new0 (int, (right - left) / group + 1);

  for (int row = area.row / group * group; row < area.row + area.rows; row++)
    {
      const guint8 *blocks = grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ row, 0 });
      const guint8 *found;
      int from = left;

      while (from < right && (found = memchr (blocks + from, kind, right - from)) != NULL)
        {
          int column = (int) (found - blocks);
          int *next = &next_row[(column - left) / group];

          from = (column / group + 1) * group;
          if (row < *next || mm_maze_scene_is_fogged (scene, found - grid->blocks))
            continue;

          *next = (row / group + 1) * group;
          begin_marker (cr, scene, mm_maze_scene_locate (scene, (MmMazeCell){ row, column }));
          if (scene->palette->style == MM_MAZE_STYLE_PAPER)
            (kind == MM_BLOCK_START ? draw_paper_start : draw_paper_exit) (cr, scene->palette);
          else
            (kind == MM_BLOCK_START ? draw_start : draw_exit) (cr, scene->palette);
          cairo_restore (cr);
        }
    }
}

double
mm_maze_scene_get_symbol_size (const MmMazeScene *scene)
{
  return 2 * get_ball_radius (scene) *
         (scene->palette->style == MM_MAZE_STYLE_PAPER ? 1 : HALO_RADIUS);
}

void
mm_maze_paint_ends (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels)
{
  double size = mm_maze_scene_get_symbol_size (scene);
  MmArea area = mm_maze_scene_get_area (scene, pixels, (int) ceil (size / 2));
  int group = MAX ((int) (2 * get_ball_radius (scene) / scene->pitch.odd), 1);

  paint_markers_of_kind (cr, scene, area, group, MM_BLOCK_START);
  paint_markers_of_kind (cr, scene, area, group, MM_BLOCK_EXIT);
}

void
mm_maze_paint_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column)
{
  begin_marker (
      cr, scene,
      (MmPoint){ mm_maze_scene_get_centre (scene, column), mm_maze_scene_get_centre (scene, row) });
  cairo_new_path (cr);

  /* A value needs a plain ball behind it, and a ball larger than its corridor needs a rim. */
  if (mm_maze_scene_is_shaded (scene) && !scene->values)
    draw_shaded_ball (cr, scene->palette->ball);
  else
    {
      fill_disc (cr, 1.15, scene->palette->floor);
      fill_disc (cr, 1, scene->palette->ball);
    }

  cairo_restore (cr);
  mm_maze_paint_value_on_ball (cr, scene, row, column);
}

void
mm_maze_paint_hint (cairo_t *cr, const MmMazeScene *scene, const MmMazePath *path)
{
  guint moves = mm_maze_path_get_moves (path);
  double size = get_ball_radius (scene) * 1.2;

  cairo_save (cr);
  for (guint i = 1; i <= moves; i++)
    {
      MmMazeCell cell = mm_maze_path_get_cell (path, i);

      if (mm_maze_grid_get (scene->grid, cell) == MM_BLOCK_FREE &&
          mm_maze_scene_is_full_size (scene, cell))
        mm_maze_add_chevron (cr, scene, cell, mm_maze_path_get_direction (path, MIN (i, moves - 1)),
                             size);
    }

  cairo_set_line_width (cr, size / 4);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mm_color_set_source (cr, scene->palette->solution, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mm_maze_paint_cross (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell)
{
  begin_marker (cr, scene, mm_maze_scene_locate (scene, cell));
  fill_disc (cr, 1, scene->palette->floor);
  cairo_move_to (cr, -0.42, -0.42);
  cairo_line_to (cr, 0.42, 0.42);
  cairo_move_to (cr, 0.42, -0.42);
  cairo_line_to (cr, -0.42, 0.42);
  cairo_set_line_width (cr, 0.24);
  mm_color_set_source (cr, scene->palette->ball, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mm_maze_paint_search_cell (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell)
{
  begin_marker (cr, scene, mm_maze_scene_locate (scene, cell));
  cairo_arc (cr, 0, 0, 0.8, 0, 2 * G_PI);
  cairo_set_line_width (cr, 0.3);
  mm_color_set_source (cr, scene->palette->path, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

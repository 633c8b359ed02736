/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The markers on a maze: the ball, the start, the exits and so on. Each is drawn in a square that
 * runs from -1 to 1. */

#include <string.h>

#include "mm-maze-painter-private.h"

static void
begin_marker (cairo_t *cr, const MmMazeScene *scene, double row, double column)
{
  double radius = mm_maze_scene_get_symbol_size (scene) / 2;

  cairo_save (cr);
  cairo_translate (cr, mm_maze_scene_get_centre (scene, column),
                   mm_maze_scene_get_centre (scene, row));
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

/* The start is a ring that is large enough to surround the ball. */
static void
draw_start (cairo_t *cr, const MmMazePalette *palette)
{
  fill_disc (cr, 1, palette->start);
  fill_disc (cr, 0.78, palette->floor);
  fill_disc (cr, 0.3, palette->start);
}

/* An exit is a flag on a rounded square. */
static void
draw_exit (cairo_t *cr, const MmMazePalette *palette)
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
          begin_marker (cr, scene, row, column);
          (kind == MM_BLOCK_START ? draw_start : draw_exit) (cr, scene->palette);
          cairo_restore (cr);
        }
    }
}

void
mm_maze_paint_ends (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels)
{
  double size = mm_maze_scene_get_symbol_size (scene);
  MmArea area = mm_maze_scene_get_area (scene, pixels, (int) ceil (size / 2));
  int group = MAX ((int) (size / scene->pitch.odd), 1);

  paint_markers_of_kind (cr, scene, area, group, MM_BLOCK_START);
  paint_markers_of_kind (cr, scene, area, group, MM_BLOCK_EXIT);
}

void
mm_maze_paint_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column)
{
  const MmMazePalette *palette = scene->palette;
  cairo_pattern_t *highlight = cairo_pattern_create_radial (-0.24, -0.28, 0, -0.1, -0.12, 0.62);

  cairo_pattern_add_color_stop_rgba (highlight, 0, 1, 1, 1, 0.42);
  cairo_pattern_add_color_stop_rgba (highlight, 1, 1, 1, 1, 0);

  begin_marker (cr, scene, row, column);
  if (scene->pitch.odd < scene->min_symbol)
    cairo_scale (cr, 1.25, 1.25);
  fill_disc (cr, 0.8, palette->floor);
  fill_disc (cr, 0.7, palette->ball);
  cairo_arc (cr, 0, 0, 0.7, 0, 2 * G_PI);
  cairo_set_source (cr, highlight);
  cairo_fill (cr);
  cairo_restore (cr);

  cairo_pattern_destroy (highlight);
  mm_maze_paint_value_on_ball (cr, scene, row, column);
}

void
mm_maze_paint_hint (cairo_t *cr, const MmMazeScene *scene, const MmMazePath *path)
{
  guint moves = mm_maze_path_get_moves (path);

  for (guint i = 1; i <= moves; i++)
    {
      MmMazeCell cell = mm_maze_path_get_cell (path, i);

      if (mm_maze_grid_get (scene->grid, cell) != MM_BLOCK_FREE ||
          !mm_maze_scene_is_full_size (scene, cell))
        continue;

      begin_marker (cr, scene, cell.row, cell.column);
      cairo_rotate (cr, mm_maze_path_get_direction (path, MIN (i, moves - 1)) * G_PI_2);
      cairo_move_to (cr, -0.42, 0.2);
      cairo_line_to (cr, 0, -0.22);
      cairo_line_to (cr, 0.42, 0.2);
      cairo_set_line_width (cr, 0.26);
      mm_color_set_source (cr, scene->palette->solution, 1);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
}

void
mm_maze_paint_cross (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell)
{
  begin_marker (cr, scene, cell.row, cell.column);
  fill_disc (cr, 0.8, scene->palette->floor);
  cairo_move_to (cr, -0.34, -0.34);
  cairo_line_to (cr, 0.34, 0.34);
  cairo_move_to (cr, 0.34, -0.34);
  cairo_line_to (cr, -0.34, 0.34);
  cairo_set_line_width (cr, 0.24);
  mm_color_set_source (cr, scene->palette->ball, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mm_maze_paint_search_cell (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell)
{
  begin_marker (cr, scene, cell.row, cell.column);
  cairo_arc (cr, 0, 0, 0.8, 0, 2 * G_PI);
  cairo_set_line_width (cr, 0.3);
  mm_color_set_source (cr, scene->palette->path, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shapes of a maze with a tiling: its floor, its walls and the lines through its rooms. They
 * all come from the sides that the tiling gives, so no wall can lie across a door.
 *
 * A woven maze is the exception. Its corridors are drawn narrower than their rooms, so that a gap
 * shows where one passes under another. */

#include "mm-maze-painter-private.h"
#include "mm-topology.h"

/* These are fractions of the distance between two rooms. */
#define HEDGE_WIDTH 0.22
#define WOVEN_HEDGE_WIDTH 0.12
#define PAPER_WIDTH 0.12
#define WOVEN_PAPER_WIDTH 0.08
#define CORRIDOR 0.35 /* from the middle of a woven corridor to its wall */
#define OUTER_CORNER 0.3
#define INNER_CORNER 0.1

#define ORIGIN ((MmPoint){ 0, 0 })

static gboolean
is_woven (const MmMazeScene *scene)
{
  return scene->grid->tiling == &mm_tiling_weave;
}

/* Makes the coordinates of @cr those of the maze's plane, until cairo_restore(). */
static void
enter_plane (const MmMazeScene *scene, cairo_t *cr)
{
  MmPoint origin = mm_maze_scene_to_pixels (scene, ORIGIN);

  cairo_save (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, scene->pitch.odd, scene->pitch.odd);
}

/* Continues the path along @side, from its beginning. */
static void
follow_side (cairo_t *cr, MmSide side)
{
  double from;
  double turn;

  if (!side.is_arc)
    {
      cairo_line_to (cr, side.to.x, side.to.y);
      return;
    }

  from = atan2 (side.from.y, side.from.x);
  turn = mm_bearing_subtract (atan2 (side.to.y, side.to.x), from);
  (turn > 0 ? cairo_arc : cairo_arc_negative) (cr, 0, 0, hypot (side.from.x, side.from.y), from,
                                               from + turn);
}

/* Continues the path from @from to @to by a curve that cuts the corner at @corner. */
static void
add_bend (cairo_t *cr, MmPoint from, MmPoint corner, MmPoint to)
{
  MmPoint first = mm_point_mix (from, corner, 0.6);
  MmPoint second = mm_point_mix (to, corner, 0.6);

  cairo_line_to (cr, from.x, from.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

/* Returns the ports of @cell that have no wall: its doors, and the opening beside an end. */
static guint
get_gaps (const MmMazeGrid *grid, MmMazeCell cell)
{
  guint gaps = grid->doors[mm_maze_grid_index (grid, cell)] & MM_ALL_PORTS;
  MmPort opening;

  return mm_topology_find_opening (grid, cell, &opening) ? gaps | 1U << opening : gaps;
}

static gboolean
is_seen_room (const MmMazeScene *scene, MmMazeCell cell)
{
  return mm_maze_grid_is_open (scene->grid, cell) &&
         !mm_maze_scene_is_fogged (scene, mm_maze_grid_index (scene->grid, cell));
}

/* A wall between two rooms that both show is added by the first of them. */
static void
add_room_walls (const MmMazeScene *scene, cairo_t *cr, MmMazeCell cell)
{
  const MmMazeGrid *grid = scene->grid;
  guint gaps = get_gaps (grid, cell);
  MmPoint pen = { INFINITY, INFINITY };
  MmSide side;

  for (MmPort port = 0; port < grid->tiling->n_ports; port++)
    {
      MmMazeCell next = mm_topology_step (grid, cell, port);

      if (gaps & 1U << port ||
          (is_seen_room (scene, next) &&
           mm_maze_grid_index (grid, next) < mm_maze_grid_index (grid, cell)) ||
          !grid->tiling->get_side (cell, port, &side))
        continue;

      if (mm_point_square_distance (pen, side.from) > 1e-9)
        cairo_move_to (cr, side.from.x, side.from.y);
      follow_side (cr, side);
      pen = side.to;
    }
}

/* Returns the point that lies @along from the centre of @cell toward @way, and @across to the
 * right. */
static MmPoint
offset (MmMazeCell cell, MmDirection way, double along, double across)
{
  MmMazeCell ahead = mm_maze_cell_step ((MmMazeCell){ 0 }, way);

  return (MmPoint){ cell.column + along * ahead.column - across * ahead.row,
                    cell.row + along * ahead.row + across * ahead.column };
}

/* Continues the path round the quarter of a woven room between @way and the next way clockwise. */
static void
add_quarter (cairo_t *cr, MmMazeCell cell, MmDirection way, guint gaps)
{
  gboolean first_open = (gaps >> way) & 1;
  gboolean second_open = (gaps >> mm_direction_turn (way, 1)) & 1;
  double cut = first_open ? INNER_CORNER : -OUTER_CORNER;
  MmPoint from = offset (cell, way, first_open ? 0.5 : CORRIDOR, first_open ? CORRIDOR : 0);
  MmPoint to = offset (cell, way, second_open ? CORRIDOR : 0, second_open ? 0.5 : CORRIDOR);

  cairo_line_to (cr, from.x, from.y);
  if (first_open && second_open)
    add_bend (cr, offset (cell, way, CORRIDOR + cut, CORRIDOR),
              offset (cell, way, CORRIDOR, CORRIDOR), offset (cell, way, CORRIDOR, CORRIDOR + cut));
  else if (!first_open && !second_open)
    add_bend (cr, offset (cell, way, CORRIDOR, CORRIDOR + cut),
              offset (cell, way, CORRIDOR, CORRIDOR), offset (cell, way, CORRIDOR + cut, CORRIDOR));
  cairo_line_to (cr, to.x, to.y);
}

/* Returns how far a corridor that leaves @cell toward @way shows: to the side of its room or, if it
 * goes into a tunnel, to the wall of the corridor above. */
static double
measure_corridor (const MmMazeGrid *grid, MmMazeCell cell, MmDirection way)
{
  MmMazeCell next;

  return mm_topology_pass (grid, cell, way, &next) &&
                 !mm_maze_cell_equal (next, mm_maze_cell_step (cell, way))
             ? 1 - CORRIDOR
             : 0.5;
}

static void
add_woven_walls (const MmMazeScene *scene, cairo_t *cr, MmMazeCell cell)
{
  guint gaps = get_gaps (scene->grid, cell);

  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    {
      double length = measure_corridor (scene->grid, cell, way);

      cairo_new_sub_path (cr);
      add_quarter (cr, cell, way, gaps);

      for (int sign = -1; length > 0.5 && sign <= 1; sign += 2)
        {
          MmPoint from = offset (cell, way, 0.5, sign * CORRIDOR);
          MmPoint to = offset (cell, way, length, sign * CORRIDOR);

          cairo_move_to (cr, from.x, from.y);
          cairo_line_to (cr, to.x, to.y);
        }
    }
}

static void
add_woven_floor (const MmMazeScene *scene, cairo_t *cr, MmMazeCell cell)
{
  guint gaps = get_gaps (scene->grid, cell);

  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    {
      for (int sign = -1; gaps & 1U << way && sign <= 1; sign += 2)
        {
          MmPoint mouth =
              offset (cell, way, measure_corridor (scene->grid, cell, way), sign * CORRIDOR);

          cairo_line_to (cr, mouth.x, mouth.y);
        }
      add_quarter (cr, cell, way, gaps);
    }
}

static void
add_floor (const MmMazeScene *scene, cairo_t *cr, MmMazeCell cell)
{
  const MmMazeGrid *grid = scene->grid;
  MmSide side;

  cairo_new_sub_path (cr);
  if (is_woven (scene) && is_seen_room (scene, cell))
    add_woven_floor (scene, cr, cell);
  else if (mm_topology_has_rings (grid) && cell.row == 0)
    cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  else
    for (MmPort port = 0; port < grid->tiling->n_ports; port++)
      if (grid->tiling->get_side (cell, port, &side))
        {
          cairo_line_to (cr, side.from.x, side.from.y);
          follow_side (cr, side);
        }
  cairo_close_path (cr);
}

/* Returns where a line that leaves @cell by @port stops showing in it. */
static MmPoint
get_threshold (const MmMazeScene *scene, MmMazeCell cell, MmPort port)
{
  const MmMazeGrid *grid = scene->grid;

  /* Before a tunnel the line stops short, so that its round end does not cover the wall above. */
  if (is_woven (scene))
    return offset (cell, port, measure_corridor (grid, cell, port) > 0.5 ? 0.45 : 0.5, 0);

  return mm_topology_travel (grid, cell, mm_topology_step (grid, cell, port), 0.5);
}

double
mm_room_get_wall_width (const MmMazeScene *scene)
{
  double width = is_woven (scene) ? WOVEN_HEDGE_WIDTH : HEDGE_WIDTH;

  if (scene->palette->style == MM_MAZE_STYLE_PAPER)
    width = is_woven (scene) ? WOVEN_PAPER_WIDTH : PAPER_WIDTH;

  return scene->wall_width > 0 ? scene->wall_width * scene->pitch.odd
                               : MAX (width * scene->pitch.odd, 1);
}

void
mm_room_add_walls (const MmMazePainter *self, cairo_t *cr)
{
  enter_plane (self->scene, cr);
  for (MmMazeCell cell = MM_NOWHERE; mm_maze_painter_next_cell (self, &cell);)
    if (is_seen_room (self->scene, cell))
      (is_woven (self->scene) ? add_woven_walls : add_room_walls) (self->scene, cr, cell);
  cairo_restore (cr);
}

void
mm_room_add_line (const MmMazePainter *self, MmMazeCell cell, guint links)
{
  const MmMazeGrid *grid = self->scene->grid;
  MmPoint ends[MM_MAX_PORTS];
  gboolean stays_in_ring = mm_topology_has_rings (grid);
  guint count = 0;
  MmPoint centre;

  if (links == 0)
    return;

  for (MmPort port = 0; port < grid->tiling->n_ports; port++)
    if (links & 1U << port)
      {
        ends[count++] = get_threshold (self->scene, cell, port);
        stays_in_ring &= mm_topology_step (grid, cell, port).row == cell.row;
      }

  centre = mm_topology_get_centre (grid, cell);
  enter_plane (self->scene, self->cr);
  for (guint i = 0; i < count; i++)
    {
      cairo_move_to (self->cr, ends[i].x, ends[i].y);
      if (count == 2 && !stays_in_ring)
        {
          add_bend (self->cr, ends[0], centre, ends[1]);
          break;
        }
      follow_side (self->cr, (MmSide){ ends[i], centre, stays_in_ring });
    }
  cairo_restore (self->cr);
}

void
mm_room_paint_floor (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  cairo_t *cr = self->cr;

  if (scene->palette->style == MM_MAZE_STYLE_PAPER)
    return;

  /* Walls hide the edge of the floor. Smoothing it would leave a faint seam in every doorway. */
  enter_plane (scene, cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (MmMazeCell cell = MM_NOWHERE; mm_maze_painter_next_cell (self, &cell);)
    {
      gsize index = mm_maze_grid_index (scene->grid, cell);

      add_floor (scene, cr, cell);
      mm_color_set_source (cr,
                           mm_maze_scene_is_fogged (scene, index)
                               ? scene->palette->fog
                               : mm_maze_scene_get_floor (scene, index),
                           1);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

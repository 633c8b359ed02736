/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints the lines through a maze, such as the ball's thread and the solution. A line is drawn as
 * straight runs, joined by a curve wherever it bends. */

#include "mm-maze-painter-private.h"
#include "mm-topology.h"

#define BEND_RADIUS 0.39 /* as a fraction of a cell */
#define CHEVRON_SIZE 0.36
#define HANDLE 0.4477 /* from a corner to the control points of a quarter circle of radius 1 */

#define VERTICAL_LINKS (1 << MM_DIRECTION_UP | 1 << MM_DIRECTION_DOWN)
#define HORIZONTAL_LINKS (1 << MM_DIRECTION_LEFT | 1 << MM_DIRECTION_RIGHT)

static guint8
get_links (const MmMazeScene *scene, const guint8 *layer, MmMazeCell cell)
{
  return mm_maze_grid_contains (scene->grid, cell) ? layer[mm_maze_grid_index (scene->grid, cell)]
                                                   : 0;
}

/* Returns the radius of the line's bend in @cell, or 0 if it ends, crosses or goes straight on. */
static double
get_bend_radius (const MmMazeScene *scene, const guint8 *layer, MmMazeCell cell)
{
  guint vertical = get_links (scene, layer, cell) & VERTICAL_LINKS;
  guint horizontal = get_links (scene, layer, cell) & HORIZONTAL_LINKS;

  if (vertical == 0 || vertical == VERTICAL_LINKS || horizontal == 0 ||
      horizontal == HORIZONTAL_LINKS || !mm_maze_scene_is_detailed (scene))
    return 0;

  return mm_maze_scene_get_cell_size (scene) * BEND_RADIUS;
}

/* Adds the straight part of a line that goes right or down from @cell, if it begins there. */
static void
add_run (const MmMazePainter *self, const guint8 *layer, MmMazeCell cell, MmDirection direction)
{
  const MmMazeScene *scene = self->scene;
  MmArea area = self->area;
  gboolean right = direction == MM_DIRECTION_RIGHT;
  gboolean at_edge = right ? cell.column == area.column : cell.row == area.row;
  guint8 links = get_links (scene, layer, cell);
  double bend;

  if (!(links & 1 << direction) || (links & 1 << mm_direction_opposite (direction) && !at_edge))
    return;

  bend = get_bend_radius (scene, layer, cell);
  cairo_move_to (self->cr, mm_maze_scene_get_centre (scene, cell.column) + (right ? bend : 0),
                 mm_maze_scene_get_centre (scene, cell.row) + (right ? 0 : bend));
  while (cell.row < area.row + area.rows && cell.column < area.column + area.columns &&
         get_links (scene, layer, cell) & 1 << direction)
    cell = mm_maze_cell_step (cell, direction);

  bend = get_bend_radius (scene, layer, cell);
  cairo_line_to (self->cr, mm_maze_scene_get_centre (scene, cell.column) - (right ? bend : 0),
                 mm_maze_scene_get_centre (scene, cell.row) - (right ? 0 : bend));
}

static void
add_bend (const MmMazePainter *self, const guint8 *layer, MmMazeCell cell)
{
  guint8 links = get_links (self->scene, layer, cell);
  double radius = get_bend_radius (self->scene, layer, cell);
  double x = mm_maze_scene_get_centre (self->scene, cell.column);
  double y = mm_maze_scene_get_centre (self->scene, cell.row);
  double dx = links & 1 << MM_DIRECTION_RIGHT ? radius : -radius;
  double dy = links & 1 << MM_DIRECTION_DOWN ? radius : -radius;

  if (radius == 0)
    return;

  cairo_move_to (self->cr, x + dx, y);
  cairo_curve_to (self->cr, x + dx * HANDLE, y, x, y + dy * HANDLE, x, y + dy);
}

static void
add_line (const MmMazePainter *self, MmMazeStroke stroke)
{
  const MmMazeScene *scene = self->scene;
  double room = scene->pitch.odd;
  double width = stroke.width *
                 (mm_maze_scene_is_detailed (scene) ? mm_maze_scene_get_cell_size (scene) : room);

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    if (scene->grid->tiling != NULL)
      mm_room_add_line (self, cell, get_links (scene, stroke.layer, cell) & MM_ALL_PORTS);
    else if (stroke.layer[mm_maze_grid_index (scene->grid, cell)] &
             (VERTICAL_LINKS | HORIZONTAL_LINKS))
      {
        add_run (self, stroke.layer, cell, MM_DIRECTION_RIGHT);
        add_run (self, stroke.layer, cell, MM_DIRECTION_DOWN);
        add_bend (self, stroke.layer, cell);
      }

  /* An equal number of whole pixels on either side keeps the edges sharp. */
  width = room - 2 * round ((room - width) / 2);
  cairo_set_line_width (self->cr, width < 2 && mm_maze_scene_is_detailed (scene) ? width + 2
                                                                                 : MAX (width, 2));
}

static void
add_chevrons (const MmMazePainter *self, const MmMazeLine *line)
{
  const MmMazeScene *scene = self->scene;
  double size = mm_maze_scene_get_cell_size (scene) * CHEVRON_SIZE;

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    {
      guint exits = mm_maze_line_get_exits (line, mm_maze_grid_index (scene->grid, cell));

      for (MmPort direction = 0; exits >> direction != 0; direction++)
        if (exits & 1U << direction && mm_maze_scene_is_full_size (scene, cell))
          mm_maze_add_chevron (self->cr, scene, cell, direction, size);
    }

  cairo_set_line_width (self->cr, MAX (size / 4, 2));
}

void
mm_maze_add_chevron (cairo_t *cr,
                     const MmMazeScene *scene,
                     MmMazeCell cell,
                     MmPort direction,
                     double size)
{
  double bearing = mm_topology_get_bearing (scene->grid, cell, direction);
  MmPoint centre = mm_maze_scene_locate (scene, cell);
  double dx = sin (bearing) * size / 2;
  double dy = -cos (bearing) * size / 2;
  double x = centre.x + dx / 2;
  double y = centre.y + dy / 2;

  cairo_move_to (cr, x - dx - dy, y - dy + dx);
  cairo_line_to (cr, x, y);
  cairo_line_to (cr, x - dx + dy, y - dy - dx);
}

void
mm_maze_paint_stroke (const MmMazePainter *self, MmMazeStroke stroke)
{
  const MmMazeScene *scene = self->scene;

  /* Numbers would hide chevrons, but a line shows between them. */
  gboolean chevrons = stroke.chevrons != NULL && mm_maze_scene_is_detailed (scene) &&
                      !scene->values && scene->distances == NULL;

  cairo_save (self->cr);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  add_line (self, stroke);

  /* A faint line under the chevrons leads the eye from one to the next. */
  mm_color_set_source (self->cr, stroke.color, chevrons ? 0.2 : 1);
  cairo_stroke (self->cr);

  if (chevrons)
    {
      add_chevrons (self, stroke.chevrons);
      cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
      mm_color_set_source (self->cr, stroke.color, 1);
      cairo_stroke (self->cr);
    }
  cairo_restore (self->cr);
}

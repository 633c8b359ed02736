/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Traces the outlines of a set of blocks. The tracer follows the edges between blocks with the
 * shape on its right, so shapes run clockwise and holes anticlockwise. Every outline includes the
 * top edge of some block; marking those edges ensures that each is traced once. The cost is linear.
 */

#include "mm-maze-outline.h"

/* The distance from a corner to the Bézier control points of a quarter circle of radius 1. */
#define HANDLE 0.4477

typedef struct
{
  double x;
  double y;
  gboolean convex;
} Corner;

typedef struct
{
  const MmMazeScene *scene;
  MmMazeRegion region;
  MmArea area;
  guint8 *walked;  /* for each block of the area, whether its top edge has been traced */
  GArray *corners; /* of the outline being traced */
} Tracer;

static gboolean
is_inside (const Tracer *self, MmMazeCell cell)
{
  return (guint) (cell.row - self->area.row) < (guint) self->area.rows &&
         (guint) (cell.column - self->area.column) < (guint) self->area.columns &&
         (self->region == NULL ||
          self->region (self->scene, mm_maze_grid_index (self->scene->grid, cell)));
}

static guint8 *
walked_flag (const Tracer *self, MmMazeCell cell)
{
  return &self->walked[(gsize) (cell.row - self->area.row) * (gsize) self->area.columns +
                       (gsize) (cell.column - self->area.column)];
}

/* Records the corner at the end of the edge of @cell that is being followed toward @heading. */
static void
add_corner (Tracer *self, MmMazeCell cell, MmDirection heading, gboolean convex)
{
  gboolean right = heading == MM_DIRECTION_RIGHT || heading == MM_DIRECTION_DOWN;
  gboolean bottom = heading == MM_DIRECTION_DOWN || heading == MM_DIRECTION_LEFT;
  Corner corner = {
    mm_pitch_offset (self->scene->pitch, cell.column + right),
    mm_pitch_offset (self->scene->pitch, cell.row + bottom),
    convex,
  };

  g_array_append_val (self->corners, corner);
}

static void
walk_outline (Tracer *self, MmMazeCell first)
{
  MmDirection heading = MM_DIRECTION_RIGHT;
  MmMazeCell cell = first;

  g_array_set_size (self->corners, 0);
  do
    {
      MmDirection left = mm_direction_turn (heading, 3);
      MmMazeCell ahead = mm_maze_cell_step (cell, heading);
      MmMazeCell ahead_left = mm_maze_cell_step (ahead, left);

      if (heading == MM_DIRECTION_RIGHT)
        *walked_flag (self, cell) = TRUE;

      if (is_inside (self, ahead_left))
        {
          add_corner (self, cell, heading, FALSE);
          cell = ahead_left;
          heading = left;
        }
      else if (is_inside (self, ahead))
        {
          cell = ahead;
        }
      else
        {
          add_corner (self, cell, heading, TRUE);
          heading = mm_direction_turn (heading, 1);
        }
    }
  while (heading != MM_DIRECTION_RIGHT || !mm_maze_cell_equal (cell, first));
}

static void
round_corner (cairo_t *cr, const Corner *from, const Corner *at, const Corner *to, double wanted)
{
  double before = fabs (at->x - from->x) + fabs (at->y - from->y);
  double after = fabs (to->x - at->x) + fabs (to->y - at->y);
  double radius = MIN (wanted, MIN (before, after) / 2);
  double in_x, in_y, out_x, out_y;

  if (radius < 1)
    {
      cairo_line_to (cr, at->x, at->y);
      return;
    }

  in_x = (from->x - at->x) * radius / before;
  in_y = (from->y - at->y) * radius / before;
  out_x = (to->x - at->x) * radius / after;
  out_y = (to->y - at->y) * radius / after;
  cairo_line_to (cr, at->x + in_x, at->y + in_y);
  cairo_curve_to (cr, at->x + in_x * HANDLE, at->y + in_y * HANDLE, at->x + out_x * HANDLE,
                  at->y + out_y * HANDLE, at->x + out_x, at->y + out_y);
}

static void
draw_outline (cairo_t *cr, const GArray *outline, MmMazeCorners radii)
{
  const Corner *corners = &g_array_index (outline, Corner, 0);
  guint count = outline->len;

  cairo_new_sub_path (cr);
  for (guint i = 0; i < count; i++)
    round_corner (cr, &corners[(i + count - 1) % count], &corners[i], &corners[(i + 1) % count],
                  corners[i].convex ? radii.convex : radii.concave);
  cairo_close_path (cr);
}

void
mm_maze_outline (cairo_t *cr,
                 const MmMazeScene *scene,
                 MmMazeRegion region,
                 MmArea area,
                 MmMazeCorners corners)
{
  g_autofree guint8 *walked = g_malloc0_n (area.rows, area.columns);
  g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (Corner));
  Tracer tracer = { scene, region, area, walked, outline };
  MmMazeCell cell;

  for (cell.row = area.row; cell.row < area.row + area.rows; cell.row++)
    for (cell.column = area.column; cell.column < area.column + area.columns; cell.column++)
      if (is_inside (&tracer, cell) && !*walked_flag (&tracer, cell) &&
          !is_inside (&tracer, mm_maze_cell_step (cell, MM_DIRECTION_UP)))
        {
          walk_outline (&tracer, cell);
          draw_outline (cr, outline, corners);
        }
}

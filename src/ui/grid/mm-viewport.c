/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-viewport.h"

#define MARGIN 6
#define MAX_FITTED_CELL 112
#define MAX_CELL 200
#define REVEALED_CELLS 3

/* Returns the room kept on each side of the grid. */
static int
margin (const MmViewport *self, MmPitch pitch)
{
  return MAX ((int) ceil (self->bleed * pitch.odd / self->scale), MARGIN);
}

static int
room_for_grid (const MmViewport *self, const MmViewportAxis *axis, MmPitch pitch)
{
  return MAX (axis->length - 2 * margin (self, pitch) - self->gutter, 1) * self->scale;
}

/* Cells of a pixel or more get whole pixels, so that every edge is sharp. */
static MmPitch
pitch_for_width (const MmViewport *self, double pixels)
{
  double odd = floor (pixels);

  if (odd < 1)
    return (MmPitch){ pixels, pixels };

  return (MmPitch){ MAX (round (odd * self->even_ratio), 1), odd };
}

/* Returns the width, in device pixels, of the largest cells with which the whole grid shows. */
static double
fitted_width (const MmViewport *self)
{
  int max_cell = self->max_cell > 0 ? self->max_cell : MAX_FITTED_CELL;
  int width = 1;
  int height = 1;

  for (int pixels = max_cell * self->scale; pixels >= 1; pixels--)
    {
      MmPitch pitch = pitch_for_width (self, pixels);

      width = room_for_grid (self, &self->x, pitch);
      height = room_for_grid (self, &self->y, pitch);
      if (mm_pitch_offset (pitch, self->x.cells) <= width &&
          mm_pitch_offset (pitch, self->y.cells) <= height)
        return pixels;
    }

  /* Half a pixel is left spare, so that rounding cannot push the grid over the edge. */
  return MIN ((width - 0.5) / self->x.cells, (height - 0.5) / self->y.cells);
}

static double
current_width (const MmViewport *self)
{
  return MAX (fitted_width (self), (self->zoom > 0 ? self->zoom : self->min_cell) * self->scale);
}

static void
update_axis (const MmViewport *self, MmViewportAxis *axis)
{
  axis->extent = mm_pitch_offset (self->pitch, axis->cells);
  axis->needed = (axis->extent + self->scale - 1) / self->scale + 2 * margin (self, self->pitch) +
                 self->gutter;
  axis->content = MAX (axis->needed, axis->length);
  axis->scroll = CLAMP (axis->scroll, 0, axis->content - axis->length);
  axis->origin = (axis->content - axis->needed) / 2 + margin (self, self->pitch) + self->gutter -
                 (int) round (axis->scroll);
}

static void
keep_point (const MmViewport *self,
            MmViewportAxis *axis,
            const MmViewportAxis *before,
            double point)
{
  double share = (point - before->origin) / MAX (before->extent, 1);

  axis->scroll += axis->origin + share * axis->extent - point;
  update_axis (self, axis);
}

static gboolean
reveal_on_axis (const MmViewport *self, MmViewportAxis *axis, double cell)
{
  int old_origin = axis->origin;
  double mean_width = (self->pitch.even + self->pitch.odd) / 2 / self->scale;
  double centre = axis->origin + (cell + 0.5) * mean_width;
  double room = MIN (MAX (REVEALED_CELLS * self->pitch.odd / self->scale, axis->length / 6.0),
                     axis->length / 2.0);

  axis->scroll += centre - CLAMP (centre, room, axis->length - room);
  update_axis (self, axis);
  return axis->origin != old_origin;
}

void
mm_viewport_update (MmViewport *self)
{
  self->pitch = pitch_for_width (self, current_width (self));
  update_axis (self, &self->x);
  update_axis (self, &self->y);
}

void
mm_viewport_zoom (MmViewport *self, double factor, double x, double y)
{
  MmViewport before = *self;
  double width = MIN (current_width (self) * factor, MAX_CELL * self->scale);

  self->zoom = width > fitted_width (self) ? width / self->scale : 0;
  self->min_cell = 0;
  mm_viewport_update (self);
  keep_point (self, &self->x, &before.x, x);
  keep_point (self, &self->y, &before.y, y);
}

gboolean
mm_viewport_can_zoom_in (const MmViewport *self)
{
  return self->pitch.odd < MAX_CELL * self->scale;
}

gboolean
mm_viewport_can_zoom_out (const MmViewport *self)
{
  return self->pitch.odd > pitch_for_width (self, fitted_width (self)).odd;
}

gboolean
mm_viewport_reveal (MmViewport *self, double x, double y)
{
  gboolean moved = reveal_on_axis (self, &self->x, x);

  return reveal_on_axis (self, &self->y, y) || moved;
}

GdkRectangle
mm_viewport_get_pixels (const MmViewport *self)
{
  return (GdkRectangle){ -self->x.origin * self->scale, -self->y.origin * self->scale,
                         self->x.length * self->scale, self->y.length * self->scale };
}

GdkRectangle
mm_viewport_get_picture (const MmViewport *self)
{
  int bleed = self->bleed > 0 ? margin (self, self->pitch) * self->scale : 0;

  return (GdkRectangle){ -bleed, -bleed, self->x.extent + 2 * bleed, self->y.extent + 2 * bleed };
}

GdkRectangle
mm_viewport_cells_to_pixels (const MmViewport *self, const GdkRectangle *cells)
{
  int left = mm_pitch_offset (self->pitch, cells->x);
  int top = mm_pitch_offset (self->pitch, cells->y);

  return (GdkRectangle){ left, top, mm_pitch_offset (self->pitch, cells->x + cells->width) - left,
                         mm_pitch_offset (self->pitch, cells->y + cells->height) - top };
}

GdkRectangle
mm_viewport_get_bounds (const MmViewport *self, const GdkRectangle *cells)
{
  GdkRectangle pixels = mm_viewport_cells_to_pixels (self, cells);

  return (GdkRectangle){ self->x.origin + pixels.x / self->scale,
                         self->y.origin + pixels.y / self->scale,
                         MAX (pixels.width / self->scale, 1),
                         MAX (pixels.height / self->scale, 1) };
}

GdkRectangle
mm_viewport_pixels_to_cells (const MmViewport *self, const GdkRectangle *pixels)
{
  const double just_inside = 1.0 / 1024;
  int left = mm_pitch_index (self->pitch, pixels->x);
  int top = mm_pitch_index (self->pitch, pixels->y);
  int right = mm_pitch_index (self->pitch, pixels->x + pixels->width - just_inside);
  int bottom = mm_pitch_index (self->pitch, pixels->y + pixels->height - just_inside);
  GdkRectangle cells = { left, top, right - left + 1, bottom - top + 1 };
  GdkRectangle grid = { 0, 0, self->x.cells, self->y.cells };

  gdk_rectangle_intersect (&cells, &grid, &cells);
  return cells;
}

gboolean
mm_viewport_move_by_key (const MmViewport *self,
                         guint keyval,
                         GdkModifierType state,
                         int *x,
                         int *y)
{
  int page = MAX (mm_pitch_index (self->pitch, self->y.length * self->scale) - 1, 1);
  int corner = state & GDK_CONTROL_MASK ? self->y.cells : 0;
  const struct
  {
    guint key;
    guint keypad_key;
    int dx;
    int dy;
  } moves[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -self->x.cells, -corner },
    { GDK_KEY_End, GDK_KEY_KP_End, self->x.cells, corner },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -page },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, page },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (keyval == moves[i].key || keyval == moves[i].keypad_key)
      {
        *x += moves[i].dx;
        *y += moves[i].dy;
        return TRUE;
      }

  return FALSE;
}

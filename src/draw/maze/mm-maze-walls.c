/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints the walls of a maze. A shaded hedge is one shape painted three times, a little higher each
 * time: as a shadow, as the lip below it, and as its top. */

#include "mm-glyphs.h"
#include "mm-maze-outline.h"
#include "mm-maze-painter-private.h"

#define SHADOW_COLOR 0x3b2a0c
#define SHADOW_OPACITY 0.12
#define BLOCK_TOP_OPACITY 0.09
#define MIN_BLOCK_WITH_TOP 24 /* pixels */

/* The hedge's gradient changes by about one level of colour over this fraction of its length. */
#define GRADIENT_STEP (1.0 / 30)

/* The walls' shape. Filling the outline is the slow part, so when the target is a plain image it is
 * filled once, into a mask. Any other target gets vectors, which stay sharp at any scale. */
typedef struct
{
  cairo_surface_t *mask;
  cairo_rectangle_int_t mask_pixels;
  cairo_path_t *path;
} Shape;

static MmMazeCorners
get_corners (const MmMazeScene *scene)
{
  MmPitch pitch = scene->pitch;
  gboolean thin = mm_pitch_is_thin (pitch);

  if (scene->palette->style == MM_MAZE_STYLE_PAPER)
    return thin ? (MmMazeCorners){ pitch.even * 1.6, pitch.even * 0.6 }
                : (MmMazeCorners){ pitch.odd * 0.24, pitch.odd * 0.16 };
  if (!mm_maze_scene_is_detailed (scene))
    return (MmMazeCorners){ 0 };

  return thin ? (MmMazeCorners){ pitch.even, pitch.even * 0.45 }
              : (MmMazeCorners){ pitch.odd * 0.3, pitch.odd * 0.2 };
}

static gboolean
is_seen_wall (const MmMazeScene *scene, gsize index)
{
  return scene->grid->blocks[index] == MM_BLOCK_WALL && !mm_maze_scene_is_fogged (scene, index);
}

static void
add_outline (const MmMazePainter *self, cairo_t *cr)
{
  if (self->scene->grid->tiling != NULL)
    mm_room_add_walls (self, cr);
  else
    mm_maze_outline (cr, self->scene, is_seen_wall, self->area, get_corners (self->scene));
}

/* Paints the path that add_outline() made. The walls of a tiling are lines, and blocks are shapes.
 */
static void
paint_outline (const MmMazeScene *scene, cairo_t *cr)
{
  if (scene->grid->tiling == NULL)
    {
      cairo_fill (cr);
      return;
    }

  cairo_set_line_width (cr, mm_room_get_wall_width (scene));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* Tells whether the coordinates of @cr are the pixels of an image, apart from a whole offset. */
static gboolean
draws_on_pixels (cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_group_target (cr);
  cairo_matrix_t matrix;
  double scale_x, scale_y;

  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (target, &scale_x, &scale_y);
  return cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE && scale_x == 1 &&
         scale_y == 1 && matrix.xx == 1 && matrix.yy == 1 && matrix.x0 == floor (matrix.x0) &&
         matrix.y0 == floor (matrix.y0);
}

/* Returns the shape of the walls that lie within @margin pixels of those being painted. */
static Shape
create_shape (const MmMazePainter *self, int margin)
{
  cairo_rectangle_int_t pixels = { self->pixels.x - margin, self->pixels.y - margin,
                                   self->pixels.width + 2 * margin,
                                   self->pixels.height + 2 * margin };
  Shape shape = { .mask_pixels = pixels };

  if (draws_on_pixels (self->cr))
    {
      cairo_t *cr;

      shape.mask = cairo_image_surface_create (CAIRO_FORMAT_A8, pixels.width, pixels.height);
      cr = cairo_create (shape.mask);
      cairo_translate (cr, -pixels.x, -pixels.y);
      cairo_set_tolerance (cr, 0.2);
      add_outline (self, cr);
      paint_outline (self->scene, cr);
      cairo_destroy (cr);
    }
  else
    {
      add_outline (self, self->cr);
      shape.path = cairo_copy_path (self->cr);
      cairo_new_path (self->cr);
    }

  return shape;
}

static void
paint_shape (const MmMazePainter *self, const Shape *shape, int dx, int dy)
{
  cairo_t *cr = self->cr;
  if (shape->mask != NULL)
    {
      cairo_mask_surface (cr, shape->mask, shape->mask_pixels.x + dx, shape->mask_pixels.y + dy);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, dx, dy);
  cairo_append_path (cr, shape->path);
  paint_outline (self->scene, cr);
  cairo_restore (cr);
}

/* One gradient runs diagonally over the whole maze. On a large maze, the part of it within the
 * requested pixels is a single colour, which is much faster to paint. */
static void
set_hedge_source (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  const MmColor *hedge = scene->palette->hedge;
  cairo_rectangle_int_t pixels = self->pixels;
  double width = mm_pitch_offset (scene->pitch, mm_maze_get_canvas (scene->grid).columns);
  double height = mm_pitch_offset (scene->pitch, mm_maze_get_canvas (scene->grid).rows);
  double first = (pixels.x / width + pixels.y / height) / 2;
  double span = (pixels.width / width + pixels.height / height) / 2;
  cairo_pattern_t *gradient;
  cairo_matrix_t matrix;

  if (span <= GRADIENT_STEP)
    {
      mm_color_set_source (self->cr,
                           mm_color_mix (hedge[0], hedge[1], CLAMP (first + span / 2, 0, 1)), 1);
      return;
    }

  gradient = cairo_pattern_create_linear (0, 0, 1, 1);
  mm_color_add_stop (gradient, 0, hedge[0]);
  mm_color_add_stop (gradient, 1, hedge[1]);
  cairo_matrix_init_scale (&matrix, 1 / width, 1 / height);
  cairo_pattern_set_matrix (gradient, &matrix);
  cairo_set_source (self->cr, gradient);
  cairo_pattern_destroy (gradient);
}

/* Lightens a square on each block of wall, @rise pixels above its place, so that a pupil can count
 * the blocks. */
static void
paint_block_tops (const MmMazePainter *self, int rise)
{
  const MmMazeScene *scene = self->scene;
  double size = scene->pitch.odd;

  mm_color_set_source (self->cr, 0xffffff, BLOCK_TOP_OPACITY);
  for (MmMazeCell cell = { -1 }; mm_maze_painter_next_cell (self, &cell);)
    if (is_seen_wall (scene, mm_maze_grid_index (scene->grid, cell)))
      {
        mm_glyph_add_box (self->cr, (cell.column + 0.1) * size, (cell.row + 0.1) * size - rise,
                          0.8 * size, 0.8 * size, 0.22 * size);
        cairo_fill (self->cr);
      }
}

static void
paint_hedges (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  int lip = (int) round (mm_maze_scene_get_cell_size (scene) *
                         (mm_pitch_is_thin (scene->pitch) ? 0.08 : 0.1));
  int rise;
  Shape shape;

  if (scene->grid->tiling != NULL)
    lip = (int) round (mm_room_get_wall_width (scene) / 3);
  rise = lip / 2; /* The top and the lip share the offset, so corridors keep their centres. */
  shape = create_shape (self, 2 * lip);

  mm_color_set_source (self->cr, SHADOW_COLOR, SHADOW_OPACITY);
  paint_shape (self, &shape, lip / 3, 2 * lip - rise);
  mm_color_set_source (self->cr, scene->palette->lip, 1);
  paint_shape (self, &shape, 0, lip - rise);
  set_hedge_source (self);
  paint_shape (self, &shape, 0, -rise);
  if (scene->grid->tiling == NULL && !mm_pitch_is_thin (scene->pitch) &&
      scene->pitch.odd >= MIN_BLOCK_WITH_TOP)
    paint_block_tops (self, rise);

  g_clear_pointer (&shape.mask, cairo_surface_destroy);
  g_clear_pointer (&shape.path, cairo_path_destroy);
}

double
mm_maze_scene_get_wall_radius (const MmMazeScene *scene)
{
  return get_corners (scene).convex;
}

void
mm_maze_paint_walls (const MmMazePainter *self)
{
  if (mm_maze_scene_is_shaded (self->scene))
    {
      paint_hedges (self);
      return;
    }

  add_outline (self, self->cr);
  mm_color_set_source (self->cr, self->scene->palette->wall, 1);
  paint_outline (self->scene, self->cr);
}

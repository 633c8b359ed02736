/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-image.h"

#include "mm-maze-painter.h"
#include "mm-style.h"

/* A larger maze would be a plain square that takes long to draw, so it is left blank. */
#define MAX_BLOCKS (151 * 151)

/* The painter draws vectors at these pitches, so the picture can be scaled to any size. */
static const MmPitch thin_pitch = { .even = 6, .odd = 18 };
static const MmPitch block_pitch = { .even = 24, .odd = 24 };

/* Returns a scene of @grid, and transforms @cr so that it is centred in @area and fits it. */
static MmMazeScene
fit_scene (GtkDrawingArea *area, cairo_t *cr, const MmMazeGrid *grid, MmPitch pitch)
{
  GtkWidget *widget = GTK_WIDGET (area);
  double width = mm_pitch_offset (pitch, mm_maze_get_canvas (grid).columns);
  double height = mm_pitch_offset (pitch, mm_maze_get_canvas (grid).rows);
  double overhang = (pitch.odd - pitch.even) / 2.0; /* of the start and the exit in a thin wall */
  double scale = MIN (gtk_widget_get_width (widget) / (width + 2 * overhang),
                      gtk_widget_get_height (widget) / height);

  cairo_translate (cr, (gtk_widget_get_width (widget) - scale * width) / 2,
                   (gtk_widget_get_height (widget) - scale * height) / 2);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, -overhang, 0, width + 2 * overhang, height);
  cairo_clip (cr);

  return (MmMazeScene){
    .grid = grid,
    .palette = mm_maze_palette_get (mm_style_get_theme (widget)),
    .pitch = pitch,
  };
}

static void
draw_thin_walls (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grid)
{
  MmMazeScene scene = fit_scene (area, cr, grid, thin_pitch);

  mm_maze_paint (cr, &scene, NULL);
}

static void
draw_blocks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grid)
{
  MmMazeScene scene = fit_scene (area, cr, grid, block_pitch);

  mm_maze_paint (cr, &scene, NULL);
}

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MmMazeImageSymbol symbol = GPOINTER_TO_UINT (data);
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, 1, MM_BLOCK_FREE);
  MmMazeScene scene = fit_scene (area, cr, grid, block_pitch);
  guint8 mark = symbol == MM_MAZE_IMAGE_WAITING ? MM_SEARCH_MARK_FRONTIER : MM_SEARCH_MARK_VISITED;

  if (symbol == MM_MAZE_IMAGE_BALL)
    mm_maze_paint_ball (cr, &scene, 0, 0);
  else if (symbol == MM_MAZE_IMAGE_CURRENT)
    mm_maze_paint_search_cell (cr, &scene, (MmMazeCell){ 0 });
  else
    {
      scene.marks = &mark;
      mm_maze_paint (cr, &scene, NULL);
    }
}

static GtkDrawingArea *
create_area (int width, int height)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "content-width", width, "content-height", height, "halign", GTK_ALIGN_CENTER,
                       "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                       (const char *[]){ "maze-image", NULL }, NULL);
}

GtkWidget *
mm_maze_image_new (MmMazeGrid *grid, gboolean thin_walls, int width, int height)
{
  GtkDrawingArea *area = create_area (width, height);

  if (mm_maze_grid_get_size (grid) <= MAX_BLOCKS)
    gtk_drawing_area_set_draw_func (
        area, thin_walls && grid->tiling == NULL ? draw_thin_walls : draw_blocks,
        mm_maze_grid_ref (grid), (GDestroyNotify) mm_maze_grid_unref);
  return GTK_WIDGET (area);
}

GtkWidget *
mm_maze_image_new_for_symbol (MmMazeImageSymbol symbol, int size)
{
  GtkDrawingArea *area = create_area (size, size);

  gtk_drawing_area_set_draw_func (area, draw_symbol, GUINT_TO_POINTER (symbol), NULL);
  return GTK_WIDGET (area);
}

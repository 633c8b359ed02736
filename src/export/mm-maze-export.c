/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-export.h"

#include <glib/gi18n.h>

#include "mm-graph-format.h"
#include "mm-maze-format.h"
#include "mm-maze-painter.h"
#include "mm-maze-picture.h"
#include "mm-paper.h"
#include "mm-png.h"

/* A PNG stays within this many pixels a side for as long as a block can have a whole pixel. Even
 * the largest maze is then far from Cairo's limit of 32,767. */
#define PNG_SIDE 4096
#define PNG_MAX_ROOM 32
#define PNG_MIN_SYMBOL 12

#define SVG_SIDE 720      /* points */
#define MAX_PAGE_BLOCK 72 /* points */

static MmPitch
choose_png_pitch (const MmMazeFigure *figure)
{
  MmArea canvas = mm_maze_get_canvas (figure->grid);
  int side = MAX (canvas.rows, canvas.columns);
  MmPitch pitch = mm_maze_figure_get_pitch (figure, PNG_MAX_ROOM);
  double shrink = MIN (1, (double) PNG_SIDE / mm_pitch_offset (pitch, side));

  return mm_maze_figure_get_pitch (figure, MAX (1, (int) (PNG_MAX_ROOM * shrink)));
}

/* Where a maze lies in its PNG. Exported files are reopened by this layout, so it must not change.
 */
typedef struct
{
  MmPitch pitch;
  int margin;
  int width;
  int height;
} PngLayout;

typedef struct
{
  const MmMazeFigure *figure;
  PngLayout layout;
  MmMazeScene scene;
  MmProgress *progress;
} PngPainter;

static PngLayout
lay_out_png (const MmMazeFigure *figure)
{
  MmPitch pitch = choose_png_pitch (figure);
  int rulers = (int) mm_maze_figure_measure_rulers (figure, pitch);
  int margin = MAX (MAX ((int) pitch.odd, PNG_MIN_SYMBOL), rulers);

  return (PngLayout){
    .pitch = pitch,
    .margin = margin,
    .width = mm_pitch_offset (pitch, mm_maze_get_canvas (figure->grid).columns) + 2 * margin,
    .height = mm_pitch_offset (pitch, mm_maze_get_canvas (figure->grid).rows) + 2 * margin
  };
}

static gboolean
paint_band (cairo_surface_t *band, int top, gpointer data, GError **error)
{
  const PngPainter *self = data;
  cairo_rectangle_int_t pixels = { -self->layout.margin, top - self->layout.margin,
                                   self->layout.width, MM_PNG_BAND_ROWS };
  gboolean painted;
  cairo_t *cr;

  if (!mm_progress_update (self->progress, (double) top / self->layout.height, error))
    return FALSE;

  cr = cairo_create (band);
  mm_color_set_source (cr, self->scene.palette->floor, 1);
  cairo_paint (cr);
  cairo_translate (cr, -pixels.x, -pixels.y);
  mm_maze_paint (cr, &self->scene, &pixels);
  mm_maze_figure_draw_edge (self->scene.grid, cr, self->scene.pitch);
  mm_maze_figure_draw_rulers (self->figure, cr, self->scene.pitch);
  painted = mm_paper_check_status (cairo_status (cr), error);
  cairo_destroy (cr);

  return painted;
}

static GBytes *
write_png (const MmMazeFigure *figure, MmProgress *progress, GError **error)
{
  g_autoptr (MmMazeLine) solution = mm_maze_figure_trace_solution (figure);
  g_autoptr (GByteArray) digits = g_bytes_unref_to_array (
      figure->grid->tiling != NULL ? mm_graph_format_write (figure->grid)
                                   : mm_maze_format_digits.write (figure->grid, NULL));
  PngLayout layout = lay_out_png (figure);
  PngPainter painter = { .figure = figure,
                         .layout = layout,
                         .progress = progress,
                         .scene = { .grid = figure->grid,
                                    .palette = mm_maze_palette_get_paper (),
                                    .pitch = layout.pitch,
                                    .min_symbol = PNG_MIN_SYMBOL,
                                    .solution = solution,
                                    .values = mm_maze_figure_shows_values (figure) } };

  g_byte_array_append (digits, (const guint8 *) "", 1);
  return mm_png_write (&(MmPngSource){ .width = layout.width,
                                       .height = layout.height,
                                       .keyword = MM_MAZE_PNG_KEYWORD,
                                       .text = (const char *) digits->data,
                                       .paint = paint_band,
                                       .data = &painter },
                       error);
}

gboolean
mm_maze_export_find_original (MmMazeGrid *grid, int width, int height, MmPictureOriginal *original)
{
  for (int style = 0; style < 4; style++)
    {
      PngLayout layout = lay_out_png (
          &(MmMazeFigure){ .grid = grid, .thin_walls = style % 2, .values = style / 2 });
      MmLatticeAxis axis = { .origin = layout.margin,
                             .even = layout.pitch.even,
                             .odd = layout.pitch.odd };
      MmMazeScene scene = { .palette = mm_maze_palette_get_paper (),
                            .pitch = layout.pitch,
                            .min_symbol = PNG_MIN_SYMBOL };

      if (layout.width != width || layout.height != height)
        continue;

      *original = (MmPictureOriginal){ .grid = grid,
                                       .lattice = { { axis, axis } },
                                       .symbol_size = mm_maze_scene_get_symbol_size (&scene) };
      original->lattice.axes[MM_AXIS_X].count = grid->columns;
      original->lattice.axes[MM_AXIS_Y].count = grid->rows;
      return TRUE;
    }

  return FALSE;
}

static GBytes *
write_svg (const MmMazeFigure *figure, MmProgress *progress, GError **error)
{
  double aspect = mm_maze_figure_get_aspect (figure);
  cairo_rectangle_t sheet = { 0, 0, ceil (SVG_SIDE * MIN (aspect, 1)),
                              ceil (SVG_SIDE / MAX (aspect, 1)) };
  cairo_t *cr = mm_paper_begin_svg (sheet);

  mm_color_set_source (cr, mm_maze_palette_get_paper ()->floor, 1);
  cairo_paint (cr);
  mm_maze_figure_draw (figure, cr, sheet);

  return mm_paper_finish (cr, error);
}

static GBytes *
write_pdf (const MmMazeFigure *figure, MmProgress *progress, GError **error)
{
  cairo_rectangle_t sheet = mm_paper_get_sheet (MM_PAPER_A4);
  cairo_t *cr;

  if (mm_maze_figure_get_aspect (figure) > 1.1)
    sheet = (cairo_rectangle_t){ 0, 0, sheet.height, sheet.width };

  cr = mm_paper_begin_pdf (sheet, NULL);
  mm_maze_draw_page (figure, cr, sheet);

  return mm_paper_finish (cr, error);
}

const MmMazeExport *const mm_maze_exports[] = {
  &(const MmMazeExport){ N_("PNG picture"), "png", TRUE, write_png },
  &(const MmMazeExport){ N_("SVG drawing"), "svg", FALSE, write_svg },
  &(const MmMazeExport){ N_("PDF document"), "pdf", FALSE, write_pdf },
  NULL,
};

void
mm_maze_draw_page (const MmMazeFigure *figure, cairo_t *cr, cairo_rectangle_t sheet)
{
  cairo_rectangle_t content = mm_paper_get_content (sheet);
  double aspect = mm_maze_figure_get_aspect (figure);
  gboolean turned = aspect > 1.25 && content.width < content.height;

  /* A small maze is not blown up to fill the page with ink. */
  double width = MIN (turned ? content.height : content.width,
                      MAX_PAGE_BLOCK * mm_maze_get_canvas (figure->grid).columns);
  double height = turned ? content.width : content.height;

  cairo_save (cr);
  cairo_translate (cr, content.x + content.width / 2, content.y + content.height / 2);
  if (turned && width > content.width)
    cairo_rotate (cr, -G_PI / 2);
  mm_maze_figure_draw (figure, cr, (cairo_rectangle_t){ -width / 2, -height / 2, width, height });
  cairo_restore (cr);
}

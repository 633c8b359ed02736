/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-maze-export.h"

#include <glib/gi18n.h>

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
#define PNG_BAND_ROWS 256

#define SVG_SIDE 720         /* points */
#define MAX_PAGE_BLOCK 28.35 /* points */

static MmPitch
choose_png_pitch (const MmMazeFigure *figure)
{
  int side = MAX (figure->grid->rows, figure->grid->columns);
  MmPitch pitch = mm_maze_figure_get_pitch (figure, PNG_MAX_ROOM);
  double shrink = MIN (1, (double) PNG_SIDE / mm_pitch_offset (pitch, side));

  return mm_maze_figure_get_pitch (figure, MAX (1, (int) (PNG_MAX_ROOM * shrink)));
}

static gboolean
paint_band (cairo_surface_t *band,
            const MmMazeScene *scene,
            cairo_rectangle_int_t pixels,
            GError **error)
{
  cairo_t *cr = cairo_create (band);
  gboolean painted;

  mm_color_set_source (cr, scene->palette->floor, 1);
  cairo_paint (cr);
  cairo_translate (cr, -pixels.x, -pixels.y);
  mm_maze_paint (cr, scene, &pixels);
  mm_maze_figure_draw_edge (scene->grid, cr, scene->pitch);
  painted = mm_paper_check_status (cairo_status (cr), error);
  cairo_destroy (cr);

  return painted;
}

static GBytes *
write_scene (const MmMazeScene *scene, MmProgress *progress, GError **error)
{
  int margin = MAX ((int) scene->pitch.odd, PNG_MIN_SYMBOL);
  int width = mm_pitch_offset (scene->pitch, scene->grid->columns) + 2 * margin;
  int height = mm_pitch_offset (scene->pitch, scene->grid->rows) + 2 * margin;
  g_autoptr (MmPngWriter) writer = mm_png_writer_new (width, height);
  g_autoptr (GBytes) digits = mm_maze_format_digits.write (scene->grid, NULL);
  cairo_surface_t *band = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, PNG_BAND_ROWS);
  int y = 0;

  mm_png_writer_add_text (writer, MM_MAZE_PNG_KEYWORD, digits);
  for (; y < height; y += PNG_BAND_ROWS)
    {
      cairo_rectangle_int_t pixels = { -margin, y - margin, width, PNG_BAND_ROWS };

      if (!mm_progress_update (progress, (double) y / height, error) ||
          !paint_band (band, scene, pixels, error))
        break;

      mm_png_writer_add_rows (writer, band, MIN (PNG_BAND_ROWS, height - y));
    }
  cairo_surface_destroy (band);

  return y >= height ? mm_png_writer_finish (writer) : NULL;
}

static GBytes *
write_png (const MmMazeFigure *figure, MmProgress *progress, GError **error)
{
  g_autoptr (MmTableLine) solution = mm_maze_figure_trace_solution (figure);

  return write_scene (&(MmMazeScene){ figure->grid, mm_maze_palette_get_paper (),
                                      choose_png_pitch (figure), PNG_MIN_SYMBOL, solution },
                      progress, error);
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
  &(const MmMazeExport){ N_ ("PNG picture"), "png", TRUE, write_png },
  &(const MmMazeExport){ N_ ("SVG drawing"), "svg", FALSE, write_svg },
  &(const MmMazeExport){ N_ ("PDF document"), "pdf", FALSE, write_pdf },
  NULL,
};

void
mm_maze_draw_page (const MmMazeFigure *figure, cairo_t *cr, cairo_rectangle_t sheet)
{
  cairo_rectangle_t content = mm_paper_get_content (sheet);
  double aspect = mm_maze_figure_get_aspect (figure);
  gboolean turned = aspect > 1.25 && content.width < content.height;

  /* A small maze is not blown up to fill the page with ink. */
  double width =
      MIN (turned ? content.height : content.width, MAX_PAGE_BLOCK * figure->grid->columns);
  double height = turned ? content.width : content.height;

  cairo_save (cr);
  cairo_translate (cr, content.x + content.width / 2, content.y + content.height / 2);
  if (turned && width > content.width)
    cairo_rotate (cr, -G_PI / 2);
  mm_maze_figure_draw (figure, cr, (cairo_rectangle_t){ -width / 2, -height / 2, width, height });
  cairo_restore (cr);
}

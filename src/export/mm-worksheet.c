/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-worksheet.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "mm-maze-figure.h"
#include "mm-maze-shortest.h"
#include "mm-theme.h"

/* In points. */
#define HEADER_HEIGHT 40
#define FOOTER_HEIGHT 22
#define CAPTION_HEIGHT 24 /* above and below a maze together */
#define GUTTER 14

/* Past this many rooms, rounded walls cost far more time and space than they add in looks. */
#define MAX_ROUNDED_ROOMS 400

/* The search for a new maze ends after this many repeats in a row. */
#define MAX_ATTEMPTS 10000

#define BLANK_MARGIN 0.25 /* of a room */

#define INK 0x000000
#define FAINT_INK 0x666666

typedef struct
{
  const char *font;
  MmColor color;
} Style;

static const Style title_style = { "Sans Bold 18px", INK };
static const Style caption_style = { "Sans Bold 12px", INK };
static const Style label_style = { "Sans 10px", INK };
static const Style end_style = { "Sans 8px", INK };
static const Style note_style = { "Sans 8px", FAINT_INK };

static MmMazeGrid *
generate (const MmWorksheet *self, guint32 stream)
{
  MmMazeRecipe recipe = self->recipe;

  recipe.stream = stream;
  return mm_maze_generate (&recipe, NULL, NULL);
}

/* Adds the maze of @stream to the set @seen, and returns whether it is new. */
static gboolean
add_maze (const MmWorksheet *self, GHashTable *seen, guint32 stream)
{
  g_autoptr (MmMazeGrid) grid = generate (self, stream);

  return g_hash_table_add (seen, g_compute_checksum_for_data (G_CHECKSUM_MD5, grid->blocks,
                                                              mm_maze_grid_get_size (grid)));
}

/* Writes plain @text on the baseline @y. @align is 0 to start it at @x, and 1 to end it there. */
static void
draw_text (cairo_t *cr, const Style *style, const char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (style->font);
  int width;

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_size (layout, &width, NULL);

  mm_color_set_source (cr, style->color, 1);
  cairo_move_to (cr, x - align * pango_units_to_double (width), y);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (cr);
}

static void
draw_header (cairo_t *cr, cairo_rectangle_t content, gboolean answers)
{
  double baseline = content.y + 18;
  double right = content.x + content.width;
  double blank = right - content.width * 0.36;

  /* Translators: the titles of printed pages of mazes, and of the pages with their solutions. */
  draw_text (cr, &title_style, answers ? _("Answer Key") : _("Find the Way Out"), content.x,
             baseline, 0);
  if (answers)
    return;

  /* Translators: on a printed page, before the line on which a pupil writes their name. */
  draw_text (cr, &label_style, _("Name:"), blank - 5, baseline, 1);
  mm_color_set_source (cr, FAINT_INK, 1);
  cairo_set_line_width (cr, 0.5);
  cairo_move_to (cr, blank, baseline + 1);
  cairo_line_to (cr, right, baseline + 1);
  cairo_stroke (cr);
}

static void
draw_footer (const MmWorksheet *self, int page, cairo_t *cr, cairo_rectangle_t content)
{
  double baseline = content.y + content.height;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->recipe.seed);
  /* Translators: at the foot of a printed page: the size of its mazes, and the number that makes
   * the same ones again. */
  g_autofree char *recipe =
      g_strdup_printf (_("%d × %d rooms, seed %s"), self->recipe.width, self->recipe.height, seed);
  g_autofree char *number = g_strdup_printf ("%d / %d", page + 1, mm_worksheet_count_pages (self));

  draw_text (cr, &note_style, recipe, content.x, baseline, 0);
  draw_text (cr, &note_style, number, content.x + content.width, baseline, 1);
}

/* Returns the place of one of @per_page mazes in @body, when there are @across to a row. */
static cairo_rectangle_t
get_slot (cairo_rectangle_t body, int per_page, int across, int index)
{
  int down = per_page / across;
  int row = index / across;
  double width = (body.width - GUTTER * (across - 1)) / across;
  double height = (body.height - GUTTER * (down - 1)) / down;

  return (cairo_rectangle_t){ body.x + (width + GUTTER) * (index % across),
                              body.y + (height + GUTTER) * row, width, height };
}

/* Returns how many mazes to a row makes them largest. */
static int
choose_across (const MmWorksheet *self, cairo_rectangle_t body)
{
  double best_room = 0;
  int best = 1;

  for (int across = 1; across <= self->per_page; across++)
    if (self->per_page % across == 0)
      {
        cairo_rectangle_t slot = get_slot (body, self->per_page, across, 0);
        double room = MIN (slot.width / self->recipe.width,
                           (slot.height - CAPTION_HEIGHT) / self->recipe.height);

        if (room > best_room)
          {
            best_room = room;
            best = across;
          }
      }

  return best;
}

/* A generated maze is entered at its top left and left at its bottom right. */
static void
draw_captions (const MmWorksheet *self, cairo_t *cr, int index, cairo_rectangle_t area)
{
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  /* The figure has a blank margin, which in a small maze would keep the captions far from it. */
  double blank = BLANK_MARGIN * area.height / (self->recipe.height + 1);
  double above = area.y + blank - 2;
  double below = area.y + area.height - blank + 8;

  draw_text (cr, &caption_style, number, area.x + area.width / 2, above, 0.5);
  draw_text (cr, &end_style, _("Start"), area.x, above, 0);
  draw_text (cr, &end_style, _("Exit"), area.x + area.width, below, 1);
}

static void
draw_maze (const MmWorksheet *self, int index, gboolean answer, cairo_t *cr, cairo_rectangle_t slot)
{
  g_autoptr (MmMazeGrid) grid = generate (self, self->streams[index]);
  g_autoptr (MmMazePath) solution = NULL;
  MmMazeFigure figure;
  cairo_rectangle_t area;
  double aspect;
  MmMazeCell start;

  if (answer && mm_maze_grid_find (grid, MM_BLOCK_START, &start))
    mm_maze_find_shortest (grid, start, &solution, NULL, NULL);

  figure = (MmMazeFigure){ grid, NULL, TRUE, solution };
  figure.square_walls = self->recipe.width * self->recipe.height > MAX_ROUNDED_ROOMS;
  aspect = mm_maze_figure_get_aspect (&figure);
  area.width = MIN (slot.width, (slot.height - CAPTION_HEIGHT) * aspect);
  area.height = area.width / aspect;
  area.x = slot.x + (slot.width - area.width) / 2;
  area.y = slot.y + (slot.height - area.height) / 2;

  draw_captions (self, cr, index, area);
  mm_maze_figure_draw (&figure, cr, area);
}

gboolean
mm_worksheet_choose_mazes (MmWorksheet *self, MmProgress *progress, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int repeats[MM_WORKSHEET_MAX_COUNT];
  int n_repeats = 0;
  guint32 spare = MM_WORKSHEET_MAX_COUNT;

  for (int i = 0; i < self->count; i++)
    {
      if (!mm_progress_check (progress, error))
        return FALSE;

      self->streams[i] = i;
      if (!add_maze (self, seen, i))
        repeats[n_repeats++] = i;
    }

  for (int replaced = 0, attempts = 0; replaced < n_repeats && attempts < MAX_ATTEMPTS; spare++)
    {
      if (!mm_progress_check (progress, error))
        return FALSE;

      attempts++;
      if (add_maze (self, seen, spare))
        {
          self->streams[repeats[replaced++]] = spare;
          attempts = 0;
        }
    }

  self->n_different = (int) g_hash_table_size (seen);
  return TRUE;
}

char *
mm_worksheet_describe_repeats (const MmWorksheet *self)
{
  if (self->n_different == self->count)
    return NULL;

  return g_strdup_printf (
      ngettext ("Only %d maze of this size was found, so it is repeated.",
                "Only %d different mazes of this size were found, so some are repeated.",
                self->n_different),
      self->n_different);
}

int
mm_worksheet_count_pages (const MmWorksheet *self)
{
  return 2 * ((self->count + self->per_page - 1) / self->per_page);
}

void
mm_worksheet_draw_page (const MmWorksheet *self, int page, cairo_t *cr, cairo_rectangle_t sheet)
{
  int half = mm_worksheet_count_pages (self) / 2;
  int first = page % half * self->per_page;
  cairo_rectangle_t content = mm_paper_get_content (sheet);
  cairo_rectangle_t body = { content.x, content.y + HEADER_HEIGHT, content.width,
                             content.height - HEADER_HEIGHT - FOOTER_HEIGHT };
  int across = choose_across (self, body);

  g_return_if_fail (self->n_different > 0);

  draw_header (cr, content, page >= half);
  for (int i = 0; i < self->per_page && first + i < self->count; i++)
    draw_maze (self, first + i, page >= half, cr, get_slot (body, self->per_page, across, i));
  draw_footer (self, page, cr, content);
}

GBytes *
mm_worksheet_write_pdf (const MmWorksheet *self,
                        MmPaper paper,
                        MmProgress *progress,
                        GError **error)
{
  cairo_rectangle_t sheet = mm_paper_get_sheet (paper);
  cairo_t *cr = mm_paper_begin_pdf (sheet, _("Find the Way Out"));
  int pages = mm_worksheet_count_pages (self);

  for (int page = 0; page < pages; page++)
    {
      if (!mm_progress_update (progress, (double) page / pages, error))
        {
          g_bytes_unref (mm_paper_finish (cr, NULL));
          return NULL;
        }

      mm_worksheet_draw_page (self, page, cr, sheet);
      cairo_show_page (cr);
    }

  return mm_paper_finish (cr, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-book.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "mm-locale.h"
#include "mm-theme.h"

/* In points. */
#define HEADER_HEIGHT 40
#define FOOTER_HEIGHT 22
#define GUTTER 14
#define MILLIMETRE (72 / 25.4)

/* These are fractions of the width between the margins. */
#define NAME_LINE 0.36
#define TITLE_BESIDE_NAME 0.5

#define INK 0x000000
#define FAINT_INK 0x666666

static PangoLayout *
create_layout (cairo_t *cr, MmBookText kind, const char *text)
{
  static const char *const fonts[] = {
    [MM_BOOK_TEXT_COVER] = "Sans Bold 30px",   [MM_BOOK_TEXT_TITLE] = "Sans Bold 18px",
    [MM_BOOK_TEXT_CAPTION] = "Sans Bold 12px", [MM_BOOK_TEXT_LABEL] = "Sans 10px",
    [MM_BOOK_TEXT_SMALL] = "Sans 8px",         [MM_BOOK_TEXT_NOTE] = "Sans 8px",
  };
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (fonts[kind]);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  mm_color_set_source (cr, kind == MM_BOOK_TEXT_NOTE ? FAINT_INK : INK, 1);

  return layout;
}

static double
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

/* Returns the x that lies @offset from the edge of @area at which lines of text begin. */
static double
get_x_from_start (cairo_rectangle_t area, double offset)
{
  return area.x + (mm_locale_is_right_to_left () ? area.width - offset : offset);
}

/* Writes @text in the direction of reading from (@x, @y), made smaller if it would be wider than
 * @room. */
static void
draw_fitted_text (cairo_t *cr, MmBookText kind, const char *text, double x, double y, double room)
{
  g_autoptr (PangoLayout) layout = create_layout (cr, kind, text);
  double scale = MIN (1, room / MAX (get_width (layout), 1));

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  mm_book_draw_text (cr, kind, text, 0, 0, mm_locale_is_right_to_left ());
  cairo_restore (cr);
}

static const char *
get_title (const MmBook *self)
{
  return *self->style->title != '\0' ? self->style->title : self->usual_title;
}

static int
get_per_page (const MmBook *self, gboolean answers)
{
  if (!answers || self->style->answer_keys != MM_ANSWER_KEYS_SMALL)
    return self->per_page;

  return self->per_page <= 2 ? 6 : 12;
}

static int
count_pages_of (const MmBook *self, gboolean answers)
{
  if (answers && self->style->answer_keys == MM_ANSWER_KEYS_NONE)
    return 0;

  return (self->count + get_per_page (self, answers) - 1) / get_per_page (self, answers);
}

static void
draw_title_page (const MmBook *self, cairo_t *cr, cairo_rectangle_t content)
{
  g_autoptr (PangoLayout) layout = create_layout (cr, MM_BOOK_TEXT_COVER, get_title (self));

  pango_layout_set_width (layout, pango_units_from_double (content.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  cairo_move_to (cr, content.x, content.y + content.height / 3);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_header (const MmBook *self, cairo_t *cr, cairo_rectangle_t content, gboolean answers)
{
  gboolean has_name_line = !answers && !self->style->no_name_line;
  double baseline = content.y + 18;
  double blank = content.width * (1 - NAME_LINE);

  /* Translators: the title of the printed pages that hold the solutions of puzzles. */
  draw_fitted_text (cr, MM_BOOK_TEXT_TITLE, answers ? _("Answer Key") : get_title (self),
                    get_x_from_start (content, 0), baseline,
                    content.width * (has_name_line ? TITLE_BESIDE_NAME : 1));
  if (!has_name_line)
    return;

  /* Translators: on a printed page, before the line on which a pupil writes their name. */
  mm_book_draw_text (cr, MM_BOOK_TEXT_LABEL, _("Name:"), get_x_from_start (content, blank - 5),
                     baseline, !mm_locale_is_right_to_left ());
  mm_color_set_source (cr, FAINT_INK, 1);
  cairo_set_line_width (cr, 0.5);
  cairo_move_to (cr, get_x_from_start (content, blank), baseline + 1);
  cairo_line_to (cr, get_x_from_start (content, content.width), baseline + 1);
  cairo_stroke (cr);
}

/* In a bound book, the page's number is at its outer edge. */
static void
draw_footer (const MmBook *self, int page, cairo_t *cr, cairo_rectangle_t content)
{
  const double number_room = 45;
  gboolean number_first = self->style->binding > 0 && page % 2 == 1;
  gboolean on_left = number_first != mm_locale_is_right_to_left ();
  double baseline = content.y + content.height;
  g_autofree char *number = g_strdup_printf ("%d / %d", page + 1, mm_book_count_pages (self));

  if (!self->style->no_footer)
    draw_fitted_text (cr, MM_BOOK_TEXT_NOTE, self->footer,
                      get_x_from_start (content, number_first ? number_room : 0), baseline,
                      content.width - number_room);
  mm_book_draw_text (cr, MM_BOOK_TEXT_NOTE, number, content.x + (on_left ? 0 : content.width),
                     baseline, !on_left);
}

/* Returns the place of one of @per_page puzzles in @body, when there are @across to a row. */
static cairo_rectangle_t
get_slot (cairo_rectangle_t body, int per_page, int across, int index)
{
  int down = per_page / across;
  int row = index / across;
  int column = mm_locale_is_right_to_left () ? across - 1 - index % across : index % across;
  double width = (body.width - GUTTER * (across - 1)) / across;
  double height = (body.height - GUTTER * (down - 1)) / down;

  return (cairo_rectangle_t){ body.x + (width + GUTTER) * column, body.y + (height + GUTTER) * row,
                              width, height };
}

/* Returns how many puzzles to a row makes them largest. */
static int
choose_across (const MmBook *self, cairo_rectangle_t body, int per_page)
{
  double best_width = 0;
  int best = 1;

  for (int across = 1; across <= per_page; across++)
    if (per_page % across == 0)
      {
        double width = mm_book_fit (get_slot (body, per_page, across, 0), self->aspect).width;

        if (width > best_width)
          {
            best_width = width;
            best = across;
          }
      }

  return best;
}

void
mm_book_draw_text (cairo_t *cr, MmBookText kind, const char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = create_layout (cr, kind, text);

  cairo_move_to (cr, x - align * get_width (layout), y);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (cr);
}

cairo_rectangle_t
mm_book_fit (cairo_rectangle_t slot, double aspect)
{
  double width = MIN (slot.width, (slot.height - MM_BOOK_CAPTION_HEIGHT) * aspect);
  double height = width / aspect;

  return (cairo_rectangle_t){ slot.x + (slot.width - width) / 2,
                              slot.y + (slot.height - height) / 2, width, height };
}

int
mm_book_count_pages (const MmBook *self)
{
  return !!self->style->title_page + count_pages_of (self, FALSE) + count_pages_of (self, TRUE);
}

void
mm_book_draw_page (const MmBook *self, int page, cairo_t *cr, cairo_rectangle_t sheet)
{
  int after_title = page - !!self->style->title_page;
  gboolean answers = after_title >= count_pages_of (self, FALSE);
  int per_page = get_per_page (self, answers);
  int first = (after_title - (answers ? count_pages_of (self, FALSE) : 0)) * per_page;
  cairo_rectangle_t content = mm_paper_get_content (sheet);
  cairo_rectangle_t body;
  int across;

  /* A book in a right-to-left language is bound at the right edge of its first page. */
  if ((page % 2 == 0) != mm_locale_is_right_to_left ())
    content.x += self->style->binding * MILLIMETRE;
  content.width -= self->style->binding * MILLIMETRE;
  if (after_title < 0)
    {
      draw_title_page (self, cr, content);
      return;
    }

  body = (cairo_rectangle_t){ content.x, content.y + HEADER_HEIGHT, content.width,
                              content.height - HEADER_HEIGHT - FOOTER_HEIGHT };
  across = choose_across (self, body, per_page);

  draw_header (self, cr, content, answers);
  for (int i = 0; i < per_page && first + i < self->count; i++)
    self->draw (self->data, first + i, answers, cr, get_slot (body, per_page, across, i));
  draw_footer (self, page, cr, content);
}

GBytes *
mm_book_write_pdf (const MmBook *self, MmPaper paper, MmProgress *progress, GError **error)
{
  cairo_rectangle_t sheet = mm_paper_get_sheet (paper);
  cairo_t *cr = mm_paper_begin_pdf (sheet, get_title (self));
  int pages = mm_book_count_pages (self);

  for (int page = 0; page < pages; page++)
    {
      if (!mm_progress_update (progress, (double) page / pages, error))
        {
          g_bytes_unref (mm_paper_finish (cr, NULL));
          return NULL;
        }

      mm_book_draw_page (self, page, cr, sheet);
      cairo_show_page (cr);
    }

  return mm_paper_finish (cr, error);
}

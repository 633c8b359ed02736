/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "mm-locale.h"
#include "mm-mark-sheet.h"
#include "mm-paper.h"

#define PICTURE_WIDTH 150
#define PICTURE_CELL 22
#define GAP 10

/* A page is laid out twice: once to measure it, and once to draw it at a scale at which it fits. */
typedef struct
{
  cairo_t *cr;
  gboolean draws;
  double width;
  double y;
} Page;

static void
add_text (Page *page, const char *text, const char *font_name, MmColor color, double width)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (page->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  gboolean is_mirrored = mm_locale_is_right_to_left ();
  int height;

  /* A name or a line of code does not change the side at which its paragraph begins. */
  pango_context_set_base_dir (pango_layout_get_context (layout),
                              is_mirrored ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, is_mirrored ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_size (layout, NULL, &height);
  if (page->draws)
    {
      mm_color_set_source (page->cr, color, 1);
      cairo_move_to (page->cr, is_mirrored ? page->width - width : 0, page->y);
      pango_cairo_show_layout (page->cr, layout);
    }

  page->y += pango_units_to_double (height) + 3;
}

static void
add_rule (Page *page)
{
  if (page->draws)
    {
      mm_color_set_source (page->cr, 0xbbbbbb, 1);
      cairo_rectangle (page->cr, 0, page->y + GAP / 2.0, page->width, 0.5);
      cairo_fill (page->cr);
    }

  page->y += 1.5 * GAP;
}

static void
add_result (Page *page, const MmCheckResult *result)
{
  g_autofree char *name =
      mm_locale_keep_left_to_right (result->function != NULL ? result->function : result->id);
  g_autofree char *heading =
      g_strdup_printf ("%s — %s", name, mm_check_status_get_title (result->status));
  g_auto (GStrv) lines = mm_check_result_describe (result);
  double width = page->width - (result->picture != NULL ? PICTURE_WIDTH + GAP : 0);
  cairo_rectangle_t area;

  add_rule (page);
  area = (cairo_rectangle_t){ mm_locale_is_right_to_left () ? 0 : width + GAP, page->y,
                              PICTURE_WIDTH, 0 };
  add_text (page, heading, "Sans Bold 12px", result->status == MM_CHECK_PASS ? 0x17722f : 0xc4261d,
            width);
  for (char **line = lines; *line != NULL; line++)
    add_text (page, *line, "Sans 10px", 0x000000, width);
  if (result->picture == NULL)
    return;

  area.height = mm_grid_diagram_measure (result->picture, PICTURE_WIDTH, PICTURE_CELL);
  if (page->draws)
    mm_grid_diagram_draw (result->picture, page->cr, area, PICTURE_CELL, MM_THEME_LIGHT);
  page->y = MAX (page->y, area.y + area.height);
}

static void
add_marks (Page *page, const MmMarkSheet *marks)
{
  guint out_of;
  guint score = mm_mark_sheet_get_score (marks, &out_of);
  g_autofree char *total = g_strdup_printf (_("Score: %u/%u"), score, out_of);
  g_autofree char *pupil = mm_locale_keep_left_to_right (marks->pupil);
  g_autofree char *file = mm_locale_keep_left_to_right (marks->file);

  add_text (page, pupil, "Sans Bold 20px", 0x000000, page->width);
  add_text (page, file, "Sans 9px", 0x505e66, page->width);
  add_text (page, total, "Sans Bold 14px", 0x000000, page->width);
  if (marks->note != NULL)
    add_text (page, marks->note, "Sans 10px", 0x000000, page->width);
  for (guint i = 0; i < marks->results->len; i++)
    add_result (page, marks->results->pdata[i]);
}

static gboolean
has_any_function (const MmMarkSheet *marks)
{
  for (guint i = 0; i < marks->results->len; i++)
    if (((MmCheckResult *) marks->results->pdata[i])->status != MM_CHECK_MISSING)
      return TRUE;

  return FALSE;
}

/* Tells whether @marks is of a file that only accompanies the same pupil's answer in @list. */
static gboolean
is_helper_module (const MmMarkSheet *marks, const GPtrArray *list)
{
  if (has_any_function (marks))
    return FALSE;

  for (guint i = 0; i < list->len; i++)
    {
      const MmMarkSheet *other = list->pdata[i];

      if (other->pupil_number == marks->pupil_number && has_any_function (other))
        return TRUE;
    }

  return FALSE;
}

GBytes *
mm_mark_sheet_to_pdf (const GPtrArray *list, GError **error)
{
  cairo_rectangle_t sheet = mm_paper_get_sheet (MM_PAPER_A4);
  cairo_rectangle_t content = mm_paper_get_content (sheet);
  cairo_t *cr = mm_paper_begin_pdf (sheet, _("Feedback"));

  for (guint i = 0; i < list->len; i++)
    {
      Page trial = { .cr = cr, .width = content.width };
      double scale;

      if (is_helper_module (list->pdata[i], list))
        continue;

      add_marks (&trial, list->pdata[i]);
      scale = MIN (1, content.height / trial.y);

      cairo_save (cr);
      cairo_translate (cr, content.x, content.y);
      cairo_scale (cr, scale, scale);
      add_marks (&(Page){ .cr = cr, .draws = TRUE, .width = content.width / scale },
                 list->pdata[i]);
      cairo_restore (cr);
      cairo_show_page (cr);
    }

  return mm_paper_finish (cr, error);
}

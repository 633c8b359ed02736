/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-paper.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#define MARGIN 42.5 /* 15 mm */

const char *const mm_paper_ids[] = {
  [MM_PAPER_A4] = "a4",   [MM_PAPER_LETTER] = "letter", [MM_PAPER_A5] = "a5",
  [MM_PAPER_6X9] = "6x9", [MM_PAPER_8_5X11] = "8.5x11", NULL
};

static const cairo_user_data_key_t document_key;

static cairo_status_t
append (void *document, const unsigned char *data, unsigned int length)
{
  g_string_append_len (document, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_t *
begin (cairo_surface_t *surface, GString *document)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_user_data (cr, &document_key, document, NULL);
  cairo_surface_destroy (surface);
  return cr;
}

cairo_rectangle_t
mm_paper_get_sheet (MmPaper paper)
{
  static const cairo_rectangle_t sheets[] = {
    [MM_PAPER_A4] = { .width = 595.276, .height = 841.89 },
    [MM_PAPER_LETTER] = { .width = 612, .height = 792 },
    [MM_PAPER_A5] = { .width = 419.528, .height = 595.276 },
    [MM_PAPER_6X9] = { .width = 432, .height = 648 },
    [MM_PAPER_8_5X11] = { .width = 612, .height = 792 },
  };

  return sheets[paper];
}

cairo_rectangle_t
mm_paper_get_content (cairo_rectangle_t sheet)
{
  double margin = MIN (MARGIN, MIN (sheet.width, sheet.height) / 10);

  return (cairo_rectangle_t){ sheet.x + margin, sheet.y + margin, sheet.width - 2 * margin,
                              sheet.height - 2 * margin };
}

cairo_t *
mm_paper_begin_pdf (cairo_rectangle_t sheet, const char *title)
{
  GString *document = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, document, sheet.width, sheet.height);

  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);

  return begin (surface, document);
}

cairo_t *
mm_paper_begin_svg (cairo_rectangle_t sheet)
{
  GString *document = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append, document, sheet.width, sheet.height);

  /* Cairo 1.18 would make it pixels. */
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  return begin (surface, document);
}

GBytes *
mm_paper_finish (cairo_t *cr, GError **error)
{
  g_autoptr (GString) document = cairo_get_user_data (cr, &document_key);
  cairo_status_t status = cairo_status (cr);

  cairo_surface_finish (cairo_get_target (cr));
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (cairo_get_target (cr));
  cairo_destroy (cr);

  if (!mm_paper_check_status (status, error))
    return NULL;

  return g_string_free_to_bytes (g_steal_pointer (&document));
}

gboolean
mm_paper_check_status (cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return TRUE;

  /* Translators: %s is the reason that the drawing library gives. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The maze cannot be drawn: %s"),
               cairo_status_to_string (status));
  return FALSE;
}

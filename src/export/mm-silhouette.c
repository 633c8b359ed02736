/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-silhouette.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "mm-picture-decoder.h"
#include "mm-read-error.h"

#define OUTLINE_SIZE 1024 /* pixels */

/* In pixels. Letters are thickened, so that their strokes hold more than one corridor. */
#define FONT_SIZE 200
#define THICKENING 12

static const MmPictureLimits limits = { .max_megapixels = 50,
                                        .max_side = 20000,
                                        .vector_side = OUTLINE_SIZE };

/* Each outline is drawn within the square from -1 to 1. */

/* Adds a polygon whose corners are 1 and @inner from the origin in turn. */
static void
add_polygon (cairo_t *cr, int corners, double inner, double first_bearing)
{
  for (int i = 0; i < corners; i++)
    {
      double bearing = first_bearing + 2 * G_PI * i / corners;
      double radius = i % 2 == 0 ? 1 : inner;

      cairo_line_to (cr, radius * sin (bearing), -radius * cos (bearing));
    }
}

static void
add_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.95);
  cairo_curve_to (cr, -0.45, 0.55, -1, 0.2, -1, -0.35);
  cairo_curve_to (cr, -1, -0.95, -0.2, -1.05, 0, -0.45);
  cairo_curve_to (cr, 0.2, -1.05, 1, -0.95, 1, -0.35);
  cairo_curve_to (cr, 1, 0.2, 0.45, 0.55, 0, 0.95);
}

static void
add_star (cairo_t *cr)
{
  add_polygon (cr, 10, 0.5, 0);
}

static void
add_circle (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
}

static void
add_diamond (cairo_t *cr)
{
  add_polygon (cr, 4, 1, 0);
}

static void
add_triangle (cairo_t *cr)
{
  add_polygon (cr, 3, 1, 0);
}

static void
add_hexagon (cairo_t *cr)
{
  add_polygon (cr, 6, 1, G_PI / 6);
}

static void
add_cross (cairo_t *cr)
{
  cairo_rectangle (cr, -1, -0.38, 2, 0.76);
  cairo_rectangle (cr, -0.38, -1, 0.76, 2);
}

static void
add_moon (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 1, G_PI / 4, -G_PI / 4);
  cairo_arc_negative (cr, 0.55, 0, 0.724, -1.352, 1.352);
}

static const struct
{
  const char *id;
  const char *name;
  void (*add) (cairo_t *cr);
} outlines[MM_N_OUTLINES] = {
  { "heart", NC_("outline", "Heart"), add_heart },
  { "star", NC_("outline", "Star"), add_star },
  { "circle", NC_("outline", "Circle"), add_circle },
  { "diamond", NC_("outline", "Diamond"), add_diamond },
  { "triangle", NC_("outline", "Triangle"), add_triangle },
  { "hexagon", NC_("outline", "Hexagon"), add_hexagon },
  { "cross", NC_("outline", "Cross"), add_cross },
  { "moon", NC_("outline", "Moon"), add_moon },
};

static cairo_t *
begin_drawing (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

/* Destroys @cr, and returns what was drawn, or NULL if nothing was. */
static MmMazeMask *
finish_drawing (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  MmMazeMask *mask;

  cairo_surface_flush (surface);
  mask = mm_maze_mask_new (
      cairo_image_surface_get_data (surface), cairo_image_surface_get_width (surface),
      cairo_image_surface_get_height (surface), (gsize) cairo_image_surface_get_stride (surface));
  cairo_destroy (cr);

  return mask;
}

static MmMazeMask *
draw_outline (guint index)
{
  cairo_t *cr = begin_drawing (OUTLINE_SIZE, OUTLINE_SIZE);

  cairo_scale (cr, OUTLINE_SIZE / 2.0, OUTLINE_SIZE / 2.0);
  cairo_translate (cr, 1, 1);
  outlines[index].add (cr);
  cairo_fill (cr);

  return finish_drawing (cr);
}

static MmMazeMask *
draw_layout (PangoLayout *layout)
{
  PangoRectangle ink;
  cairo_t *cr;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cr = begin_drawing (ink.width + 2 * THICKENING, ink.height + 2 * THICKENING);
  cairo_translate (cr, THICKENING - ink.x, THICKENING - ink.y);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_width (cr, THICKENING);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);

  return finish_drawing (cr);
}

static MmMazeMask *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, message);
  return NULL;
}

const char *
mm_outline_get_id (guint index)
{
  return outlines[index].id;
}

const char *
mm_outline_get_name (guint index)
{
  return g_dpgettext2 (NULL, "outline", outlines[index].name);
}

MmMazeMask *
mm_silhouette_get_outline (const char *id)
{
  static MmMazeMask *masks[MM_N_OUTLINES];

  for (guint i = 0; i < MM_N_OUTLINES; i++)
    if (g_strcmp0 (id, outlines[i].id) == 0)
      {
        if (g_once_init_enter (&masks[i]))
          g_once_init_leave (&masks[i], draw_outline (i));
        return masks[i];
      }

  return NULL;
}

MmMazeMask *
mm_silhouette_new_for_text (const char *text, GError **error)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  MmMazeMask *mask;

  g_object_unref (context);
  if (g_utf8_strlen (text, -1) > MM_SILHOUETTE_MAX_CHARACTERS)
    {
      g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                   _("The text is too long: the limit is %d characters."),
                   MM_SILHOUETTE_MAX_CHARACTERS);
      return NULL;
    }

  pango_font_description_set_absolute_size (font, FONT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  if (pango_layout_get_unknown_glyphs_count (layout) > 0)
    return refuse (error, _("No installed font has all the characters of the text."));

  mask = draw_layout (layout);
  return mask != NULL ? mask : refuse (error, _("The text is empty: it has no visible letters."));
}

MmMazeMask *
mm_silhouette_new_for_picture (GBytes *bytes, GError **error)
{
  g_autofree char *format = mm_picture_find_format (bytes);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autofree guint8 *darkness = NULL;
  MmMazeMask *mask;
  gsize width, height, stride, channels;

  if (format == NULL)
    return refuse (error, _("The picture is damaged, or in a format that cannot be read."));
  if (!mm_picture_check (bytes, &limits, error) ||
      (pixbuf = mm_picture_decode (bytes, &limits, NULL, error)) == NULL)
    return NULL;

  width = (gsize) gdk_pixbuf_get_width (pixbuf);
  height = (gsize) gdk_pixbuf_get_height (pixbuf);
  stride = (gsize) gdk_pixbuf_get_rowstride (pixbuf);
  channels = (gsize) gdk_pixbuf_get_n_channels (pixbuf);
  darkness = g_malloc (width * height);

  /* The picture is taken to lie on white, so a transparent pixel is light. */
  for (gsize y = 0; y < height; y++)
    {
      const guint8 *pixel = gdk_pixbuf_read_pixels (pixbuf) + y * stride;

      for (gsize x = 0; x < width; x++, pixel += channels)
        darkness[y * width + x] =
            (guint8) ((255 - (30 * pixel[0] + 59 * pixel[1] + 11 * pixel[2]) / 100) *
                      (channels == 4 ? pixel[3] : 255) / 255);
    }

  mask = mm_maze_mask_new (darkness, (int) width, (int) height, width);
  return mask != NULL ? mask
                      : refuse (error, _("The mask is empty: the picture has no dark pixels."));
}

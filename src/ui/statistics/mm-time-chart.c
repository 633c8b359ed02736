/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-time-chart.h"

#include "mm-clock.h"
#include "mm-glyphs.h"
#include "mm-history-summary.h"
#include "mm-style.h"
#include "mm-symbols.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_GRID_STEPS 4
#define MAX_DOTS 1000
#define GAP 12.0
#define STAR_SIZE 22

/* A chart without times shows a scale up to this. */
#define EMPTY_SPAN_MS 59000

struct _MmTimeChart
{
  GtkDrawingArea parent_instance;

  GArray *times;
  GArray *averages;
  guint best; /* its index */
  double shortest;
  double longest;
};

G_DEFINE_FINAL_TYPE (MmTimeChart, mm_time_chart, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  MmColor ink;
  MmColor line;
  MmColor water[2]; /* under the line, from left to right */
  double water_opacity;
} Colors;

static const Colors palettes[MM_N_THEMES] = {
  [MM_THEME_LIGHT] = { 0x505e66, 0x0b6a87, { 0x1796a3, 0x2660b4 }, 0.2 },
  [MM_THEME_DARK] = { 0xa0b0bd, 0x6fd3e0, { 0x1c7686, 0x415fbe }, 0.4 },
  [MM_THEME_HIGH_CONTRAST] = { 0x000000, 0x00407a },
  [MM_THEME_HIGH_CONTRAST_DARK] = { 0xffffff, 0x99c1f1 },
};

/* Where the data goes in the widget. */
typedef struct
{
  graphene_rect_t area;
  guint count;
  double low; /* the times at the bottom and at the top */
  double high;
  double step;  /* between grid lines */
  guint stride; /* between the times that are drawn */
  Colors colors;
} Plot;

/* Returns a round number of milliseconds that covers @span in a few steps. */
static double
choose_step (double span)
{
  static const int seconds[] = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800 };
  double least = span / MAX_GRID_STEPS / 1000;

  for (gsize i = 0; i < G_N_ELEMENTS (seconds); i++)
    if (seconds[i] >= least)
      return seconds[i] * 1000.0;

  return ceil (least / 3600) * 3600 * 1000;
}

static double
to_x (const Plot *plot, guint index)
{
  double share = plot->count > 1 ? (double) index / (plot->count - 1) : 0.5;

  return plot->area.origin.x + GAP + share * (plot->area.size.width - 2 * GAP);
}

static double
to_y (const Plot *plot, double time_ms)
{
  double share = (plot->high - time_ms) / (plot->high - plot->low);

  return plot->area.origin.y + share * plot->area.size.height;
}

static PangoLayout *
create_label (MmTimeChart *self, double time_ms, int *width, int *height)
{
  g_autofree char *text = mm_clock_format ((gint64) time_ms);
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  pango_layout_get_pixel_size (layout, width, height);
  return layout;
}

static Plot
plan_plot (MmTimeChart *self, int width, int height)
{
  Plot plot = { .count = self->times->len, .step = choose_step (self->longest - self->shortest) };
  int label_width = 0;
  int label_height = 0;
  int margin;

  plot.low = floor (self->shortest / plot.step) * plot.step;
  plot.high = (floor (self->longest / plot.step) + 1) * plot.step;

  /* Digits differ in width, so the longest time need not have the widest label. */
  for (int i = 0; plot.low + i * plot.step <= plot.high; i++)
    {
      int own_width;

      g_object_unref (create_label (self, plot.low + i * plot.step, &own_width, &label_height));
      label_width = MAX (label_width, own_width);
    }

  margin = MAX (label_height, STAR_SIZE);
  plot.area = GRAPHENE_RECT_INIT ((float) (label_width + GAP), (float) margin / 2,
                                  (float) (width - label_width - GAP), (float) (height - margin));

  /* Drawing more dots than there are pixels would add no detail. */
  plot.stride = plot.count / MAX_DOTS + 1;
  plot.colors = palettes[mm_style_get_theme (GTK_WIDGET (self))];
  return plot;
}

static void
draw_grid (MmTimeChart *self, cairo_t *cr, const Plot *plot)
{
  for (int i = 0; plot->low + i * plot->step <= plot->high; i++)
    {
      double time_ms = plot->low + i * plot->step;
      double y = floor (to_y (plot, time_ms));
      int width;
      int height;
      g_autoptr (PangoLayout) label = create_label (self, time_ms, &width, &height);

      mm_color_set_source (cr, plot->colors.ink, 0.18);
      cairo_rectangle (cr, plot->area.origin.x, y, plot->area.size.width, 1);
      cairo_fill (cr);

      mm_color_set_source (cr, plot->colors.ink, 1);
      cairo_move_to (cr, plot->area.origin.x - GAP - width, y - floor (height / 2.0));
      pango_cairo_show_layout (cr, label);
      cairo_new_path (cr);
    }
}

static void
add_average_line (MmTimeChart *self, cairo_t *cr, const Plot *plot)
{
  guint last = plot->count - 1;

  for (guint i = 0; i < last; i += plot->stride)
    cairo_line_to (cr, to_x (plot, i), to_y (plot, g_array_index (self->averages, double, i)));
  cairo_line_to (cr, to_x (plot, last), to_y (plot, g_array_index (self->averages, double, last)));
}

static void
draw_average (MmTimeChart *self, cairo_t *cr, const Plot *plot)
{
  double left = to_x (plot, 0);
  double right = to_x (plot, plot->count - 1);
  cairo_pattern_t *water = cairo_pattern_create_linear (left, 0, right, 0);

  mm_color_add_stop (water, 0, plot->colors.water[0]);
  mm_color_add_stop (water, 1, plot->colors.water[1]);
  cairo_save (cr);
  add_average_line (self, cr, plot);
  cairo_line_to (cr, right, to_y (plot, plot->low));
  cairo_line_to (cr, left, to_y (plot, plot->low));
  cairo_clip (cr);
  cairo_set_source (cr, water);
  cairo_paint_with_alpha (cr, plot->colors.water_opacity);
  cairo_restore (cr);
  cairo_pattern_destroy (water);

  mm_color_set_source (cr, plot->colors.line, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  add_average_line (self, cr, plot);
  cairo_stroke (cr);
}

static void
draw_dots (MmTimeChart *self, cairo_t *cr, const Plot *plot)
{
  mm_color_set_source (cr, plot->colors.line, 0.7);
  for (guint i = 0; i < plot->count; i += plot->stride)
    {
      cairo_arc (cr, to_x (plot, i), to_y (plot, g_array_index (self->times, double, i)),
                 plot->count > 150 ? 1.5 : 3, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_star (MmTimeChart *self, cairo_t *cr, const Plot *plot)
{
  cairo_translate (cr, round (to_x (plot, self->best) - STAR_SIZE / 2.0),
                   round (to_y (plot, self->shortest) - STAR_SIZE / 2.0));
  mm_glyph_disc (cr, STAR_SIZE, 0.5, MM_STAR_TILE_COLOR);
  mm_glyph_star (cr, STAR_SIZE, 0, MM_STAR_COLOR);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  MmTimeChart *self = MM_TIME_CHART (area);
  Plot plot;

  if (self->times == NULL)
    return;

  plot = plan_plot (self, width, height);
  draw_grid (self, cr, &plot);
  if (plot.count > 1)
    {
      draw_average (self, cr, &plot);
      draw_dots (self, cr, &plot);
    }
  if (plot.count > 0)
    draw_star (self, cr, &plot);
}

/* Tells a screen reader where the line begins and ends. */
static void
update_description (MmTimeChart *self)
{
  g_autofree char *text = NULL;

  if (self->averages->len > 1)
    {
      const double *averages = &g_array_index (self->averages, double, 0);
      g_autofree char *first = mm_clock_format_precise ((gint64) averages[0]);
      g_autofree char *last = mm_clock_format_precise ((gint64) averages[self->averages->len - 1]);

      /* Translators: each %s is a time such as "41.27 s". */
      text = g_strdup_printf (_("Your first win took %s, and your recent average is %s."), first,
                              last);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static void
mm_time_chart_finalize (GObject *object)
{
  MmTimeChart *self = MM_TIME_CHART (object);

  g_clear_pointer (&self->times, g_array_unref);
  g_clear_pointer (&self->averages, g_array_unref);

  G_OBJECT_CLASS (mm_time_chart_parent_class)->finalize (object);
}

static void
mm_time_chart_class_init (MmTimeChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_time_chart_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mm_time_chart_init (MmTimeChart *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
mm_time_chart_set_times (MmTimeChart *self, GArray *times)
{
  g_clear_pointer (&self->times, g_array_unref);
  g_clear_pointer (&self->averages, g_array_unref);
  self->times = g_array_ref (times);
  self->averages = mm_moving_average (times, mm_time_chart_get_window (times->len));
  self->best = 0;
  self->shortest = 0;
  self->longest = times->len > 0 ? 0 : EMPTY_SPAN_MS;

  for (guint i = 0; i < times->len; i++)
    {
      double time_ms = g_array_index (times, double, i);

      self->longest = MAX (self->longest, time_ms);
      if (i == 0 || time_ms < self->shortest)
        {
          self->best = i;
          self->shortest = time_ms;
        }
    }

  update_description (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
mm_time_chart_get_window (guint n_times)
{
  return n_times >= 5000 ? 1000 : n_times >= 500 ? 100 : 10;
}

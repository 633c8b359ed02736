/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-time-chart.h"

#include "mm-clock.h"
#include "mm-history-summary.h"
#include "mm-style.h"

#include <math.h>

#define MAX_GRID_STEPS 4
#define MAX_DOTS 1000
#define GAP 10.0

struct _MmTimeChart
{
  GtkDrawingArea parent_instance;

  GArray *times;
  GArray *averages;
  guint best; /* its index */
  double longest;
};

G_DEFINE_FINAL_TYPE (MmTimeChart, mm_time_chart, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  MmColor ink;
  MmColor accent;
} Colors;

static const Colors palettes[MM_N_THEMES] = {
  [MM_THEME_LIGHT] = { 0x241f31, 0x1c71d8 },
  [MM_THEME_DARK] = { 0xf6f5f4, 0x78aeed },
  [MM_THEME_HIGH_CONTRAST] = { 0x000000, 0x0b3d91 },
  [MM_THEME_HIGH_CONTRAST_DARK] = { 0xffffff, 0x99c1f1 },
};

/* Where the data goes in the widget. */
typedef struct
{
  graphene_rect_t area;
  guint count;
  double low; /* the times at the bottom and at the top */
  double high;
  double step; /* between grid lines */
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
  double shortest = g_array_index (self->times, double, self->best);
  Plot plot = { .count = self->times->len, .step = choose_step (self->longest - shortest) };
  int label_width;
  int label_height;

  plot.low = floor (shortest / plot.step) * plot.step;
  plot.high = (floor (self->longest / plot.step) + 1) * plot.step;
  g_object_unref (create_label (self, plot.high, &label_width, &label_height));
  plot.area =
      GRAPHENE_RECT_INIT ((float) (label_width + GAP), (float) label_height / 2,
                          (float) (width - label_width - GAP), (float) (height - label_height));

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

      mm_color_set_source (cr, plot->colors.ink, 0.12);
      cairo_rectangle (cr, plot->area.origin.x, y, plot->area.size.width, 1);
      cairo_fill (cr);

      mm_color_set_source (cr, plot->colors.ink, 0.7);
      cairo_move_to (cr, plot->area.origin.x - GAP - width, y - floor (height / 2.0));
      pango_cairo_show_layout (cr, label);
      cairo_new_path (cr);
    }
}

static void
add_dot (MmTimeChart *self, cairo_t *cr, const Plot *plot, guint index, double radius)
{
  cairo_arc (cr, to_x (plot, index), to_y (plot, g_array_index (self->times, double, index)),
             radius, 0, 2 * G_PI);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  MmTimeChart *self = MM_TIME_CHART (area);
  guint stride;
  Plot plot;

  if (self->times == NULL || self->times->len == 0)
    return;

  plot = plan_plot (self, width, height);
  draw_grid (self, cr, &plot);

  /* Drawing more dots than there are pixels would add no detail. */
  stride = plot.count / MAX_DOTS + 1;
  mm_color_set_source (cr, plot.colors.ink, 0.35);
  for (guint i = 0; i < plot.count; i += stride)
    {
      add_dot (self, cr, &plot, i, plot.count > 150 ? 1.5 : 3);
      cairo_fill (cr);
    }

  mm_color_set_source (cr, plot.colors.accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < plot.count; i += stride)
    cairo_line_to (cr, to_x (&plot, i), to_y (&plot, g_array_index (self->averages, double, i)));
  cairo_stroke (cr);

  add_dot (self, cr, &plot, self->best, 6);
  cairo_stroke (cr);
  add_dot (self, cr, &plot, self->best, 3);
  cairo_fill (cr);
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
  self->longest = 0;

  for (guint i = 0; i < times->len; i++)
    {
      double time_ms = g_array_index (times, double, i);

      self->longest = MAX (self->longest, time_ms);
      if (time_ms < g_array_index (times, double, self->best))
        self->best = i;
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
mm_time_chart_get_window (guint n_times)
{
  return n_times >= 5000 ? 1000 : n_times >= 500 ? 100 : 10;
}

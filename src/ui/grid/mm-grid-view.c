/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-view.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-chunk-cache.h"
#include "mm-grid-cursor.h"
#include "mm-grid-gestures.h"
#include "mm-style.h"
#include "mm-viewport.h"

/* A frame paints at most this many cells, so that a huge grid does not keep input waiting. */
#define CELLS_PER_FRAME 4e6

typedef struct
{
  MmViewport viewport;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GtkScrollablePolicy policies[2];
  gboolean configuring; /* the view itself is changing the adjustments */

  MmChunkCache *cache;
  MmViewport cached_viewport; /* the one for which the chunks were painted */
  MmTheme theme;
  guint paint_count;
  MmTimeline *timeline;

  MmGridCursor cursor;
} MmGridViewPrivate;

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint viewport_changed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (MmGridView,
                                  mm_grid_view,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (MmGridView)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static MmGridViewPrivate *
get_private (gpointer self)
{
  return mm_grid_view_get_instance_private (self);
}

static void
paint_chunk (cairo_t *cr, const GdkRectangle *pixels, gpointer data)
{
  MmGridViewPrivate *priv = get_private (data);
  GdkRectangle cells = mm_viewport_pixels_to_cells (&priv->viewport, pixels);

  priv->paint_count++;
  MM_GRID_VIEW_GET_CLASS (data)->paint (data, cr, pixels, &cells);
}

static void
reset_cache (MmGridViewPrivate *priv)
{
  GdkRectangle picture = mm_viewport_get_picture (&priv->viewport);

  priv->cached_viewport = priv->viewport;
  mm_chunk_cache_reset (priv->cache, &picture);
}

static void
configure_adjustment (GtkAdjustment *adjustment, const MmViewportAxis *axis)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, axis->scroll, 0, axis->content, axis->length * 0.1,
                              axis->length * 0.9, axis->length);
}

/* Recomputes the viewport after its fields were set, and updates the cache and the scrollbars. */
static void
update_viewport (MmGridView *self)
{
  MmGridViewPrivate *priv = get_private (self);
  MmViewport *viewport = &priv->viewport;
  const MmViewport *cached = &priv->cached_viewport;

  mm_viewport_update (viewport);
  if (cached->pitch.even != viewport->pitch.even || cached->pitch.odd != viewport->pitch.odd ||
      cached->bleed != viewport->bleed || cached->scale != viewport->scale)
    {
      g_debug ("%s now has cells of %g pixels", G_OBJECT_TYPE_NAME (self), viewport->pitch.odd);
      reset_cache (priv);
    }

  priv->configuring = TRUE;
  configure_adjustment (priv->adjustments[GTK_ORIENTATION_HORIZONTAL], &viewport->x);
  configure_adjustment (priv->adjustments[GTK_ORIENTATION_VERTICAL], &viewport->y);
  priv->configuring = FALSE;

  g_signal_emit (self, viewport_changed_signal, 0);
}

/* A parent may size the view to its content, so the parent is laid out again too. */
static void
viewport_changed (MmGridView *self)
{
  update_viewport (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_zoom_gesture (GtkWidget *widget, double factor, double x, double y)
{
  mm_viewport_zoom (&get_private (widget)->viewport, factor, x, y);
  viewport_changed (MM_GRID_VIEW (widget));
}

static void
on_scrolled (MmGridView *self, GtkAdjustment *adjustment)
{
  MmGridViewPrivate *priv = get_private (self);
  MmViewport *viewport = &priv->viewport;
  MmViewportAxis *axis =
      adjustment == priv->adjustments[GTK_ORIENTATION_HORIZONTAL] ? &viewport->x : &viewport->y;

  if (priv->configuring)
    return;

  axis->scroll = gtk_adjustment_get_value (adjustment);
  mm_viewport_update (viewport);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_adjustment (MmGridView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  MmGridViewPrivate *priv = get_private (self);
  GtkAdjustment **slot = &priv->adjustments[orientation];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, self);
  g_clear_object (slot);
  if (adjustment == NULL)
    return;

  *slot = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
describe_cursor (MmGridView *self)
{
  MmGridViewPrivate *priv = get_private (self);
  g_autofree char *cell = NULL;

  if (priv->viewport.x.cells == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  cell =
      MM_GRID_VIEW_GET_CLASS (self)->describe_cell (self, priv->cursor.cell.x, priv->cursor.cell.y);
  mm_grid_cursor_describe (&priv->cursor, cell);
}

/* Names the edge that lies between the cell @inside and the cell @outside the grid. */
static const char *
name_edge (const GdkRectangle *inside, const GdkRectangle *outside)
{
  if (outside->x != inside->x)
    return outside->x < inside->x ? _("Left edge") : _("Right edge");

  return outside->y < inside->y ? _("Top edge") : _("Bottom edge");
}

static void
on_animation_frame (GtkWidget *widget)
{
  if (MM_GRID_VIEW_GET_CLASS (widget)->advance != NULL)
    MM_GRID_VIEW_GET_CLASS (widget)->advance (MM_GRID_VIEW (widget));
}

static void
mm_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmGridView *self = MM_GRID_VIEW (widget);
  MmGridViewPrivate *priv = get_private (self);
  GdkRectangle visible = mm_viewport_get_pixels (&priv->viewport);
  double chunks_per_cell = priv->viewport.pitch.odd / MM_CHUNK_SIZE;
  guint budget = (guint) ceil (CELLS_PER_FRAME * chunks_per_cell * chunks_per_cell);

  if (priv->viewport.x.cells == 0)
    return;

  if (!mm_chunk_cache_snapshot (priv->cache, snapshot, &visible, mm_grid_view_get_origin (self),
                                priv->viewport.scale, budget))
    mm_timeline_request_frame (priv->timeline);

  if (MM_GRID_VIEW_GET_CLASS (self)->snapshot_overlay != NULL)
    MM_GRID_VIEW_GET_CLASS (self)->snapshot_overlay (self, snapshot);

  if (priv->cursor.visible && gtk_widget_get_focus_child (widget) != NULL)
    {
      GdkRectangle bounds = mm_viewport_get_bounds (&priv->viewport, &priv->cursor.cell);

      mm_style_snapshot_cursor (snapshot, priv->theme, &bounds);
    }
}

static void
mm_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmGridView *self = MM_GRID_VIEW (widget);
  MmGridViewPrivate *priv = get_private (self);
  MmViewport *viewport = &priv->viewport;
  int scale = gtk_widget_get_scale_factor (widget);
  GdkRectangle cursor;

  /* Configuring an adjustment ends its animation, so leave it alone while merely scrolling. */
  if (width != viewport->x.length || height != viewport->y.length || scale != viewport->scale)
    {
      viewport->x.length = width;
      viewport->y.length = height;
      viewport->scale = scale;
      mm_viewport_update (viewport);
      if (viewport->zoom == 0)
        mm_viewport_reveal (viewport, priv->cursor.cell.x, priv->cursor.cell.y);
      update_viewport (self);
    }

  cursor = mm_viewport_get_bounds (&priv->viewport, &priv->cursor.cell);
  mm_grid_cursor_allocate (&priv->cursor, &cursor);
}

static void
mm_grid_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  MmGridViewPrivate *priv = get_private (widget);
  MmTheme theme = mm_style_get_theme (widget);

  GTK_WIDGET_CLASS (mm_grid_view_parent_class)->css_changed (widget, change);

  if (theme != priv->theme)
    {
      priv->theme = theme;
      reset_cache (priv);
      gtk_widget_queue_draw (widget);
    }
}

static void
mm_grid_view_map (GtkWidget *widget)
{
  MmGridViewPrivate *priv = get_private (widget);

  GTK_WIDGET_CLASS (mm_grid_view_parent_class)->map (widget);
  mm_chunk_cache_set_renderer (priv->cache,
                               gtk_native_get_renderer (gtk_widget_get_native (widget)));
  describe_cursor (MM_GRID_VIEW (widget));
}

static void
mm_grid_view_unmap (GtkWidget *widget)
{
  reset_cache (get_private (widget));
  GTK_WIDGET_CLASS (mm_grid_view_parent_class)->unmap (widget);
}

static gboolean
mm_grid_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_private (widget)->cursor.focused);
}

static gboolean
mm_grid_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static void
mm_grid_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (mm_grid_view_parent_class)->set_focus_child (widget, child);
  gtk_widget_queue_draw (widget);
}

static GtkOrientation
get_property_orientation (guint id)
{
  return id == PROP_HADJUSTMENT || id == PROP_HSCROLL_POLICY ? GTK_ORIENTATION_HORIZONTAL
                                                             : GTK_ORIENTATION_VERTICAL;
}

static void
mm_grid_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmGridViewPrivate *priv = get_private (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, priv->adjustments[get_property_orientation (id)]);
  else
    g_value_set_enum (value, (int) priv->policies[get_property_orientation (id)]);
}

static void
mm_grid_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmGridView *self = MM_GRID_VIEW (object);
  MmGridViewPrivate *priv = get_private (self);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (self, get_property_orientation (id), g_value_get_object (value));
  else
    priv->policies[get_property_orientation (id)] = g_value_get_enum (value);
}

static void
mm_grid_view_dispose (GObject *object)
{
  MmGridView *self = MM_GRID_VIEW (object);
  MmGridViewPrivate *priv = get_private (self);

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  mm_grid_cursor_clear (&priv->cursor);

  G_OBJECT_CLASS (mm_grid_view_parent_class)->dispose (object);
}

static void
mm_grid_view_finalize (GObject *object)
{
  MmGridViewPrivate *priv = get_private (object);

  mm_chunk_cache_free (priv->cache);
  mm_timeline_free (priv->timeline);

  G_OBJECT_CLASS (mm_grid_view_parent_class)->finalize (object);
}

static void
mm_grid_view_class_init (MmGridViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mm_grid_view_get_property;
  object_class->set_property = mm_grid_view_set_property;
  object_class->dispose = mm_grid_view_dispose;
  object_class->finalize = mm_grid_view_finalize;

  widget_class->snapshot = mm_grid_view_snapshot;
  widget_class->size_allocate = mm_grid_view_size_allocate;
  widget_class->css_changed = mm_grid_view_css_changed;
  widget_class->map = mm_grid_view_map;
  widget_class->unmap = mm_grid_view_unmap;
  widget_class->grab_focus = mm_grid_view_grab_focus;
  widget_class->focus = mm_grid_view_focus;
  widget_class->set_focus_child = mm_grid_view_set_focus_child;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  viewport_changed_signal = g_signal_new ("viewport-changed", MM_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "mmgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
mm_grid_view_init (MmGridView *self)
{
  MmGridViewPrivate *priv = get_private (self);

  priv->viewport = (MmViewport){ .scale = 1, .even_ratio = 1 };
  mm_viewport_update (&priv->viewport);
  priv->cache = mm_chunk_cache_new (paint_chunk, self);
  priv->timeline = mm_timeline_new (GTK_WIDGET (self), on_animation_frame);
  mm_grid_cursor_init (&priv->cursor, GTK_WIDGET (self));
  mm_grid_gestures_add (GTK_WIDGET (self), on_zoom_gesture);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

void
mm_grid_view_set_size (MmGridView *self, int columns, int rows)
{
  MmGridViewPrivate *priv = get_private (self);
  MmViewport *viewport = &priv->viewport;

  g_return_if_fail (columns > 0 && rows > 0);

  viewport->x.cells = columns;
  viewport->y.cells = rows;
  viewport->zoom = 0;
  viewport->min_cell = 0;
  viewport_changed (self);
  reset_cache (priv);

  mm_grid_view_set_cursor (self, priv->cursor.cell.x, priv->cursor.cell.y);
}

void
mm_grid_view_set_even_ratio (MmGridView *self, double ratio)
{
  get_private (self)->viewport.even_ratio = ratio;
  viewport_changed (self);
}

void
mm_grid_view_set_gutter (MmGridView *self, int gutter)
{
  get_private (self)->viewport.gutter = gutter;
  viewport_changed (self);
}

void
mm_grid_view_set_bleed (MmGridView *self, double cells)
{
  get_private (self)->viewport.bleed = cells;
  viewport_changed (self);
}

void
mm_grid_view_set_pan_button (MmGridView *self, guint button)
{
  mm_grid_gestures_add_pan (GTK_WIDGET (self), button);
}

MmTimeline *
mm_grid_view_get_timeline (MmGridView *self)
{
  return get_private (self)->timeline;
}

void
mm_grid_view_measure_content (MmGridView *self, int *width, int *height)
{
  MmViewport viewport = get_private (self)->viewport;

  if (viewport.x.cells == 0)
    return;

  viewport.x.length = *width;
  viewport.y.length = *height;
  viewport.scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  mm_viewport_update (&viewport);
  *width = MIN (*width, viewport.x.needed);
  *height = MIN (*height, viewport.y.needed);
}

MmPitch
mm_grid_view_get_pitch (MmGridView *self)
{
  return get_private (self)->viewport.pitch;
}

MmTheme
mm_grid_view_get_theme (MmGridView *self)
{
  return get_private (self)->theme;
}

void
mm_grid_view_invalidate (MmGridView *self, const GdkRectangle *cells)
{
  MmGridViewPrivate *priv = get_private (self);
  GdkRectangle pixels = cells != NULL ? mm_viewport_cells_to_pixels (&priv->viewport, cells)
                                      : mm_viewport_get_picture (&priv->viewport);

  /* A cell narrower than a pixel tints the one in which it begins. */
  if (priv->viewport.pitch.odd < 1)
    pixels = (GdkRectangle){ pixels.x - 1, pixels.y - 1, pixels.width + 2, pixels.height + 2 };

  mm_chunk_cache_invalidate (priv->cache, &pixels);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (cells == NULL || gdk_rectangle_intersect (cells, &priv->cursor.cell, NULL))
    describe_cursor (self);
}

guint
mm_grid_view_get_paint_count (MmGridView *self)
{
  return get_private (self)->paint_count;
}

cairo_t *
mm_grid_view_begin_overlay (MmGridView *self, GtkSnapshot *snapshot, const GdkRectangle *pixels)
{
  const MmViewport *viewport = &get_private (self)->viewport;
  GdkRectangle area = mm_viewport_get_pixels (viewport);
  float unit = 1.0F / (float) viewport->scale;
  graphene_rect_t bounds;
  cairo_t *cr;

  if (!gdk_rectangle_intersect (&area, pixels, &area))
    return NULL;

  graphene_rect_init (&bounds, (float) viewport->x.origin + (float) area.x * unit,
                      (float) viewport->y.origin + (float) area.y * unit, (float) area.width * unit,
                      (float) area.height * unit);
  graphene_rect_round_extents (&bounds, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cr, viewport->x.origin, viewport->y.origin);
  cairo_scale (cr, unit, unit);

  return cr;
}

gboolean
mm_grid_view_pick_cell (MmGridView *self, double x, double y, int *cell_x, int *cell_y)
{
  const MmViewport *viewport = &get_private (self)->viewport;

  *cell_x = mm_pitch_index (viewport->pitch, (x - viewport->x.origin) * viewport->scale);
  *cell_y = mm_pitch_index (viewport->pitch, (y - viewport->y.origin) * viewport->scale);

  return gtk_widget_contains (GTK_WIDGET (self), x, y) && *cell_x >= 0 && *cell_y >= 0 &&
         *cell_x < viewport->x.cells && *cell_y < viewport->y.cells;
}

graphene_point_t
mm_grid_view_get_origin (MmGridView *self)
{
  const MmViewport *viewport = &get_private (self)->viewport;

  return GRAPHENE_POINT_INIT ((float) viewport->x.origin, (float) viewport->y.origin);
}

GdkRectangle
mm_grid_view_cells_to_pixels (MmGridView *self, const GdkRectangle *cells)
{
  return mm_viewport_cells_to_pixels (&get_private (self)->viewport, cells);
}

GdkRectangle
mm_grid_view_get_visible_cells (MmGridView *self)
{
  const MmViewport *viewport = &get_private (self)->viewport;
  GdkRectangle pixels = mm_viewport_get_pixels (viewport);

  return mm_viewport_pixels_to_cells (viewport, &pixels);
}

void
mm_grid_view_set_cursor (MmGridView *self, int x, int y)
{
  MmGridViewPrivate *priv = get_private (self);

  if (mm_grid_cursor_move (&priv->cursor, MAX (MIN (x, priv->viewport.x.cells - 1), 0),
                           MAX (MIN (y, priv->viewport.y.cells - 1), 0)))
    {
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  describe_cursor (self);
}

void
mm_grid_view_get_cursor (MmGridView *self, int *x, int *y)
{
  MmGridViewPrivate *priv = get_private (self);

  *x = priv->cursor.cell.x;
  *y = priv->cursor.cell.y;
}

void
mm_grid_view_set_cursor_visible (MmGridView *self, gboolean visible)
{
  MmGridViewPrivate *priv = get_private (self);

  if (priv->cursor.visible == visible)
    return;

  priv->cursor.visible = visible;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
mm_grid_view_move_cursor_by_key (MmGridView *self, guint keyval, GdkModifierType state)
{
  MmGridViewPrivate *priv = get_private (self);
  GdkRectangle before = priv->cursor.cell;
  GdkRectangle cursor = before;

  if (!mm_viewport_move_by_key (&priv->viewport, keyval, state, &cursor.x, &cursor.y))
    return FALSE;

  mm_grid_view_set_cursor (self, cursor.x, cursor.y);
  mm_grid_view_set_cursor_visible (self, TRUE);
  mm_grid_view_scroll_to (self, priv->cursor.cell.x, priv->cursor.cell.y);

  if (gdk_rectangle_equal (&before, &priv->cursor.cell))
    mm_announce (GTK_WIDGET (self), name_edge (&before, &cursor));
  else
    mm_grid_view_speak_cursor (self);

  return TRUE;
}

void
mm_grid_view_speak_cursor (MmGridView *self)
{
  describe_cursor (self);
  mm_grid_cursor_speak (&get_private (self)->cursor);
}

void
mm_grid_view_scroll_to (MmGridView *self, double x, double y)
{
  if (!mm_viewport_reveal (&get_private (self)->viewport, x, y))
    return;

  update_viewport (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
mm_grid_view_can_zoom_in (MmGridView *self)
{
  return mm_viewport_can_zoom_in (&get_private (self)->viewport);
}

gboolean
mm_grid_view_can_zoom_out (MmGridView *self)
{
  return mm_viewport_can_zoom_out (&get_private (self)->viewport);
}

void
mm_grid_view_zoom_by (MmGridView *self, double factor)
{
  MmGridViewPrivate *priv = get_private (self);
  GdkRectangle view = { 0, 0, priv->viewport.x.length, priv->viewport.y.length };
  GdkRectangle cursor = mm_viewport_get_bounds (&priv->viewport, &priv->cursor.cell);
  const GdkRectangle *anchor = gdk_rectangle_intersect (&cursor, &view, NULL) ? &cursor : &view;
  MmViewport *viewport = &priv->viewport;
  double old_width = priv->viewport.pitch.odd;
  double x = anchor->x + anchor->width / 2.0;
  double y = anchor->y + anchor->height / 2.0;

  /* Cell sizes are rounded to whole pixels, so a small cell may need several steps to change. */
  for (int tries = 0; tries < 4 && viewport->pitch.odd == old_width; tries++)
    mm_viewport_zoom (viewport, factor, x, y);
  if (anchor == &cursor)
    mm_viewport_reveal (viewport, priv->cursor.cell.x, priv->cursor.cell.y);

  viewport_changed (self);
}

void
mm_grid_view_set_cell_range (MmGridView *self, int min_cell, int max_cell)
{
  g_return_if_fail (min_cell <= max_cell);

  get_private (self)->viewport.max_cell = max_cell;
  mm_grid_view_zoom_to_fit (self, min_cell);
}

void
mm_grid_view_zoom_to_fit (MmGridView *self, int min_cell)
{
  MmGridViewPrivate *priv = get_private (self);
  MmViewport *viewport = &priv->viewport;

  viewport->zoom = 0;
  viewport->min_cell = min_cell;
  mm_viewport_update (viewport);
  mm_viewport_reveal (viewport, priv->cursor.cell.x, priv->cursor.cell.y);
  viewport_changed (self);
}

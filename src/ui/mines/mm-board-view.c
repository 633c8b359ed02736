/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-view.h"

#include "mm-board-animation.h"
#include "mm-board-overlay.h"
#include "mm-board-painter.h"
#include "mm-board-scene.h"
#include "mm-first-steps.h"
#include "mm-mines-accessible-text.h"
#include "mm-settings.h"
#include "mm-tile-pictures.h"

#define PEEK_MS 1500
#define ODDS_WAIT_MS 60
#define HINT_MS 180
#define SHAKE_PIXELS 2

/* A board is fitted to the view with cells between these sizes, and scrolls if it is too large. */
#define MIN_FITTED_CELL 22
#define MAX_FITTED_CELL 56
#define MAX_FIRST_STEPS_CELL 80

struct _MmBoardView
{
  MmGridView parent_instance;

  MmMinesSession *session;
  GSignalGroup *board_signals;
  const MmBoardTheme *theme;
  MmBoardPainter *painter; /* made when it is needed */
  MmTheme painter_variant;
  MmBoardAnimation *animation;

  MmBoardScene scene;
  MmBoardSize size;
  gboolean is_first_steps;
  MmCell start;
  MmHint *hint;
  gint64 hint_time; /* when the hint began to show */
  GBytes *odds;
  graphene_point_t pointer;
  guint n_moves; /* in the record of the game that shows, when it was last looked at */

  MmCellRect moved; /* what the move that is being made has changed */
  guint peek_source;
  guint odds_wait_source;
};

static guint cursor_placed_signal;
static guint peeked_signal;

G_DEFINE_FINAL_TYPE (MmBoardView, mm_board_view, MM_TYPE_GRID_VIEW)

static MmBoardStyle
get_style (MmBoardView *self)
{
  return mm_tile_pictures_get_style (mm_tile_pictures_get_default (), self->theme,
                                     mm_grid_view_get_theme (MM_GRID_VIEW (self)));
}

static MmBoardPainter *
get_painter (MmBoardView *self)
{
  MmTheme variant = mm_grid_view_get_theme (MM_GRID_VIEW (self));

  if (self->painter == NULL || variant != self->painter_variant)
    {
      MmBoardStyle style = get_style (self);

      g_clear_pointer (&self->painter, mm_board_painter_free);
      self->painter = mm_board_painter_new (&style);
      self->painter_variant = variant;
    }

  return self->painter;
}

/* Returns @cells with their neighbours, whose coastline depends on them. */
static GdkRectangle
add_neighbors (MmBoardView *self, MmCellRect cells)
{
  GdkRectangle wider = { cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2 };

  gdk_rectangle_intersect (&wider, &(GdkRectangle){ 0, 0, self->size.width, self->size.height },
                           &wider);
  return wider;
}

static MmCellRect
to_cell_rect (GdkRectangle cells)
{
  return (MmCellRect){ cells.x, cells.y, cells.width, cells.height };
}

static MmTimeline *
get_timeline (MmBoardView *self)
{
  return mm_grid_view_get_timeline (MM_GRID_VIEW (self));
}

/* Returns the time of the animations, in milliseconds. */
static double
get_time (MmBoardView *self)
{
  return (double) mm_timeline_get_time (get_timeline (self)) / 1000;
}

static gboolean
can_animate_cells (MmBoardView *self)
{
  double size = mm_grid_view_get_pitch (MM_GRID_VIEW (self)).odd;

  return size >= MM_MIN_DETAILED_CELL && size <= MM_MAX_CACHED_CELL && size == floor (size) &&
         !self->scene.hidden;
}

/* Keeps frames coming for the @duration of an animation, or ends it if animations are off. */
static void
animate (MmBoardView *self, int duration)
{
  if (duration > 0 && !mm_timeline_animate (get_timeline (self), duration))
    mm_board_animation_reset (self->animation);
}

static void
invalidate_all (MmBoardView *self)
{
  g_clear_handle_id (&self->odds_wait_source, g_source_remove);
  mm_grid_view_invalidate (MM_GRID_VIEW (self), NULL);
}

static void
invalidate (MmBoardView *self, MmCellRect cells)
{
  GdkRectangle wider = add_neighbors (self, cells);

  if (cells.width > 0 && self->odds_wait_source == 0)
    mm_grid_view_invalidate (MM_GRID_VIEW (self), &wider);
}

static void
invalidate_cell (MmBoardView *self, MmCell cell)
{
  if (cell.x >= 0)
    invalidate (self, (MmCellRect){ cell.x, cell.y, 1, 1 });
}

static void
invalidate_hint (MmBoardView *self, const MmHint *hint)
{
  if (hint == NULL)
    return;

  if (hint->mines->len > 0)
    invalidate (self, (MmCellRect){ 0, 0, self->size.width, self->size.height });
  else
    invalidate_cell (self, hint->cell);
}

static void
set_hint (MmBoardView *self, MmHint *hint)
{
  g_autoptr (MmHint) last = self->hint;

  self->scene.hint = self->hint = hint;
  invalidate_hint (self, last);
  invalidate_hint (self, hint);
}

static void
drop_odds (MmBoardView *self)
{
  self->scene.odds = NULL;
  g_clear_pointer (&self->odds, g_bytes_unref);
}

static void
end_peek (gpointer data)
{
  MmBoardView *self = data;

  self->peek_source = 0;
  self->scene.peeking = FALSE;
  invalidate_all (self);
}

static void
stop_waiting_for_odds (gpointer data)
{
  MmBoardView *self = data;

  self->odds_wait_source = 0;
  invalidate_all (self);
}

static void
on_cells_changed (MmBoardView *self, const MmCellRect *cells)
{
  GdkRectangle all = { cells->x, cells->y, cells->width, cells->height };
  GdkRectangle before = { self->moved.x, self->moved.y, self->moved.width, self->moved.height };

  if (before.width > 0)
    gdk_rectangle_union (&all, &before, &all);
  self->moved = (MmCellRect){ all.x, all.y, all.width, all.height };
}

static void
go_to_last_move (MmBoardView *self, const MmRecord *record)
{
  guint count = record->moves->len;

  while (count > 0 && mm_record_get_move (record, count - 1)->wasted)
    count--;
  if (count > 0)
    mm_board_view_go_to (self, mm_record_get_move (record, count - 1)->cell);
}

static void
apply_cell_size (MmBoardView *self)
{
  int size = g_settings_get_int (mm_settings_get (), "cell-size");

  if (self->is_first_steps)
    mm_grid_view_set_cell_range (MM_GRID_VIEW (self), MIN_FITTED_CELL, MAX_FIRST_STEPS_CELL);
  else
    mm_grid_view_set_cell_range (MM_GRID_VIEW (self), size > 0 ? size : MIN_FITTED_CELL,
                                 size > 0 ? size : MAX_FITTED_CELL);
}

static void
on_replaced (MmBoardView *self)
{
  MmGridView *grid = MM_GRID_VIEW (self);
  MmGame *game = mm_mines_session_get_shown_game (self->session);
  MmBoard *board = mm_mines_session_get_board (self->session);
  MmBoardSize size = mm_board_get_size (board);

  g_clear_handle_id (&self->peek_source, g_source_remove);
  g_clear_pointer (&self->hint, mm_hint_free);
  drop_odds (self);
  g_signal_group_set_target (self->board_signals, board);
  self->scene =
      (MmBoardScene){ .board = board,
                      .hidden = mm_mines_session_get_mode (self->session) == MM_MINES_MODE_PAUSED };
  self->moved = (MmCellRect){ 0 };
  self->start = mm_board_find_start (board);
  self->n_moves = G_MAXUINT;
  mm_board_animation_reset (self->animation);

  /* Another game of the same size keeps the zoom that the player chose. */
  if (size.width != self->size.width || size.height != self->size.height ||
      mm_first_steps_is_game (game) != self->is_first_steps)
    {
      self->is_first_steps = mm_first_steps_is_game (game);
      mm_grid_view_set_size (grid, size.width, size.height);
      apply_cell_size (self);
    }
  self->size = size;
  invalidate_all (self);

  if (self->start.x >= 0)
    mm_board_view_go_to (self, self->start);
  else if (game != NULL)
    go_to_last_move (self, mm_game_get_record (game));
}

/* Returns the cell from which the last move's animation spreads. */
static MmCell
find_move_origin (MmBoardView *self)
{
  const MmRecord *record = mm_mines_session_get_record (self->session);
  guint count = record != NULL ? record->moves->len : 0;

  if (count > 0 && mm_mines_session_get_replay (self->session) != NULL)
    count = mm_record_count_moves_until (record, mm_mines_session_get_elapsed (self->session));

  return count > 0 ? mm_record_get_move (record, mm_record_find_cause (record, count - 1))->cell
                   : (MmCell){ 0, 0 };
}

static void
on_moved (MmBoardView *self)
{
  set_hint (self, NULL);
  if (can_animate_cells (self))
    animate (self, mm_board_animation_add_move (self->animation, self->scene.board,
                                                find_move_origin (self), get_time (self)));
}

static gboolean
has_cells_to_reveal (MmBoardView *self, MmCell cell)
{
  for (int y = cell.y - 1; y <= cell.y + 1; y++)
    for (int x = cell.x - 1; x <= cell.x + 1; x++)
      if (mm_board_contains (self->scene.board, (MmCell){ x, y }) &&
          mm_tile_can_be_revealed (mm_board_get_tile (self->scene.board, (MmCell){ x, y })))
        return TRUE;

  return FALSE;
}

/* Shakes a number that was just chorded with the wrong count of flags around it. */
static void
shake_refused_chord (MmBoardView *self)
{
  MmGame *game = mm_mines_session_get_shown_game (self->session);
  guint count = game != NULL ? mm_game_get_record (game)->moves->len : 0;
  const MmMove *move =
      count > self->n_moves ? mm_record_get_move (mm_game_get_record (game), count - 1) : NULL;

  self->n_moves = count;
  if (move != NULL && move->wasted && move->kind == MM_MOVE_CHORD && can_animate_cells (self) &&
      mm_board_contains (self->scene.board, move->cell) &&
      mm_tile_is_number (mm_board_get_tile (self->scene.board, move->cell)) &&
      has_cells_to_reveal (self, move->cell))
    animate (self,
             mm_board_animation_add_shake (
                 self->animation, move->cell,
                 SHAKE_PIXELS * gtk_widget_get_scale_factor (GTK_WIDGET (self)), get_time (self)));
}

/* Runs after "moved", so that a wait for new odds has already begun. */
static void
after_moved (MmBoardView *self)
{
  MmCell start = mm_board_find_start (self->scene.board);

  invalidate (self, self->moved);
  self->moved = (MmCellRect){ 0 };

  if (!mm_cell_equal (start, self->start))
    {
      invalidate_cell (self, self->start);
      invalidate_cell (self, start);
      self->start = start;
    }
}

static void
on_changed (MmBoardView *self)
{
  gboolean hidden = mm_mines_session_get_mode (self->session) == MM_MINES_MODE_PAUSED;

  if (hidden != self->scene.hidden)
    {
      self->scene.hidden = hidden;
      set_hint (self, NULL);
      invalidate_all (self);
    }

  mm_board_view_update_pressed (self);
  shake_refused_chord (self);
  if (mm_mines_session_get_replay (self->session) != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_theme_changed (MmBoardView *self)
{
  g_autofree char *id = g_settings_get_string (mm_settings_get (), "tile-style");

  self->theme = mm_board_theme_find (id);
  g_clear_pointer (&self->painter, mm_board_painter_free);
  if (self->scene.board != NULL)
    invalidate_all (self);
}

/* Returns the cell under the pointer if a click would reveal it, or else MM_NO_CELL. */
static MmCell
find_hovered_cell (MmBoardView *self)
{
  MmCell cell;

  if (self->scene.board == NULL ||
      mm_mines_session_get_mode (self->session) != MM_MINES_MODE_PLAYING ||
      !mm_grid_view_pick_cell (MM_GRID_VIEW (self), self->pointer.x, self->pointer.y, &cell.x,
                               &cell.y) ||
      self->scene.pressed.width > 0 ||
      mm_board_get_tile (self->scene.board, cell) != MM_TILE_COVERED)
    return MM_NO_CELL;

  return cell;
}

static void
on_pointer_moved (MmBoardView *self, double x, double y)
{
  MmCell before = find_hovered_cell (self);

  graphene_point_init (&self->pointer, (float) x, (float) y);
  if (!mm_cell_equal (before, find_hovered_cell (self)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pointer_left (MmBoardView *self)
{
  on_pointer_moved (self, -1, -1);
}

static void
dim_numbers (MmBoardView *self,
             GdkRectangle cells,
             cairo_surface_t *surface,
             const GdkRectangle *pixels)
{
  double size = mm_grid_view_get_pitch (MM_GRID_VIEW (self)).odd;
  cairo_t *cr;

  if (size < MM_MIN_SYMBOL_CELL || self->scene.hidden || mm_board_is_finished (self->scene.board) ||
      !g_settings_get_boolean (mm_settings_get (), "mines-dim-numbers"))
    return;

  cr = cairo_create (surface);
  cairo_translate (cr, -pixels->x, -pixels->y);
  mm_mark_dim_numbers (cr, get_style (self).palette, self->scene.board, to_cell_rect (cells), size);
  cairo_destroy (cr);
}

/* Paints @cells on @surface, which covers @pixels; or, if @animated, only those that are moving. */
static void
paint_cells (MmBoardView *self,
             GdkRectangle cells,
             gboolean animated,
             cairo_surface_t *surface,
             const GdkRectangle *pixels)
{
  GdkRectangle wider = add_neighbors (self, to_cell_rect (cells));
  g_autofree guint8 *sprites = mm_board_scene_list (&self->scene, to_cell_rect (wider));
  g_autofree MmCellFrame *frames =
      animated
          ? mm_board_animation_list_frames (self->animation, to_cell_rect (wider), get_time (self))
          : NULL;
  MmSpriteBlock block = { wider, sprites, self->size.width, self->size.height };

  mm_board_painter_paint (get_painter (self), mm_grid_view_get_pitch (MM_GRID_VIEW (self)).odd,
                          &block, frames, surface, pixels);
  dim_numbers (self, cells, surface, pixels);
}

static void
snapshot_animation (MmBoardView *self, GtkSnapshot *snapshot)
{
  MmGridView *grid = MM_GRID_VIEW (self);
  GdkRectangle cells = mm_grid_view_get_visible_cells (grid);
  MmCellRect moving = mm_board_animation_advance (self->animation, get_time (self));
  GdkRectangle pixels;
  cairo_surface_t *image;
  cairo_t *cr;

  if (!can_animate_cells (self))
    {
      mm_board_animation_reset (self->animation);
      return;
    }

  mm_board_animation_watch (self->animation, self->scene.board, to_cell_rect (cells));
  if (!gdk_rectangle_intersect (
          &cells, &(GdkRectangle){ moving.x, moving.y, moving.width, moving.height }, &cells))
    return;

  pixels = mm_grid_view_cells_to_pixels (grid, &cells);
  cr = mm_grid_view_begin_overlay (grid, snapshot, &pixels);
  if (cr == NULL)
    return;

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  paint_cells (self, cells, TRUE, image, &pixels);
  cairo_set_source_surface (cr, image, pixels.x, pixels.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
mm_board_view_paint (MmGridView *grid,
                     cairo_t *cr,
                     const GdkRectangle *pixels,
                     const GdkRectangle *cells)
{
  paint_cells (MM_BOARD_VIEW (grid), *cells, FALSE, cairo_get_target (cr), pixels);
}

static void
mm_board_view_snapshot_overlay (MmGridView *grid, GtkSnapshot *snapshot)
{
  MmBoardView *self = MM_BOARD_VIEW (grid);
  MmReplay *replay = mm_mines_session_get_replay (self->session);
  MmCell hovered = find_hovered_cell (self);
  double x;
  double y;

  snapshot_animation (self, snapshot);
  if (hovered.x >= 0)
    mm_board_overlay_add_hover (grid, snapshot, hovered);
  if (self->hint != NULL)
    mm_board_overlay_add_hint (
        grid, snapshot, get_style (self).palette, self->size, self->hint,
        mm_timeline_get_progress (get_timeline (self), self->hint_time, HINT_MS));
  if (replay != NULL && g_settings_get_boolean (mm_settings_get (), "mines-show-trace"))
    mm_board_overlay_add_trace (grid, snapshot, get_style (self).palette,
                                mm_replay_get_record (replay),
                                mm_mines_session_get_elapsed (self->session));
  if (replay != NULL && mm_replay_get_pointer (replay, &x, &y))
    mm_board_overlay_add_pointer (grid, snapshot, x, y);
}

static char *
mm_board_view_describe_cell (MmGridView *grid, int x, int y)
{
  MmBoardView *self = MM_BOARD_VIEW (grid);

  if (self->scene.board == NULL || !mm_board_contains (self->scene.board, (MmCell){ x, y }))
    return g_strdup ("");

  return g_settings_get_boolean (mm_settings_get (), "speak-coordinates")
             ? mm_mines_describe_cell (&self->scene, (MmCell){ x, y })
             : mm_mines_describe_content (&self->scene, (MmCell){ x, y });
}

static void
mm_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (MM_BOARD_VIEW (widget)->scene.board != NULL)
    GTK_WIDGET_CLASS (mm_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
mm_board_view_dispose (GObject *object)
{
  MmBoardView *self = MM_BOARD_VIEW (object);

  g_clear_handle_id (&self->peek_source, g_source_remove);
  g_clear_handle_id (&self->odds_wait_source, g_source_remove);
  self->scene = (MmBoardScene){ 0 };
  drop_odds (self);
  g_clear_pointer (&self->hint, mm_hint_free);
  g_clear_pointer (&self->painter, mm_board_painter_free);
  g_clear_pointer (&self->animation, mm_board_animation_free);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mm_board_view_parent_class)->dispose (object);
}

static void
mm_board_view_class_init (MmBoardViewClass *klass)
{
  MmGridViewClass *grid_class = MM_GRID_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_board_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = mm_board_view_snapshot;
  grid_class->paint = mm_board_view_paint;
  grid_class->snapshot_overlay = mm_board_view_snapshot_overlay;
  grid_class->describe_cell = mm_board_view_describe_cell;

  cursor_placed_signal = g_signal_new ("cursor-placed", MM_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  peeked_signal = g_signal_new ("peeked", MM_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
mm_board_view_init (MmBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->animation = mm_board_animation_new ();
  graphene_point_init (&self->pointer, -1, -1);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  self->board_signals = g_signal_group_new (MM_TYPE_BOARD);
  g_signal_group_connect_swapped (self->board_signals, "cells-changed",
                                  G_CALLBACK (on_cells_changed), self);

  g_signal_connect_object (mm_settings_get (), "changed::tile-style", G_CALLBACK (on_theme_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_tile_pictures_get_default (), "changed",
                           G_CALLBACK (on_theme_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_settings_get (), "changed::cell-size", G_CALLBACK (apply_cell_size),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_settings_get (), "changed::mines-dim-numbers",
                           G_CALLBACK (on_theme_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_settings_get (), "changed::mines-show-trace",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  on_theme_changed (self);
}

void
mm_board_view_set_session (MmBoardView *self, MmMinesSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (after_moved), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

const MmBoardScene *
mm_board_view_get_scene (MmBoardView *self)
{
  return &self->scene;
}

void
mm_board_view_go_to (MmBoardView *self, MmCell cell)
{
  mm_grid_view_set_cursor (MM_GRID_VIEW (self), cell.x, cell.y);
  mm_grid_view_scroll_to (MM_GRID_VIEW (self), cell.x, cell.y);
  g_signal_emit (self, cursor_placed_signal, 0);
}

void
mm_board_view_take_hint (MmBoardView *self, MmHint *hint)
{
  set_hint (self, hint);
  mm_timeline_animate (get_timeline (self), HINT_MS);
  self->hint_time = mm_timeline_get_time (get_timeline (self));
  mm_board_view_go_to (self, hint->cell);
}

void
mm_board_view_set_odds (MmBoardView *self, GBytes *odds)
{
  if (odds == NULL && self->odds == NULL && self->odds_wait_source == 0)
    return;

  drop_odds (self);
  if (odds != NULL)
    {
      self->odds = g_bytes_ref (odds);
      self->scene.odds = g_bytes_get_data (odds, NULL);
    }
  invalidate_all (self);
}

void
mm_board_view_expect_odds (MmBoardView *self)
{
  if (self->odds == NULL)
    return;

  drop_odds (self);
  self->odds_wait_source = g_timeout_add_once (ODDS_WAIT_MS, stop_waiting_for_odds, self);
}

void
mm_board_view_peek (MmBoardView *self)
{
  g_clear_handle_id (&self->peek_source, g_source_remove);
  self->peek_source = g_timeout_add_once (PEEK_MS, end_peek, self);
  self->scene.peeking = TRUE;
  invalidate_all (self);
  g_signal_emit (self, peeked_signal, 0);
}

void
mm_board_view_update_pressed (MmBoardView *self)
{
  MmGame *game = mm_mines_session_get_shown_game (self->session);
  MmReplay *replay = mm_mines_session_get_replay (self->session);
  MmCellRect last = self->scene.pressed;
  MmCellRect pressed = { 0 };

  if (game != NULL)
    pressed = mm_game_get_pressed (game);
  else if (replay != NULL)
    pressed = mm_replay_get_pressed (replay);

  if (memcmp (&pressed, &last, sizeof last) == 0)
    return;

  self->scene.pressed = pressed;
  invalidate (self, last);
  invalidate (self, pressed);
}

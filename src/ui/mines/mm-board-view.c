/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-view.h"

#include "mm-board-marks.h"
#include "mm-board-painter.h"
#include "mm-board-scene.h"
#include "mm-mines-accessible-text.h"
#include "mm-settings.h"

#define PEEK_MS 1500
#define ODDS_WAIT_MS 60
#define FRAME_WIDTH 6

/* A board with a longer side is not shown whole, but scrolls at a size that can be played. */
#define MAX_WHOLE_SIDE 64
#define SCROLLING_CELL 22

struct _MmBoardView
{
  MmGridView parent_instance;

  MmMinesSession *session;
  GSignalGroup *board_signals;
  MmBoardPainter *painter;
  MmTileStyle style;

  MmBoardScene scene;
  MmBoardSize size;
  MmCell start;
  MmHint *hint;
  GBytes *odds;

  MmCellRect moved; /* what the move that is being made has changed */
  guint peek_source;
  guint odds_wait_source;
};

G_DEFINE_FINAL_TYPE (MmBoardView, mm_board_view, MM_TYPE_GRID_VIEW)

static const MmBoardPalette *
get_palette (MmBoardView *self)
{
  return mm_board_palette_get (mm_grid_view_get_theme (MM_GRID_VIEW (self)), self->style);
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
  if (cells.width > 0 && self->odds_wait_source == 0)
    mm_grid_view_invalidate (MM_GRID_VIEW (self),
                             &(GdkRectangle){ cells.x, cells.y, cells.width, cells.height });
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

  /* Another game of the same size keeps the zoom that the player chose. */
  if (size.width != self->size.width || size.height != self->size.height)
    {
      mm_grid_view_set_size (grid, size.width, size.height);
      mm_grid_view_zoom_to_fit (
          grid, MAX (size.width, size.height) > MAX_WHOLE_SIDE ? SCROLLING_CELL : 0);
    }
  self->size = size;
  invalidate_all (self);

  if (self->start.x >= 0)
    mm_board_view_go_to (self, self->start);
  else if (game != NULL)
    go_to_last_move (self, mm_game_get_record (game));
}

static void
on_moved (MmBoardView *self)
{
  set_hint (self, NULL);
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
  if (mm_mines_session_get_replay (self->session) != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_style_changed (MmBoardView *self)
{
  g_autofree char *name = g_settings_get_string (mm_settings_get (), "tile-style");

  self->style = g_str_equal (name, "classic") ? MM_TILE_STYLE_CLASSIC : MM_TILE_STYLE_MODERN;
  if (self->scene.board != NULL)
    invalidate_all (self);
}

static GdkRectangle
get_cell_pixels (MmBoardView *self, MmCell cell)
{
  return mm_grid_view_cells_to_pixels (MM_GRID_VIEW (self),
                                       &(GdkRectangle){ cell.x, cell.y, 1, 1 });
}

static void
snapshot_hint (MmBoardView *self, GtkSnapshot *snapshot)
{
  MmGridView *grid = MM_GRID_VIEW (self);
  GdkRectangle cell = get_cell_pixels (self, self->hint->cell);
  GdkRectangle ring = mm_mark_measure_ring (&cell);
  cairo_t *cr;

  for (guint i = 0; i < self->hint->numbers->len; i++)
    {
      GdkRectangle number = get_cell_pixels (self, g_array_index (self->hint->numbers, MmCell, i));

      cr = number.width > 2 ? mm_grid_view_begin_overlay (grid, snapshot, &number) : NULL;
      if (cr != NULL)
        mm_mark_draw_proof (cr, get_palette (self), &number);
      g_clear_pointer (&cr, cairo_destroy);
    }

  cr = mm_grid_view_begin_overlay (grid, snapshot, &ring);
  if (cr != NULL)
    mm_mark_draw_ring (cr, get_palette (self), &cell, self->hint->kind);
  g_clear_pointer (&cr, cairo_destroy);
}

static void
snapshot_pointer (MmBoardView *self, GtkSnapshot *snapshot, double x, double y)
{
  MmGridView *grid = MM_GRID_VIEW (self);
  double size = mm_grid_view_get_pitch (grid).odd;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  GdkRectangle pixels = mm_mark_measure_pointer (x * size, y * size, scale);
  cairo_t *cr = mm_grid_view_begin_overlay (grid, snapshot, &pixels);

  if (cr != NULL)
    mm_mark_draw_pointer (cr, x * size, y * size, scale);
  g_clear_pointer (&cr, cairo_destroy);
}

/* Draws a margin round the cells. A border is cheaper than a fill under the whole board. */
static void
snapshot_frame (MmBoardView *self, GtkSnapshot *snapshot)
{
  MmGridView *grid = MM_GRID_VIEW (self);
  const MmBoardPalette *palette = get_palette (self);
  float scale = (float) gtk_widget_get_scale_factor (GTK_WIDGET (self));
  graphene_point_t origin = mm_grid_view_get_origin (grid);
  GdkRectangle pixels = mm_grid_view_cells_to_pixels (
      grid, &(GdkRectangle){ 0, 0, self->size.width, self->size.height });
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (origin.x, origin.y, (float) pixels.width / scale,
                                               (float) pixels.height / scale);
  GdkRGBA ground = { (float) (palette->ground >> 16) / 255,
                     (float) ((palette->ground >> 8) & 0xff) / 255,
                     (float) (palette->ground & 0xff) / 255, 1 };
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, -FRAME_WIDTH, -FRAME_WIDTH);
  gsk_rounded_rect_init_from_rect (&outline, &bounds,
                                   palette->style == MM_TILE_STYLE_MODERN ? 2 * FRAME_WIDTH : 2);
  gtk_snapshot_append_border (
      snapshot, &outline,
      (float[]){ 2 * FRAME_WIDTH, 2 * FRAME_WIDTH, 2 * FRAME_WIDTH, 2 * FRAME_WIDTH },
      (GdkRGBA[]){ ground, ground, ground, ground });
}

static void
mm_board_view_paint (MmGridView *grid,
                     cairo_t *cr,
                     const GdkRectangle *pixels,
                     const GdkRectangle *cells)
{
  MmBoardView *self = MM_BOARD_VIEW (grid);
  g_autofree guint8 *sprites = mm_board_scene_list (
      &self->scene, (MmCellRect){ cells->x, cells->y, cells->width, cells->height });

  mm_board_painter_paint (self->painter, get_palette (self), mm_grid_view_get_pitch (grid).odd,
                          &(MmSpriteBlock){ *cells, sprites }, cairo_get_target (cr), pixels);
}

static void
mm_board_view_snapshot_overlay (MmGridView *grid, GtkSnapshot *snapshot)
{
  MmBoardView *self = MM_BOARD_VIEW (grid);
  MmReplay *replay = mm_mines_session_get_replay (self->session);
  double x;
  double y;

  if (self->hint != NULL)
    snapshot_hint (self, snapshot);
  if (replay != NULL && mm_replay_get_pointer (replay, &x, &y))
    snapshot_pointer (self, snapshot, x, y);
}

static char *
mm_board_view_describe_cell (MmGridView *grid, int x, int y)
{
  MmBoardView *self = MM_BOARD_VIEW (grid);

  if (self->scene.board == NULL || !mm_board_contains (self->scene.board, (MmCell){ x, y }))
    return g_strdup ("");

  return mm_mines_accessible_text (&self->scene, (MmCell){ x, y });
}

static void
mm_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmBoardView *self = MM_BOARD_VIEW (widget);

  if (self->scene.board == NULL)
    return;

  snapshot_frame (self, snapshot);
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
}

static void
mm_board_view_init (MmBoardView *self)
{
  self->painter = mm_board_painter_new ();
  self->board_signals = g_signal_group_new (MM_TYPE_BOARD);
  g_signal_group_connect_swapped (self->board_signals, "cells-changed",
                                  G_CALLBACK (on_cells_changed), self);

  g_signal_connect_object (mm_settings_get (), "changed::tile-style", G_CALLBACK (on_style_changed),
                           self, G_CONNECT_SWAPPED);
  on_style_changed (self);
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

void
mm_board_view_go_to (MmBoardView *self, MmCell cell)
{
  mm_grid_view_set_cursor (MM_GRID_VIEW (self), cell.x, cell.y);
  mm_grid_view_scroll_to (MM_GRID_VIEW (self), cell.x, cell.y);
}

void
mm_board_view_take_hint (MmBoardView *self, MmHint *hint)
{
  set_hint (self, hint);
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

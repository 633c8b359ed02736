/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-view.h"

#include <glib/gi18n.h>

#include "mm-ball-animation.h"
#include "mm-maze-accessible-text.h"
#include "mm-maze-painter.h"
#include "mm-maze-rulers.h"
#include "mm-settings.h"
#include "mm-sound.h"
#include "mm-topology.h"
#include "mm-visit-order.h"

#define MIN_SYMBOL 11 /* logical pixels */

/* How far the ball's halo overhangs a thin outer wall, as a fraction of a room. Blocks need only
 * the minimum, for the floor's edge. */
#define THIN_BLEED 0.55
#define BLOCK_BLEED 0.01

#define SQUASH 0.12 /* as a fraction of the ball */
#define SQUASH_MS 90
#define GOLD_MS 600

struct _MmMazeView
{
  MmGridView parent_instance;

  MmMazeSession *session;
  GSignalGroup *maze_signals;

  /* What the cached chunks were painted with. */
  int rows;
  int columns;
  gboolean thin;
  gboolean fog;
  gboolean trail;
  gboolean values;
  gboolean finished;

  MmBallAnimation *ball;
  gboolean ball_moving;
  gint64 squash_start;
  MmDirection squash_direction;

  /* These are set only while the thread is turning gold. */
  MmMazePath *thread;
  MmMazeLine *gold;
  gint64 gold_start;

  MmMazeCell
      cursor_room; /* in a tiling, where the grid view's cursor is only a place on the canvas */
  const MmMazeBuild *build;
  gboolean build_complete;
  const MmMazeSearch *search;
  guint8 *visit_order;
  MmMazeLine *search_path;
  MmMazeLine *solution;
  MmMazePath *hint;
  gboolean has_fault;
  MmMazeCell fault;
};

static guint bumped_signal;

G_DEFINE_FINAL_TYPE (MmMazeView, mm_maze_view, MM_TYPE_GRID_VIEW)

static gboolean
is_editing (MmMazeView *self)
{
  return mm_maze_session_get_editor (self->session) != NULL;
}

static gboolean
is_searching (MmMazeView *self)
{
  return self->search != NULL &&
         mm_maze_search_get_step (self->search) < mm_maze_search_get_length (self->search);
}

/* The cells that a file marks as visited are hidden by a search and by the distance map. */
static const guint8 *
get_marks (MmMazeView *self)
{
  if (self->build != NULL)
    return self->build->step < self->build->doors->len ? self->build->marks : NULL;
  if (self->search != NULL)
    return mm_maze_search_get_marks (self->search);

  return mm_maze_session_get_distances (self->session) == NULL
             ? mm_maze_session_get_visited (self->session)
             : NULL;
}

static MmMazeScene
get_scene (MmMazeView *self)
{
  MmGridView *view = MM_GRID_VIEW (self);
  gboolean walking = !is_editing (self) && self->build == NULL;

  return (MmMazeScene){
    .grid = self->build != NULL ? self->build->grid : mm_maze_session_get_grid (self->session),
    .palette = mm_maze_palette_get (mm_grid_view_get_theme (view)),
    .pitch = mm_grid_view_get_pitch (view),
    .min_symbol = MIN_SYMBOL * gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .solution = self->solution,
    .path = self->search_path,
    .marks = get_marks (self),
    .visit_order = self->visit_order,
    .distances = self->build != NULL ? NULL : mm_maze_session_get_distances (self->session),
    .walk = mm_maze_walk_get_marks (mm_maze_session_get_walk (self->session)),
    .trail = walking && self->trail,
    .fog = walking && self->fog && self->search == NULL,
    .finished = self->finished && self->gold == NULL,
    .gold = self->gold,
    .values = self->values,
  };
}

static void
invalidate_all (MmMazeView *self)
{
  mm_grid_view_invalidate (MM_GRID_VIEW (self), NULL);
}

/* Repaints @area and its neighbours, since corners, lines and markers reach beyond their block. */
static void
invalidate (MmMazeView *self, MmArea changed)
{
  MmMazeScene scene = get_scene (self);
  MmArea area = mm_maze_area_to_canvas (scene.grid, changed);
  double period = MAX ((scene.pitch.even + scene.pitch.odd) / 2, 0.01);
  int reach = (int) ceil (mm_maze_scene_get_symbol_size (&scene) / 2 / period) + self->thin;
  GdkRectangle cells = { area.column - reach, area.row - reach, area.columns + 2 * reach,
                         area.rows + 2 * reach };

  if (area.rows > 0)
    mm_grid_view_invalidate (MM_GRID_VIEW (self), &cells);
}

static void
set_line (MmMazeView *self, MmMazeLine **line, const MmMazePath *path)
{
  if (*line == NULL && path == NULL)
    return;

  if (*line == NULL)
    *line = mm_maze_line_new (mm_maze_session_get_grid (self->session));
  invalidate (self, mm_maze_line_set (*line, path, G_MAXUINT));
  if (path == NULL)
    g_clear_pointer (line, mm_maze_line_free);
}

static void
drop_gold (MmMazeView *self)
{
  g_clear_pointer (&self->thread, mm_maze_path_unref);
  g_clear_pointer (&self->gold, mm_maze_line_free);
}

static void
drop_layers (MmMazeView *self)
{
  self->search = NULL;
  self->build = NULL;
  self->has_fault = FALSE;
  drop_gold (self);
  g_clear_pointer (&self->visit_order, g_free);
  g_clear_pointer (&self->search_path, mm_maze_line_free);
  g_clear_pointer (&self->solution, mm_maze_line_free);
  g_clear_pointer (&self->hint, mm_maze_path_unref);
}

/* Applies the size of the grid and the options, and repaints if any has changed. */
static void
update_look (MmMazeView *self)
{
  MmGridView *view = MM_GRID_VIEW (self);
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  MmArea canvas = mm_maze_get_canvas (grid);
  gboolean values =
      grid->tiling == NULL && g_settings_get_boolean (mm_settings_get (), "maze-show-values");
  gboolean thin = !is_editing (self) && mm_maze_walk_get_by_rooms (walk);
  gboolean fog = mm_maze_walk_get_fog (walk) && !mm_maze_walk_is_finished (walk);

  if (thin != self->thin || fog != self->fog)
    {
      self->thin = thin;
      self->fog = fog;
      mm_grid_view_set_even_ratio (view, thin ? MM_MAZE_THIN_RATIO : 1);
      mm_grid_view_set_bleed (view, thin ? THIN_BLEED : BLOCK_BLEED);
      invalidate_all (self);
    }

  if (canvas.rows != self->rows || canvas.columns != self->columns || values != self->values)
    {
      self->values = values;
      mm_grid_view_set_gutter (view, values ? mm_maze_rulers_measure (view, grid) : 0);
    }

  if (canvas.rows != self->rows || canvas.columns != self->columns)
    {
      self->rows = canvas.rows;
      self->columns = canvas.columns;
      mm_grid_view_set_size (view, canvas.columns, canvas.rows);
    }
}

static void
on_settings_changed (MmMazeView *self)
{
  self->trail = g_settings_get_boolean (mm_settings_get (), "maze-trail");
  update_look (self);
  invalidate_all (self);
}

/* Returns the row (y) and the column (x) of the canvas at the centre of @cell. */
static MmPoint
locate_cell (MmMazeView *self, MmMazeCell cell)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);

  return mm_maze_to_canvas (grid, mm_topology_get_centre (grid, cell));
}

static void
locate_ball (MmMazeView *self, double *row, double *column)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);
  MmMazeCell from, to;
  double progress = mm_ball_animation_get_move (self->ball, &from, &to);
  MmPoint at = mm_maze_to_canvas (grid, mm_topology_travel (grid, from, to, progress));

  *row = at.y;
  *column = at.x;
}

static void
place_cursor (MmMazeView *self, MmMazeCell cell)
{
  MmPoint at = locate_cell (self, cell);
  GdkRectangle place = { (int) lround (at.x), (int) lround (at.y), 1, 1 };

  self->cursor_room = cell;
  mm_grid_view_set_cursor (MM_GRID_VIEW (self), place.x, place.y);

  /* Two rooms can share a cell of the canvas, whose name must then be made again. */
  if (mm_maze_session_get_grid (self->session)->tiling != NULL)
    mm_grid_view_invalidate (MM_GRID_VIEW (self), &place);
}

static void
follow_ball (MmMazeView *self)
{
  double row, column;

  locate_ball (self, &row, &column);
  mm_grid_view_scroll_to (MM_GRID_VIEW (self), column, row);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns the first @moves moves of @route without those that went back the same way. */
static MmMazePath *
trace_thread (const MmMazeGrid *grid, const MmMazePath *route, guint moves)
{
  MmMazePath *thread = mm_maze_path_new_in (grid, mm_maze_path_get_cell (route, 0));

  for (guint i = 0; i < moves; i++)
    {
      MmPort direction = mm_maze_path_get_direction (route, i);
      guint length = mm_maze_path_get_moves (thread);

      if (length > 0 &&
          mm_maze_path_get_direction (thread, length - 1) == mm_topology_reverse (grid, direction))
        mm_maze_path_truncate (thread, length - 1);
      else
        mm_maze_path_append (thread, direction);
    }

  return thread;
}

/* Starts turning the thread gold when the ball reaches an exit, and undoes that when it leaves. */
static void
update_finished (MmMazeView *self, MmMaze *maze)
{
  MmTimeline *timeline = mm_grid_view_get_timeline (MM_GRID_VIEW (self));
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);

  if (mm_maze_walk_is_finished (walk) == self->finished)
    return;

  self->finished = !self->finished;
  drop_gold (self);
  if (self->finished && self->trail && mm_timeline_animate (timeline, GOLD_MS))
    {
      self->thread = trace_thread (mm_maze_get_grid (maze), mm_maze_walk_get_route (walk),
                                   mm_maze_get_moves (maze));
      self->gold = mm_maze_line_new (mm_maze_session_get_grid (self->session));
      self->gold_start = mm_timeline_get_time (timeline);
    }
  else
    invalidate_all (self);
}

static void
advance_gold (MmMazeView *self, const MmTimeline *timeline)
{
  double progress = mm_timeline_get_progress (timeline, self->gold_start, GOLD_MS);
  double eased = 1 - pow (1 - progress, 3);

  invalidate (self, mm_maze_line_set (self->gold, self->thread,
                                      (guint) (eased * mm_maze_path_get_moves (self->thread))));
  if (progress == 1)
    {
      drop_gold (self);
      invalidate_all (self);
    }
}

static void
mm_maze_view_advance (MmGridView *view)
{
  MmMazeView *self = MM_MAZE_VIEW (view);
  const MmTimeline *timeline = mm_grid_view_get_timeline (view);

  if (self->ball_moving)
    {
      self->ball_moving = mm_ball_animation_advance (self->ball, mm_timeline_get_time (timeline));
      follow_ball (self);
    }
  if (self->gold != NULL)
    advance_gold (self, timeline);
}

/* Keeps the part of the hint that lies ahead of the ball, if the ball is on it. */
static void
trim_hint (MmMazeView *self, MmMazeCell ball)
{
  g_autoptr (MmMazePath) hint = g_steal_pointer (&self->hint);

  for (guint move = 0; hint != NULL && move < mm_maze_path_get_moves (hint); move++)
    {
      if (self->hint == NULL && mm_maze_cell_equal (mm_maze_path_get_cell (hint, move), ball))
        self->hint = mm_maze_path_new_in (mm_maze_session_get_grid (self->session), ball);
      if (self->hint != NULL)
        mm_maze_path_append (self->hint, mm_maze_path_get_direction (hint, move));
    }
}

/* A step is spoken, unless it is one of the many that a demonstration makes by itself. */
static void
step_cursor (MmMazeView *self, MmMazeCell cell)
{
  MmGridView *view = MM_GRID_VIEW (self);
  const MmMazeDemo *demo = mm_maze_session_get_demo (self->session);
  MmMazeCell before = mm_maze_view_get_cursor (self);

  place_cursor (self, cell);
  if (!mm_maze_cell_equal (cell, before) &&
      (demo == NULL || !mm_playback_get_playing (demo->playback)))
    mm_grid_view_speak_cursor (view);
}

static void
on_ball_moved (MmMazeView *self, MmMaze *maze)
{
  MmTimeline *timeline = mm_grid_view_get_timeline (MM_GRID_VIEW (self));
  const MmMazePath *route = mm_maze_walk_get_route (mm_maze_session_get_walk (self->session));
  MmMazeCell ball = mm_maze_get_ball (maze);
  int duration_ms;

  if (is_editing (self))
    return;

  trim_hint (self, ball);
  update_finished (self, maze);
  step_cursor (self, ball);

  /* The extra millisecond keeps rounding from leaving the ball short of its cell. */
  duration_ms = mm_ball_animation_move_to (self->ball, route, mm_maze_get_moves (maze),
                                           mm_timeline_get_time (timeline));
  self->ball_moving = mm_timeline_animate (timeline, duration_ms + 1);
  if (!self->ball_moving)
    {
      mm_ball_animation_jump (self->ball, ball, mm_maze_get_moves (maze));
      follow_ball (self);
    }
}

static void
on_cells_changed (MmMazeView *self, const MmArea *area)
{
  update_look (self);
  invalidate (self, *area);
}

static void
on_replaced (MmMazeView *self)
{
  MmGridView *view = MM_GRID_VIEW (self);
  MmMaze *maze = mm_maze_session_get_maze (self->session);
  MmMazeCell ball = mm_maze_get_ball (maze);

  drop_layers (self);
  self->finished = mm_maze_walk_is_finished (mm_maze_session_get_walk (self->session));
  self->ball_moving = FALSE;
  g_signal_group_set_target (self->maze_signals, maze);
  mm_ball_animation_jump (self->ball, ball, mm_maze_get_moves (maze));

  update_look (self);
  invalidate_all (self);
  mm_grid_view_set_cursor_visible (view, FALSE);
  place_cursor (self, ball);
  if (!is_editing (self) && mm_maze_get_start (maze, NULL))
    follow_ball (self);
}

static void
on_loaded (MmMazeView *self)
{
  mm_grid_view_zoom_to_fit (MM_GRID_VIEW (self), 0);
}

static void
mm_maze_view_paint (MmGridView *view,
                    cairo_t *cr,
                    const GdkRectangle *pixels,
                    const GdkRectangle *cells)
{
  MmMazeScene scene = get_scene (MM_MAZE_VIEW (view));

  mm_maze_paint (cr, &scene, pixels);
}

/* Returns a context for markers up to @blocks away from a position, or NULL if none would show. */
static cairo_t *
begin_markers (MmMazeView *self, GtkSnapshot *snapshot, double row, double column, guint blocks)
{
  MmMazeScene scene = get_scene (self);
  int reach =
      (int) ceil (mm_maze_scene_get_symbol_size (&scene) / 2 + blocks * scene.pitch.odd) + 1;
  GdkRectangle pixels = { (int) mm_maze_scene_get_centre (&scene, column) - reach,
                          (int) mm_maze_scene_get_centre (&scene, row) - reach, 2 * reach + 1,
                          2 * reach + 1 };

  return mm_grid_view_begin_overlay (MM_GRID_VIEW (self), snapshot, &pixels);
}

static void
snapshot_on_cell (MmMazeView *self,
                  GtkSnapshot *snapshot,
                  MmMazeCell cell,
                  void (*paint) (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell))
{
  MmMazeScene scene = get_scene (self);
  MmPoint at = locate_cell (self, cell);
  cairo_t *cr = begin_markers (self, snapshot, at.y, at.x, 0);

  if (cr != NULL)
    {
      paint (cr, &scene, cell);
      cairo_destroy (cr);
    }
}

/* Flattens what is drawn next against the wall that the ball has just hit, if it has. */
static void
squash_ball (MmMazeView *self, cairo_t *cr, const MmMazeScene *scene, double row, double column)
{
  const MmTimeline *timeline = mm_grid_view_get_timeline (MM_GRID_VIEW (self));
  double amount =
      SQUASH * sin (G_PI * mm_timeline_get_progress (timeline, self->squash_start, SQUASH_MS));
  MmMazeCell step = mm_maze_cell_step ((MmMazeCell){ 0 }, self->squash_direction);
  double x = mm_maze_scene_get_centre (scene, column) + step.column * scene->pitch.odd / 2;
  double y = mm_maze_scene_get_centre (scene, row) + step.row * scene->pitch.odd / 2;

  cairo_translate (cr, x, y);
  cairo_scale (cr, step.column != 0 ? 1 - amount : 1, step.row != 0 ? 1 - amount : 1);
  cairo_translate (cr, -x, -y);
}

static void
snapshot_ball (MmMazeView *self, GtkSnapshot *snapshot, const MmMazeScene *scene)
{
  guint reach = self->hint != NULL ? 2 * mm_maze_path_get_moves (self->hint) + 1 : 0;
  double row, column;
  cairo_t *cr;

  locate_ball (self, &row, &column);
  cr = begin_markers (self, snapshot, row, column, reach);
  if (cr == NULL)
    return;

  if (self->hint != NULL)
    mm_maze_paint_hint (cr, scene, self->hint);
  squash_ball (self, cr, scene, row, column);
  mm_maze_paint_ball (cr, scene, row, column);
  cairo_destroy (cr);
}

static void
mm_maze_view_snapshot_overlay (MmGridView *view, GtkSnapshot *snapshot)
{
  MmMazeView *self = MM_MAZE_VIEW (view);
  MmMazeScene scene = get_scene (self);

  if (!is_editing (self) && mm_maze_get_start (mm_maze_session_get_maze (self->session), NULL))
    snapshot_ball (self, snapshot, &scene);
  if (is_searching (self))
    snapshot_on_cell (self, snapshot, mm_maze_search_get_cell (self->search),
                      mm_maze_paint_search_cell);
  if (self->build != NULL && self->build->step > 0 && get_marks (self) != NULL)
    snapshot_on_cell (self, snapshot, self->build->latest, mm_maze_paint_search_cell);
  if (self->has_fault)
    snapshot_on_cell (self, snapshot, self->fault, mm_maze_paint_cross);
  if (self->values)
    mm_maze_rulers_snapshot (view, snapshot, &scene);
}

static char *
mm_maze_view_describe_cell (MmGridView *view, int x, int y)
{
  MmMazeView *self = MM_MAZE_VIEW (view);

  MmMazeCell cell = { y, x };

  if (self->session == NULL)
    return g_strdup ("");
  if (mm_maze_session_get_grid (self->session)->tiling != NULL)
    cell = mm_maze_view_get_cursor (self);

  return g_settings_get_boolean (mm_settings_get (), "speak-coordinates")
             ? mm_maze_describe_cell (self->session, cell)
             : mm_maze_describe_content (self->session, cell);
}

static void
mm_maze_view_finalize (GObject *object)
{
  MmMazeView *self = MM_MAZE_VIEW (object);

  drop_layers (self);
  g_clear_object (&self->maze_signals);
  g_clear_object (&self->session);
  mm_ball_animation_free (self->ball);

  G_OBJECT_CLASS (mm_maze_view_parent_class)->finalize (object);
}

static void
mm_maze_view_class_init (MmMazeViewClass *klass)
{
  MmGridViewClass *view_class = MM_GRID_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_maze_view_finalize;
  view_class->paint = mm_maze_view_paint;
  view_class->snapshot_overlay = mm_maze_view_snapshot_overlay;
  view_class->advance = mm_maze_view_advance;
  view_class->describe_cell = mm_maze_view_describe_cell;

  bumped_signal = g_signal_new ("bumped", MM_TYPE_MAZE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
mm_maze_view_init (MmMazeView *self)
{
  self->ball = mm_ball_animation_new ();
  self->maze_signals = g_signal_group_new (MM_TYPE_MAZE);
  g_signal_group_connect_swapped (self->maze_signals, "cells-changed",
                                  G_CALLBACK (on_cells_changed), self);
  g_signal_group_connect_swapped (self->maze_signals, "ball-moved", G_CALLBACK (on_ball_moved),
                                  self);

  mm_grid_view_set_bleed (MM_GRID_VIEW (self), BLOCK_BLEED);
  mm_grid_view_set_pan_button (MM_GRID_VIEW (self), GDK_BUTTON_MIDDLE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Maze"),
                                  -1);
}

static void
watch (MmMazeView *self, gpointer source, const char *signal, void (*handler) (MmMazeView *self))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

MmMazeView *
mm_maze_view_new (MmMazeSession *session)
{
  MmMazeView *self = g_object_new (MM_TYPE_MAZE_VIEW, NULL);

  self->session = g_object_ref (session);
  watch (self, session, "replaced", on_replaced);
  watch (self, session, "loaded", on_loaded);
  watch (self, session, "changed", update_look);
  watch (self, session, "marked", invalidate_all);
  watch (self, mm_settings_get (), "changed::maze-trail", on_settings_changed);
  watch (self, mm_settings_get (), "changed::maze-show-values", on_settings_changed);
  on_settings_changed (self);

  return self;
}

void
mm_maze_view_set_solution (MmMazeView *self, const MmMazePath *path)
{
  set_line (self, &self->solution, path);
}

void
mm_maze_view_set_search (MmMazeView *self, const MmMazeSearch *search, MmArea changed)
{
  MmMazeCell cell = mm_maze_get_ball (mm_maze_session_get_maze (self->session));

  if (search == NULL && self->search == NULL)
    return;

  if (search != self->search)
    {
      g_clear_pointer (&self->visit_order, g_free);
      if (search != NULL)
        self->visit_order = mm_visit_order_new (search, mm_maze_session_get_grid (self->session));
      invalidate_all (self);
    }
  self->search = search;
  invalidate (self, changed);
  set_line (self, &self->search_path,
            is_searching (self) ? mm_maze_search_get_path (search) : NULL);

  if (is_searching (self))
    {
      cell = mm_maze_search_get_cell (search);
      mm_grid_view_scroll_to (MM_GRID_VIEW (self), locate_cell (self, cell).x,
                              locate_cell (self, cell).y);
    }
  step_cursor (self, cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mm_maze_view_set_build (MmMazeView *self, const MmMazeBuild *build, MmArea changed)
{
  /* The tint of the rooms that have been dug is removed when the maze is complete. */
  gboolean is_complete = build != NULL && build->step == build->doors->len;
  gboolean looks_new = build != self->build || is_complete != self->build_complete;

  self->build = build;
  self->build_complete = is_complete;
  if (looks_new)
    invalidate_all (self);
  else
    invalidate (self, changed);
}

MmMazeCell
mm_maze_view_get_cursor (MmMazeView *self)
{
  MmMaze *maze = mm_maze_session_get_maze (self->session);
  const MmMazeGrid *grid = mm_maze_get_grid (maze);
  MmMazeCell cell;

  if (grid->tiling != NULL)
    return mm_maze_grid_is_open (grid, self->cursor_room) ? self->cursor_room
                                                          : mm_maze_get_ball (maze);

  mm_grid_view_get_cursor (MM_GRID_VIEW (self), &cell.column, &cell.row);
  return cell;
}

void
mm_maze_view_set_hint (MmMazeView *self, MmMazePath *path)
{
  g_clear_pointer (&self->hint, mm_maze_path_unref);
  self->hint = mm_maze_path_ref (path);
  follow_ball (self);
}

void
mm_maze_view_set_fault (MmMazeView *self, const MmMazeCell *cell)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);

  self->has_fault = cell != NULL && (grid->tiling == NULL || mm_maze_grid_is_open (grid, *cell));
  if (cell != NULL)
    self->fault =
        (MmMazeCell){ CLAMP (cell->row, -1, grid->rows), CLAMP (cell->column, -1, grid->columns) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mm_maze_view_bump_ball (MmMazeView *self, MmDirection direction)
{
  MmTimeline *timeline = mm_grid_view_get_timeline (MM_GRID_VIEW (self));

  g_signal_emit (self, bumped_signal, 0);
  if (self->finished)
    return;

  mm_sound_play (MM_SOUND_THUD);
  if (!mm_timeline_animate (timeline, SQUASH_MS))
    return;

  self->squash_start = mm_timeline_get_time (timeline);
  self->squash_direction = direction;
}

MmMazeCell
mm_maze_view_pick (MmMazeView *self, double x, double y)
{
  MmMazeScene scene = get_scene (self);
  graphene_point_t origin = mm_grid_view_get_origin (MM_GRID_VIEW (self));
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  MmMazeCell cell;

  if (scene.grid->tiling != NULL)
    return scene.grid->tiling->pick (mm_maze_scene_to_plane (
        &scene, (MmPoint){ (x - origin.x) * scale, (y - origin.y) * scale }));

  mm_grid_view_pick_cell (MM_GRID_VIEW (self), x, y, &cell.column, &cell.row);
  return cell;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-session.h"

#include "mm-begun-days.h"
#include "mm-daily-maze.h"
#include "mm-job.h"

struct _MmMazeSession
{
  GObject parent_instance;

  GSettings *settings;
  gint64 (*now) (void);

  MmMazeMode mode; /* never MM_MAZE_MODE_PAUSED, because the walk knows whether it is paused */
  MmMazeWalk *walk;
  gboolean was_finished; /* when the walk last changed */
  MmMazeDemo *demo;
  MmMazeEditor *editor; /* outlasts the editing mode, to keep its undo history */
  MmMazeSaver *saver;
  char *name;
  gboolean thin_walls;
  gboolean always_fogged;
  MmDay day;
  gboolean retry;
  MmVisitedCells *visited; /* may be NULL */

  gboolean show_distances;
  MmMazeDistances *distances;
  MmJob *distances_job;
};

G_DEFINE_FINAL_TYPE (MmMazeSession, mm_maze_session, G_TYPE_OBJECT)

enum
{
  PROP_THIN_WALLS = 1,
  PROP_SHOW_DISTANCES,
  N_PROPS,
};

enum
{
  LOADED,
  REPLACING,
  REPLACED,
  CHANGED,
  FINISHED,
  INTERRUPTED,
  STEPPED,
  EDITED,
  HISTORY_FULL,
  MARKED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
is_editing (MmMazeSession *self)
{
  return self->mode == MM_MAZE_MODE_EDITING;
}

static MmMazeGrid *
get_walked_grid (MmMazeSession *self)
{
  return mm_maze_get_grid (mm_maze_walk_get_maze (self->walk));
}

static MmMazeGrid *
get_edited_grid (MmMazeSession *self)
{
  return mm_maze_get_grid (mm_maze_editor_get_maze (self->editor));
}

static gpointer
measure_distances (gpointer grid, MmProgress *progress, GError **error)
{
  MmMazeCell start = { 0 };

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  return mm_maze_distances_new (grid, start, progress, error);
}

static void
on_distances_measured (gpointer owner, gpointer grid, gpointer distances, const GError *error)
{
  MmMazeSession *self = owner;

  self->distances = distances;
  mm_maze_walk_mark_assisted (self->walk);
  g_signal_emit (self, signals[MARKED], 0);
}

static void
update_distances (MmMazeSession *self)
{
  static const MmJobKind kind = { .work = measure_distances,
                                  .done = on_distances_measured,
                                  .free_input = (GDestroyNotify) mm_maze_grid_unref,
                                  .free_result = (GDestroyNotify) mm_maze_distances_free };

  mm_job_cancel (self->distances_job);
  g_clear_pointer (&self->distances, mm_maze_distances_free);

  if (self->show_distances && mm_maze_session_has_ball (self))
    mm_job_start (self->distances_job, &kind, mm_maze_grid_ref (get_walked_grid (self)));
}

static void
emit_changed (MmMazeSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
emit_history_full (MmMazeSession *self)
{
  g_signal_emit (self, signals[HISTORY_FULL], 0);
}

/* The editor shows the whole maze. The clock of an unassisted walk therefore runs meanwhile, so
 * that the maze cannot be studied for free. */
static void
update_clock_for_editing (MmMazeSession *self)
{
  if (mm_maze_walk_is_running (self->walk) || mm_maze_walk_get_paused (self->walk))
    mm_maze_walk_set_paused (self->walk, mm_maze_walk_is_assisted (self->walk), self->now ());
}

/* An edit is assistance, since the editor tells whether the way out survives it. */
static void
on_edited (MmMazeSession *self)
{
  mm_maze_walk_mark_assisted (self->walk);
  update_clock_for_editing (self);
  g_signal_emit (self, signals[EDITED], 0);
}

/* A path that is being checked is not a game, so it uses up the walk's result unannounced. */
static void
on_walk_changed (MmMazeSession *self)
{
  gboolean finished = mm_maze_session_is_finished (self);
  gboolean arrived = finished && !self->was_finished;

  self->was_finished = finished;
  if (self->day != 0 &&
      (mm_maze_walk_can_undo (self->walk) || mm_maze_walk_is_assisted (self->walk)))
    mm_begun_days_add (self->settings, self->day);
  emit_changed (self);

  if (arrived && self->demo != NULL && self->demo->check != NULL)
    mm_maze_walk_claim_result (self->walk);
  else if (arrived)
    g_signal_emit (self, signals[FINISHED], 0);
}

static void
replace_maze (MmMazeSession *self, MmMazeMode mode)
{
  g_debug ("Showing the maze “%s” in mode %d", self->name != NULL ? self->name : "", mode);
  self->mode = mode;
  self->was_finished = FALSE;
  update_distances (self);
  g_signal_emit (self, signals[REPLACING], 0);
  g_signal_emit (self, signals[REPLACED], 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_THIN_WALLS]);
  on_walk_changed (self);
}

/* Values are written in every block, so they need blocks of equal size and suspend thin walls. */
static void
apply_settings (MmMazeSession *self)
{
  gboolean fog = g_settings_get_boolean (self->settings, "maze-fog");
  gboolean values = g_settings_get_boolean (self->settings, "maze-show-values");

  self->always_fogged &= fog;
  mm_maze_walk_set_fog (self->walk, fog);
  mm_maze_walk_set_by_rooms (self->walk, self->thin_walls && !values);
}

static void
take_walk (MmMazeSession *self, MmMazeWalk *walk)
{
  if (self->walk != NULL)
    g_signal_handlers_disconnect_by_data (self->walk, self);
  g_clear_object (&self->walk);

  self->walk = walk;
  apply_settings (self);
  g_signal_connect_object (walk, "changed", G_CALLBACK (on_walk_changed), self, G_CONNECT_SWAPPED);
}

/* The clock stops and runs with the playback of a demonstration. */
static void
update_clock_for_demo (MmMazeSession *self)
{
  mm_maze_walk_set_paused (self->walk, !mm_playback_get_playing (self->demo->playback),
                           self->now ());
}

static void
seek_demo (MmMazeSession *self)
{
  MmMazeDemo *demo = self->demo;
  guint position = (guint) mm_playback_get_position (demo->playback);

  if (demo->path != NULL)
    mm_maze_walk_follow (self->walk, demo->path, position - MIN (position, demo->search_steps),
                         self->now ());
  if (demo->search != NULL)
    demo->changed = mm_maze_search_seek (demo->search, position);
  if (demo->build != NULL)
    demo->changed = mm_maze_build_seek (demo->build, position);

  update_clock_for_demo (self);
  g_signal_emit (self, signals[STEPPED], 0);
}

static void
take_editor (MmMazeSession *self, MmMazeEditor *editor)
{
  g_clear_object (&self->editor);
  self->editor = editor;
  if (editor == NULL)
    return;

  g_signal_connect_object (editor, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_maze_editor_get_maze (editor), "cells-changed",
                           G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "history-full", G_CALLBACK (emit_history_full), self,
                           G_CONNECT_SWAPPED);
}

/* @visited may be NULL. */
static void
take_visited (MmMazeSession *self, MmVisitedCells *visited)
{
  g_clear_pointer (&self->visited, mm_visited_cells_free);
  self->visited = visited;
}

static void
mm_maze_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmMazeSession *self = MM_MAZE_SESSION (object);

  switch (id)
    {
    case PROP_THIN_WALLS:
      g_value_set_boolean (value, self->thin_walls);
      break;
    case PROP_SHOW_DISTANCES:
      g_value_set_boolean (value, self->show_distances);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_maze_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmMazeSession *self = MM_MAZE_SESSION (object);

  switch (id)
    {
    case PROP_THIN_WALLS:
      self->thin_walls = g_value_get_boolean (value);
      apply_settings (self);
      break;
    case PROP_SHOW_DISTANCES:
      self->show_distances = g_value_get_boolean (value);
      update_distances (self);
      g_signal_emit (self, signals[MARKED], 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_maze_session_finalize (GObject *object)
{
  MmMazeSession *self = MM_MAZE_SESSION (object);

  g_clear_object (&self->distances_job);
  g_clear_pointer (&self->distances, mm_maze_distances_free);
  g_clear_pointer (&self->demo, mm_maze_demo_free);
  g_clear_object (&self->settings);
  g_clear_object (&self->walk);
  g_clear_object (&self->editor);
  take_visited (self, NULL);
  mm_maze_saver_free (self->saver);
  g_free (self->name);

  G_OBJECT_CLASS (mm_maze_session_parent_class)->finalize (object);
}

static guint
new_signal (const char *name)
{
  return g_signal_new (name, MM_TYPE_MAZE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
mm_maze_session_class_init (MmMazeSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mm_maze_session_get_property;
  object_class->set_property = mm_maze_session_set_property;
  object_class->finalize = mm_maze_session_finalize;

  properties[PROP_THIN_WALLS] = g_param_spec_boolean ("thin-walls", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_DISTANCES] =
      g_param_spec_boolean ("show-distances", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LOADED] = new_signal ("loaded");
  signals[REPLACING] = new_signal ("replacing");
  signals[REPLACED] = new_signal ("replaced");
  signals[CHANGED] = new_signal ("changed");
  signals[FINISHED] = new_signal ("finished");
  signals[INTERRUPTED] = new_signal ("interrupted");
  signals[STEPPED] = new_signal ("stepped");
  signals[EDITED] = new_signal ("edited");
  signals[HISTORY_FULL] = new_signal ("history-full");
  signals[MARKED] = new_signal ("marked");
}

static void
mm_maze_session_init (MmMazeSession *self)
{
  self->saver = mm_maze_saver_new ();
  self->distances_job = mm_job_new (self);
}

MmMazeSession *
mm_maze_session_new (GSettings *settings, gint64 (*now) (void))
{
  MmMazeSession *self = g_object_new (MM_TYPE_MAZE_SESSION, NULL);
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, 1, MM_BLOCK_FREE);

  self->settings = g_object_ref (settings);
  self->now = now;
  g_signal_connect_object (settings, "changed", G_CALLBACK (apply_settings), self,
                           G_CONNECT_SWAPPED);
  take_walk (self, mm_maze_walk_new (grid));

  return self;
}

MmMazeMode
mm_maze_session_get_mode (MmMazeSession *self)
{
  if (self->mode == MM_MAZE_MODE_PLAYING && mm_maze_walk_get_paused (self->walk))
    return MM_MAZE_MODE_PAUSED;

  return self->mode;
}

const MmMazeMethod *
mm_maze_session_get_method (MmMazeSession *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "maze-method");

  return mm_maze_method_find (id) ?: &mm_maze_method_shortest;
}

MmOrder
mm_maze_session_get_order (MmMazeSession *self)
{
  g_autofree char *text = g_settings_get_string (self->settings, "maze-order");
  MmOrder order;

  return mm_order_parse (text, &order) ? order : MM_ORDER_CLASSROOM;
}

static gboolean
has_begun_day (MmMazeSession *self)
{
  return self->day != 0 && mm_begun_days_contain (self->settings, self->day);
}

static void
load (MmMazeSession *self, MmMazeGrid *grid, const char *name, gboolean thin_walls, MmDay day)
{
  g_autofree char *old_name = self->name;

  mm_maze_session_interrupt (self);
  self->name = g_strdup (name);
  self->day = day;
  self->retry = has_begun_day (self);
  self->thin_walls = thin_walls;
  self->always_fogged = TRUE; /* until take_walk() finds the fog turned off */
  take_visited (self, NULL);
  take_walk (self, mm_maze_walk_new (grid));
  take_editor (self, NULL);
  replace_maze (self, MM_MAZE_MODE_PLAYING);
  g_signal_emit (self, signals[LOADED], 0);
}

void
mm_maze_session_load (MmMazeSession *self, MmMazeGrid *grid, const char *name, gboolean thin_walls)
{
  load (self, grid, name, thin_walls, 0);
}

void
mm_maze_session_play_daily (MmMazeSession *self, MmDay day)
{
  g_autoptr (MmMazeGrid) grid = NULL;

  if (self->day == day && mm_maze_session_is_open (self))
    return;

  grid = mm_daily_maze_new (day);
  load (self, grid, NULL, TRUE, day);
  if (self->retry)
    mm_maze_walk_mark_assisted (self->walk);
}

gboolean
mm_maze_session_is_retry (MmMazeSession *self)
{
  return self->retry;
}

MmDay
mm_maze_session_get_day (MmMazeSession *self)
{
  return self->day;
}

void
mm_maze_session_set_visited (MmMazeSession *self, const GArray *cells)
{
  take_visited (self, mm_visited_cells_new (mm_maze_session_get_grid (self), cells));
  g_signal_emit (self, signals[MARKED], 0);
  emit_changed (self);
}

const guint8 *
mm_maze_session_get_visited (MmMazeSession *self)
{
  if (self->visited == NULL)
    return NULL;

  return mm_visited_cells_get_marks (self->visited, mm_maze_session_get_grid (self));
}

gboolean
mm_maze_session_was_always_fogged (MmMazeSession *self)
{
  return self->always_fogged;
}

gint64
mm_maze_session_now (MmMazeSession *self)
{
  return self->now ();
}

gint64
mm_maze_session_get_elapsed (MmMazeSession *self)
{
  return mm_maze_walk_get_elapsed_ms (self->walk, self->now ());
}

gboolean
mm_maze_session_has_ball (MmMazeSession *self)
{
  return !is_editing (self) && mm_maze_get_start (mm_maze_walk_get_maze (self->walk), NULL);
}

gboolean
mm_maze_session_is_open (MmMazeSession *self)
{
  return mm_maze_session_has_ball (self) && !mm_maze_walk_is_finished (self->walk);
}

gboolean
mm_maze_session_is_finished (MmMazeSession *self)
{
  return !is_editing (self) && mm_maze_walk_is_finished (self->walk);
}

void
mm_maze_session_interrupt (MmMazeSession *self)
{
  g_autoptr (MmMazeDemo) demo = g_steal_pointer (&self->demo);

  if (demo != NULL)
    {
      g_signal_handlers_disconnect_by_data (demo->playback, self);
      self->mode = MM_MAZE_MODE_PLAYING;
      g_signal_emit (self, signals[STEPPED], 0);
      mm_maze_walk_set_paused (self->walk, FALSE, self->now ());
      emit_changed (self);
    }

  g_signal_emit (self, signals[INTERRUPTED], 0);
}

gboolean
mm_maze_session_can_undo (MmMazeSession *self)
{
  return is_editing (self) ? mm_maze_editor_can_undo (self->editor)
                           : mm_maze_walk_can_undo (self->walk);
}

gboolean
mm_maze_session_can_redo (MmMazeSession *self)
{
  return is_editing (self) ? mm_maze_editor_can_redo (self->editor)
                           : mm_maze_walk_can_redo (self->walk);
}

void
mm_maze_session_undo (MmMazeSession *self)
{
  mm_maze_session_interrupt (self);
  if (is_editing (self))
    mm_maze_editor_undo (self->editor);
  else
    mm_maze_walk_undo (self->walk, self->now ());
}

void
mm_maze_session_redo (MmMazeSession *self)
{
  mm_maze_session_interrupt (self);
  if (is_editing (self))
    mm_maze_editor_redo (self->editor);
  else
    mm_maze_walk_redo (self->walk, self->now ());
}

gboolean
mm_maze_session_is_paused (MmMazeSession *self)
{
  return !is_editing (self) && mm_maze_walk_get_paused (self->walk);
}

void
mm_maze_session_set_paused (MmMazeSession *self, gboolean paused)
{
  if (self->demo != NULL)
    mm_playback_set_playing (self->demo->playback, !paused);
  else if (self->mode == MM_MAZE_MODE_PLAYING)
    mm_maze_walk_set_paused (self->walk, paused, self->now ());
}

void
mm_maze_session_focus_lost (MmMazeSession *self)
{
  if (mm_maze_walk_is_running (self->walk) && !mm_maze_walk_is_assisted (self->walk))
    mm_maze_session_set_paused (self, TRUE);
}

void
mm_maze_session_leave (MmMazeSession *self)
{
  if (self->demo == NULL)
    mm_maze_session_interrupt (self);
  if (self->demo != NULL || mm_maze_walk_is_running (self->walk))
    mm_maze_session_set_paused (self, TRUE);
}

void
mm_maze_session_show_demo (MmMazeSession *self, MmMazeDemo *demo, gboolean playing)
{
  g_return_if_fail (mm_maze_session_has_ball (self));

  mm_maze_session_interrupt (self);
  self->demo = demo;
  self->mode = MM_MAZE_MODE_DEMO;
  g_signal_connect_object (demo->playback, "notify::position", G_CALLBACK (seek_demo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (demo->playback, "notify::playing", G_CALLBACK (update_clock_for_demo),
                           self, G_CONNECT_SWAPPED);

  mm_maze_walk_mark_assisted (self->walk);
  seek_demo (self);
  mm_playback_set_playing (demo->playback, playing && mm_playback_get_length (demo->playback) > 0);
  emit_changed (self);
}

void
mm_maze_session_check_path (MmMazeSession *self, const GArray *cells)
{
  /* The cells are blocks, so the maze must show blocks and count moves in them. */
  self->thin_walls = FALSE;
  mm_maze_session_restart (self);
  mm_maze_session_show_demo (
      self, mm_maze_demo_new_for_check (mm_maze_check_new (get_walked_grid (self), cells)), TRUE);
}

const MmMazeDemo *
mm_maze_session_get_demo (MmMazeSession *self)
{
  return self->demo;
}

void
mm_maze_session_restart (MmMazeSession *self)
{
  gboolean known = mm_maze_walk_is_assisted (self->walk) || mm_maze_walk_is_finished (self->walk);

  g_return_if_fail (!is_editing (self));

  mm_maze_session_interrupt (self);
  self->retry = has_begun_day (self);
  take_walk (self, mm_maze_walk_new (get_walked_grid (self)));
  replace_maze (self, MM_MAZE_MODE_PLAYING);
  if (known || self->retry)
    mm_maze_walk_mark_assisted (self->walk);
}

MmMazeWalk *
mm_maze_session_get_walk (MmMazeSession *self)
{
  return self->walk;
}

MmMazeEditor *
mm_maze_session_get_editor (MmMazeSession *self)
{
  return is_editing (self) ? self->editor : NULL;
}

void
mm_maze_session_set_editing (MmMazeSession *self, gboolean editing)
{
  gboolean is_new = FALSE;

  if (is_editing (self) == !!editing || self->mode == MM_MAZE_MODE_LOADING ||
      get_walked_grid (self)->tiling != NULL)
    return;

  mm_maze_session_interrupt (self);
  if (self->editor == NULL)
    take_editor (self, mm_maze_editor_new (get_walked_grid (self)));
  mm_maze_editor_end_stroke (self->editor);

  if (!editing && !mm_maze_grid_equal (get_edited_grid (self), get_walked_grid (self)))
    {
      take_walk (self, mm_maze_walk_new (get_edited_grid (self)));
      is_new = TRUE;
      self->day = 0;
      self->retry = FALSE;
    }

  self->always_fogged = FALSE;
  replace_maze (self, editing ? MM_MAZE_MODE_EDITING : MM_MAZE_MODE_PLAYING);

  /* Whoever drew a maze knows the way through it. */
  if (is_new)
    mm_maze_walk_mark_assisted (self->walk);

  if (editing)
    update_clock_for_editing (self);
  else
    mm_maze_walk_set_paused (self->walk, FALSE, self->now ());
}

MmMaze *
mm_maze_session_get_maze (MmMazeSession *self)
{
  return is_editing (self) ? mm_maze_editor_get_maze (self->editor)
                           : mm_maze_walk_get_maze (self->walk);
}

MmMazeGrid *
mm_maze_session_get_grid (MmMazeSession *self)
{
  return mm_maze_get_grid (mm_maze_session_get_maze (self));
}

const char *
mm_maze_session_get_name (MmMazeSession *self)
{
  return self->name;
}

const MmMazeDistances *
mm_maze_session_get_distances (MmMazeSession *self)
{
  return self->distances;
}

gboolean
mm_maze_session_has_unsaved_edits (MmMazeSession *self)
{
  return self->editor != NULL && mm_maze_editor_is_dirty (self->editor);
}

void
mm_maze_session_mark_saved (MmMazeSession *self, const MmMazeGrid *grid)
{
  if (self->editor != NULL && mm_maze_grid_equal (get_edited_grid (self), grid))
    mm_maze_editor_mark_saved (self->editor);
}

MmSave *
mm_maze_session_save (MmMazeSession *self)
{
  const MmMazeSavedGame game = {
    .saver = self->saver,
    .walk = self->walk,
    .editor = self->editor,
    .visited = self->visited,
    .name = self->name,
    .day = self->day,
    .retry = self->retry,
    .editing = is_editing (self),
    .thin_walls = self->thin_walls,
    .always_fogged = self->always_fogged,
  };

  return self->mode == MM_MAZE_MODE_LOADING ? NULL : mm_maze_saved_game_write (&game, self->now ());
}

void
mm_maze_session_resume (MmMazeSession *self, MmMazeSavedGame *saved_game)
{
  g_autoptr (MmMazeSavedGame) game = saved_game;
  gboolean replaces_maze = self->mode != MM_MAZE_MODE_LOADING;

  mm_maze_session_interrupt (self);
  g_free (self->name);
  self->name = g_steal_pointer (&game->name);
  self->day = game->day;
  self->retry = game->retry;
  self->always_fogged = game->always_fogged;
  self->thin_walls = game->thin_walls;

  /* A walk that can still set a best time must not show while its clock stands still. */
  if (mm_maze_walk_can_undo (game->walk) && !mm_maze_walk_is_assisted (game->walk))
    mm_maze_walk_set_paused (game->walk, TRUE, self->now ());

  mm_maze_saver_free (self->saver);
  self->saver = g_steal_pointer (&game->saver);
  take_visited (self, g_steal_pointer (&game->visited));
  take_walk (self, g_steal_pointer (&game->walk));
  take_editor (self, g_steal_pointer (&game->editor));
  replace_maze (self, game->editing ? MM_MAZE_MODE_EDITING : MM_MAZE_MODE_PLAYING);
  if (replaces_maze)
    g_signal_emit (self, signals[LOADED], 0);
  if (is_editing (self))
    update_clock_for_editing (self);
}

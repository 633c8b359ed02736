/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-session.h"

#include "mm-job.h"
#include "mm-maze-save.h"

struct _MmMazeSession
{
  GObject parent_instance;

  MmMazeWalk *walk;
  MmMazeEditor *editor;
  MmMazeSaver *saver;
  char *name;
  gboolean ready;
  gboolean editing;
  gboolean thin_walls;
  gboolean show_values;
  gboolean fog;
  gboolean always_fogged;

  /* The cells that the maze's file marks as visited: as they are saved, and as a layer. */
  GVariant *visited;
  guint8 *visited_marks;

  gboolean show_distances;
  MmMazeDistances *distances;
  MmJob *measuring;
};

struct _MmMazeSavedGame
{
  MmMazeSaver *saver;
  MmMazeWalk *walk;
  MmMazeEditor *editor;
  GVariant *extra;
};

/* The rows and columns of a grid, then the indices of cells in it. */
#define VISITED_TYPE "(qqau)"

G_DEFINE_FINAL_TYPE (MmMazeSession, mm_maze_session, G_TYPE_OBJECT)

enum
{
  PROP_READY = 1,
  PROP_EDITING,
  PROP_THIN_WALLS,
  PROP_LATTICE,
  PROP_SHOW_VALUES,
  PROP_FOG,
  PROP_SHOW_DISTANCES,
  N_PROPS,
};

enum
{
  LOADED,
  REPLACED,
  CHANGED,
  EDITED,
  HISTORY_FULL,
  MARKED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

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
measure (gpointer grid, MmProgress *progress, GError **error)
{
  MmMazeCell start = { 0 };

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  return mm_maze_distances_new (grid, start, progress, error);
}

static void
measured (gpointer owner, gpointer grid, gpointer distances, const GError *error)
{
  MmMazeSession *self = owner;

  self->distances = distances;
  mm_maze_walk_mark_assisted (self->walk);
  g_signal_emit (self, signals[MARKED], 0);
}

static void
update_distances (MmMazeSession *self)
{
  static const MmJobKind kind = { measure, measured, (GDestroyNotify) mm_maze_grid_unref,
                                  (GDestroyNotify) mm_maze_distances_free };

  mm_job_cancel (self->measuring);
  g_clear_pointer (&self->distances, mm_maze_distances_free);

  if (self->show_distances && !self->editing &&
      mm_maze_get_start (mm_maze_walk_get_maze (self->walk), NULL))
    mm_job_start (self->measuring, &kind, mm_maze_grid_ref (get_walked_grid (self)));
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
  gint64 now = g_get_monotonic_time ();

  if (mm_maze_walk_is_running (self->walk) || mm_maze_walk_get_paused (self->walk))
    mm_maze_walk_set_paused (self->walk, mm_maze_walk_is_assisted (self->walk), now);
}

/* An edit is assistance, since the editor tells whether the way out survives it. */
static void
on_edited (MmMazeSession *self)
{
  mm_maze_walk_mark_assisted (self->walk);
  update_clock_for_editing (self);
  g_signal_emit (self, signals[EDITED], 0);
}

static void
emit_replaced (MmMazeSession *self)
{
  self->ready = TRUE;
  update_distances (self);
  g_signal_emit (self, signals[REPLACED], 0);

  for (guint id = PROP_READY; id <= PROP_LATTICE; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  emit_changed (self);
}

/* Values are written in every block, so they need blocks of one size. */
static void
update_walls (MmMazeSession *self)
{
  mm_maze_walk_set_by_rooms (self->walk, self->thin_walls && !self->show_values);
}

static void
take_walk (MmMazeSession *self, MmMazeWalk *walk)
{
  if (self->walk != NULL)
    g_signal_handlers_disconnect_by_data (self->walk, self);
  g_clear_object (&self->walk);

  self->walk = walk;
  mm_maze_walk_set_fog (walk, self->fog);
  update_walls (self);
  g_signal_connect_object (walk, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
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

/* Takes @visited, a VISITED_TYPE that may be floating or NULL, and ignores it if it is not valid.
 */
static void
take_visited (MmMazeSession *self, GVariant *visited)
{
  g_autoptr (GVariant) list = NULL;
  const guint32 *indices;
  guint16 rows;
  guint16 columns;
  gsize count;
  gsize size;

  g_clear_pointer (&self->visited, g_variant_unref);
  g_clear_pointer (&self->visited_marks, g_free);
  if (visited == NULL)
    return;

  self->visited = g_variant_take_ref (visited);
  g_variant_get (visited, "(qq@au)", &rows, &columns, &list);
  size = mm_maze_grid_check_size (rows, columns, NULL) ? (gsize) rows * columns : 0;
  indices = g_variant_get_fixed_array (list, &count, sizeof *indices);

  self->visited_marks = g_malloc0 (size);
  for (gsize i = 0; i < count; i++)
    if (indices[i] < size)
      self->visited_marks[indices[i]] = MM_SEARCH_MARK_VISITED;
}

static void
mm_maze_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmMazeSession *self = MM_MAZE_SESSION (object);

  switch (id)
    {
    case PROP_READY:
      g_value_set_boolean (value, self->ready);
      break;
    case PROP_EDITING:
      g_value_set_boolean (value, self->editing);
      break;
    case PROP_THIN_WALLS:
      g_value_set_boolean (value, self->thin_walls);
      break;
    case PROP_SHOW_VALUES:
      g_value_set_boolean (value, self->show_values);
      break;
    case PROP_LATTICE:
      g_value_set_boolean (value, mm_maze_is_lattice (mm_maze_walk_get_maze (self->walk)));
      break;
    case PROP_FOG:
      g_value_set_boolean (value, self->fog);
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
      update_walls (self);
      break;
    case PROP_SHOW_VALUES:
      self->show_values = g_value_get_boolean (value);
      update_walls (self);
      break;
    case PROP_FOG:
      self->fog = g_value_get_boolean (value);
      self->always_fogged &= self->fog;
      mm_maze_walk_set_fog (self->walk, self->fog);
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

  g_clear_object (&self->measuring);
  g_clear_pointer (&self->distances, mm_maze_distances_free);
  g_clear_object (&self->walk);
  g_clear_object (&self->editor);
  take_visited (self, NULL);
  mm_maze_saver_free (self->saver);
  g_free (self->name);

  G_OBJECT_CLASS (mm_maze_session_parent_class)->finalize (object);
}

static GParamSpec *
new_flag (const char *name, GParamFlags flags)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, flags | G_PARAM_STATIC_STRINGS);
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

  object_class->get_property = mm_maze_session_get_property;
  object_class->set_property = mm_maze_session_set_property;
  object_class->finalize = mm_maze_session_finalize;

  properties[PROP_READY] = new_flag ("ready", G_PARAM_READABLE);
  properties[PROP_EDITING] = new_flag ("editing", G_PARAM_READABLE);
  properties[PROP_THIN_WALLS] = new_flag ("thin-walls", G_PARAM_READWRITE);
  properties[PROP_LATTICE] = new_flag ("lattice", G_PARAM_READABLE);
  properties[PROP_SHOW_VALUES] = new_flag ("show-values", G_PARAM_READWRITE);
  properties[PROP_FOG] = new_flag ("fog", G_PARAM_READWRITE);
  properties[PROP_SHOW_DISTANCES] = new_flag ("show-distances", G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LOADED] = new_signal ("loaded");
  signals[REPLACED] = new_signal ("replaced");
  signals[CHANGED] = new_signal ("changed");
  signals[EDITED] = new_signal ("edited");
  signals[HISTORY_FULL] = new_signal ("history-full");
  signals[MARKED] = new_signal ("marked");
}

static void
mm_maze_session_init (MmMazeSession *self)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, 1, MM_BLOCK_FREE);

  self->saver = mm_maze_saver_new ();
  self->measuring = mm_job_new (self);
  take_walk (self, mm_maze_walk_new (grid));
}

MmMazeSession *
mm_maze_session_new (void)
{
  return g_object_new (MM_TYPE_MAZE_SESSION, NULL);
}

void
mm_maze_session_load (MmMazeSession *self, MmMazeGrid *grid, const char *name, gboolean thin_walls)
{
  g_autofree char *old_name = self->name;

  self->name = g_strdup (name);
  self->editing = FALSE;
  self->thin_walls = thin_walls;
  self->always_fogged = self->fog;
  take_visited (self, NULL);
  take_walk (self, mm_maze_walk_new (grid));
  take_editor (self, NULL);
  emit_replaced (self);
  g_signal_emit (self, signals[LOADED], 0);
}

gboolean
mm_maze_session_is_ready (MmMazeSession *self)
{
  return self->ready;
}

void
mm_maze_session_set_visited (MmMazeSession *self, const GArray *cells)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self);
  g_autofree guint32 *indices = g_new (guint32, cells->len);

  for (guint i = 0; i < cells->len; i++)
    indices[i] = (guint32) mm_maze_grid_index (grid, g_array_index (cells, MmMazeCell, i));

  take_visited (self, g_variant_new ("(qq@au)", grid->rows, grid->columns,
                                     g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, indices,
                                                                cells->len, sizeof *indices)));
  g_signal_emit (self, signals[MARKED], 0);
  emit_changed (self);
}

const guint8 *
mm_maze_session_get_visited (MmMazeSession *self)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self);
  guint16 rows;
  guint16 columns;

  if (self->visited == NULL)
    return NULL;

  g_variant_get (self->visited, "(qq@au)", &rows, &columns, NULL);
  return rows == grid->rows && columns == grid->columns ? self->visited_marks : NULL;
}

gboolean
mm_maze_session_was_always_fogged (MmMazeSession *self)
{
  return self->always_fogged;
}

void
mm_maze_session_interrupt (MmMazeSession *self)
{
  if (mm_maze_walk_is_running (self->walk) && !self->editing)
    mm_maze_walk_set_paused (self->walk, TRUE, g_get_monotonic_time ());
}

void
mm_maze_session_restart (MmMazeSession *self)
{
  gboolean known = mm_maze_walk_is_assisted (self->walk) || mm_maze_walk_is_finished (self->walk);

  g_return_if_fail (!self->editing);

  take_walk (self, mm_maze_walk_new (get_walked_grid (self)));
  emit_replaced (self);
  if (known)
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
  return self->editing ? self->editor : NULL;
}

void
mm_maze_session_set_editing (MmMazeSession *self, gboolean editing)
{
  gboolean is_new = FALSE;

  if (self->editing == !!editing || !self->ready)
    return;

  if (self->editor == NULL)
    take_editor (self, mm_maze_editor_new (get_walked_grid (self)));
  mm_maze_editor_end_stroke (self->editor);

  if (!editing && !mm_maze_grid_equal (get_edited_grid (self), get_walked_grid (self)))
    {
      take_walk (self, mm_maze_walk_new (get_edited_grid (self)));
      is_new = TRUE;
    }

  self->editing = !!editing;
  self->always_fogged = FALSE;
  emit_replaced (self);

  /* Whoever drew a maze knows the way through it. */
  if (is_new)
    mm_maze_walk_mark_assisted (self->walk);

  if (editing)
    update_clock_for_editing (self);
  else
    mm_maze_walk_set_paused (self->walk, FALSE, g_get_monotonic_time ());
}

MmMaze *
mm_maze_session_get_maze (MmMazeSession *self)
{
  return self->editing ? mm_maze_editor_get_maze (self->editor)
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
  g_auto (GVariantDict) extra = G_VARIANT_DICT_INIT (NULL);

  if (!self->ready)
    return NULL;

  g_variant_dict_insert (&extra, "editing", "b", self->editing);
  g_variant_dict_insert (&extra, "thin-walls", "b", self->thin_walls);
  g_variant_dict_insert (&extra, "always-fogged", "b", self->always_fogged);
  if (self->visited != NULL)
    g_variant_dict_insert_value (&extra, "visited", self->visited);
  if (self->name != NULL)
    {
      g_autofree char *name = g_utf8_make_valid (self->name, -1);

      g_variant_dict_insert (&extra, "name", "s", name);
    }

  return mm_maze_saver_encode (self->saver, self->walk, self->editor, g_variant_dict_end (&extra),
                             g_get_monotonic_time ());
}

MmMazeSavedGame *
mm_maze_saved_game_read (const MmSave *save, GError **error)
{
  g_autoptr (MmMazeSavedGame) self = g_new0 (MmMazeSavedGame, 1);

  self->saver = mm_maze_saver_new ();
  if (!mm_maze_saver_decode (self->saver, save, &self->walk, &self->editor, &self->extra, error))
    return NULL;

  /* The maze remembers the answer, which spares the main thread a pass over the grid. */
  mm_maze_is_lattice (mm_maze_walk_get_maze (self->walk));

  return g_steal_pointer (&self);
}

void
mm_maze_saved_game_free (MmMazeSavedGame *self)
{
  g_clear_pointer (&self->saver, mm_maze_saver_free);
  g_clear_object (&self->walk);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->extra, g_variant_unref);
  g_free (self);
}

void
mm_maze_session_resume (MmMazeSession *self, MmMazeSavedGame *saved_game)
{
  g_autoptr (MmMazeSavedGame) game = saved_game;
  gboolean editing = FALSE;
  gboolean always_fogged = FALSE;
  gboolean replaces_maze = self->ready;

  g_clear_pointer (&self->name, g_free);
  g_variant_lookup (game->extra, "name", "s", &self->name);
  g_variant_lookup (game->extra, "editing", "b", &editing);
  g_variant_lookup (game->extra, "always-fogged", "b", &always_fogged);
  if (!g_variant_lookup (game->extra, "thin-walls", "b", &self->thin_walls))
    self->thin_walls = mm_maze_walk_get_by_rooms (game->walk);
  self->editing = editing && game->editor != NULL;
  self->always_fogged = always_fogged && self->fog;

  /* A walk that can still set a best time must not show while its clock stands still. */
  if (mm_maze_walk_can_undo (game->walk) && !mm_maze_walk_is_assisted (game->walk))
    mm_maze_walk_set_paused (game->walk, TRUE, g_get_monotonic_time ());

  mm_maze_saver_free (self->saver);
  self->saver = g_steal_pointer (&game->saver);
  take_visited (self,
                g_variant_lookup_value (game->extra, "visited", G_VARIANT_TYPE (VISITED_TYPE)));
  take_walk (self, g_steal_pointer (&game->walk));
  take_editor (self, g_steal_pointer (&game->editor));
  emit_replaced (self);
  if (replaces_maze)
    g_signal_emit (self, signals[LOADED], 0);
  if (self->editing)
    update_clock_for_editing (self);
}

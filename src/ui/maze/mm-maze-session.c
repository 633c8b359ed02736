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
  gboolean editing;
  gboolean thin_walls;
  gboolean show_values;
  gboolean fog;

  gboolean show_distances;
  MmMazeDistances *distances;
  MmJob *measuring;
};

G_DEFINE_FINAL_TYPE (MmMazeSession, mm_maze_session, G_TYPE_OBJECT)

enum
{
  PROP_EDITING = 1,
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
  MEASURED,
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
  g_signal_emit (self, signals[MEASURED], 0);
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
emit_edited (MmMazeSession *self)
{
  g_signal_emit (self, signals[EDITED], 0);
}

static void
emit_replaced (MmMazeSession *self)
{
  update_distances (self);
  g_signal_emit (self, signals[REPLACED], 0);

  for (guint id = PROP_EDITING; id <= PROP_LATTICE; id++)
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
                           G_CALLBACK (emit_edited), self, G_CONNECT_SWAPPED);
}

static void
mm_maze_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmMazeSession *self = MM_MAZE_SESSION (object);

  switch (id)
    {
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
      mm_maze_walk_set_fog (self->walk, self->fog);
      break;
    case PROP_SHOW_DISTANCES:
      self->show_distances = g_value_get_boolean (value);
      update_distances (self);
      g_signal_emit (self, signals[MEASURED], 0);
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
  signals[MEASURED] = new_signal ("measured");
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
  take_walk (self, mm_maze_walk_new (grid));
  take_editor (self, NULL);
  emit_replaced (self);
  g_signal_emit (self, signals[LOADED], 0);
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
  if (self->editing == !!editing)
    return;

  if (self->editor == NULL)
    take_editor (self, mm_maze_editor_new (get_walked_grid (self)));
  mm_maze_editor_end_stroke (self->editor);

  if (!editing && !mm_maze_grid_equal (get_edited_grid (self), get_walked_grid (self)))
    take_walk (self, mm_maze_walk_new (get_edited_grid (self)));

  self->editing = !!editing;
  emit_replaced (self);

  /* The editor shows the whole maze and the length of its solution. */
  mm_maze_walk_mark_assisted (self->walk);
  if (!editing || mm_maze_walk_is_running (self->walk))
    mm_maze_walk_set_paused (self->walk, editing, g_get_monotonic_time ());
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

  g_variant_dict_insert (&extra, "editing", "b", self->editing);
  g_variant_dict_insert (&extra, "thin-walls", "b", self->thin_walls);
  if (self->name != NULL)
    {
      g_autofree char *name = g_utf8_make_valid (self->name, -1);

      g_variant_dict_insert (&extra, "name", "s", name);
    }

  return mm_maze_saver_save (self->saver, self->walk, self->editor, g_variant_dict_end (&extra),
                             g_get_monotonic_time ());
}

gboolean
mm_maze_session_restore (MmMazeSession *self, const MmSave *save, GError **error)
{
  g_autoptr (GVariant) extra = NULL;
  gboolean editing = FALSE;
  MmMazeEditor *editor;
  MmMazeWalk *walk;

  if (!mm_maze_saver_restore (self->saver, save, &walk, &editor, &extra, error))
    return FALSE;

  g_clear_pointer (&self->name, g_free);
  g_variant_lookup (extra, "name", "s", &self->name);
  g_variant_lookup (extra, "editing", "b", &editing);
  if (!g_variant_lookup (extra, "thin-walls", "b", &self->thin_walls))
    self->thin_walls = mm_maze_walk_get_by_rooms (walk);
  self->editing = editing && editor != NULL;
  take_walk (self, walk);
  take_editor (self, editor);
  emit_replaced (self);

  return TRUE;
}

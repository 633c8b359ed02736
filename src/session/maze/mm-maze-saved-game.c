/* SPDX-License-Identifier: GPL-3.0-or-later */

/* MmMazeSaver stores the walk and the editor. The other fields go with them, by name. */

#include "mm-maze-saved-game.h"

MmSave *
mm_maze_saved_game_write (const MmMazeSavedGame *self, gint64 now)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "editing", "b", self->editing);
  g_variant_dict_insert (&fields, "thin-walls", "b", self->thin_walls);
  g_variant_dict_insert (&fields, "always-fogged", "b", self->always_fogged);
  if (self->day != 0)
    g_variant_dict_insert (&fields, "daily", "(ub)", self->day, self->retry);
  if (self->visited != NULL)
    g_variant_dict_insert_value (&fields, "visited", mm_visited_cells_get_variant (self->visited));
  if (self->name != NULL)
    {
      g_autofree char *name = g_utf8_make_valid (self->name, -1);

      g_variant_dict_insert (&fields, "name", "s", name);
    }

  return mm_maze_saver_encode (self->saver, self->walk, self->editor, g_variant_dict_end (&fields),
                               now);
}

/* A field that is missing or invalid takes its default. */
static void
read_fields (MmMazeSavedGame *self, GVariant *fields)
{
  g_autoptr (GVariant) visited =
      g_variant_lookup_value (fields, "visited", G_VARIANT_TYPE (MM_VISITED_CELLS_TYPE));

  if (visited != NULL)
    self->visited = mm_visited_cells_new_from_variant (visited);

  self->thin_walls = mm_maze_walk_get_by_rooms (self->walk);
  g_variant_lookup (fields, "thin-walls", "b", &self->thin_walls);
  g_variant_lookup (fields, "always-fogged", "b", &self->always_fogged);
  g_variant_lookup (fields, "name", "s", &self->name);
  g_variant_lookup (fields, "editing", "b", &self->editing);
  self->editing = self->editing && self->editor != NULL;

  g_variant_lookup (fields, "daily", "(ub)", &self->day, &self->retry);
  if (self->day > MM_LAST_DAY)
    {
      self->day = 0;
      self->retry = FALSE;
    }
}

MmMazeSavedGame *
mm_maze_saved_game_read (const MmSave *save, GError **error)
{
  g_autoptr (MmMazeSavedGame) self = g_new0 (MmMazeSavedGame, 1);
  g_autoptr (GVariant) fields = NULL;

  self->saver = mm_maze_saver_new ();
  if (!mm_maze_saver_decode (self->saver, save, &self->walk, &self->editor, &fields, error))
    return NULL;

  read_fields (self, fields);

  /* The maze caches the answer, which spares the main thread a pass over the grid. */
  mm_maze_is_lattice (mm_maze_walk_get_maze (self->walk));

  return g_steal_pointer (&self);
}

void
mm_maze_saved_game_free (MmMazeSavedGame *self)
{
  g_clear_pointer (&self->saver, mm_maze_saver_free);
  g_clear_object (&self->walk);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->visited, mm_visited_cells_free);
  g_free (self->name);
  g_free (self);
}

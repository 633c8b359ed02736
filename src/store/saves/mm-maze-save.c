/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layout holds what no move changes: the grids and the editor's history. The progress holds the
 * rest. docs/internals/stored-files.md lists the keys of both. */

#include "mm-maze-save.h"

#include <glib/gi18n.h>

#include "mm-envelope.h"
#include "mm-maze-packing.h"
#include "mm-read-error.h"

struct _MmMazeSaver
{
  /* The last layout, and what it was made from. */
  GBytes *layout;
  MmMazeGrid *grid;
  GVariant *packed_grid;
  guint revision; /* the editor's; 0 for none */
};

static guint
get_revision (MmMazeEditor *editor)
{
  return editor != NULL ? mm_maze_editor_get_revision (editor) : 0;
}

static void
clear_cache (MmMazeSaver *self)
{
  g_clear_pointer (&self->layout, g_bytes_unref);
  g_clear_pointer (&self->grid, mm_maze_grid_unref);
  g_clear_pointer (&self->packed_grid, g_variant_unref);
}

static GBytes *
build_layout (const MmMazeSaver *self, MmMazeEditor *editor)
{
  g_autoptr (GVariant) layout = NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&builder, "{sv}", "grid", self->packed_grid);
  if (editor != NULL)
    {
      const MmMazeGrid *grid = mm_maze_get_grid (mm_maze_editor_get_maze (editor));

      g_variant_builder_add (&builder, "{sv}", "editor", mm_maze_editor_serialize (editor));
      if (grid != self->grid)
        g_variant_builder_add (&builder, "{sv}", "editor-grid", mm_maze_pack (grid));
    }

  layout = mm_convert_byte_order (g_variant_builder_end (&builder));
  return g_variant_get_data_as_bytes (layout);
}

/* Sets *@editor if @layout has one. Returns FALSE if that is damaged. */
static gboolean
restore_editor (GVariant *layout, MmMazeGrid *walk_grid, MmMazeEditor **editor)
{
  g_autoptr (GVariant) state = g_variant_lookup_value (layout, "editor", NULL);
  g_autoptr (GVariant) packed = g_variant_lookup_value (layout, "editor-grid", NULL);
  g_autoptr (MmMazeGrid) grid = NULL;

  if (state == NULL)
    return packed == NULL;

  grid = packed != NULL ? mm_maze_unpack (packed) : mm_maze_grid_ref (walk_grid);
  if (grid != NULL && grid->tiling == NULL && walk_grid->tiling == NULL &&
      g_variant_is_of_type (state, G_VARIANT_TYPE_VARDICT))
    *editor = mm_maze_editor_deserialize (grid, state);

  return *editor != NULL;
}

MmMazeSaver *
mm_maze_saver_new (void)
{
  return g_new0 (MmMazeSaver, 1);
}

void
mm_maze_saver_free (MmMazeSaver *self)
{
  clear_cache (self);
  g_free (self);
}

MmSave *
mm_maze_saver_encode (MmMazeSaver *self,
                      MmMazeWalk *walk,
                      MmMazeEditor *editor,
                      GVariant *extra,
                      gint64 now)
{
  MmMazeGrid *grid = mm_maze_get_grid (mm_maze_walk_get_maze (walk));

  if (grid != self->grid)
    {
      clear_cache (self);
      self->grid = mm_maze_grid_ref (grid);
      self->packed_grid = g_variant_ref_sink (mm_maze_pack (grid));
    }

  if (self->layout == NULL || self->revision != get_revision (editor))
    {
      g_clear_pointer (&self->layout, g_bytes_unref);
      self->layout = build_layout (self, editor);
      self->revision = get_revision (editor);
    }

  return mm_save_new (self->layout,
                      g_variant_new_parsed ("{'walk': <%*>, 'extra': <%@a{sv}>}",
                                            mm_maze_walk_serialize (walk, now),
                                            extra != NULL ? extra : g_variant_new ("a{sv}", NULL)));
}

gboolean
mm_maze_saver_decode (MmMazeSaver *self,
                      const MmSave *save,
                      MmMazeWalk **walk,
                      MmMazeEditor **editor,
                      GVariant **extra,
                      GError **error)
{
  g_autoptr (GVariant) state =
      g_variant_lookup_value (save->progress, "walk", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) rest =
      g_variant_lookup_value (save->progress, "extra", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) layout = NULL;
  g_autoptr (GVariant) packed = NULL;
  g_autoptr (MmMazeGrid) grid = NULL;
  g_autoptr (MmMazeWalk) new_walk = NULL;
  g_autoptr (MmMazeEditor) new_editor = NULL;

  if (save->layout != NULL)
    {
      layout = mm_convert_byte_order (
          g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, save->layout, FALSE));
      packed = g_variant_lookup_value (layout, "grid", NULL);
    }
  if (packed != NULL)
    grid = mm_maze_unpack (packed);
  if (grid != NULL && state != NULL)
    new_walk = mm_maze_walk_deserialize (grid, state);
  if (new_walk == NULL || rest == NULL || !restore_editor (layout, grid, &new_editor))
    return mm_read_fail (error, MM_READ_ERROR_INVALID, _("The saved maze is damaged."));

  clear_cache (self);
  self->layout = g_bytes_ref (save->layout);
  self->grid = g_steal_pointer (&grid);
  self->packed_grid = g_steal_pointer (&packed);
  self->revision = get_revision (new_editor);
  *walk = g_steal_pointer (&new_walk);
  *editor = g_steal_pointer (&new_editor);
  *extra = g_steal_pointer (&rest);

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the input as damage to a sound save of the maze page: pairs of a place and the bits to flip
 * there. Whatever is then accepted must survive being undone and redone in full. */

#include "mm-fuzz.h"
#include "mm-maze-generator.h"
#include "mm-maze-save.h"

static MmSave *
make_save (MmMazeSaver *saver)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_generate (&(MmMazeRecipe){ NULL, 3, 3 }, NULL, NULL);
  g_autoptr (MmMazeWalk) walk = mm_maze_walk_new (grid);
  g_autoptr (MmMazeEditor) editor = mm_maze_editor_new (grid);

  for (int i = 0; i < 6; i++)
    {
      mm_maze_walk_step (walk, i % MM_N_DIRECTIONS, 0);
      mm_maze_editor_begin_stroke (editor, i % 4, (MmMazeCell){ i, 2 });
      if (i % 3 == 1)
        mm_maze_editor_resize (editor, 6, 4 + i);
    }
  mm_maze_walk_undo (walk, 0);
  for (int i = 0; i < 3; i++)
    mm_maze_editor_undo (editor);

  return mm_maze_saver_encode (saver, walk, editor, NULL, 0);
}

/* Even places are in the layout and odd ones in the progress. */
static GBytes *
damage (gconstpointer sound, gsize length, const uint8_t *data, size_t size, gsize parity)
{
  guint8 *copy = g_memdup2 (sound, length);

  for (size_t i = 0; i + 3 <= size; i += 3)
    {
      gsize place = data[i] | (gsize) data[i + 1] << 8;

      if (place % 2 == parity)
        copy[place / 2 % length] ^= data[i + 2];
    }

  return g_bytes_new_take (copy, length);
}

static void
retrace (MmMazeWalk *walk, MmMazeEditor *editor)
{
  while (mm_maze_walk_can_undo (walk))
    mm_maze_walk_undo (walk, 0);
  while (mm_maze_walk_can_redo (walk))
    mm_maze_walk_redo (walk, 0);
  while (editor != NULL && mm_maze_editor_can_undo (editor))
    mm_maze_editor_undo (editor);
  while (editor != NULL && mm_maze_editor_can_redo (editor))
    mm_maze_editor_redo (editor);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (MmMazeSaver) saver = mm_maze_saver_new ();
  g_autoptr (MmSave) sound = make_save (saver);
  g_autoptr (GBytes) layout = damage (g_bytes_get_data (sound->layout, NULL),
                                      g_bytes_get_size (sound->layout), data, size, 0);
  g_autoptr (GBytes) progress = damage (g_variant_get_data (sound->progress),
                                        g_variant_get_size (sound->progress), data, size, 1);
  g_autoptr (MmSave) save =
      mm_save_new (layout, g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, progress, FALSE));
  g_autoptr (MmMazeWalk) walk = NULL;
  g_autoptr (MmMazeEditor) editor = NULL;
  g_autoptr (GVariant) extra = NULL;

  if (mm_maze_saver_decode (saver, save, &walk, &editor, &extra, NULL))
    {
      retrace (walk, editor);
      mm_save_free (mm_maze_saver_encode (saver, walk, editor, extra, 0));
    }

  return 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-folder.h"

#include <glib/gstdio.h>

static char *folder;

static void
delete_folder (gpointer unused)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_steal_pointer (&folder));
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GDir) dir = g_dir_open (paths->pdata[i], 0, NULL);

      for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
        g_ptr_array_add (paths, g_build_filename (paths->pdata[i], name, NULL));
    }

  for (guint i = paths->len; i > 0; i--)
    g_assert_cmpint (g_remove (paths->pdata[i - 1]), ==, 0);
}

const char *
mm_test_get_folder (void)
{
  if (folder == NULL)
    {
      folder = g_dir_make_tmp (NULL, NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (delete_folder, NULL);
    }

  return folder;
}

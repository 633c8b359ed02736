/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for libFuzzer: gives a fuzz target every fixture, of its own format or not. */

#include "mm-fuzz.h"
#include "mm-test.h"

static guint
replay (const char *path)
{
  g_autoptr (GDir) directory = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  if (directory == NULL)
    {
      g_autoptr (GBytes) bytes = mm_test_read (path);
      gsize size = g_bytes_get_size (bytes);
      /* Without the NUL that follows a file's content, reading one byte too many shows. */
      g_autofree guint8 *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

      g_test_message ("%s", path);
      g_assert_cmpint (LLVMFuzzerTestOneInput (size > 0 ? data : (const guint8 *) "", size), ==, 0);
      return 1;
    }

  while ((name = g_dir_read_name (directory)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      count += replay (child);
    }
  return count;
}

static void
test_fixtures (void)
{
  g_autofree char *path = mm_test_fixture_path ("");

  g_assert_cmpuint (replay (path), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/survives-every-fixture", test_fixtures);
  return g_test_run ();
}

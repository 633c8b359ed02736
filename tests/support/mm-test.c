/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test.h"

#include <string.h>

char *
mm_test_corpus_path (const char *name)
{
  const char *corpus = g_getenv ("MM_CORPUS_DIR");

  if (corpus == NULL || *corpus == '\0')
    {
      g_test_skip ("MM_CORPUS_DIR is unset");
      return NULL;
    }

  return g_build_filename (corpus, name, NULL);
}

char *
mm_test_fixture_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "fixtures", name, NULL);
}

GBytes *
mm_test_read (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

GBytes *
mm_test_read_fixture (const char *name)
{
  g_autofree char *path = mm_test_fixture_path (name);

  return mm_test_read (path);
}

GBytes *
mm_test_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

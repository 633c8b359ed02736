/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "mm-file-writer.h"

static GString *reports;
static int n_pending;

static GBytes *
encode (gpointer text, const char *file_name, MmProgress *progress, GError **error)
{
  return g_bytes_new (text, strlen (text));
}

static void
on_done (gpointer owner, gpointer text, gboolean saved, const char *message)
{
  g_string_append_printf (reports, "%s: %s\n", saved ? "saved" : "failed", message);
}

static void
free_text (gpointer text)
{
  g_free (text);
  n_pending--;
}

static GFile *
get_file (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
save (GObject *owner, const char *name, const char *text)
{
  static const MmFileWriterKind kind = { encode, on_done, free_text };
  g_autoptr (GFile) file = get_file (name);

  n_pending++;
  mm_file_writer_start (&kind, file, g_strdup (text), owner, NULL);
}

static void
assert_reports (const char *pattern)
{
  reports = g_string_new (NULL);
  while (n_pending > 0)
    g_main_context_iteration (NULL, TRUE);

  g_test_message ("%s", reports->str);
  g_assert_true (g_pattern_match_simple (pattern, reports->str));
  g_string_free (reports, TRUE);
}

static void
assert_content (const char *name, const char *expected)
{
  g_autoptr (GFile) file = get_file (name);
  g_autofree char *content = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &content, NULL, NULL, NULL));
  g_assert_cmpstr (content, ==, expected);
}

static void
test_second_save_keeps_first_error (void)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);

  save (owner, "missing/a", "one");
  save (owner, "b", "two");
  assert_reports ("failed: Could not save “a”. *\nsaved: Saved “b”.\n");
  assert_content ("b", "two");
}

static void
test_saves_outlast_their_owner_in_order (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);

  save (owner, "a", "first");
  save (owner, "a", "last");
  g_assert_finalize_object (owner);
  assert_reports ("");
  assert_content ("a", "last");
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_application_set_default (application);

  g_test_add_func ("/file-writer/second-save-keeps-first-error",
                   test_second_save_keeps_first_error);
  g_test_add_func ("/file-writer/saves-outlast-their-owner-in-order",
                   test_saves_outlast_their_owner_in_order);
  return g_test_run ();
}

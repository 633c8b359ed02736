/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-submission.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "mm-file.h"
#include "mm-printable.h"
#include "mm-text.h"

#define MAX_SIBLINGS 32

static char *
read_source (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = mm_file_read (file, MM_SUBMISSION_MAX_SIZE, NULL, error);
  gsize length;

  return bytes != NULL ? mm_text_decode (bytes, &length, error) : NULL;
}

/* A link could lead to any of the user's files, so only a plain file counts as handed in. */
static gboolean
is_plain_file (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

/* Adds the files of @folder whose names stand in one of the import statements of @source. */
static void
add_siblings (MmSubmission *self, const char *folder, const char *source)
{
  g_autoptr (GRegex) imports = g_regex_new ("\\bfrom[ \\t]+\\.*(\\w+)[ \\t]+import\\b|"
                                            "\\bimport[ \\t]+([\\w \\t,]+)",
                                            0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (imports, source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *list = g_match_info_expand_references (match, "\\1\\2", NULL);
      g_auto (GStrv) names = g_strsplit_set (list, " \t,", -1);

      for (char **name = names; *name != NULL; name++)
        {
          g_autofree char *path = g_strconcat (folder, "/", *name, ".py", NULL);
          char *text;

          if (g_hash_table_size (self->siblings) >= MAX_SIBLINGS ||
              g_hash_table_contains (self->siblings, *name) || !is_plain_file (path) ||
              (text = read_source (path, NULL)) == NULL)
            continue;

          g_hash_table_insert (self->siblings, g_strdup (*name), text);
          add_siblings (self, folder, text);
        }
    }
}

MmSubmission *
mm_submission_read (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  char *source = read_source (path, error);
  MmSubmission *self;

  if (source == NULL)
    return NULL;

  self = g_new0 (MmSubmission, 1);
  self->source = source;
  self->siblings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  add_siblings (self, folder, source);
  return self;
}

void
mm_submission_free (MmSubmission *self)
{
  g_free (self->source);
  g_hash_table_unref (self->siblings);
  g_free (self);
}

static gboolean
is_left_out (const char *name, const char *path)
{
  g_autofree char *environment = g_build_filename (path, "pyvenv.cfg", NULL);

  return name[0] == '.' || g_str_equal (name, "__MACOSX") ||
         g_file_test (path, G_FILE_TEST_IS_SYMLINK) ||
         g_file_test (environment, G_FILE_TEST_EXISTS);
}

static gboolean
add_folder (GPtrArray *files, const char *folder, MmProgress *progress, GError **error)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);
  const char *name;

  if (entries == NULL || !mm_progress_check (progress, error))
    return FALSE;

  while ((name = g_dir_read_name (entries)) != NULL && files->len <= MM_SUBMISSION_MAX_FILES)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      const char *extension = strrchr (name, '.');

      if (is_left_out (name, path))
        continue;
      if (g_file_test (path, G_FILE_TEST_IS_DIR) && !add_folder (files, path, progress, error))
        return FALSE;
      if (extension != NULL && g_ascii_strcasecmp (extension, ".py") == 0 && is_plain_file (path))
        g_ptr_array_add (files, g_steal_pointer (&path));
    }

  return TRUE;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
mm_submission_list (const char *const *paths, MmProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  for (const char *const *path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_name (*path);
      GStatBuf status;

      if (g_stat (*path, &status) != 0)
        {
          mm_file_fail_with_errno (error);
          g_prefix_error (error, "%s: ", name);
          return NULL;
        }
      if (!S_ISDIR (status.st_mode))
        g_ptr_array_add (files, g_strdup (*path));
      else if (!add_folder (files, *path, progress, error))
        return NULL;
    }

  if (files->len == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _("The folder holds no Python file (.py)."));
      return NULL;
    }
  if (files->len > MM_SUBMISSION_MAX_FILES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   _("There are too many Python files: the limit is %'d."),
                   MM_SUBMISSION_MAX_FILES);
      return NULL;
    }

  g_ptr_array_sort (files, compare_paths);
  return g_steal_pointer (&files);
}

char *
mm_submission_get_pupil (const char *path, const char *root)
{
  gboolean has_root = root != NULL && g_str_has_prefix (path, root);
  g_autofree char *whole = g_filename_display_name (path);
  g_autofree char *inner = has_root ? g_filename_display_name (path + strlen (root))
                                    : g_filename_display_basename (path);
  g_autoptr (GRegex) moodle = g_regex_new ("([^/]+)_\\d+_assignsubmission_", 0, 0, NULL);
  g_autoptr (GRegex) first = g_regex_new ("([^/]+?)(/|\\.py$|$)", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;

  if (!g_regex_match (moodle, whole, 0, &match))
    {
      g_match_info_unref (match);
      g_regex_match (first, inner, 0, &match);
    }

  name = g_match_info_fetch (match, 1);
  return mm_text_make_printable (name != NULL ? name : inner);
}

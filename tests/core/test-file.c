/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "mm-file.h"
#include "mm-read-error.h"
#include "mm-test-folder.h"
#include "mm-test.h"

static GFile *
scratch_file (const char *name)
{
  return g_file_new_build_filename (mm_test_get_folder (), name, NULL);
}

static gboolean
write_text (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);

  return mm_file_write (file, bytes, NULL);
}

static void
assert_content (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = mm_file_read (file, MM_MEBIBYTE, NULL, NULL);
  g_autoptr (GBytes) expected = mm_test_bytes (text);

  g_assert_nonnull (bytes);
  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_limit_is_exact (void)
{
  for (gsize extra = 0; extra <= 1; extra++)
    {
      g_autofree char *text = g_strnfill (MM_MEBIBYTE + extra, 'x');
      g_autoptr (GFile) file = scratch_file ("large");
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) streamed = mm_file_read_stream (stream, MM_MEBIBYTE, NULL, NULL);
      g_autoptr (GBytes) read = NULL;

      g_assert_true (write_text (file, text));
      read = mm_file_read (file, MM_MEBIBYTE, NULL, &error);
      if (extra == 0)
        {
          g_assert_cmpuint (g_bytes_get_size (read), ==, MM_MEBIBYTE);
          g_assert_true (g_bytes_equal (read, streamed));
          continue;
        }

      g_assert_null (streamed);
      g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE);
      g_assert_nonnull (strstr (error->message, "1 MiB"));
    }
}

static void
test_failed_write_keeps_old_content (void)
{
  g_autoptr (GFile) file = scratch_file ("kept");
  struct rlimit normal;
  gboolean written;

  g_assert_true (write_text (file, "old"));

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &normal));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, normal.rlim_max }));
  written = write_text (file, "much too long");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &normal));

  g_assert_false (written);
  assert_content (file, "old");
}

static void
test_write_keeps_link_and_mode (void)
{
  g_autoptr (GFile) target = scratch_file ("target");
  g_autoptr (GFile) link = scratch_file ("link");
  GStatBuf status;

  g_assert_true (write_text (target, ""));
  g_assert_no_errno (g_chmod (g_file_peek_path (target), 0600));
  g_assert_true (g_file_make_symbolic_link (link, "target", NULL, NULL));
  g_assert_true (write_text (link, "new"));

  assert_content (target, "new");
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

static void
test_mode_is_kept_whatever_the_umask (void)
{
  g_autoptr (GFile) file = scratch_file ("shared");
  mode_t normal = umask (027);
  GStatBuf status;

  g_assert_true (write_text (file, "old"));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0664));
  g_assert_true (write_text (file, "new"));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0664);
  umask (normal);
}

static void
test_links_to_nothing_are_kept (void)
{
  g_autoptr (GFile) target = scratch_file ("target");
  g_autoptr (GFile) relative = scratch_file ("relative");
  g_autoptr (GFile) absolute = scratch_file ("absolute");
  g_autoptr (GFile) loop = scratch_file ("loop");

  g_assert_true (g_file_make_symbolic_link (relative, "target", NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (absolute, g_file_peek_path (relative), NULL, NULL));
  g_assert_true (write_text (absolute, "new"));
  assert_content (target, "new");

  g_assert_true (g_file_make_symbolic_link (loop, "loop", NULL, NULL));
  g_assert_false (write_text (loop, "new"));
}

static void
test_pipe_is_written_to (void)
{
  g_autoptr (GFile) file = scratch_file ("pipe");
  char received[8] = "";
  int reader;

  g_assert_no_errno (mkfifo (g_file_peek_path (file), 0600));
  reader = g_open (g_file_peek_path (file), O_RDONLY | O_NONBLOCK, 0);
  g_assert_true (write_text (file, "through"));

  g_assert_no_errno (read (reader, received, sizeof received - 1));
  g_assert_cmpstr (received, ==, "through");
  g_close (reader, NULL);
}

static void
test_read_only_file_is_not_replaced (void)
{
  g_autoptr (GFile) file = scratch_file ("protected");

  g_assert_true (write_text (file, "old"));
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0444));
  if (g_access (g_file_peek_path (file), W_OK) == 0)
    {
      g_test_skip ("Nothing is read-only for this user");
      return;
    }

  g_assert_false (write_text (file, "new"));
  assert_content (file, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/limit-is-exact", test_limit_is_exact);
  g_test_add_func ("/file/failed-write-keeps-old-content", test_failed_write_keeps_old_content);
  g_test_add_func ("/file/write-keeps-link-and-mode", test_write_keeps_link_and_mode);
  g_test_add_func ("/file/mode-is-kept-whatever-the-umask", test_mode_is_kept_whatever_the_umask);
  g_test_add_func ("/file/links-to-nothing-are-kept", test_links_to_nothing_are_kept);
  g_test_add_func ("/file/pipe-is-written-to", test_pipe_is_written_to);
  g_test_add_func ("/file/read-only-file-is-not-replaced", test_read_only_file_is_not_replaced);
  return g_test_run ();
}

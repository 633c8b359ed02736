/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "mm-envelope.h"
#include "mm-random.h"
#include "mm-read-error.h"
#include "mm-save-slot.h"
#include "mm-test-folder.h"
#include "mm-test.h"

#define KILLS 200
#define SAVES_PER_LAYOUT 3
#define LAYOUT_SIZE 20000

static char *
slot_path (const char *name)
{
  return g_build_filename (mm_test_get_folder (), "game", name, NULL);
}

static MmSaveSlot *
open_slot (void)
{
  g_autofree char *folder = slot_path (NULL);

  return mm_save_slot_open (folder);
}

/* Save number N has a layout that can be told from N, and shares it with its neighbours. */
static MmSave *
numbered_save (guint32 number)
{
  g_autoptr (GBytes) layout = g_bytes_new_take (
      g_strnfill (LAYOUT_SIZE, (char) ('a' + number / SAVES_PER_LAYOUT % 26)), LAYOUT_SIZE);

  return mm_save_new (layout, g_variant_new_parsed ("{'number': <%u>}", number));
}

static void
write_numbered (MmSaveSlot *slot, guint32 number)
{
  g_autoptr (MmSave) save = numbered_save (number);
  g_autoptr (GError) error = NULL;

  mm_save_slot_write (slot, save, &error);
  g_assert_no_error (error);
}

static guint32
read_numbered (MmSaveSlot *slot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmSave) save = mm_save_slot_read (slot, &error);
  g_autoptr (MmSave) expected = NULL;
  guint32 number = 0;

  g_assert_no_error (error);
  g_assert_nonnull (save);
  g_assert_true (g_variant_lookup (save->progress, "number", "u", &number));
  expected = numbered_save (number);
  g_assert_true (g_bytes_equal (save->layout, expected->layout));

  return number;
}

/* Returns the number of the save that a new instance would resume. */
static guint32
resume_numbered (void)
{
  g_autoptr (MmSaveSlot) slot = open_slot ();

  return read_numbered (slot);
}

static char *
layout_path (guint32 number)
{
  g_autoptr (MmSave) save = numbered_save (number);
  g_autofree char *digest = mm_envelope_digest (g_bytes_get_data (save->layout, NULL), LAYOUT_SIZE);
  g_autofree char *name = g_strconcat ("layout-", digest, NULL);

  return slot_path (name);
}

static void
assert_refused (MmSaveSlot *slot, MmReadError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_save_slot_read (slot, &error));
  g_assert_error (error, MM_READ_ERROR, (int) code);
}

static void
test_empty_slot_is_no_error (void)
{
  g_autoptr (MmSaveSlot) slot = open_slot ();
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_save_slot_read (slot, &error));
  g_assert_no_error (error);
}

static void
test_unreachable_save_is_an_error (void)
{
  g_autofree char *folder = slot_path (NULL);
  g_autoptr (MmSaveSlot) slot = open_slot ();
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink ("game", folder));
  g_assert_null (mm_save_slot_read (slot, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_move_leaves_layout_alone (void)
{
  g_autoptr (MmSaveSlot) slot = open_slot ();
  g_autofree char *path = layout_path (0);
  GStatBuf before;
  GStatBuf after;

  write_numbered (slot, 0);
  g_assert_no_errno (g_stat (path, &before));
  write_numbered (slot, 1);
  g_assert_no_errno (g_stat (path, &after));
  g_assert_cmpuint (after.st_ino, ==, before.st_ino);
  g_assert_cmpuint (read_numbered (slot), ==, 1);

  write_numbered (slot, SAVES_PER_LAYOUT);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (read_numbered (slot), ==, SAVES_PER_LAYOUT);
}

static void
test_damage_is_noticed (void)
{
  g_autoptr (MmSaveSlot) slot = open_slot ();
  g_autofree char *path = slot_path ("progress");
  g_autofree char *layout = layout_path (0);
  g_autofree char *content = NULL;
  gsize size;

  write_numbered (slot, 0);
  g_assert_true (g_file_get_contents (path, &content, &size, NULL));
  for (gsize length = 0; length < size; length++)
    {
      g_assert_true (g_file_set_contents (path, content, (gssize) length, NULL));
      assert_refused (slot, MM_READ_ERROR_INVALID);
    }

  g_assert_true (g_file_set_contents (path, content, (gssize) size, NULL));
  g_assert_true (g_file_set_contents (layout, "other", -1, NULL));
  assert_refused (slot, MM_READ_ERROR_INVALID);
}

static void
test_newer_save_is_set_aside_whole (void)
{
  static const char newer[] = "mines-and-mazes-save 3\nanything";
  g_autoptr (MmSaveSlot) slot = open_slot ();
  g_autofree char *path = slot_path ("progress");
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  for (guint32 round = 0; round < 2; round++)
    {
      write_numbered (slot, round);
      g_assert_true (g_file_set_contents (path, newer, -1, NULL));
      assert_refused (slot, MM_READ_ERROR_UNSUPPORTED);
      g_ptr_array_add (kept, mm_save_slot_set_aside (slot, NULL));
    }

  write_numbered (slot, 2);
  g_assert_cmpuint (read_numbered (slot), ==, 2);
  g_assert_cmpstr (kept->pdata[0], !=, kept->pdata[1]);
  for (guint i = 0; i < kept->len; i++)
    {
      g_autofree char *moved = g_build_filename (kept->pdata[i], "progress", NULL);
      g_autoptr (GBytes) bytes = mm_test_read (moved);

      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), newer,
                       strlen (newer));
    }
}

static void
test_two_instances_keep_both_games (void)
{
  g_autoptr (MmSaveSlot) first = open_slot ();
  g_autoptr (MmSaveSlot) second = open_slot ();
  g_autofree char *first_path = slot_path ("progress");

  write_numbered (first, 1);
  write_numbered (second, 20);
  g_assert_cmpuint (read_numbered (first), ==, 1);
  g_assert_null (mm_save_slot_open_other (first));
  g_clear_pointer (&first, mm_save_slot_free);
  g_clear_pointer (&second, mm_save_slot_free);

  /* The newer game is resumed, and the older one is within reach until it is deleted. */
  g_assert_no_errno (g_utime (first_path, &(struct utimbuf){ 1, 1 }));
  first = open_slot ();
  second = mm_save_slot_open_other (first);
  g_assert_cmpuint (read_numbered (first), ==, 20);
  g_assert_cmpuint (read_numbered (second), ==, 1);
  g_assert_true (mm_save_slot_delete (second, NULL));
  g_clear_pointer (&second, mm_save_slot_free);
  g_assert_null (mm_save_slot_open_other (first));
  g_assert_cmpuint (read_numbered (first), ==, 20);
}

static void
test_save_written_without_the_lock_is_not_replaced (void)
{
  g_autoptr (MmSaveSlot) slot = open_slot ();
  g_autoptr (MmSaveSlot) other = NULL;
  g_autofree char *path = slot_path ("progress");
  g_autoptr (GBytes) foreign = NULL;

  write_numbered (slot, 0);
  foreign = mm_test_read (path);
  write_numbered (slot, 1);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (foreign, NULL),
                                      (gssize) g_bytes_get_size (foreign), NULL));
  write_numbered (slot, 20);

  other = mm_save_slot_open_other (slot);
  g_assert_cmpuint (read_numbered (other), ==, 0);
  g_assert_cmpuint (read_numbered (slot), ==, 20);
}

static void
test_instances_that_could_not_lock_at_first_keep_both_games (void)
{
  g_autofree char *obstacle = slot_path (NULL);
  g_autofree char *folder = slot_path ("below");
  g_autoptr (MmSaveSlot) first = NULL;
  g_autoptr (MmSaveSlot) second = NULL;

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  first = mm_save_slot_open (folder);
  second = mm_save_slot_open (folder);
  g_assert_no_errno (g_unlink (obstacle));

  write_numbered (first, 1);
  write_numbered (second, 20);
  g_assert_cmpuint (read_numbered (first), ==, 1);
  g_assert_cmpuint (read_numbered (second), ==, 20);
}

/* Saves for ever from @number on, writing to @report the number of each save once it is done. */
G_NORETURN static void
keep_saving (guint32 number, int report)
{
  MmSaveSlot *slot = open_slot ();

  read_numbered (slot);
  for (;; number++)
    {
      write_numbered (slot, number);
      if (write (report, &number, sizeof number) < 0)
        _exit (1);
    }
}

static void
test_survives_being_killed (void)
{
  g_autoptr (MmSaveSlot) slot = open_slot ();
  guint32 found = 0;
  MmRandom random;

  mm_random_init (&random, 5, 0);
  write_numbered (slot, 0);
  g_clear_pointer (&slot, mm_save_slot_free);

  for (int i = 0; i < KILLS; i++)
    {
      guint32 acknowledged = found;
      int channel[2];
      pid_t child;

      g_assert_no_errno (pipe (channel));
      child = fork ();
      g_assert_cmpint (child, >=, 0);
      if (child == 0)
        keep_saving (found + 1, channel[1]);

      close (channel[1]);
      g_assert_cmpint (read (channel[0], &acknowledged, sizeof acknowledged), ==,
                       sizeof acknowledged);
      g_usleep (mm_random_below (&random, 5000));
      g_assert_no_errno (kill (child, SIGKILL));
      g_assert_no_errno (waitpid (child, NULL, 0));
      while (read (channel[0], &acknowledged, sizeof acknowledged) > 0)
        continue;
      close (channel[0]);

      found = resume_numbered ();
      g_assert_cmpuint (found - acknowledged, <=, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-slot/empty-slot-is-no-error", test_empty_slot_is_no_error);
  g_test_add_func ("/save-slot/unreachable-save-is-an-error", test_unreachable_save_is_an_error);
  g_test_add_func ("/save-slot/move-leaves-layout-alone", test_move_leaves_layout_alone);
  g_test_add_func ("/save-slot/damage-is-noticed", test_damage_is_noticed);
  g_test_add_func ("/save-slot/newer-save-is-set-aside-whole", test_newer_save_is_set_aside_whole);
  g_test_add_func ("/save-slot/survives-being-killed", test_survives_being_killed);
  g_test_add_func ("/save-slot/two-instances-keep-both-games", test_two_instances_keep_both_games);
  g_test_add_func ("/save-slot/save-written-without-the-lock-is-not-replaced",
                   test_save_written_without_the_lock_is_not_replaced);
  g_test_add_func ("/save-slot/instances-that-could-not-lock-at-first-keep-both-games",
                   test_instances_that_could_not_lock_at_first_keep_both_games);
  return g_test_run ();
}

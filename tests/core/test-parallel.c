/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-parallel.h"

#define COUNT 500
#define JOBS 4
#define FIRST_FAILURE 123

static gboolean
count_call (guint index, guint worker, gpointer data, GError **error)
{
  int *calls = data;

  g_assert_cmpuint (worker, <, JOBS);
  g_atomic_int_inc (&calls[index]);
  return TRUE;
}

static gboolean
fail_late (guint index, guint worker, gpointer data, GError **error)
{
  if (index < FIRST_FAILURE)
    return count_call (index, worker, data, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%u", index);
  return FALSE;
}

static void
test_each_item_once (void)
{
  int calls[COUNT] = { 0 };

  g_assert_true (mm_parallel_for (COUNT, JOBS, count_call, calls, NULL, NULL));
  for (int i = 0; i < COUNT; i++)
    g_assert_cmpint (calls[i], ==, 1);
}

static void
test_first_failure (void)
{
  g_autoptr (GError) error = NULL;
  int calls[COUNT] = { 0 };

  g_assert_false (mm_parallel_for (COUNT, JOBS, fail_late, calls, NULL, &error));
  g_assert_cmpstr (error->message, ==, G_STRINGIFY (FIRST_FAILURE));
  for (int i = 0; i < FIRST_FAILURE; i++)
    g_assert_cmpint (calls[i], ==, 1);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MmProgress progress = { .cancellable = cancellable };
  int calls[COUNT] = { 0 };

  g_cancellable_cancel (cancellable);
  g_assert_false (mm_parallel_for (COUNT, JOBS, count_call, calls, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (calls[0], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parallel/does-each-item-once", test_each_item_once);
  g_test_add_func ("/parallel/reports-the-first-failure", test_first_failure);
  g_test_add_func ("/parallel/stops-when-cancelled", test_cancelled);
  return g_test_run ();
}

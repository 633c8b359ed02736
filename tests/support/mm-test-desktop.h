/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

static inline void
mm_test_skip_without_desktop (gpointer fixture, gconstpointer data)
{
  g_test_skip ("These tests need a desktop; tests/e2e/test_widgets.py runs them on one.");
}

/* Replaces g_test_run() in a program whose tests need a display and scratch user folders. Outside
 * the end-to-end tests' own desktop it runs none of them, and reports a skipped test. */
static inline int
mm_test_run_on_desktop (void)
{
  GTestSuite *suite;
  int status;

  if (g_getenv ("MM_TEST_DESKTOP") != NULL)
    {
      gtk_init ();
      return g_test_run ();
    }

  suite = g_test_create_suite ("desktop");
  g_test_suite_add (suite,
                    g_test_create_case ("all", 0, NULL, NULL, mm_test_skip_without_desktop, NULL));
  status = g_test_run_suite (suite);
  g_test_suite_free (suite);

  return status;
}

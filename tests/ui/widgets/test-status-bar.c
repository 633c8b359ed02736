/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-status-bar.h"
#include "mm-test-desktop.h"

static const char saver[] = "one owner";
static const char printer[] = "another owner";

static void
append_labels (GtkWidget *widget, GString *text)
{
  if (!gtk_widget_get_visible (widget))
    return;

  if (GTK_IS_LABEL (widget))
    g_string_append_printf (text, "[%s]", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_labels (child, text);
}

static void
assert_shows (MmStatusBar *bar, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_labels (GTK_WIDGET (bar), text);
  g_assert_cmpstr (text->str, ==, expected);
}

static MmStatusBar *
bar_new (void)
{
  return g_object_ref_sink (g_object_new (MM_TYPE_STATUS_BAR, NULL));
}

static void
test_notice_leaves_a_result (void)
{
  g_autoptr (MmStatusBar) bar = bar_new ();

  mm_status_bar_say (bar, MM_STATUS_BAR_SUCCESS, "Won");
  mm_status_bar_add_button (bar, "New", "win.new");
  mm_status_bar_post_notice (bar, saver, "Saved", NULL);
  assert_shows (bar, "[Won][Saved][New]");

  mm_status_bar_say (bar, MM_STATUS_BAR_INFO, "Start");
  assert_shows (bar, "[Start]");
  mm_status_bar_post_notice (bar, saver, "Saved", "Unsolved");
  assert_shows (bar, "[Saved][Unsolved]");
}

static void
test_errors_stay_until_closed (void)
{
  g_autoptr (MmStatusBar) bar = bar_new ();

  mm_status_bar_say (bar, MM_STATUS_BAR_FAILURE, "Lost");
  mm_status_bar_post_error (bar, saver, "Full");
  assert_shows (bar, "[Lost][Full][Close]");

  mm_status_bar_post_error (bar, saver, "Full");
  mm_status_bar_post_error (bar, saver, "Denied");
  mm_status_bar_clear (bar);
  assert_shows (bar, "[Denied][Close]");
  gtk_widget_activate_action (GTK_WIDGET (bar), "bar.close-error", NULL);
  assert_shows (bar, "[Full][Close]");
  gtk_widget_activate_action (GTK_WIDGET (bar), "bar.close-error", NULL);
  assert_shows (bar, "");
}

static void
test_owner_withdraws_only_its_own (void)
{
  g_autoptr (MmStatusBar) bar = bar_new ();

  mm_status_bar_post_error (bar, printer, "Jammed");
  mm_status_bar_post_error (bar, saver, "Full");
  mm_status_bar_post_notice (bar, printer, "Printed", NULL);
  mm_status_bar_withdraw (bar, saver);
  assert_shows (bar, "[Printed][Jammed][Close]");
  g_assert_true (mm_status_bar_get_owner (bar) == printer);

  mm_status_bar_say (bar, MM_STATUS_BAR_INFO, "Start");
  g_assert_null (mm_status_bar_get_owner (bar));
  mm_status_bar_withdraw (bar, printer);
  assert_shows (bar, "[Start]");
}

static void
test_text_is_one_printable_line (void)
{
  g_autoptr (MmStatusBar) bar = bar_new ();

  mm_status_bar_say (bar, MM_STATUS_BAR_ERROR, "a\nb\033c");
  mm_status_bar_set_detail (bar, "d\ne", NULL);
  mm_status_bar_post_error (bar, saver, "f\ng");
  assert_shows (bar, "[a b\uFFFDc][d e][f g][Close]");
}

static void
test_height_does_not_depend_on_the_text (void)
{
  g_autoptr (MmStatusBar) empty = bar_new ();
  g_autoptr (MmStatusBar) full = bar_new ();
  g_autofree char *text = g_strnfill (100000, 'W');

  mm_status_bar_say (full, MM_STATUS_BAR_FAILURE, text);
  mm_status_bar_set_detail (full, text, NULL);
  mm_status_bar_add_button (full, "Undo", "win.undo");
  mm_status_bar_post_notice (full, saver, text, NULL);
  for (int width = 360; width <= 1400; width++)
    g_assert_cmpint (mm_status_bar_get_reserved_height (full, width, FALSE), ==,
                     mm_status_bar_get_reserved_height (empty, width, FALSE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bar/notice-leaves-a-result", test_notice_leaves_a_result);
  g_test_add_func ("/bar/errors-stay-until-closed", test_errors_stay_until_closed);
  g_test_add_func ("/bar/owner-withdraws-only-its-own", test_owner_withdraws_only_its_own);
  g_test_add_func ("/bar/text-is-one-printable-line", test_text_is_one_printable_line);
  g_test_add_func ("/bar/height-does-not-depend-on-the-text",
                   test_height_does_not_depend_on_the_text);

  return mm_test_run_on_desktop ();
}

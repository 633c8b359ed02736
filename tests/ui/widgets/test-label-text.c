/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-label-text.h"

static void
assert_label (const char *text, glong max_length, const char *expected)
{
  g_autofree char *label = mm_label_text_new (text, max_length);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_long_text_loses_its_middle (void)
{
  assert_label ("éèêëàâ.txt", 10, "éèêëàâ.txt");
  assert_label ("éèêëàâä.txt", 10, "éèêëà….txt");
  assert_label ("", 10, "");
}

static void
test_text_is_printable (void)
{
  assert_label ("a\nb\xff", 10, "a b\uFFFD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/label-text/long-text-loses-its-middle", test_long_text_loses_its_middle);
  g_test_add_func ("/label-text/text-is-printable", test_text_is_printable);

  return g_test_run ();
}

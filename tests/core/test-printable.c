/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-printable.h"

static void
check (const char *text, const char *expected)
{
  g_autofree char *line = mm_text_make_printable (text);

  g_assert_cmpstr (line, ==, expected);
}

static void
test_ordinary_text_is_kept (void)
{
  check ("", "");
  check ("labyrinthe d’été █ <b> 100% מבוך", "labyrinthe d’été █ <b> 100% מבוך");
}

static void
test_line_breaks_become_spaces (void)
{
  check ("a\nb\rc\td\u2028e\u2029f", "a b c d e f");
}

static void
test_controls_are_replaced (void)
{
  static const gunichar controls[] = { 1, 7, 8, 0x1b, 0x7f, 0x9b, 0x202a, 0x202e, 0x2066, 0x2069 };

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      g_autofree char *text =
          g_ucs4_to_utf8 ((gunichar[]){ 'a', controls[i], 'z' }, 3, NULL, NULL, NULL);

      check (text, "a\ufffdz");
    }
}

static void
test_invalid_bytes_are_replaced (void)
{
  check ("a\x9bz", "a\ufffdz");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/printable/ordinary-text-is-kept", test_ordinary_text_is_kept);
  g_test_add_func ("/printable/line-breaks-become-spaces", test_line_breaks_become_spaces);
  g_test_add_func ("/printable/controls-are-replaced", test_controls_are_replaced);
  g_test_add_func ("/printable/invalid-bytes-are-replaced", test_invalid_bytes_are_replaced);

  return g_test_run ();
}

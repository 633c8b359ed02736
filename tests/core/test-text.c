/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-read-error.h"
#include "mm-text.h"

#define BYTES(literal) g_bytes_new_static (literal, sizeof (literal) - 1)

static void
assert_decodes (GBytes *taken, const char *expected)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  g_autofree char *text = mm_text_decode (bytes, &length, &error);
  g_autofree char *in_place = mm_text_decode_take (
      g_bytes_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), NULL, NULL);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (in_place, ==, expected);
  if (expected == NULL)
    g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED);
  else
    g_assert_cmpuint (length, ==, strlen (expected));
}

static void
test_every_encoding_gives_utf8 (void)
{
  assert_decodes (BYTES (""), "");
  assert_decodes (BYTES ("d\xc3\xa9part"), "départ");
  assert_decodes (BYTES ("\xef\xbb\xbf"
                         "d\xc3\xa9part"),
                  "départ");
  assert_decodes (BYTES ("d\xe9part \x80"), "départ €");
  assert_decodes (BYTES ("\xff\xfe#\0\x88\x25"), "#█");
  assert_decodes (BYTES ("\xfe\xff\0#\x25\x88"), "#█");
}

static void
test_the_first_valid_encoding_is_taken (void)
{
  static const char *const encodings[] = { "UTF-8", "GB2312", "WINDOWS-1252", NULL };
  g_autoptr (GBytes) chinese = BYTES ("\xc0\xd7");
  g_autoptr (GBytes) french = BYTES ("Zo\xe9");
  g_autofree char *first = mm_text_decode_from (chinese, encodings, NULL, NULL);
  g_autofree char *second = mm_text_decode_from (french, encodings, NULL, NULL);

  g_assert_cmpstr (first, ==, "雷");
  g_assert_cmpstr (second, ==, "Zoé");
}

static void
test_every_line_end_gives_lf (void)
{
  assert_decodes (BYTES ("a\r\nb\rc\n\r\n\r"), "a\nb\nc\n\n\n");
}

static void
test_shared_bytes_are_left_alone (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new ("a\r\nb", 4);
  g_autofree char *text = mm_text_decode_take (g_bytes_ref (bytes), NULL, NULL);

  g_assert_cmpstr (text, ==, "a\nb");
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "a\r\nb", 4);
}

static void
test_binary_is_refused (void)
{
  assert_decodes (BYTES ("#\0.\0\n\0"), NULL);
  assert_decodes (BYTES ("ab\0\0c"), NULL);
  assert_decodes (BYTES ("a line of text with one stray\0byte in it"), NULL);
  assert_decodes (BYTES ("\xff\xfe#"), NULL);
  assert_decodes (BYTES ("\xff\xfe\x00\xd8#\0"), NULL);
}

static void
test_lines_are_numbered (void)
{
  static const char *const expected[] = { "one", "", "three" };
  static const char text[] = "one\n\nthree";
  MmLines lines;

  mm_lines_init (&lines, text, strlen (text));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_true (mm_lines_next (&lines));
      g_assert_cmpuint (lines.number, ==, i + 1);
      g_assert_cmpmem (lines.text, lines.length, expected[i], strlen (expected[i]));
    }
  g_assert_false (mm_lines_next (&lines));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/every-encoding-gives-utf8", test_every_encoding_gives_utf8);
  g_test_add_func ("/text/the-first-valid-encoding-is-taken",
                   test_the_first_valid_encoding_is_taken);
  g_test_add_func ("/text/every-line-end-gives-lf", test_every_line_end_gives_lf);
  g_test_add_func ("/text/shared-bytes-are-left-alone", test_shared_bytes_are_left_alone);
  g_test_add_func ("/text/binary-is-refused", test_binary_is_refused);
  g_test_add_func ("/text/lines-are-numbered", test_lines_are_numbered);
  return g_test_run ();
}

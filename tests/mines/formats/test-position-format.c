/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-position-format.h"
#include "mm-read-error.h"
#include "mm-test.h"

#define PLAIN "3x2x2\n1FH\nHHH\n"

static void
assert_reads_as (GBytes *bytes, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmPosition) position = mm_position_read (bytes, &error);
  g_autoptr (GBytes) written = NULL;

  g_assert_no_error (error);
  written = mm_position_write (position);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), expected,
                   strlen (expected));
}

static void
test_reads_every_spelling (void)
{
  static const char *const texts[] = {
    PLAIN,
    "3x2x2\r\n1FH\r\nHHH\r\n",
    "3x2x2\r1FH\rHHH",
    "\xef\xbb\xbf\n 3 X 2 X 2 \n1O?  \nHH.\n\n\n",
    "3x2x2\n1IH\nHHH\n",
    "A title\n3x2x2\n1 F H\nH H H\n\nA note about it.\n",
    "3x2x2\n1F■\n■■■\n",
    "3x2x2\n1F\xb7\n\xb7\xb7\xb7\n",
    "3x2x2\n1FH\nHHH\n\n1x1x0\nH\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_bytes (texts[i]);

      assert_reads_as (bytes, PLAIN);
    }
}

static void
test_reads_utf16 (void)
{
  gsize size;
  char *wide = g_convert (PLAIN, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (wide, size);

  assert_reads_as (bytes, PLAIN);
}

static void
test_refuses_with_the_cause (void)
{
  static const struct
  {
    const char *text;
    MmReadError code;
    const char *message;
  } cases[] = {
    { "", MM_READ_ERROR_UNRECOGNIZED, "*not a Minesweeper*" },
    { "*..\n...\n", MM_READ_ERROR_SYMBOL, "*not a position*" },
    { "3x2\nHHH\nHHH\n", MM_READ_ERROR_INVALID, "*30x16x99*" },
    { "99999999999999999999999x2x1\n", MM_READ_ERROR_TOO_LARGE, "*1*000*" },
    { "3x2x2\nHHH\n", MM_READ_ERROR_INVALID, "Line 1*3 wide and 1 high*" },
    { "5x2x2\nHHH\n5x2x2\n", MM_READ_ERROR_INVALID, "Line 1*3 wide and 1 high*" },
    { "3x2x2\nHHH\nHHH\nHHH\n", MM_READ_ERROR_INVALID, "Line 1*3 wide and 3 high*" },
    { "3x2x2\nHHH\nHHH1\n", MM_READ_ERROR_INVALID, "Line 3*4 cells*" },
    { "4x3x2\n01HH\n01HH\n0", MM_READ_ERROR_INVALID, "Line 4*1 cell*" },
    { "3x2x2\n1HH\nHZH\n", MM_READ_ERROR_SYMBOL, "Line 3, column 2*“Z”*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_bytes (cases[i].text);
      g_autoptr (GError) error = NULL;

      g_assert_null (mm_position_read (bytes, &error));
      g_assert_error (error, MM_READ_ERROR, (int) cases[i].code);
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
    }
}

static void
test_reads_one_after_another (void)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (PLAIN "\n1x1x0\nH\n\n");
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (MmPositionReader) reader = mm_position_reader_new (stream, NULL);
  g_autoptr (MmMinesDocument) first = mm_position_reader_next (reader, NULL);
  g_autoptr (MmMinesDocument) second = mm_position_reader_next (reader, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (first->position->width, ==, 3);
  g_assert_cmpint (second->position->width, ==, 1);
  g_assert_cmpuint (second->line, ==, 5);
  g_assert_null (mm_position_reader_next (reader, &error));
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/position-format/reads-every-spelling", test_reads_every_spelling);
  g_test_add_func ("/position-format/reads-utf16", test_reads_utf16);
  g_test_add_func ("/position-format/refuses-with-the-cause", test_refuses_with_the_cause);
  g_test_add_func ("/position-format/reads-one-after-another", test_reads_one_after_another);

  return g_test_run ();
}

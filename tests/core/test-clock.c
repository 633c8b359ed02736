/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-clock.h"

#define SECONDS(n) ((gint64) (n) *G_TIME_SPAN_SECOND)

static void
test_counts_only_while_running (void)
{
  MmClock clock = { 0 };

  g_assert_cmpint (mm_clock_read (&clock, SECONDS (5)), ==, 0);
  mm_clock_start (&clock, SECONDS (10));
  mm_clock_start (&clock, SECONDS (11));
  g_assert_cmpint (mm_clock_read (&clock, SECONDS (12)), ==, 2000);
  mm_clock_stop (&clock, SECONDS (13));
  g_assert_cmpint (mm_clock_read (&clock, SECONDS (60)), ==, 3000);
  mm_clock_start (&clock, SECONDS (100));
  g_assert_cmpint (mm_clock_read (&clock, SECONDS (101)), ==, 4000);

  mm_clock_reset (&clock, 750);
  g_assert_cmpint (mm_clock_read (&clock, SECONDS (200)), ==, 750);
}

static void
test_formats_round_down (void)
{
  static const struct
  {
    gint64 ms;
    const char *whole;
    const char *precise;
  } cases[] = {
    { 0, "0:00", "0.00\u00a0s" },         { 41279, "0:41", "41.27\u00a0s" },
    { 99999, "1:39", "99.99\u00a0s" },    { 100050, "1:40", "1:40.05" },
    { 3723000, "1:02:03", "1:02:03.00" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *whole = mm_clock_format (cases[i].ms);
      g_autofree char *precise = mm_clock_format_precise (cases[i].ms);

      g_assert_cmpstr (whole, ==, cases[i].whole);
      g_assert_cmpstr (precise, ==, cases[i].precise);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/counts-only-while-running", test_counts_only_while_running);
  g_test_add_func ("/clock/formats-round-down", test_formats_round_down);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-playback.h"

static void
test_advances_at_its_rate (void)
{
  MmPlayback *playback = mm_playback_new (10, 4);

  mm_playback_advance (playback, 1);
  g_assert_cmpint (mm_playback_get_position (playback), ==, 0);

  mm_playback_set_playing (playback, TRUE);
  for (int i = 0; i < 8; i++)
    mm_playback_advance (playback, 0.0625);
  g_assert_cmpint (mm_playback_get_position (playback), ==, 2);

  mm_playback_set_speed (playback, 2);
  mm_playback_advance (playback, 0.5);
  g_assert_cmpint (mm_playback_get_position (playback), ==, 6);

  g_assert_finalize_object (playback);
}

static void
test_stops_at_the_end_and_starts_over (void)
{
  MmPlayback *playback = mm_playback_new (10, 4);

  mm_playback_set_playing (playback, TRUE);
  mm_playback_advance (playback, 60);
  g_assert_cmpint (mm_playback_get_position (playback), ==, 10);
  g_assert_false (mm_playback_get_playing (playback));

  mm_playback_set_playing (playback, TRUE);
  g_assert_cmpint (mm_playback_get_position (playback), ==, 0);

  g_assert_finalize_object (playback);
}

static void
test_steps_between_stops (void)
{
  static const struct
  {
    int direction;
    gint64 position;
  } steps[] = { { 1, 30 }, { 1, 70 }, { 1, 100 }, { 1, 100 }, { -1, 70 }, { -1, 30 }, { -1, 0 } };
  MmPlayback *playback = mm_playback_new (100, 1);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (gint64));

  g_array_append_vals (stops, ((gint64[]){ 30, 30, 70 }), 3);
  mm_playback_set_stops (playback, stops);
  mm_playback_set_playing (playback, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      mm_playback_step (playback, steps[i].direction);
      g_assert_cmpint (mm_playback_get_position (playback), ==, steps[i].position);
      g_assert_false (mm_playback_get_playing (playback));
    }

  g_assert_finalize_object (playback);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/advances-at-its-rate", test_advances_at_its_rate);
  g_test_add_func ("/playback/stops-at-the-end-and-starts-over",
                   test_stops_at_the_end_and_starts_over);
  g_test_add_func ("/playback/steps-between-stops", test_steps_between_stops);
  return g_test_run ();
}

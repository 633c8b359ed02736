/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-random.h"

static void
test_seed_is_pinned (void)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  g_assert_cmphex (mm_random_next (&random), ==, G_GUINT64_CONSTANT (0xa42f370f4f3e6190));
  g_assert_cmphex (mm_random_next (&random), ==, G_GUINT64_CONSTANT (0x45e571af977ba0f4));
}

static void
test_streams_differ (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint64 seed = 0; seed < 50; seed++)
    for (guint64 stream = 0; stream < 50; stream++)
      {
        MmRandom random;
        guint64 first;

        mm_random_init (&random, seed, stream);
        first = mm_random_next (&random);
        g_assert_true (g_hash_table_add (seen, g_memdup2 (&first, sizeof first)));
      }
}

/* With this bound, plain multiplication would give multiples of 3 twice as often as the rest. */
static void
test_below_is_unbiased (void)
{
  const guint32 bound = 0xc0000000;
  int counts[3] = { 0 };
  MmRandom random;

  mm_random_init (&random, 7, 0);
  for (int i = 0; i < 30000; i++)
    {
      guint32 number = mm_random_below (&random, bound);

      g_assert_cmpuint (number, <, bound);
      counts[number % 3]++;
    }

  for (int i = 0; i < 3; i++)
    g_assert_cmpint (ABS (counts[i] - 10000), <, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/seed-is-pinned", test_seed_is_pinned);
  g_test_add_func ("/random/streams-differ", test_streams_differ);
  g_test_add_func ("/random/below-is-unbiased", test_below_is_unbiased);
  return g_test_run ();
}

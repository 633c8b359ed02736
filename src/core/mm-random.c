/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-random.h"

#define GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* SplitMix64's finaliser: a bijection in which every input bit reaches every output bit. */
static guint64
scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

void
mm_random_init (MmRandom *self, guint64 seed, guint64 stream)
{
  guint64 counter = scramble (scramble (seed + GOLDEN_GAMMA) + stream);

  for (gsize i = 0; i < G_N_ELEMENTS (self->state); i++)
    {
      counter += GOLDEN_GAMMA;
      self->state[i] = scramble (counter);
    }
}

guint64
mm_random_fresh_seed (void)
{
  static int count;
  const char *fixed = g_getenv ("MM_RANDOM_SEED");
  MmRandom random;

  if (fixed == NULL)
    return g_random_int ();

  mm_random_init (&random, g_ascii_strtoull (fixed, NULL, 10),
                  (guint64) g_atomic_int_add (&count, 1));
  return (guint32) random.state[0];
}

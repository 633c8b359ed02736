/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A seeded generator (xoshiro256**) that gives the same numbers on every machine. GRand is not
 * used because it takes 2.5 kB to seed and an environment variable changes its output. */
typedef struct
{
  guint64 state[4];
} MmRandom;

/* Starts stream number @stream of @seed. Work item N takes stream N, so that results do not depend
 * on how the items are shared among threads. */
void mm_random_init (MmRandom *self, guint64 seed, guint64 stream);

/* Returns an unpredictable seed, short enough to note down. If the variable MM_RANDOM_SEED is set,
 * as the tests do, the series of seeds depends on its number alone. */
guint64 mm_random_fresh_seed (void);

static inline guint64
mm_random_rotate (guint64 bits, int count)
{
  return (bits << count) | (bits >> (64 - count));
}

/* Returns 64 random bits. */
static inline guint64
mm_random_next (MmRandom *self)
{
  guint64 *state = self->state;
  guint64 result = mm_random_rotate (state[1] * 5, 7) * 9;
  guint64 shifted = state[1] << 17;

  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = mm_random_rotate (state[3], 45);

  return result;
}

/* Returns a number from 0 to @bound - 1, each equally likely. @bound is at least 1. */
static inline guint32
mm_random_below (MmRandom *self, guint32 bound)
{
  guint64 product = (mm_random_next (self) >> 32) * bound;

  if (G_UNLIKELY ((guint32) product < bound))
    {
      guint32 surplus = -bound % bound;

      while ((guint32) product < surplus)
        product = (mm_random_next (self) >> 32) * bound;
    }

  return (guint32) (product >> 32);
}

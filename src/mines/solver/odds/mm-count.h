/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-random.h"

/* A number of layouts, with a double's precision and no limit on its size: a large board has
 * 10^200000 of them. Counts are never subtracted and never underflow, so one is zero exactly when
 * there is no such layout, which is what makes certainty exact. A zeroed count is 0. */
typedef struct
{
  double digits; /* 0, or from 1 up to MM_COUNT_BASE */
  int scale;     /* the power of MM_COUNT_BASE that multiplies them */
} MmCount;

#define MM_COUNT_BASE 0x1p500
#define MM_COUNT_ONE ((MmCount){ 1, 0 })

static inline gboolean
mm_count_is_zero (MmCount count)
{
  return count.digits == 0;
}

static inline MmCount
mm_count_carry (double digits, int scale)
{
  if (G_UNLIKELY (digits >= MM_COUNT_BASE))
    return (MmCount){ digits / MM_COUNT_BASE, scale + 1 };

  return (MmCount){ digits, scale };
}

static inline MmCount
mm_count_multiply (MmCount a, MmCount b)
{
  return mm_count_carry (a.digits * b.digits, a.scale + b.scale);
}

/* Multiplies by a whole number. */
static inline MmCount
mm_count_times (MmCount count, double factor)
{
  return mm_count_carry (count.digits * factor, count.scale);
}

/* Divides by a count that is not zero. */
static inline MmCount
mm_count_divide (MmCount a, MmCount b)
{
  double digits = a.digits / b.digits;

  if (digits < 1 && a.scale > b.scale)
    return (MmCount){ digits * MM_COUNT_BASE, a.scale - b.scale - 1 };

  return (MmCount){ digits, a.scale - b.scale };
}

static inline void
mm_count_add (MmCount *sum, MmCount term)
{
  if (G_LIKELY (sum->scale == term.scale))
    *sum = mm_count_carry (sum->digits + term.digits, term.scale);
  else if (mm_count_is_zero (term))
    return;
  else if (mm_count_is_zero (*sum) || term.scale > sum->scale + 1)
    *sum = term;
  else if (term.scale == sum->scale + 1)
    *sum = mm_count_carry (term.digits + sum->digits / MM_COUNT_BASE, term.scale);
  else if (term.scale == sum->scale - 1)
    *sum = mm_count_carry (sum->digits + term.digits / MM_COUNT_BASE, sum->scale);
}

/* Returns @part / @whole, where @part is no larger. It is 0 only if @part is. */
static inline double
mm_count_get_fraction (MmCount part, MmCount whole)
{
  double fraction = part.digits / whole.digits;

  if (mm_count_is_zero (part))
    return 0;

  for (int scale = part.scale; scale < whole.scale && fraction > 0; scale++)
    fraction /= MM_COUNT_BASE;
  if (part.scale > whole.scale)
    fraction *= MM_COUNT_BASE;

  return MAX (fraction, G_MINDOUBLE);
}

/* Returns the chance of a mine from the layouts with and without one. It is 0 or 1 only if that
 * is certain. */
static inline double
mm_count_get_risk (MmCount mined, MmCount clear)
{
  MmCount all = mined;
  double risk;

  if (mm_count_is_zero (clear))
    return 1;

  mm_count_add (&all, clear);
  risk = mm_count_get_fraction (mined, all);

  return MIN (risk, 1 - DBL_EPSILON);
}

/* Draws one of a series of choices, each in proportion to its @weight. Call it for each in turn
 * with the same @total, which starts at 0: the last choice for which it returns TRUE is the one
 * drawn. */
static inline gboolean
mm_count_draw (MmCount *total, MmCount weight, MmRandom *random)
{
  if (mm_count_is_zero (weight))
    return FALSE;

  mm_count_add (total, weight);
  return (double) (mm_random_next (random) >> 11) * 0x1p-53 <
         mm_count_get_fraction (weight, *total);
}

/* Counts by number of mines: item i is for @fewest + i mines. */
typedef struct
{
  int fewest;
  int length;
  MmCount *items;
} MmCountsByMines;

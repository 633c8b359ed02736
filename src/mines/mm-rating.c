/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-rating.h"

#include <math.h>

/* The ranking sites measure the pointer's travel on cells of this many pixels. */
#define PIXELS_A_CELL 16

static double
divide (double dividend, double divisor)
{
  return divisor > 0 ? dividend / divisor : NAN;
}

static double
get_stnb_constant (MmBoardSize size)
{
  static const struct
  {
    MmBoardSize size;
    double constant;
  } levels[] = { { { 8, 8, 10 }, 36 }, { { 16, 16, 40 }, 162 }, { { 30, 16, 99 }, 435 } };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (mm_board_size_equal (size, levels[i].size))
      return levels[i].constant;

  return NAN;
}

const char *
mm_rating_get_key (MmRating rating)
{
  static const char *const keys[MM_N_RATINGS] = {
    [MM_RATING_IOE] = "ioe",
    [MM_RATING_THROUGHPUT] = "throughput",
    [MM_RATING_CORRECTNESS] = "correctness",
    [MM_RATING_RQP] = "rqp",
    [MM_RATING_STNB] = "stnb",
    [MM_RATING_PATH] = "path",
  };

  return keys[rating];
}

double
mm_rating_compute (MmRating rating, const MmScore *score, MmBoardSize size)
{
  double clicks = (double) mm_score_get_clicks (score);
  double solved = score->solved_bbbv;
  double seconds = score->time_ms / 1000.0;
  gboolean was_recorded = score->effective > 0;

  switch (rating)
    {
    case MM_RATING_IOE:
      return divide (solved, clicks);
    case MM_RATING_THROUGHPUT:
      return divide (solved, score->effective);
    case MM_RATING_CORRECTNESS:
      return was_recorded ? divide (score->effective, clicks) : NAN;
    case MM_RATING_RQP:
      return divide (seconds + 1, divide (solved, seconds));
    case MM_RATING_STNB:
      return get_stnb_constant (size) * sqrt (divide (solved, score->bbbv)) *
             divide (solved, pow (seconds, 1.7));
    case MM_RATING_PATH:
      return was_recorded ? (double) score->travel * PIXELS_A_CELL / MM_TRACK_UNITS : NAN;
    default:
      g_return_val_if_reached (NAN);
    }
}

const char *
mm_rating_write (MmRating rating,
                 const MmScore *score,
                 MmBoardSize size,
                 char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  double value = mm_rating_compute (rating, score, size);

  *buffer = '\0';
  if (!isnan (value))
    g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, rating == MM_RATING_PATH ? "%.1f" : "%.4f",
                     value);

  return buffer;
}

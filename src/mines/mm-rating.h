/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-metrics.h"

/* The figures by which ranked players compare games, as docs/history.md defines them. */
typedef enum
{
  MM_RATING_IOE,
  MM_RATING_THROUGHPUT,
  MM_RATING_CORRECTNESS,
  MM_RATING_RQP,
  MM_RATING_STNB,
  MM_RATING_PATH,
  MM_N_RATINGS,
} MmRating;

/* Returns the name of @rating on the command line and in the CSV. */
const char *mm_rating_get_key (MmRating rating);

/* Returns @rating for a game with @score on a board of @size, or NAN if it has none. */
double mm_rating_compute (MmRating rating, const MmScore *score, MmBoardSize size);

/* Writes that value in @buffer, the same in every locale, and returns @buffer. It is empty if the
 * game has no such value. */
const char *mm_rating_write (MmRating rating,
                             const MmScore *score,
                             MmBoardSize size,
                             char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How hard a deduction is, or the hardest one that a board needs. The numbers are stored in files
 * and settings. */
typedef enum
{
  MM_GRADE_NONE = 0,   /* no deduction; in a request, no preference */
  MM_GRADE_EASY = 1,   /* one number */
  MM_GRADE_MEDIUM = 2, /* two overlapping numbers */
  MM_GRADE_HARD = 3,   /* more numbers, or the mine count */
} MmGrade;

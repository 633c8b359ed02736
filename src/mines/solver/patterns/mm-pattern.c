/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-pattern.h"

#include <glib/gi18n.h>

/* A shape is split where two question marks and a slash would form a trigraph. */
/* clang-format off */
static const struct
{
  const char *key;
  const char *rows;
  MmGrade grade;
  const char *title;
} patterns[MM_N_PATTERNS] = {
  [MM_PATTERN_NONE] = { "none", NULL, MM_GRADE_NONE, NC_("pattern", "Guess") },
  [MM_PATTERN_ALL_MINES] = { "all-mines", NULL, MM_GRADE_EASY, NC_("pattern", "All Mines") },
  [MM_PATTERN_ALL_SAFE] = { "all-safe", NULL, MM_GRADE_EASY, NC_("pattern", "All Safe") },
  [MM_PATTERN_1_1] = { "1-1", "??s/11.", MM_GRADE_MEDIUM, NC_("pattern", "1-1") },
  [MM_PATTERN_1_1_PLUS] = { "1-1+", "??s/11s/..s", MM_GRADE_MEDIUM, NC_("pattern", "1-1+") },
  [MM_PATTERN_1_2] = { "1-2", "??*/12.", MM_GRADE_MEDIUM, NC_("pattern", "1-2") },
  [MM_PATTERN_1_2_PLUS] = { "1-2+", "??*/14*/..*", MM_GRADE_MEDIUM, NC_("pattern", "1-2+") },
  [MM_PATTERN_1_2_C] = { "1-2c", "s??*/.12.", MM_GRADE_MEDIUM, NC_("pattern", "Classic 1-2") },
  [MM_PATTERN_1_2_C_PLUS] = { "1-2c+", "s??*/.14*/...*", MM_GRADE_MEDIUM,
                              NC_("pattern", "Classic 1-2+") },
  [MM_PATTERN_1_2_1] = { "1-2-1", "s*s*s/.121.", MM_GRADE_MEDIUM, NC_("pattern", "1-2-1") },
  [MM_PATTERN_1_2_2_1] = { "1-2-2-1", "ss**ss/.1221.", MM_GRADE_MEDIUM, NC_("pattern", "1-2-2-1") },
  [MM_PATTERN_HOLE_1] = { "hole-1", "sss/?1?/.1.", MM_GRADE_MEDIUM, NC_("pattern", "Hole 1") },
  [MM_PATTERN_HOLE_2] = { "hole-2", "sss/.1./?1?", MM_GRADE_MEDIUM, NC_("pattern", "Hole 2") },
  [MM_PATTERN_HOLE_3] = { "hole-3", "sss/.1s/.?" "?/.1.", MM_GRADE_MEDIUM,
                          NC_("pattern", "Hole 3") },
  [MM_PATTERN_TRIANGLE_1] = { "triangle-1", "sss/?1?/?1.", MM_GRADE_MEDIUM,
                              NC_("pattern", "Triangle 1") },
  [MM_PATTERN_TRIANGLE_2] = { "triangle-2", "sss/?1?/?2./*..", MM_GRADE_MEDIUM,
                              NC_("pattern", "Triangle 2") },
  [MM_PATTERN_TRIANGLE_3] = { "triangle-3", "sss/?2?/?3./*..", MM_GRADE_MEDIUM,
                              NC_("pattern", "Triangle 3") },
  [MM_PATTERN_TRIANGLE_4] = { "triangle-4", "s??*/s24./s?.*", MM_GRADE_MEDIUM,
                              NC_("pattern", "Triangle 4") },
  [MM_PATTERN_TRIANGLE_5] = { "triangle-5", "sss/.1./?2?/*..", MM_GRADE_MEDIUM,
                              NC_("pattern", "Triangle 5") },
  [MM_PATTERN_PAIR] = { "pair", NULL, MM_GRADE_MEDIUM, NC_("pattern", "Pair") },
  [MM_PATTERN_1_3_1_CORNER] = { "1-3-1-corner", "s??*/.13?/..1?/...s", MM_GRADE_HARD,
                                NC_("pattern", "1-3-1 Corner") },
  [MM_PATTERN_2_2_2_CORNER] = { "2-2-2-corner", "*??s/.22?/..2?/...*", MM_GRADE_HARD,
                                NC_("pattern", "2-2-2 Corner") },
  [MM_PATTERN_2_BETWEEN_1S] = { "1>2<1", ".s/1s/?" "?/2?/1?/.s", MM_GRADE_HARD,
                                 NC_("pattern", "1>2<1") },
  [MM_PATTERN_T_SHAPE] = { "t-shape", "*??s/.32s/?1?" "?/..1.", MM_GRADE_HARD,
                           NC_("pattern", "T Shape") },
  [MM_PATTERN_CHAIN] = { "chain", NULL, MM_GRADE_HARD, NC_("pattern", "Chain") },
  [MM_PATTERN_MINE_COUNT] = { "mine-count", NULL, MM_GRADE_HARD, NC_("pattern", "Mine Count") },
};
/* clang-format on */

const char *
mm_pattern_get_key (MmPattern pattern)
{
  return patterns[pattern].key;
}

MmPattern
mm_pattern_find (const char *key)
{
  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    if (g_str_equal (key, patterns[pattern].key))
      return pattern;

  return MM_PATTERN_NONE;
}

const char *
mm_pattern_get_title (MmPattern pattern)
{
  return g_dpgettext2 (NULL, "pattern", patterns[pattern].title);
}

MmGrade
mm_pattern_get_grade (MmPattern pattern)
{
  return patterns[pattern].grade;
}

const char *
mm_pattern_get_rows (MmPattern pattern)
{
  return patterns[pattern].rows;
}

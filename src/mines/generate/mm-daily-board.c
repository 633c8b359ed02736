/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-board.h"

#include "mm-layout-generator.h"

/* From Monday to Sunday. */
static const struct
{
  MmBoardSize size;
  MmGrade grade;
} week[7] = {
  { { 9, 9, 10 }, MM_GRADE_EASY },     { { 12, 12, 21 }, MM_GRADE_EASY },
  { { 16, 12, 30 }, MM_GRADE_MEDIUM }, { { 16, 16, 44 }, MM_GRADE_MEDIUM },
  { { 20, 16, 58 }, MM_GRADE_MEDIUM }, { { 24, 16, 75 }, MM_GRADE_HARD },
  { { 30, 16, 99 }, MM_GRADE_HARD },
};

MmLayout *
mm_daily_board_new (MmDay day)
{
  MmBoardSize size = week[mm_day_get_weekday (day)].size;
  MmLayoutGeneratorRequest request = { .size = size,
                                       .rule = MM_RULE_NO_GUESS,
                                       .grade = week[mm_day_get_weekday (day)].grade,
                                       .start = { size.width / 2, size.height / 2 } };
  MmLayout *layout = NULL;

  /* The generator may give up, but every day needs its board. */
  for (guint64 stream = 0; layout == NULL; stream++)
    {
      MmRandom random;

      mm_random_init (&random, mm_day_get_seed (day), stream);
      layout = mm_layout_generate (&request, &random, NULL, NULL);
    }

  return layout;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-first-steps.h"

#include "mm-grade.h"

const MmGameSetup mm_first_steps_setup = {
  .size = { .width = 6, .height = 6, .mines = 4 },
  .rule = MM_RULE_NO_GUESS,
  .grade = MM_GRADE_EASY,
};

gboolean
mm_first_steps_matches (MmBoardSize size, MmRule rule)
{
  return mm_board_size_equal (size, mm_first_steps_setup.size) && rule == mm_first_steps_setup.rule;
}

gboolean
mm_first_steps_is_game (MmGame *game)
{
  return game != NULL &&
         mm_first_steps_matches (mm_game_get_setup (game)->size, mm_game_get_setup (game)->rule);
}

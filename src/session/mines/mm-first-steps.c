/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-first-steps.h"

#define MIN_CELLS_TO_FIND 5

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

static int
count_cells_to_find (MmLayout *layout)
{
  g_autoptr (MmBoard) board = mm_board_new_for_layout (layout);
  int count = -layout->size.mines;

  mm_board_reveal (board, layout->start);
  for (int i = 0; i < layout->size.width * layout->size.height; i++)
    count += !mm_tile_is_number (mm_board_get_tiles (board)[i]);

  return count;
}

MmLayout *
mm_first_steps_generate (const MmLayoutGeneratorRequest *request,
                         MmRandom *random,
                         MmProgress *progress,
                         GError **error)
{
  MmLayout *layout;

  while ((layout = mm_layout_generate (request, random, progress, error)) != NULL &&
         count_cells_to_find (layout) < MIN_CELLS_TO_FIND)
    mm_layout_unref (layout);

  return layout;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-first-steps.h"
#include "mm-game-settings.h"
#include "mm-test-settings.h"

static void
test_every_first_click_gets_a_board (void)
{
  const MmGameSetup *setup = &mm_first_steps_setup;

  for (int i = 0; i < 10 * setup->size.width * setup->size.height; i++)
    {
      MmCell start = { i % setup->size.width, i / setup->size.width % setup->size.height };
      MmLayoutGeneratorRequest request = { setup->size, setup->rule, setup->grade, start };
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmBoard) board = NULL;
      MmRandom random;

      mm_random_init (&random, i, 0);
      layout = mm_first_steps_generate (&request, &random, NULL, NULL);
      g_assert_nonnull (layout);

      /* The first click must leave the child something to do. */
      board = mm_board_new_for_layout (layout);
      mm_board_reveal (board, start);
      g_assert_cmpint (mm_board_get_state (board), ==, MM_BOARD_PLAYING);
    }
}

static void
test_the_other_levels_keep_their_rule (void)
{
  g_autoptr (GSettings) settings = mm_test_settings_new ();

  mm_game_settings_set_rule (settings, MM_RULE_SAFE);
  mm_game_settings_set_level (settings, MM_FIRST_STEPS_NAME);
  g_assert_cmpint (mm_game_settings_get (settings).rule, ==, MM_RULE_NO_GUESS);
  g_assert_cmpint (mm_game_settings_get (settings).grade, ==, MM_GRADE_EASY);

  /* This is what Undo does when it brings back a game of First Steps. */
  mm_game_settings_set (settings, &mm_first_steps_setup);
  mm_game_settings_set_level (settings, "expert");
  g_assert_cmpint (mm_game_settings_get (settings).rule, ==, MM_RULE_SAFE);
  g_assert_cmpint (mm_game_settings_get (settings).grade, ==, MM_GRADE_NONE);
}

static void
test_choosing_a_rule_leads_to_beginner (void)
{
  g_autoptr (GSettings) settings = mm_test_settings_new ();

  mm_game_settings_set_level (settings, MM_FIRST_STEPS_NAME);
  mm_game_settings_set_rule (settings, MM_RULE_COACH);
  g_assert_cmpint (mm_game_settings_get (settings).rule, ==, MM_RULE_COACH);
  g_assert_cmpint (mm_game_settings_get (settings).size.width, ==, 9);
}

static void
test_levels_lead_up_to_expert (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  MmGameSetup setup = mm_first_steps_setup;

  for (const MmLevel *level; (level = mm_game_setup_find_next_level (&setup)) != NULL;)
    {
      g_string_append_printf (names, "%s;", level->name);
      setup.size = level->size;
    }
  g_assert_cmpstr (names->str, ==, "beginner;intermediate;expert;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/first-steps/every-first-click-gets-a-board",
                   test_every_first_click_gets_a_board);
  g_test_add_func ("/first-steps/the-other-levels-keep-their-rule",
                   test_the_other_levels_keep_their_rule);
  g_test_add_func ("/first-steps/choosing-a-rule-leads-to-beginner",
                   test_choosing_a_rule_leads_to_beginner);
  g_test_add_func ("/first-steps/levels-lead-up-to-expert", test_levels_lead_up_to_expert);

  return g_test_run ();
}

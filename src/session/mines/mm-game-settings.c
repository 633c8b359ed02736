/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-game-settings.h"

#include "mm-first-steps.h"

static const char *const grade_names[] = {
  [MM_GRADE_NONE] = "any",
  [MM_GRADE_EASY] = "easy",
  [MM_GRADE_MEDIUM] = "medium",
  [MM_GRADE_HARD] = "hard",
};

static MmRule
read_rule (GSettings *settings, const char *key)
{
  g_autofree char *name = g_settings_get_string (settings, key);

  for (MmRule rule = MM_RULE_SAFE; rule < MM_N_RULES; rule++)
    if (g_str_equal (name, mm_rule_get_name (rule)))
      return rule;

  g_return_val_if_reached (MM_RULE_OPENING);
}

static gboolean
is_first_steps (GSettings *settings)
{
  g_autofree char *level_name = g_settings_get_string (settings, "mines-level");

  return g_str_equal (level_name, MM_FIRST_STEPS_NAME);
}

gboolean
mm_game_settings_is_ranked (GSettings *settings)
{
  return g_settings_get_boolean (settings, "mines-ranked");
}

MmBoardSize
mm_game_settings_get_level_size (GSettings *settings, const MmLevel *level)
{
  return level == &mm_levels[0] && mm_game_settings_is_ranked (settings) ? (MmBoardSize){ 8, 8, 10 }
                                                                         : level->size;
}

const MmLevel *
mm_game_settings_find_level (GSettings *settings, MmBoardSize size)
{
  for (const MmLevel *level = mm_levels; level < mm_levels + MM_N_LEVELS; level++)
    if (mm_board_size_equal (size, mm_game_settings_get_level_size (settings, level)))
      return level;

  return NULL;
}

MmRule
mm_game_settings_get_rule (GSettings *settings)
{
  MmRule rule = read_rule (settings, "mines-rule");

  return rule == MM_RULE_OPENING && mm_game_settings_is_ranked (settings) ? MM_RULE_SAFE : rule;
}

void
mm_game_settings_set_level (GSettings *settings, const char *name)
{
  gboolean is_known = mm_level_find (name) != NULL || g_str_equal (name, MM_FIRST_STEPS_NAME);

  g_settings_set_string (settings, "mines-level", is_known ? name : "custom");
}

void
mm_game_settings_set_rule (GSettings *settings, MmRule rule)
{
  MmRule last = read_rule (settings, "mines-rule");

  if (is_first_steps (settings))
    mm_game_settings_set_level (settings, mm_levels[0].name);
  if (mm_rule_is_classic (last) && !mm_rule_is_classic (rule))
    g_settings_set_string (settings, "mines-rule-with-guessing", mm_rule_get_name (last));
  g_settings_set_string (settings, "mines-rule", mm_rule_get_name (rule));
}

MmBoardSize
mm_game_settings_get_custom_size (GSettings *settings)
{
  int width = g_settings_get_int (settings, "mines-width");
  int height = g_settings_get_int (settings, "mines-height");
  int mines = g_settings_get_int (settings, "mines-count");

  return (MmBoardSize){ width, height, MIN (mines, width * height - 1) };
}

MmGameSetup
mm_game_settings_get (GSettings *settings)
{
  g_autofree char *level_name = g_settings_get_string (settings, "mines-level");
  g_autofree char *grade_name = g_settings_get_string (settings, "mines-grade");
  const MmLevel *level = mm_level_find (level_name);
  MmGameSetup setup = { .size = level != NULL ? mm_game_settings_get_level_size (settings, level)
                                              : mm_game_settings_get_custom_size (settings) };

  if (is_first_steps (settings))
    return mm_first_steps_setup;

  setup.rule = mm_game_settings_get_rule (settings);
  for (int grade = MM_GRADE_NONE; grade <= MM_GRADE_HARD; grade++)
    if (g_str_equal (grade_name, grade_names[grade]))
      setup.grade = grade;

  return setup;
}

void
mm_game_settings_set (GSettings *settings, const MmGameSetup *setup)
{
  const MmLevel *level = mm_game_settings_find_level (settings, setup->size);

  if (mm_first_steps_matches (setup->size, setup->rule) &&
      setup->grade == mm_first_steps_setup.grade)
    {
      mm_game_settings_set_level (settings, MM_FIRST_STEPS_NAME);
      return;
    }

  if (setup->rule == MM_RULE_OPENING && mm_game_settings_is_ranked (settings))
    {
      g_settings_set_boolean (settings, "mines-ranked", FALSE);
      level = mm_level_for_size (setup->size);
    }

  if (level == NULL)
    {
      g_settings_set_int (settings, "mines-width", MAX (setup->size.width, MM_BOARD_MIN_NEW_SIDE));
      g_settings_set_int (settings, "mines-height",
                          MAX (setup->size.height, MM_BOARD_MIN_NEW_SIDE));
      g_settings_set_int (settings, "mines-count", setup->size.mines);
    }
  g_settings_set_string (settings, "mines-level", level != NULL ? level->name : "custom");
  if (setup->rule != mm_game_settings_get_rule (settings))
    mm_game_settings_set_rule (settings, setup->rule);
  g_settings_set_string (settings, "mines-grade",
                         grade_names[CLAMP (setup->grade, MM_GRADE_NONE, MM_GRADE_HARD)]);
}

void
mm_game_settings_set_classic (GSettings *settings)
{
  if (!mm_rule_is_classic (read_rule (settings, "mines-rule")))
    mm_game_settings_set_rule (settings, read_rule (settings, "mines-rule-with-guessing"));
}

void
mm_game_settings_set_no_guess (GSettings *settings, gboolean no_guess)
{
  if (no_guess)
    mm_game_settings_set_rule (settings, MM_RULE_NO_GUESS);
  else if (read_rule (settings, "mines-rule") == MM_RULE_NO_GUESS)
    mm_game_settings_set_classic (settings);
}

const MmLevel *
mm_game_setup_find_next_level (const MmGameSetup *setup)
{
  const MmLevel *level = mm_level_for_size (setup->size);

  if (mm_first_steps_matches (setup->size, setup->rule))
    return &mm_levels[0];

  return level != NULL && level + 1 < mm_levels + MM_N_LEVELS ? level + 1 : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-level.h"

#include "mm-read-error.h"

#include <glib/gi18n.h>

const MmLevel mm_levels[MM_N_LEVELS] = {
  { "beginner", N_("Beginner"), { 9, 9, 10 } },
  { "intermediate", N_("Intermediate"), { 16, 16, 40 } },
  { "expert", N_("Expert"), { 30, 16, 99 } },
};

static const struct
{
  const char *name;
  const char *title;
  MmGuessRule guesses;
} rules[MM_N_RULES] = {
  /* Translators: a kind of game, in which the first click is never a mine. */
  [MM_RULE_SAFE] = { "safe", N_("Safe Start") },
  /* Translators: a kind of game, in which the first click opens an area. */
  [MM_RULE_OPENING] = { "opening", N_("Open Start") },
  [MM_RULE_NO_GUESS] = { "no-guess", N_("No Guessing") },
  /* Translators: a kind of game, whose board was opened or pasted. */
  [MM_RULE_GIVEN] = { "given", N_("From a File") },
  /* Translators: a kind of game, in which a guess that cannot be avoided is safe. */
  [MM_RULE_FORGIVEN] = { "forgiven", N_("Forgiving"), MM_GUESSES_FORGIVEN },
  /* Translators: a kind of game, in which a guess that could be avoided is a mine. */
  [MM_RULE_STRICT] = { "strict", N_("Strict"), MM_GUESSES_STRICT },
  /* Translators: a kind of game, in which a guess that could be avoided is taken back. */
  [MM_RULE_COACH] = { "coach", N_("Coach"), MM_GUESSES_COACHED },
  [MM_RULE_DAILY] = { "daily", N_("Daily Puzzle") },
};

gboolean
mm_board_size_check (MmBoardSize size, GError **error)
{
  gboolean too_large = size.width > MM_BOARD_MAX_SIDE || size.height > MM_BOARD_MAX_SIDE;

  if (too_large || size.width < 1 || size.height < 1)
    {
      g_set_error (error, MM_READ_ERROR,
                   too_large ? MM_READ_ERROR_TOO_LARGE : MM_READ_ERROR_INVALID,
                   _("The board is %d × %d, but each side must have from 1 to %d cells."),
                   size.width, size.height, MM_BOARD_MAX_SIDE);
      return FALSE;
    }

  if (size.mines < 0 || size.mines >= size.width * size.height)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("On a %d × %d board the number of mines must be from 0 to %d, not %d."),
                         size.width, size.height, size.width * size.height - 1, size.mines);

  return TRUE;
}

char *
mm_board_size_describe (MmBoardSize size)
{
  const MmLevel *level = mm_level_for_size (size);

  if (level != NULL)
    return g_strdup (_(level->title));

  /* Translators: a board's width, height and number of mines. */
  return g_strdup_printf (ngettext ("%d × %d, %d mine", "%d × %d, %d mines", size.mines),
                          size.width, size.height, size.mines);
}

const MmLevel *
mm_level_find (const char *name)
{
  for (int i = 0; i < MM_N_LEVELS; i++)
    if (g_strcmp0 (name, mm_levels[i].name) == 0)
      return &mm_levels[i];

  return NULL;
}

const MmLevel *
mm_level_for_size (MmBoardSize size)
{
  for (int i = 0; i < MM_N_LEVELS; i++)
    if (mm_board_size_equal (size, mm_levels[i].size))
      return &mm_levels[i];

  return NULL;
}

MmGuessRule
mm_rule_get_guesses (MmRule rule)
{
  g_return_val_if_fail (rule < MM_N_RULES, MM_GUESSES_NORMAL);

  return rules[rule].guesses;
}

const char *
mm_rule_get_name (MmRule rule)
{
  g_return_val_if_fail (rule < MM_N_RULES, NULL);

  return rules[rule].name;
}

const char *
mm_rule_get_title (MmRule rule)
{
  g_return_val_if_fail (rule < MM_N_RULES, NULL);

  return _(rules[rule].title);
}

const char *
mm_rule_get_description (MmRule rule)
{
  static const char *const descriptions[MM_N_RULES] = {
    [MM_RULE_SAFE] = N_("The first click is never a mine"),
    [MM_RULE_OPENING] = N_("The first click opens an area"),
    [MM_RULE_NO_GUESS] = N_("Logic alone clears the board"),
    [MM_RULE_FORGIVEN] = N_("A guess that you cannot avoid is safe"),
    [MM_RULE_STRICT] = N_("A forced guess is safe, and a needless one is a mine"),
    [MM_RULE_COACH] = N_("A needless guess is taken back, with a warning"),
  };

  g_return_val_if_fail (rule < MM_N_RULES && descriptions[rule] != NULL, NULL);

  return _(descriptions[rule]);
}

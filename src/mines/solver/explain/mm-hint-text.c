/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-hint-text.h"

#include <glib/gi18n.h>

char *
mm_hint_text_risk (double risk)
{
  g_autofree char *figure =
      g_strdup_printf ("%.3g", risk == 1 ? 100 : CLAMP (100 * risk, 0.001, 99.9));

  /* Translators: a percentage, such as 12.5%. */
  return g_strdup_printf (C_("risk", "%s%%"), figure);
}

char *
mm_hint_text_one_number (gboolean mine, int shown, MmCell cell)
{
  if (mine)
    /* Translators: the first and the last %d are the number shown on a cell, from 1 to 8. */
    return g_strdup_printf (
        ngettext (
            "The %d at column %d, row %d touches only %d covered cell, so that cell is a mine.",
            "The %d at column %d, row %d touches only %d covered cells, so they are all mines.",
            shown),
        shown, cell.x + 1, cell.y + 1, shown);

  if (shown == 0)
    return g_strdup_printf (
        _("The empty cell at column %d, row %d touches no mine, so the marked cell is safe."),
        cell.x + 1, cell.y + 1);

  /* Translators: the first %d is the number shown on a cell, from 1 to 8. */
  return g_strdup_printf (
      ngettext (
          "The %d at column %d, row %d already has its mine, so the marked cell is safe.",
          "The %d at column %d, row %d already has all its mines, so the marked cell is safe.",
          shown),
      shown, cell.x + 1, cell.y + 1);
}

char *
mm_hint_text_two_numbers (gboolean mine, int shown, int needed, int other_needed)
{
  if (mine)
    /* Translators: the first %d is the number shown on a cell; the others count mines. */
    return g_strdup_printf (
        ngettext (
            "The %d beside the marked cell still needs %d mine, but the other outlined number allows only %d in the cells they share. So the marked cell is a mine.",
            "The %d beside the marked cell still needs %d mines, but the other outlined number allows only %d in the cells they share. So the marked cell is a mine.",
            needed),
        shown, needed, other_needed);

  /* Translators: the first %d is the number shown on a cell; the second counts mines. */
  return g_strdup_printf (
      ngettext (
          "The %d beside the marked cell still needs %d mine, and the other outlined number puts it in the cells they share. So the marked cell is safe.",
          "The %d beside the marked cell still needs %d mines, and the other outlined number puts them in the cells they share. So the marked cell is safe.",
          needed),
      shown, needed);
}

char *
mm_hint_text_large_shape (MmPattern pattern)
{
  static const char *const reasons[MM_N_PATTERNS] = {
    [MM_PATTERN_1_2_1] = N_(
        "Each 1 allows the 2 only one mine in the cells they share. So the mines lie opposite the 1s, and the other cells are safe."),
    [MM_PATTERN_1_2_2_1] = N_(
        "Each 1 allows its 2 only one mine in the cells they share. So the mines lie opposite the 2s, and the other cells are safe."),
    [MM_PATTERN_1_3_1_CORNER] = N_(
        "Each 1 allows the 3 only one mine in the cells they share. So the corner is a mine, and the far cell of each 1 is safe."),
    [MM_PATTERN_2_2_2_CORNER] = N_(
        "Each outer 2 puts at least one mine in the cells it shares with the middle 2. So the corner is safe, and the far cell of each outer 2 is a mine."),
    [MM_PATTERN_2_BETWEEN_1S] = N_(
        "The 2 needs one mine from the cells it shares with each 1. So the other cells of both 1s are safe."),
    [MM_PATTERN_T_SHAPE] = N_(
        "The 1s give the 3 and the 2 one mine each, and what is left is a 2-1. So the far cell of the 3 is a mine, and those of the 2 are safe."),
  };

  return g_strdup (_(reasons[pattern]));
}

char *
mm_hint_text_reduced (const char *numbers)
{
  /* Translators: %s is a series of numbers such as 1-2-1. */
  return g_strdup_printf (_("Less their known mines, the numbers read %s."), numbers);
}

char *
mm_hint_text_many_numbers (gboolean mine, guint n_numbers)
{
  if (mine)
    return g_strdup_printf (
        ngettext (
            "Without a mine in the marked cell, the %u outlined number could not be right. So it is a mine.",
            "Without a mine in the marked cell, the %u outlined numbers could not all be right. So it is a mine.",
            n_numbers),
        n_numbers);

  return g_strdup_printf (
      ngettext (
          "With a mine in the marked cell, the %u outlined number could not be right. So it is safe.",
          "With a mine in the marked cell, the %u outlined numbers could not all be right. So it is safe.",
          n_numbers),
      n_numbers);
}

char *
mm_hint_text_mine_count (gboolean mine, int mines_left, guint n_numbers)
{
  if (mine)
    return g_strdup_printf (
        ngettext (
            "%d mine is left to find. It can fit the outlined numbers only by being in the marked cell.",
            "%d mines are left to find. They can fit the outlined numbers only if one is in the marked cell.",
            mines_left),
        mines_left);

  if (n_numbers == 0)
    return g_strdup (_("Every mine is accounted for, so the marked cell is safe."));

  return g_strdup_printf (
      ngettext (
          "%d mine is left to find. It can fit the outlined numbers only if the marked cell is safe.",
          "%d mines are left to find. They can fit the outlined numbers only if the marked cell is safe.",
          mines_left),
      mines_left);
}

char *
mm_hint_text_unflagged_mines (guint n_mines)
{
  return g_strdup_printf (ngettext ("%u highlighted mine is certain, and counts as found.",
                                    "%u highlighted mines are certain, and count as found.",
                                    n_mines),
                          n_mines);
}

char *
mm_hint_text_unproved_flags (guint n_flags)
{
  return g_strdup_printf (ngettext ("%u flag is not proved right, and does not count.",
                                    "%u flags are not proved right, and do not count.", n_flags),
                          n_flags);
}

char *
mm_hint_text_guess (double risk, gboolean exact)
{
  g_autofree char *percentage = mm_hint_text_risk (risk);

  if (exact)
    /* Translators: %s is a percentage. */
    return g_strdup_printf (
        _("No cell is certainly safe. The marked cell is the best guess, with a risk of %s."),
        percentage);

  /* Translators: %s is a percentage. */
  return g_strdup_printf (
      _("No safe cell was found, but the position is too tangled to work out fully. The marked cell looks best, with an estimated risk of %s."),
      percentage);
}

char *
mm_hint_text_forced_guess (double risk, double best_risk, gboolean exact)
{
  g_autofree char *taken = mm_hint_text_risk (risk);
  g_autofree char *best = mm_hint_text_risk (best_risk);

  if (!exact)
    /* Translators: each %s is a percentage. */
    return g_strdup_printf (
        _("No safe cell was found, but the position was too tangled to work out fully. Your risk was roughly %s, and the lowest roughly %s."),
        taken, best);

  if (risk == 1)
    /* Translators: %s is a percentage. */
    return g_strdup_printf (
        _("A guess was forced, but that cell was certainly a mine. The safest had a risk of %s."),
        best);

  if (g_str_equal (taken, best))
    /* Translators: %s is a percentage. */
    return g_strdup_printf (
        _("A guess was forced, and yours was as safe as any, with a risk of %s."), taken);

  /* Translators: each %s is a percentage. */
  return g_strdup_printf (_("A guess was forced. Yours had a risk of %s, and the safest %s."),
                          taken, best);
}

char *
mm_hint_text_safest_guess (double best_risk, gboolean exact)
{
  g_autofree char *best = mm_hint_text_risk (best_risk);

  if (exact)
    /* Translators: %s is a percentage. */
    return g_strdup_printf (_("The safest cell had a risk of %s."), best);

  /* Translators: %s is a percentage. */
  return g_strdup_printf (_("The safest cell had an estimated risk of %s."), best);
}

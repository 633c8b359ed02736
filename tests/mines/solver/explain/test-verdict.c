/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-logic.h"
#include "mm-verdict.h"

static MmVerdict *
judge (const char *rows, int mines, int hit, gboolean by_chord)
{
  g_autoptr (MmPosition) position = mm_test_sketch_position (rows, mines);
  g_autofree guint8 *flags = mm_test_sketch_flags (rows);

  return mm_verdict_new (position, flags, (MmCell){ hit, 0 }, by_chord, NULL, NULL);
}

static void
test_shows_a_safe_cell (void)
{
  g_autoptr (MmVerdict) verdict = judge ("1#1###", 2, 5, FALSE);

  g_assert_null (verdict->mine);
  g_assert_cmpint (verdict->safe->kind, ==, MM_HINT_SAFE);
  g_assert_cmpint (verdict->safe->cell.x, ==, 3);
  g_assert_cmpuint (verdict->safe->numbers->len, ==, 1);
  g_assert_cmpuint (verdict->safe->mines->len, ==, 1);
  g_assert_true (g_str_has_prefix (
      verdict->text, "A safe cell was available at column 4, row 1. Pattern: All Safe. The "));
}

static void
test_weighs_a_forced_guess (void)
{
  g_autoptr (MmVerdict) rash = judge ("#1####", 2, 0, FALSE);
  g_autoptr (MmVerdict) unlucky = judge ("#1####", 2, 5, FALSE);
  g_autoptr (MmVerdict) careless = judge ("1###", 2, 1, FALSE);

  g_assert_null (rash->safe);
  g_assert_true (rash->exact);
  g_assert_cmpfloat_with_epsilon (rash->risk, 1.0 / 2, 1e-12);
  g_assert_cmpfloat_with_epsilon (rash->best_risk, 1.0 / 3, 1e-12);
  g_assert_cmpstr (rash->text, ==,
                   "A guess was forced. Yours had a risk of 50%, and the safest 33.3%.");
  g_assert_cmpstr (unlucky->text, ==,
                   "A guess was forced, and yours was as safe as any, with a risk of 33.3%.");
  g_assert_cmpstr (careless->text, ==,
                   "That was a certain mine. Pattern: All Mines. "
                   "The 1 at column 1, row 1 touches only 1 covered cell, so "
                   "that cell is a mine. The safest cell had a risk of 50%.");
}

static void
test_explains_a_certain_mine_first (void)
{
  g_autoptr (MmVerdict) verdict = judge ("1#1###", 2, 1, FALSE);
  g_autoptr (MmVerdict) by_count = judge ("#1##", 2, 3, FALSE);

  g_assert_cmpint (verdict->mine->cell.x, ==, 1);
  g_assert_cmpstr (verdict->text, ==,
                   "That was a certain mine. Pattern: All Mines. "
                   "The 1 at column 1, row 1 touches only 1 covered cell, so "
                   "that cell is a mine. Column 4, row 1 was safe.");
  g_assert_cmpint (by_count->mine->cell.x, ==, 3);
  g_assert_true (g_str_has_prefix (
      by_count->text, "That was a certain mine. Pattern: Mine Count. 2 mines are left to find."));
}

static void
test_blames_a_chords_flag (void)
{
  g_autoptr (MmVerdict) avoidable = judge ("#0#1#1F##", 2, 4, TRUE);
  g_autoptr (MmVerdict) forced = judge ("F1#", 1, 2, TRUE);

  g_assert_cmpint (avoidable->safe->cell.x, ==, 6);
  g_assert_true (g_str_has_prefix (avoidable->text, "A wrong flag set off the mine. A safe cell"));
  g_assert_null (forced->safe);
  g_assert_true (g_str_has_prefix (forced->text, "A wrong flag set off the mine. A guess was"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/shows-a-safe-cell", test_shows_a_safe_cell);
  g_test_add_func ("/verdict/weighs-a-forced-guess", test_weighs_a_forced_guess);
  g_test_add_func ("/verdict/explains-a-certain-mine-first", test_explains_a_certain_mine_first);
  g_test_add_func ("/verdict/blames-a-chords-flag", test_blames_a_chords_flag);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell.h"
#include "mm-pattern.h"

/* The translated sentences of hints and verdicts. Free each with g_free(). In all of them, @mine
 * says whether the marked cell is a mine or safe. */

/* One number, which is on @cell and shows @shown, is the proof. */
char *mm_hint_text_one_number (gboolean mine, int shown, MmCell cell);

/* The proof uses two numbers. The one beside the cell shows @shown and lacks @needed mines; the
 * other one lacks @other_needed. */
char *mm_hint_text_two_numbers (gboolean mine, int shown, int needed, int other_needed);

/* The proof is the shape of @pattern, which has more than two numbers. */
char *mm_hint_text_large_shape (MmPattern pattern);

/* Known mines are taken off the numbers, which leaves @numbers, such as "1-2-1". */
char *mm_hint_text_reduced (const char *numbers);

/* The proof uses @n_numbers numbers. */
char *mm_hint_text_many_numbers (gboolean mine, guint n_numbers);

/* The proof uses the count of @mines_left and @n_numbers numbers. */
char *mm_hint_text_mine_count (gboolean mine, int mines_left, guint n_numbers);

/* The count of mines left allows for @n_mines certain mines that have no flag. */
char *mm_hint_text_unflagged_mines (guint n_mines);

/* The count of mines left ignores @n_flags flags that are not proved right. */
char *mm_hint_text_unproved_flags (guint n_flags);

/* Returns @risk as a percentage. Only a certain cell reads as 100%. */
char *mm_hint_text_risk (double risk);

/* The marked cell is the best guess. */
char *mm_hint_text_guess (double risk, gboolean exact);

/* A guess was forced, and the player's lost. */
char *mm_hint_text_forced_guess (double risk, double best_risk, gboolean exact);

/* The player opened a certain mine when no cell was known to be safe. */
char *mm_hint_text_safest_guess (double best_risk, gboolean exact);

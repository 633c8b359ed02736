/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-guess.h"
#include "mm-progress.h"

/* Applies the rule of @guess: sets its outcome, and replaces its layout if the mines must move. The
 * new layout shows the same numbers and has as many mines. The start of the layout must be open.
 * Fails only when cancelled. @progress may be NULL. */
gboolean mm_guess_judge (MmGuess *guess, MmProgress *progress, GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-exercise.h"

/* Finds the program's function for @check, tries it on every case, and returns a new result. */
MmCheckResult *mm_function_check_run (const MmCheck *check, MmRunner *runner, gboolean rows_first);

/* Returns a new result for the runner's @reply to a call on @input. */
MmCheckResult *
mm_function_check_judge (const MmCheck *check, const MmCheckCase *input, JsonObject *reply);

/* Returns a new result that says that the program has no function for @check. */
MmCheckResult *mm_function_check_report_missing (const MmCheck *check, MmRunner *runner);

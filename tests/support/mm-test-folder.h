/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Returns a folder of the running test's own, which is deleted with its content when the test ends.
 * G_TEST_OPTION_ISOLATE_DIRS would do the same, but leaks, which the sanitizers report. */
const char *mm_test_get_folder (void);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Returns new default settings that are kept in memory, with the schema of the build folder. */
GSettings *mm_test_settings_new (void);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Returns the application's settings, which the caller does not own. The schema is found even under
 * a prefix that XDG_DATA_DIRS does not list. */
GSettings *mm_settings_get (void);

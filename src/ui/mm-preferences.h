/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* The Preferences dialog. Each choice applies at once. */
#define MM_TYPE_PREFERENCES (mm_preferences_get_type ())
G_DECLARE_FINAL_TYPE (MmPreferences, mm_preferences, MM, PREFERENCES, MmDialog)

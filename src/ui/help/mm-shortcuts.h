/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* The Keyboard Shortcuts dialog. Unlike GtkShortcutsWindow, it fits a window 360 px wide. */
#define MM_TYPE_SHORTCUTS (mm_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (MmShortcuts, mm_shortcuts, MM, SHORTCUTS, MmDialog)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

G_BEGIN_DECLS

/* A short illustrated How to Play. */
#define MM_TYPE_HELP_WINDOW (mm_help_window_get_type ())
G_DECLARE_FINAL_TYPE (MmHelpWindow, mm_help_window, MM, HELP_WINDOW, MmDialog)

/* Creates the help for @game, which is "mines" or "maze". Show it with mm_dialog_present(). */
MmDialog *mm_help_window_new (GtkWindow *parent, const char *game);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-help-topic.h"

/* The How to Play window, which lists a game's topics, each with a picture. */
#define MM_TYPE_HELP_WINDOW (mm_help_window_get_type ())
G_DECLARE_FINAL_TYPE (MmHelpWindow, mm_help_window, MM, HELP_WINDOW, MmDialog)

/* Creates the window for a static @guide. Show it with mm_dialog_present(). */
MmDialog *mm_help_window_new (const MmHelpGuide *guide);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-learn-session.h"

/* The row above a board of the Learn page: Back, the title, the flags, a drill's time, and Hint. */
#define MM_TYPE_LEARN_TOOLBAR (mm_learn_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (MmLearnToolbar, mm_learn_toolbar, MM, LEARN_TOOLBAR, GtkBox)

/* Call it once, before the session shows anything. */
void mm_learn_toolbar_set_session (MmLearnToolbar *self, MmLearnSession *session);

/* Shows the clock's reading, and keeps it up to date for as long as it runs. */
void mm_learn_toolbar_update_clock (MmLearnToolbar *self);

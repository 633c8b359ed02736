/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-learn-session.h"

/* Returns a new list of the player's progress by pattern. It follows @session, which must outlive
 * it. */
GtkWidget *mm_learn_panel_new (MmLearnSession *session);

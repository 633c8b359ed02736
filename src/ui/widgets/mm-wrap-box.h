/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays its children side by side, and starts a new line when the next one does not fit. Each line
 * is stretched to the full width. */
#define MM_TYPE_WRAP_BOX (mm_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (MmWrapBox, mm_wrap_box, MM, WRAP_BOX, GtkWidget)

void mm_wrap_box_append (MmWrapBox *self, GtkWidget *child);
void mm_wrap_box_remove_all (MmWrapBox *self);

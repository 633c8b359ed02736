/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps GTK from losing quick clicks anywhere in @window. */
void mm_click_guard_attach (GtkWindow *window);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps GTK from losing quick clicks anywhere in @window. */
void mm_click_guard_attach (GtkWindow *window);

G_END_DECLS

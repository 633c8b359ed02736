/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A line of a form: a "title" (with a mnemonic if wanted), an optional "subtitle", and a "control"
 * at its end, which the title names for screen readers. Stack rows in a vertical GtkBox with the
 * style class "form" for a framed group, under a label with the class "heading". */
#define MM_TYPE_ROW (mm_row_get_type ())
G_DECLARE_FINAL_TYPE (MmRow, mm_row, MM, ROW, GtkWidget)

GtkWidget *mm_row_new (const char *title, GtkWidget *control);

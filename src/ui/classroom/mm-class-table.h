/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives @view a row for each MmMarkSheet of @list and a column for each check, in place of those
 * that it had, and a new GtkSingleSelection. @list may be NULL, and must outlive these rows. */
void mm_class_table_fill (GtkColumnView *view, const GPtrArray *list);

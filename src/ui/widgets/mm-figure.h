/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A large number in the status row, such as the time, with an icon before it and a unit after it.
 *
 * Properties: "icon-name", "value", "unit", and "description", which is the tooltip and tells a
 * screen reader what the value is. The style class "flag" puts the icon on a flag's tile, and
 * "warning" colours the value. */
#define MM_TYPE_FIGURE (mm_figure_get_type ())
G_DECLARE_FINAL_TYPE (MmFigure, mm_figure, MM, FIGURE, GtkBox)

/* Shows @value and @unit, which may be NULL. */
void mm_figure_set (MmFigure *self, const char *value, const char *unit);

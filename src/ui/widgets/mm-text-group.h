/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A vertical box of labels that Tab stops at, so that a screen reader speaks them. Tab then goes on
 * to any controls in it. */
#define MM_TYPE_TEXT_GROUP (mm_text_group_get_type ())
G_DECLARE_FINAL_TYPE (MmTextGroup, mm_text_group, MM, TEXT_GROUP, GtkBox)

/* @name is spoken first, and stands for the group's heading. */
GtkWidget *mm_text_group_new (const char *name, int spacing);

/* Appends a wrapping label, which is spoken with the group. @css_class may be NULL. */
void mm_text_group_add_line (MmTextGroup *self, const char *text, const char *css_class);

/* Removes every child, and forgets the lines. */
void mm_text_group_clear (MmTextGroup *self);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-mark-sheet.h"

/* The verdicts of one program: a card for each check, with its smallest failing input.
 *
 * Signals: "function-chosen" (the check's id, and a function's name or NULL to find it again), and
 * "watch" (the MmGridDiagram of a failing input). */
#define MM_TYPE_CHECK_LIST (mm_check_list_get_type ())
G_DECLARE_FINAL_TYPE (MmCheckList, mm_check_list, MM, CHECK_LIST, GtkBox)

/* Shows @marks, of which it keeps nothing, or nothing for NULL. Unless @chosen is NULL, the user
 * may choose each check's function and watch a failing input; it holds the choices so far, as in
 * MmRunOptions. */
void mm_check_list_show (MmCheckList *self, const MmMarkSheet *marks, GHashTable *chosen);

/* These make a label that shows the status of @result, which may be NULL, in words and colour. */
GtkWidget *mm_check_status_label_new (void);
void mm_check_status_label_show (GtkWidget *label, const MmCheckResult *result);

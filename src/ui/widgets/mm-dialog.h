/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A secondary window, modal by default, that Escape closes. Its child scrolls when the screen is
 * small: set it with the "content" property.
 *
 * With an "accept-label", its header has Cancel and that button, which is the default one and
 * follows the "can-accept" property. Pressing it emits "accepted", then closes the dialog. */
#define MM_TYPE_DIALOG (mm_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmDialog, mm_dialog, MM, DIALOG, GtkWindow)

struct _MmDialogClass
{
  GtkWindowClass parent_class;

  void (*accepted) (MmDialog *self);
};

/* Shows @self above the window that holds @parent. */
void mm_dialog_present (MmDialog *self, GtkWidget *parent);

/* Raises the window of @type if there is one, so that asking twice does not open two. */
gboolean mm_dialog_raise (GType type);

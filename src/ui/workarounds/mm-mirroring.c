/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mirroring.h"

#include "mm-locale.h"

void
mm_mirroring_align_popover (GtkPopover *popover, GtkAlign align)
{
  gboolean at_left = (align == GTK_ALIGN_START) != mm_locale_is_right_to_left ();

  /* This stops later versions from mirroring it again. Its content keeps the usual direction. */
  gtk_widget_set_direction (GTK_WIDGET (popover), GTK_TEXT_DIR_LTR);
  gtk_widget_set_halign (GTK_WIDGET (popover), at_left ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static gboolean
scroll_to_right_edge (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* The widths change while the table is laid out, when it cannot be scrolled. */
static void
on_width_changed (GtkAdjustment *adjustment)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_right_edge, g_object_ref (adjustment),
                   g_object_unref);
}

void
mm_mirroring_show_first_column (GtkColumnView *table)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (table));

  if (!mm_locale_is_right_to_left ())
    return;

  g_signal_connect (adjustment, "notify::upper", G_CALLBACK (on_width_changed), NULL);
  g_signal_connect (adjustment, "notify::page-size", G_CALLBACK (on_width_changed), NULL);
}

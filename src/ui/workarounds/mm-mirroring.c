/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mirroring.h"

#include <math.h>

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
scroll_to_first_column (gpointer table)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment (table);
  GtkWidget *header = gtk_widget_get_first_child (table);
  graphene_rect_t bounds;

  /* GTK 4.22 counts the scrolled distance from the right, and so needs no help. */
  if (header != NULL && gtk_widget_compute_bounds (header, table, &bounds) &&
      fabs (bounds.origin.x + gtk_adjustment_get_value (adjustment)) <= 1)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));

  return G_SOURCE_REMOVE;
}

/* The widths change while the table is laid out, when it cannot be scrolled. */
static void
on_width_changed (GtkColumnView *table)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_first_column, g_object_ref (table),
                   g_object_unref);
}

void
mm_mirroring_show_first_column (GtkColumnView *table)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (table));

  if (!mm_locale_is_right_to_left ())
    return;

  g_signal_connect_object (adjustment, "notify::upper", G_CALLBACK (on_width_changed), table,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "notify::page-size", G_CALLBACK (on_width_changed), table,
                           G_CONNECT_SWAPPED);
}

static void
insert_with_marks (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length)
{
  g_autoptr (GString) marked = g_string_new (NULL);
  gboolean starts_line = gtk_text_iter_starts_line (place);

  for (int i = 0; i < length; i++)
    {
      if (starts_line && text[i] != '\n')
        g_string_append (marked, MM_LEFT_TO_RIGHT_MARK);
      g_string_append_c (marked, text[i]);
      starts_line = text[i] == '\n';
    }

  g_signal_handlers_block_by_func (buffer, insert_with_marks, NULL);
  gtk_text_buffer_insert (buffer, place, marked->str, -1);
  g_signal_handlers_unblock_by_func (buffer, insert_with_marks, NULL);
  g_signal_stop_emission_by_name (buffer, "insert-text");
}

void
mm_mirroring_exempt_lines (GtkTextBuffer *buffer)
{
  if (mm_locale_is_right_to_left ())
    g_signal_connect (buffer, "insert-text", G_CALLBACK (insert_with_marks), NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-text-scrollbar.h"

#define MM_TYPE_TEXT_SCROLLBAR (mm_text_scrollbar_get_type ())
G_DECLARE_FINAL_TYPE (MmTextScrollbar, mm_text_scrollbar, MM, TEXT_SCROLLBAR, GtkBox)

struct _MmTextScrollbar
{
  GtkBox parent_instance;

  GtkAdjustment *source; /* the text view's */
  GtkAdjustment *copy;   /* owned by the GtkScrollbar */
  guint update_source;
};

G_DEFINE_FINAL_TYPE (MmTextScrollbar, mm_text_scrollbar, GTK_TYPE_BOX)

static void
on_dragged (MmTextScrollbar *self)
{
  gtk_adjustment_set_value (self->source, gtk_adjustment_get_value (self->copy));
}

static void
update (gpointer data)
{
  MmTextScrollbar *self = data;
  double upper = gtk_adjustment_get_upper (self->source);
  double page_size = gtk_adjustment_get_page_size (self->source);

  self->update_source = 0;
  g_signal_handlers_block_by_func (self->copy, on_dragged, self);
  gtk_adjustment_configure (self->copy, gtk_adjustment_get_value (self->source), 0, upper,
                            gtk_adjustment_get_step_increment (self->source),
                            gtk_adjustment_get_page_increment (self->source), page_size);
  g_signal_handlers_unblock_by_func (self->copy, on_dragged, self);
  gtk_widget_set_visible (GTK_WIDGET (self), upper > page_size);
}

static void
queue_update (MmTextScrollbar *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update, self);
}

static void
mm_text_scrollbar_dispose (GObject *object)
{
  MmTextScrollbar *self = MM_TEXT_SCROLLBAR (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->source);

  G_OBJECT_CLASS (mm_text_scrollbar_parent_class)->dispose (object);
}

static void
mm_text_scrollbar_class_init (MmTextScrollbarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_text_scrollbar_dispose;
}

static void
mm_text_scrollbar_init (MmTextScrollbar *self)
{
  self->copy = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
  gtk_box_append (GTK_BOX (self), gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->copy));
  g_signal_connect_object (self->copy, "value-changed", G_CALLBACK (on_dragged), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
mm_text_scrollbar_new (GtkAdjustment *adjustment)
{
  MmTextScrollbar *self = g_object_new (MM_TYPE_TEXT_SCROLLBAR, "visible", FALSE, NULL);

  self->source = g_object_ref (adjustment);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

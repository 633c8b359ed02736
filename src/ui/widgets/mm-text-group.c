/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-text-group.h"

#include "mm-spoken-text.h"

struct _MmTextGroup
{
  GtkBox parent_instance;

  GString *description;
};

G_DEFINE_FINAL_TYPE (MmTextGroup, mm_text_group, GTK_TYPE_BOX)

static void
update_description (MmTextGroup *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->description->str, -1);
}

static void
mm_text_group_finalize (GObject *object)
{
  g_string_free (MM_TEXT_GROUP (object)->description, TRUE);

  G_OBJECT_CLASS (mm_text_group_parent_class)->finalize (object);
}

static void
mm_text_group_class_init (MmTextGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GtkWidgetClass *plain_class = g_type_class_peek (GTK_TYPE_WIDGET);

  G_OBJECT_CLASS (klass)->finalize = mm_text_group_finalize;

  /* A box only passes the focus to its children, whereas a plain widget takes it first. */
  widget_class->focus = plain_class->focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "mmtextgroup");
}

static void
mm_text_group_init (MmTextGroup *self)
{
  self->description = g_string_new (NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
mm_text_group_new (const char *name, int spacing)
{
  GtkWidget *self = g_object_new (MM_TYPE_TEXT_GROUP, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "spacing", spacing, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return self;
}

void
mm_text_group_add_line (MmTextGroup *self, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (self), label);
  mm_spoken_add_sentence (self->description, text);
  update_description (self);
}

void
mm_text_group_clear (MmTextGroup *self)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_box_remove (GTK_BOX (self), child);

  g_string_truncate (self->description, 0);
  update_description (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-card-sheet.h"

#include "mm-board-image.h"
#include "mm-card.h"
#include "mm-page.h"

#define CARD_WIDTH 148
#define PICTURE_WIDTH 128
#define PICTURE_HEIGHT 80

struct _MmCardSheet
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkBox *sections;
  GtkWidget *last_used; /* a weak pointer */
};

G_DEFINE_FINAL_TYPE (MmCardSheet, mm_card_sheet, GTK_TYPE_WIDGET)

static void
on_card_used (MmCardSheet *self, GtkWidget *card)
{
  g_set_weak_pointer (&self->last_used, card);
}

static gboolean
mm_card_sheet_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (MM_CARD_SHEET (widget)->sections), direction);
}

static gboolean
mm_card_sheet_grab_focus (GtkWidget *widget)
{
  MmCardSheet *self = MM_CARD_SHEET (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus != NULL && gtk_widget_is_ancestor (focus, widget))
    return TRUE;

  return (self->last_used != NULL && gtk_widget_grab_focus (self->last_used)) ||
         mm_card_sheet_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
mm_card_sheet_dispose (GObject *object)
{
  MmCardSheet *self = MM_CARD_SHEET (object);

  g_clear_weak_pointer (&self->last_used);
  g_clear_pointer (&self->scroller, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_card_sheet_parent_class)->dispose (object);
}

static void
mm_card_sheet_class_init (MmCardSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_card_sheet_dispose;
  widget_class->focus = mm_card_sheet_focus;
  widget_class->grab_focus = mm_card_sheet_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "mmcardsheet");
}

static void
mm_card_sheet_init (MmCardSheet *self)
{
  self->sections = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->scroller = mm_page_panel_scroller_new (GTK_WIDGET (self->sections));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
}

MmCardSheet *
mm_card_sheet_new (void)
{
  return g_object_new (MM_TYPE_CARD_SHEET, NULL);
}

static GtkWidget *
create_label (const char *text, const char *css_class, GtkAccessibleRole role)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "label", text, "xalign", 0.0, "wrap",
                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

MmCardSection
mm_card_sheet_add_section (MmCardSheet *self, const char *title, const char *note)
{
  GtkBox *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, NULL);
  MmCardSection section = {
    .header = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10)),
    .note = GTK_LABEL (create_label (note, "dim-label", GTK_ACCESSIBLE_ROLE_LABEL)),
    .cards = mm_card_grid_new (title, CARD_WIDTH),
  };

  gtk_widget_add_css_class (GTK_WIDGET (section.header), "section-header");
  gtk_box_append (text, create_label (title, "section-title", GTK_ACCESSIBLE_ROLE_HEADING));
  gtk_box_append (text, GTK_WIDGET (section.note));
  gtk_box_append (section.header, GTK_WIDGET (text));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (section.cards),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, section.note, NULL, -1);
  gtk_box_append (self->sections, GTK_WIDGET (section.header));
  gtk_box_append (self->sections, GTK_WIDGET (section.cards));

  return section;
}

void
mm_card_sheet_append (MmCardSheet *self, GtkWidget *child)
{
  gtk_box_append (self->sections, child);
}

GtkWidget *
mm_card_sheet_add_card (MmCardSheet *self,
                        const MmCardSection *section,
                        const char *title,
                        GStrv rows,
                        const char *action,
                        GVariant *target)
{
  GtkWidget *picture = mm_board_image_new_for_rows (rows, PICTURE_WIDTH, PICTURE_HEIGHT);
  GtkWidget *card = g_object_new (MM_TYPE_CARD, "title", title, "picture", picture, "vertical",
                                  TRUE, "action-target", target, "action-name", action, NULL);

  /* The pictures of a row line up, however long its titles are. */
  gtk_widget_set_valign (gtk_widget_get_parent (picture), GTK_ALIGN_START);
  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_card_used), self);
  if (self->last_used == NULL)
    g_set_weak_pointer (&self->last_used, card);
  mm_card_grid_append (section->cards, card);
  return card;
}

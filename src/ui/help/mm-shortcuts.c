/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-shortcuts.h"

#include <glib/gi18n.h>

#include "mm-row.h"

struct _MmShortcuts
{
  MmDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (MmShortcuts, mm_shortcuts, MM_TYPE_DIALOG)

/* A row without keys is a heading. */
static const struct
{
  const char *title;
  const char *keys;
} rows[] = {
  { N_("Both Games") },
  { N_("New Game"), "<Control>n F2" },
  { N_("Same Game Again"), "<Control>r" },
  { N_("Undo"), "<Control>z" },
  { N_("Redo"), "<Control><Shift>z" },
  { N_("Hint"), "h" },
  { N_("Pause"), "p" },
  { N_("Switch Game"), "<Alt>1...2" },

  { N_("Mines") },
  { N_("Move the Cursor"), "Left+Up+Right+Down" },
  { N_("Reveal"), "space" },
  { N_("Flag or Question Mark"), "f" },
  { N_("Show the Mines for a Moment"), "m" },

  { N_("Maze") },
  { N_("Move the Ball"), "Left+Up+Right+Down" },
  { N_("Run to the Next Junction"), "<Shift>Right" },
  { N_("Solve"), "<Control>Return" },

  { N_("Files") },
  { N_("Open a File"), "<Control>o" },
  { N_("Save As"), "<Control>s" },
  { N_("Print"), "<Control>p" },
  { N_("Copy the Board or Maze"), "<Control>c" },
  { N_("Paste a Board or Maze"), "<Control>v" },

  { N_("Window") },
  { N_("Zoom In"), "<Control>plus" },
  { N_("Zoom Out"), "<Control>minus" },
  { N_("Fit to the Window"), "<Control>0" },
  { N_("Panel"), "F9" },
  { N_("Main Menu"), "F10" },
  { N_("Preferences"), "<Control>comma" },
  { N_("Keyboard Shortcuts"), "<Control>question" },
  { N_("How to Play"), "F1" },
  { N_("Quit"), "<Control>q" },
};

static GtkBox *
add_group (GtkBox *content, const char *title)
{
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "margin-top", 10, NULL);
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (group, "form");
  gtk_box_append (content, heading);
  gtk_box_append (content, group);

  return GTK_BOX (group);
}

static void
mm_shortcuts_class_init (MmShortcutsClass *klass)
{
}

static void
mm_shortcuts_init (MmShortcuts *self)
{
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  8, "margin-top", 8, "margin-bottom", 18, "margin-start", 18,
                                  "margin-end", 18, NULL);
  GtkBox *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].keys == NULL)
      group = add_group (content, _(rows[i].title));
    else
      gtk_box_append (group, mm_row_new (_(rows[i].title), gtk_shortcut_label_new (rows[i].keys)));

  g_object_set (self, "title", _("Keyboard Shortcuts"), "default-width", 460, "content", content,
                NULL);
}

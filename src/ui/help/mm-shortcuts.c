/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-shortcuts.h"

#include <glib/gi18n.h>

#include "mm-layout-util.h"
#include "mm-row.h"
#include "mm-spoken-text.h"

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
  { N_("Switch Game"), "<Alt>1...3" },

  { N_("Mines") },
  { N_("Move the Cursor"), "Left+Up+Right+Down" },
  { N_("Reveal"), "space" },
  { N_("Flag or Question Mark"), "f" },
  { N_("Flag Mode, if Its Button Shows"), "t" },
  { N_("Show the Mines for a Moment"), "m" },

  { N_("Replay") },
  { N_("Play or Pause"), "space" },
  { N_("One Move Back or Forward"), "Left+Right" },
  { N_("Five Seconds Back or Forward"), "Up+Down" },
  { N_("Move the Cursor"), "<Shift>Right" },

  { N_("Maze") },
  { N_("Move the Ball"), "Left+Up+Right+Down" },
  { N_("Move Diagonally in a Shaped Maze"), "q e z x" },
  { N_("Run to the Next Junction"), "<Shift>Right" },
  { N_("Solve"), "<Control>Return" },

  { N_("Watching a Search or a Program") },
  { N_("One Step Back or Forward"), "Page_Up+Page_Down" },

  { N_("Screen Reader") },
  { N_("Read the Neighbours"), "n" },
  { N_("Read the Row"), "r" },
  { N_("Read the Column"), "c" },
  { N_("Read the Whole Board"), "b" },
  { N_("Read the Mines Left or the Moves, and the Time"), "i" },
  { N_("Repeat the Message"), "<Shift>i" },
  { N_("Next Number Beside a Covered Cell"), "j" },
  { N_("Previous Number Beside a Covered Cell"), "<Shift>j" },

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
  GtkWidget *group = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (group), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (group, "form");
  gtk_box_append (content, heading);
  gtk_box_append (content, group);

  return GTK_BOX (group);
}

/* Returns @keys, written as for GtkShortcutLabel, in words such as "Ctrl+N, F2". */
static char *
spell_keys (const char *keys)
{
  g_auto (GStrv) accelerators = g_regex_split_simple (" |\\+|\\.\\.\\.", keys, 0, 0);
  GString *list = g_string_new (NULL);
  GdkModifierType range_modifiers = 0;

  for (guint i = 0; accelerators[i] != NULL; i++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (accelerators[i], &keyval, &modifiers);
      label = gtk_accelerator_get_label (keyval, modifiers | range_modifiers);
      mm_spoken_add_item (list, label);
      if (strstr (keys, "...") != NULL)
        range_modifiers = modifiers;
    }

  return g_string_free (list, FALSE);
}

/* A row takes the focus, so that the keyboard scrolls the window and a screen reader reads it. */
static GtkWidget *
create_row (const char *title, const char *keys)
{
  GtkWidget *keycaps = gtk_shortcut_label_new (keys);
  GtkWidget *row = g_object_new (MM_TYPE_ROW, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM,
                                 "focusable", TRUE, "title", title, "control", keycaps, NULL);
  g_autofree char *spelled = spell_keys (keys);
  /* Translators: for a screen reader, what a shortcut does and its keys, as in "Hint: H". */
  g_autofree char *name = g_strdup_printf (C_("shortcut", "%s: %s"), title, spelled);

  mm_widget_keep_left_to_right (keycaps);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return row;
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
      gtk_box_append (group, create_row (_(rows[i].title), rows[i].keys));

  g_object_set (self, "title", _("Keyboard Shortcuts"), "default-width", 460, "content", content,
                NULL);

  /* GTK would choose the row to focus by its position, which no row has yet. */
  group = GTK_BOX (gtk_widget_get_next_sibling (gtk_widget_get_first_child (GTK_WIDGET (content))));
  g_signal_connect_object (self, "map", G_CALLBACK (gtk_widget_grab_focus),
                           gtk_widget_get_first_child (GTK_WIDGET (group)),
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-latin-keys.h"

/* The letters of a US keyboard, by the key code that X11 and Wayland give the first of each row. */
static const struct
{
  guint first_keycode;
  const char *letters;
} rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

static gboolean
is_in_a_layout (GdkDisplay *display, guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys;

  /* The call can succeed although it finds no key. */
  return gdk_display_map_keyval (display, keyval, &keys, &n_keys) && n_keys > 0;
}

/* Returns the letter that the key of @event stands in for, or 0. */
static guint
get_missing_letter (GdkEvent *event)
{
  guint keycode = gdk_key_event_get_keycode (event);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_keycode &&
        keycode - rows[i].first_keycode < strlen (rows[i].letters))
      {
        guint letter = gdk_unicode_to_keyval (rows[i].letters[keycode - rows[i].first_keycode]);

        return is_in_a_layout (gdk_event_get_display (event), letter) ? 0 : letter;
      }

  return 0;
}

static GdkModifierType
get_modifiers (GdkEvent *event)
{
  return gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();
}

static gboolean
trigger_matches (GtkShortcutTrigger *trigger, guint letter, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    {
      GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER (trigger);

      return trigger_matches (gtk_alternative_trigger_get_first (both), letter, modifiers) ||
             trigger_matches (gtk_alternative_trigger_get_second (both), letter, modifiers);
    }

  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == letter &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

static gboolean
activate_shortcut (GtkWidget *widget,
                   GListModel *shortcuts,
                   guint letter,
                   GdkModifierType modifiers)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (trigger_matches (gtk_shortcut_get_trigger (shortcut), letter, modifiers) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
activate_widget_shortcut (GtkWidget *widget, guint letter, GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
          activate_shortcut (widget, G_LIST_MODEL (controller), letter, modifiers))
        return TRUE;
    }

  return FALSE;
}

/* This runs only for a key that no widget has used, so a text field still gets its letters. */
static gboolean
on_key_pressed (GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  guint letter = get_missing_letter (event);

  if (letter == 0)
    return GDK_EVENT_PROPAGATE;

  for (GtkWidget *widget = focus != NULL ? focus : window; widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (activate_widget_shortcut (widget, letter, get_modifiers (event)))
      return GDK_EVENT_STOP;

  return GDK_EVENT_PROPAGATE;
}

gboolean
mm_latin_keys_match (GdkEvent *event, guint letter)
{
  return gdk_key_event_matches (event, letter, 0) != GDK_KEY_MATCH_NONE ||
         (get_missing_letter (event) == letter && get_modifiers (event) == 0);
}

void
mm_latin_keys_attach (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

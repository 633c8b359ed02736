/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-step-keys.h"

static const struct
{
  guint keyval;
  int direction;
  gboolean is_arrow;
} keys[] = {
  { GDK_KEY_Left, -1, TRUE },      { GDK_KEY_KP_Left, -1, TRUE },
  { GDK_KEY_Right, 1, TRUE },      { GDK_KEY_KP_Right, 1, TRUE },
  { GDK_KEY_Page_Up, -1, FALSE },  { GDK_KEY_KP_Page_Up, -1, FALSE },
  { GDK_KEY_Page_Down, 1, FALSE }, { GDK_KEY_KP_Page_Down, 1, FALSE },
};

/* Text and open lists have their own use for these keys. */
static gboolean
focus_needs_keys (GtkWidget *scope)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (scope));

  return focus != NULL && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
                           gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL);
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                MmMazeHints *guide)
{
  MmPlayback *playback = mm_maze_hints_get_playback (guide);
  gboolean in_paused_search;

  if (playback == NULL || state & gtk_accelerator_get_default_mod_mask () ||
      focus_needs_keys (gtk_event_controller_get_widget (controller)))
    return GDK_EVENT_PROPAGATE;

  in_paused_search =
      mm_maze_hints_get_search (guide) != NULL && !mm_playback_get_playing (playback);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == keyval && (in_paused_search || !keys[i].is_arrow))
      {
        mm_playback_step (playback, keys[i].direction);
        return GDK_EVENT_STOP;
      }

  return GDK_EVENT_PROPAGATE;
}

void
mm_maze_step_keys_attach (GtkWidget *scope, MmMazeHints *guide)
{
  GtkEventController *keyboard = gtk_event_controller_key_new ();

  /* Otherwise a scrolled window around the focus would take the Page keys first. */
  gtk_event_controller_set_propagation_phase (keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), guide, 0);
  gtk_widget_add_controller (scope, keyboard);
}

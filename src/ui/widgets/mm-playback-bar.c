/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-playback-bar.h"

#include <glib/gi18n.h>

#include "mm-layout-util.h"
#include "mm-locale.h"

/* Marks closer together than this share of the slider would only smear. */
#define MARK_RESOLUTION 200

/* After a stall the playback goes on from where it was, instead of leaping. */
#define LONGEST_FRAME 0.25

struct _MmPlaybackBar
{
  GtkBox parent_instance;

  GtkWidget *play_button;
  GtkScale *slider;
  GtkAdjustment *position;
  GtkDropDown *speed;
  GtkStringList *speed_names;

  MmPlayback *playback;
  guint tick_id;
  gint64 last_frame_time;
};

static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 16, 64 };

G_DEFINE_FINAL_TYPE (MmPlaybackBar, mm_playback_bar, GTK_TYPE_BOX)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MmPlaybackBar *self = MM_PLAYBACK_BAR (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 elapsed = self->last_frame_time != 0 ? now - self->last_frame_time : 0;

  self->last_frame_time = now;
  mm_playback_advance (self->playback, MIN ((double) elapsed / G_USEC_PER_SEC, LONGEST_FRAME));
  return G_SOURCE_CONTINUE;
}

static void
show_playing (MmPlaybackBar *self)
{
  gboolean playing = mm_playback_get_playing (self->playback);
  const char *name = playing ? _("Pause Playback") : _("Play");

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button), playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id =
      playing ? gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL) : 0;
  self->last_frame_time = 0;
}

static void
show_position (MmPlaybackBar *self)
{
  gtk_adjustment_set_value (self->position, (double) mm_playback_get_position (self->playback));
}

static void
show_speed (MmPlaybackBar *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (speeds[i] == mm_playback_get_speed (self->playback))
      gtk_drop_down_set_selected (self->speed, i);
}

static void
show_marks (MmPlaybackBar *self)
{
  GArray *marks = mm_playback_get_marks (self->playback);
  gint64 spacing = mm_playback_get_length (self->playback) / MARK_RESOLUTION;
  gint64 free_from = 0;

  gtk_scale_clear_marks (self->slider);
  for (guint i = 0; marks != NULL && i < marks->len; i++)
    {
      gint64 mark = g_array_index (marks, gint64, i);

      if (mark < free_from)
        continue;

      gtk_scale_add_mark (self->slider, (double) mark, GTK_POS_BOTTOM, NULL);
      free_from = mark + spacing;
    }
}

static void
on_play_clicked (MmPlaybackBar *self)
{
  mm_playback_set_playing (self->playback, !mm_playback_get_playing (self->playback));
}

static void
on_back_clicked (MmPlaybackBar *self)
{
  mm_playback_step (self->playback, -1);
}

static void
on_forward_clicked (MmPlaybackBar *self)
{
  mm_playback_step (self->playback, 1);
}

static void
on_slider_moved (MmPlaybackBar *self)
{
  mm_playback_set_position (self->playback,
                            (gint64) (gtk_adjustment_get_value (self->position) + 0.5));
}

static void
on_speed_chosen (MmPlaybackBar *self)
{
  guint chosen = gtk_drop_down_get_selected (self->speed);

  if (self->playback != NULL && chosen < G_N_ELEMENTS (speeds))
    mm_playback_set_speed (self->playback, speeds[chosen]);
}

static void
mm_playback_bar_dispose (GObject *object)
{
  MmPlaybackBar *self = MM_PLAYBACK_BAR (object);

  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_PLAYBACK_BAR);

  G_OBJECT_CLASS (mm_playback_bar_parent_class)->dispose (object);
}

static void
mm_playback_bar_class_init (MmPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_playback_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/widgets/mm-playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, MmPlaybackBar, slider);
  gtk_widget_class_bind_template_child (widget_class, MmPlaybackBar, position);
  gtk_widget_class_bind_template_child (widget_class, MmPlaybackBar, speed);
  gtk_widget_class_bind_template_child (widget_class, MmPlaybackBar, speed_names);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_forward_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
mm_playback_bar_init (MmPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *name = g_strdup_printf ("%g×", speeds[i]);

      gtk_string_list_take (self->speed_names, mm_locale_keep_left_to_right (name));
    }
}

GtkWidget *
mm_playback_bar_new (MmPlayback *playback)
{
  MmPlaybackBar *self = g_object_new (MM_TYPE_PLAYBACK_BAR, NULL);
  double length = (double) mm_playback_get_length (playback);

  self->playback = g_object_ref (playback);
  gtk_adjustment_configure (self->position, (double) mm_playback_get_position (playback), 0, length,
                            MAX (length / 100, 1), MAX (length / 10, 1), 0);

  g_signal_connect_swapped (playback, "notify::playing", G_CALLBACK (show_playing), self);
  g_signal_connect_swapped (playback, "notify::position", G_CALLBACK (show_position), self);
  g_signal_connect_swapped (playback, "notify::speed", G_CALLBACK (show_speed), self);
  g_signal_connect_swapped (playback, "marks-changed", G_CALLBACK (show_marks), self);
  show_playing (self);
  show_speed (self);
  show_marks (self);

  /* Time runs from left to right in every language, as on any media player. */
  mm_widget_keep_left_to_right (GTK_WIDGET (self));

  return GTK_WIDGET (self);
}

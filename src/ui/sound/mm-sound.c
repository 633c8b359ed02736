/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-sound.h"

#include "mm-settings.h"

#include <gtk/gtk.h>

/* These are resources because GTK 4.8's GStreamer back end cannot play from an input stream. */
static const char *const paths[MM_N_SOUNDS] = {
  [MM_SOUND_DROP] = "/mm/sounds/drop.wav",
  [MM_SOUND_TICK] = "/mm/sounds/tick.wav",
  [MM_SOUND_THUD] = "/mm/sounds/thud.wav",
  [MM_SOUND_WIN] = "/mm/sounds/win.wav",
};

static GtkMediaStream *streams[MM_N_SOUNDS]; /* NULL while sound is off */
static gulong setting_handler;

/* Starting the back end takes time, so it is done here and not in the middle of a move. */
static void
follow_setting (void)
{
  gboolean is_on = g_settings_get_boolean (mm_settings_get (), "sound");

  for (MmSound sound = 0; sound < MM_N_SOUNDS; sound++)
    if (!is_on)
      g_clear_object (&streams[sound]);
    else if (streams[sound] == NULL)
      streams[sound] = gtk_media_file_new_for_resource (paths[sound]);
}

void
mm_sound_start (void)
{
  setting_handler = g_signal_connect (mm_settings_get (), "changed::sound", follow_setting, NULL);
  follow_setting ();
}

void
mm_sound_stop (void)
{
  g_clear_signal_handler (&setting_handler, mm_settings_get ());
  for (MmSound sound = 0; sound < MM_N_SOUNDS; sound++)
    g_clear_object (&streams[sound]);
}

void
mm_sound_play (MmSound sound)
{
  if (streams[sound] == NULL)
    return;

  g_debug ("Playing %s", paths[sound]);
  gtk_media_stream_play (streams[sound]);
}

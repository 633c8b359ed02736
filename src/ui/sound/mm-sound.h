/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The sounds, which build-aux/make-sounds synthesises during the build. They only repeat what the
 * window shows, and are silent unless the key "sound" is on and GTK has a media back end. */
typedef enum
{
  MM_SOUND_DROP, /* cells are revealed */
  MM_SOUND_TICK, /* a cell is marked, or the ball takes a step */
  MM_SOUND_THUD, /* a mine goes off, or the ball hits a wall */
  MM_SOUND_WIN,
  MM_N_SOUNDS,
} MmSound;

/* Between these calls, the sounds are kept ready to play whenever the key "sound" is on. */
void mm_sound_start (void);
void mm_sound_stop (void);

/* Plays @sound, unless it is playing already. */
void mm_sound_play (MmSound sound);

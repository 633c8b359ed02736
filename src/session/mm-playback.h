/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* A position that runs from 0 to a length, in a unit that its owner chooses: the steps of a search,
 * the milliseconds of a replay. The bar shows its controls and keeps it running; the owner listens
 * to "notify::position" and shows that moment.
 *
 * Properties: "position", "playing", "speed". Signal: "marks-changed". */
#define MM_TYPE_PLAYBACK (mm_playback_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayback, mm_playback, MM, PLAYBACK, GObject)

/* Creates a paused playback at 0 that advances by @rate units a second at normal speed. */
MmPlayback *mm_playback_new (gint64 length, double rate);

gint64 mm_playback_get_length (MmPlayback *self);
gint64 mm_playback_get_position (MmPlayback *self);
void mm_playback_set_position (MmPlayback *self, gint64 position);

/* Playing stops by itself at the end; asked to play from there, it starts over. */
gboolean mm_playback_get_playing (MmPlayback *self);
void mm_playback_set_playing (MmPlayback *self, gboolean playing);

/* The factor on the rate that the user chose; 1 at first. */
double mm_playback_get_speed (MmPlayback *self);
void mm_playback_set_speed (MmPlayback *self, double speed);

/* Lets @seconds pass, if playing. */
void mm_playback_advance (MmPlayback *self, double seconds);

/* Pauses and goes one stop forward (@direction 1) or back (-1). */
void mm_playback_step (MmPlayback *self, int direction);

/* Sets the ascending gint64 positions at which stepping stops; by default it stops at every one. */
void mm_playback_set_stops (MmPlayback *self, GArray *stops);

/* The gint64 positions that are marked on the slider, or NULL. */
GArray *mm_playback_get_marks (MmPlayback *self);
void mm_playback_set_marks (MmPlayback *self, GArray *marks);

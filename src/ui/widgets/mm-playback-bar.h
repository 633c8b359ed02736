/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-playback.h"

/* The controls of an MmPlayback. While on screen, it also makes the playback advance. */
#define MM_TYPE_PLAYBACK_BAR (mm_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmPlaybackBar, mm_playback_bar, MM, PLAYBACK_BAR, GtkBox)

GtkWidget *mm_playback_bar_new (MmPlayback *playback);

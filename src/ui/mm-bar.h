/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-job.h"
#include "mm-playback.h"

G_BEGIN_DECLS

/* The one bar under a grid, for results, hints, errors, progress and playback. It keeps its height
 * when empty, so that the grid does not jump.
 *
 * Property: "text". */
#define MM_TYPE_BAR (mm_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmBar, mm_bar, MM, BAR, GtkWidget)

typedef enum
{
  MM_BAR_INFO,
  MM_BAR_SUCCESS, /* a game won, a path that is right */
  MM_BAR_FAILURE, /* a game lost, a path that is wrong */
  MM_BAR_ERROR,   /* something that could not be done */
} MmBarKind;

/* Shows plain @text in place of the last message and its buttons. The page passes it on to the
 * screen reader. */
void mm_bar_say (MmBar *self, MmBarKind kind, const char *text);

typedef enum
{
  MM_WIN_PLAIN,
  MM_WIN_BEST,
  MM_WIN_ASSISTED,
} MmWinKind;

/* Says that a game of either kind was won in @time_ms. */
void mm_bar_say_cleared (MmBar *self, gint64 time_ms, MmWinKind kind);

/* Tells of trouble that no act of the user's caused, and that the next move must therefore not wipe
 * away: until the user closes it, @text shows whenever the bar has nothing else to say. */
void mm_bar_warn (MmBar *self, const char *text);

/* Adds a quieter second line to the message, with an optional @tooltip. */
void mm_bar_set_detail (MmBar *self, const char *detail, const char *tooltip);

/* Adds a button to the message for an action such as "win.new". Two at most fit a narrow window. */
void mm_bar_add_button (MmBar *self, const char *label, const char *detailed_action);

/* Puts the buttons under the message instead of beside it. */
void mm_bar_set_narrow (MmBar *self, gboolean narrow);

/* Removes the message and its buttons. */
void mm_bar_clear (MmBar *self);

/* Shows the controls of @playback under the message, or removes them for NULL. */
void mm_bar_set_playback (MmBar *self, MmPlayback *playback);

/* If the work that @job has just started lasts, shows @text, its progress and a Cancel button until
 * it ends. */
void mm_bar_watch_job (MmBar *self, MmJob *job, const char *text);

G_END_DECLS

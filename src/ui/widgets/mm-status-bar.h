/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-job.h"
#include "mm-playback.h"

/* The one bar under a grid, for results, hints, errors, progress and playback. A message has an
 * icon, a headline, an explanation and buttons. Any text is shown as one printable line.
 *
 * What answers the user's last act is said with mm_status_bar_say(), and replaces the last answer.
 * What arrives later, from work in the background, is posted, and has one of two priorities: a
 * notice gives way to a result, and an error stays until the user closes it. An owner is any
 * pointer that identifies a sender; the bar only compares it.
 *
 * Every text is also spoken, through the announcer. */
#define MM_TYPE_STATUS_BAR (mm_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmStatusBar, mm_status_bar, MM, STATUS_BAR, GtkWidget)

typedef enum
{
  MM_STATUS_BAR_INFO,
  MM_STATUS_BAR_SAFE,    /* information about a move that is safe */
  MM_STATUS_BAR_SUCCESS, /* a game won, a path that is right */
  MM_STATUS_BAR_FAILURE, /* a game lost, a path that is wrong */
  MM_STATUS_BAR_ERROR,   /* something that could not be done */
} MmStatusBarKind;

/* Shows the headline @text in place of the last message and its buttons. */
void mm_status_bar_say (MmStatusBar *self, MmStatusBarKind kind, const char *text);

/* Says that a game of either kind was won in @time_ms. */
void mm_status_bar_say_cleared (MmStatusBar *self, gint64 time_ms);

/* Sets the explanation under the headline, with an optional @tooltip. */
void mm_status_bar_set_detail (MmStatusBar *self, const char *detail, const char *tooltip);

/* Sets an explanation that comes with every new game, and is therefore spoken only once. */
void mm_status_bar_set_tip (MmStatusBar *self, const char *tip);

/* Speaks again all that the bar shows. Returns FALSE if it shows no text. */
gboolean mm_status_bar_speak (MmStatusBar *self);

/* These replace the icon that the message has by its kind. A widget should be 28 pixels wide. */
void mm_status_bar_set_icon_name (MmStatusBar *self, const char *icon_name);
void mm_status_bar_set_icon (MmStatusBar *self, GtkWidget *icon);

/* Adds a button to the message for an action such as "win.new", and returns it. Three at most fit a
 * narrow window. */
GtkWidget *
mm_status_bar_add_button (MmStatusBar *self, const char *label, const char *detailed_action);

/* Adds any other small control among the buttons. The next message removes it. */
void mm_status_bar_add_control (MmStatusBar *self, GtkWidget *control);

/* Marks the message as @owner's, until another replaces it. */
void mm_status_bar_set_owner (MmStatusBar *self, gconstpointer owner);

/* Returns the owner of the message that shows, or NULL. */
gconstpointer mm_status_bar_get_owner (MmStatusBar *self);

/* Returns a number that identifies the success or failure that shows, or 0 if none does. */
guint mm_status_bar_get_result_id (MmStatusBar *self);

/* Removes the message, its buttons and any notice. Posted errors stay. */
void mm_status_bar_clear (MmStatusBar *self);

/* Tells that background work went well, with an optional @detail. The notice replaces a plain
 * message, but goes on a line of its own under a result, an error or a message with controls. The
 * next message removes it. */
void mm_status_bar_post_notice (MmStatusBar *self,
                                gconstpointer owner,
                                const char *text,
                                const char *detail);

/* Tells that background work failed. The error shows under the message and outlasts it, until the
 * user closes it or @owner withdraws it. Closing the newest error shows the one before. */
void mm_status_bar_post_error (MmStatusBar *self, gconstpointer owner, const char *text);

/* Returns the height to keep free for the bar where @width is available. It does not depend on the
 * message, so no message moves the grid; only a posted error can increase it. Pass @is_short when a
 * panel under the bar leaves the grid little room. */
int mm_status_bar_get_reserved_height (MmStatusBar *self, int width, gboolean is_short);

/* Removes whatever @owner has in the bar: its message, its notice and its errors. */
void mm_status_bar_withdraw (MmStatusBar *self, gconstpointer owner);

/* Shows the controls of @playback with the message, or removes them for NULL. */
void mm_status_bar_set_playback (MmStatusBar *self, MmPlayback *playback);

/* If the work that @job has just started lasts, shows @text, its progress and a Cancel button until
 * it ends. */
void mm_status_bar_watch_job (MmStatusBar *self, MmJob *job, const char *text);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-job.h"
#include "mm-playback.h"

G_BEGIN_DECLS

/* The one bar under a grid, for results, hints, errors, progress and playback. It keeps its height
 * whatever it says, so that the grid does not jump, and it shows any text as one printable line.
 *
 * What answers the user's last act is said with mm_bar_say(), and replaces the last answer. What
 * arrives later, from work in the background, is posted, and has one of two priorities: a notice
 * gives way to a result, and an error stays until the user closes it. An owner is any pointer that
 * identifies a sender; the bar only compares it.
 *
 * Property: "text", the newest text of any kind. */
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

/* Adds a quieter second line to the message, with an optional @tooltip. */
void mm_bar_set_detail (MmBar *self, const char *detail, const char *tooltip);

/* Adds a button to the message for an action such as "win.new". Two at most fit a narrow window. */
void mm_bar_add_button (MmBar *self, const char *label, const char *detailed_action);

/* Marks the message as @owner's, until another replaces it. */
void mm_bar_set_owner (MmBar *self, gconstpointer owner);

/* Returns the owner of the message that shows, or NULL. */
gconstpointer mm_bar_get_owner (MmBar *self);

/* Removes the message, its buttons and any notice. Posted errors stay. */
void mm_bar_clear (MmBar *self);

/* Tells that background work went well, with an optional @detail. The notice replaces a plain
 * message, but goes on a line of its own under a result, an error or a message with controls. The
 * next message removes it. */
void mm_bar_post_notice (MmBar *self, gconstpointer owner, const char *text, const char *detail);

/* Tells that background work failed. The error shows under the message and outlasts it, until the
 * user closes it or @owner withdraws it. Closing the newest error shows the one before. */
void mm_bar_post_error (MmBar *self, gconstpointer owner, const char *text);

/* Keeps a narrow bar short, for when a panel under it leaves the grid little room. */
void mm_bar_set_short (MmBar *self, gboolean is_short);

/* Removes whatever @owner has in the bar: its message, its notice and its errors. */
void mm_bar_withdraw (MmBar *self, gconstpointer owner);

/* Shows the controls of @playback under the message, or removes them for NULL. */
void mm_bar_set_playback (MmBar *self, MmPlayback *playback);

/* If the work that @job has just started lasts, shows @text, its progress and a Cancel button until
 * it ends. */
void mm_bar_watch_job (MmBar *self, MmJob *job, const char *text);

G_END_DECLS

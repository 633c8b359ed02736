/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The one way to have a screen reader say something. The status bar speaks all its messages through
 * it, so call it only for what is not shown as text.
 *
 * Everything that one key or click brings about is joined into a single announcement, so that no
 * part cuts another short. An announcement waits while its window is not the active one, and a part
 * is dropped if its widget no longer shows by then. */

/* The parts of an announcement, in the order in which they are spoken. */
typedef enum
{
  MM_SPEECH_CONTEXT,  /* which game has come to show */
  MM_SPEECH_RESULT,   /* a win or a loss; nothing replaces or withdraws it */
  MM_SPEECH_ANSWER,   /* what the player's action did, or what a key asked to hear */
  MM_SPEECH_MESSAGE,  /* any other text of the status bar */
  MM_SPEECH_POSITION, /* where the program has put the cursor */
} MmSpeechKind;

/* Says the translated @text, as an answer, in the window of @widget. */
void mm_announce (GtkWidget *widget, const char *text);

/* Says @text in place of any text of the same @kind and @topic that is still waiting. A topic is
 * any pointer, which is only compared; a NULL one replaces nothing. A NULL or empty @text only
 * withdraws what is waiting. */
void mm_announce_full (GtkWidget *widget, MmSpeechKind kind, gconstpointer topic, const char *text);

/* Makes the announcements of @window wait, for as long as they are @held. */
void mm_announcer_set_held (GtkWindow *window, gboolean held);

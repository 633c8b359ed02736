/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Fades from what a widget's children last drew to what they draw now. The children change at once,
 * so the fade delays no input. Embed the struct in the widget, zeroed. */
typedef struct
{
  GskRenderNode *last_frame;
  GskRenderNode *fading_frame; /* NULL unless a fade is running */
  gint64 start_time;
  guint tick_id;
} MmCrossFade;

/* Starts a fade, unless @widget is hidden, animations are off or a fade is running. */
void mm_cross_fade_start (MmCrossFade *self, GtkWidget *widget);

/* Draws the children of @widget. Call it as the widget's snapshot function. */
void mm_cross_fade_snapshot (MmCrossFade *self, GtkWidget *widget, GtkSnapshot *snapshot);

/* Ends any fade and frees the frames. Call it when @widget is unmapped. */
void mm_cross_fade_clear (MmCrossFade *self, GtkWidget *widget);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Arranges the children of an MmStatusBar. A wide bar has one row: playback controls, text and
 * buttons. A narrow bar stacks them. The buttons always show, and text that does not fit scrolls.
 */

/* The bar and its children, any of which may be hidden. */
typedef struct
{
  GtkWidget *bar;
  GtkWidget *scroller; /* holds the text */
  GtkWidget *text;
  GtkWidget *buttons;
  GtkWidget *error_row; /* under the text and the buttons */
  GtkWidget *playback;  /* holds the playback controls */
  GtkWidget *job_bar;   /* takes the whole bar */
} MmStatusBarParts;

void mm_status_bar_layout_measure (const MmStatusBarParts *parts,
                                   GtkOrientation orientation,
                                   int for_size,
                                   int *minimum,
                                   int *natural);
void mm_status_bar_layout_allocate (const MmStatusBarParts *parts, int width, int height);

/* See mm_status_bar_get_reserved_height(). */
int mm_status_bar_layout_get_reserved_height (const MmStatusBarParts *parts,
                                              int width,
                                              gboolean is_short);

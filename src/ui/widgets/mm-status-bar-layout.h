/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The children of the bar. Any of them may be hidden. */
typedef struct
{
  GtkWidget *scroller; /* holds the text */
  GtkWidget *text;
  GtkWidget *buttons;
  GtkWidget *footer;  /* an error and the playback controls, under the text and the buttons */
  GtkWidget *job_bar; /* takes the whole bar */
  gboolean is_short;  /* see mm_status_bar_set_short() */
} MmStatusBarParts;

/* Measures @bar. Its height depends on its width and its font but not on its text, so that no
 * message moves the grid. */
void mm_status_bar_layout_measure (GtkWidget *bar,
                                   const MmStatusBarParts *parts,
                                   GtkOrientation orientation,
                                   int for_size,
                                   int *size);

/* Puts the buttons beside the text in a wide bar, and under it in a narrow one. The buttons always
 * show, and text that does not fit in the remaining room scrolls. */
void mm_status_bar_layout_allocate (GtkWidget *bar,
                                    const MmStatusBarParts *parts,
                                    int width,
                                    int height);

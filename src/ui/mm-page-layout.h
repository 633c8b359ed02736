/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-view.h"
#include "mm-status-bar.h"

/* Arranges the children of an MmPage. The status row, the tray and the bar form a column that is as
 * wide as the grid. The panel is beside that column, or under it in a narrow page. */

/* What an open panel takes from the width of a page that is not narrow. */
#define MM_PAGE_PANEL_ROOM 288

typedef struct
{
  GtkWidget *toolbar; /* holds the status row */
  GtkWidget *tray;    /* holds the view */
  GtkWidget *sheet;   /* shows in place of those two, or is NULL */
  MmGridView *view;
  MmStatusBar *bar;
  GtkWidget *panel;
  gboolean narrow;
} MmPageParts;

/* Returns the least width of the page, or its least height at the width @for_size. */
int mm_page_layout_measure (const MmPageParts *parts, GtkOrientation orientation, int for_size);

void mm_page_layout_allocate (const MmPageParts *parts, int width, int height);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-page-layout.h"

#include "mm-layout-util.h"

#define SIDE_MARGIN 12
#define ROW_GAP 4
#define GAP 8 /* under the tray, the bar and the panel */
#define MIN_COLUMN_WIDTH 480
#define MAX_SHEET_WIDTH 1200

/* A panel under the bar has the first height, and shrinks to the second for a long message. */
#define PANEL_HEIGHT 200
#define MIN_PANEL_HEIGHT 96

/* A long message may take this much of the gap under the bar before its text scrolls. */
#define BAR_OVERHANG 6

static gboolean
has_panel_below (const MmPageParts *parts)
{
  return parts->narrow && gtk_widget_get_visible (parts->panel);
}

/* Returns the width that a panel beside the column takes, with its margin. */
static int
get_panel_room (const MmPageParts *parts)
{
  if (parts->narrow || !gtk_widget_get_visible (parts->panel))
    return 0;

  return MAX (MM_PAGE_PANEL_ROOM, mm_widget_get_min_width (parts->panel) + SIDE_MARGIN);
}

static int
get_column_room (const MmPageParts *parts, int width)
{
  return width < 0 ? -1 : MAX (width - get_panel_room (parts) - 2 * SIDE_MARGIN, 0);
}

/* Returns the height that the column needs besides the tray, where it may be @room wide. */
static int
get_fixed_height (const MmPageParts *parts, int room)
{
  gboolean is_short = has_panel_below (parts);

  return mm_widget_get_min_height (parts->toolbar, -1) + ROW_GAP + GAP +
         mm_status_bar_get_reserved_height (parts->bar, room, is_short) + GAP +
         (is_short ? PANEL_HEIGHT + GAP : 0);
}

int
mm_page_layout_measure (const MmPageParts *parts, GtkOrientation orientation, int for_size)
{
  int width;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    return get_fixed_height (parts, get_column_room (parts, for_size)) +
           mm_widget_get_min_height (parts->sheet != NULL ? parts->sheet : parts->tray, -1);

  width = MAX (parts->sheet != NULL ? mm_widget_get_min_width (parts->sheet) - 2 * SIDE_MARGIN
                                    : mm_widget_get_min_width (parts->toolbar),
               mm_widget_get_min_width (GTK_WIDGET (parts->bar)));
  if (has_panel_below (parts))
    width = MAX (width, mm_widget_get_min_width (parts->panel));

  return width + 2 * SIDE_MARGIN + get_panel_room (parts);
}

/* Gives @child a rectangle that is centred in the column's @room. */
static void
place_in_column (GtkWidget *child, int room, int y, int width, int height)
{
  mm_widget_place (child, (GtkAllocation){ SIDE_MARGIN + (room - width) / 2, y, width, height });
}

/* The bar is as wide as the tray, and wider only if its message would not fit otherwise. Returns
 * the bar's height. */
static int
place_bar (GtkWidget *bar, int room, int y, int tray_width, int max_height)
{
  int width = CLAMP (mm_widget_get_natural_width (bar), tray_width, room);
  int height = MIN (mm_widget_get_natural_height (bar, width), max_height);

  height = MAX (height, mm_widget_get_min_height (bar, width));
  place_in_column (bar, room, y, width, height);
  return height;
}

/* Places the status row and the tray, and returns the area under them, whose width is theirs. */
static GtkAllocation
place_grid (const MmPageParts *parts, int room, int height)
{
  int tray_room = MAX (height - get_fixed_height (parts, room), 1);
  int row_height = mm_widget_get_min_height (parts->toolbar, -1);
  int tray_width = room;
  int tray_height = tray_room;
  int y;

  mm_grid_view_measure_content (parts->view, &tray_width, &tray_height);
  tray_width = MAX (tray_width,
                    MAX (MIN (MIN_COLUMN_WIDTH, room), mm_widget_get_min_width (parts->toolbar)));
  tray_height = MAX (tray_height, mm_widget_get_min_height (parts->tray, -1));

  y = parts->narrow ? 0 : MAX (tray_room - tray_height, 0) / 2;
  place_in_column (parts->toolbar, room, y, tray_width, row_height);
  y += row_height + ROW_GAP;
  place_in_column (parts->tray, room, y, tray_width, tray_height);

  return (GtkAllocation){ .y = y + tray_height + GAP, .width = tray_width };
}

/* Likewise for a sheet, which takes all the height that the bar leaves, and pads its own sides. */
static GtkAllocation
place_sheet (const MmPageParts *parts, int room, int height)
{
  int width = MIN (room, MAX_SHEET_WIDTH);
  int sheet_height = height - mm_widget_get_natural_height (GTK_WIDGET (parts->bar), width) -
                     2 * GAP - (has_panel_below (parts) ? PANEL_HEIGHT + GAP : 0);

  sheet_height = MAX (sheet_height, mm_widget_get_min_height (parts->sheet, -1));
  place_in_column (parts->sheet, room, 0, width + 2 * SIDE_MARGIN, sheet_height);
  return (GtkAllocation){ .y = sheet_height + GAP, .width = width };
}

/* Returns the height that the longest message must leave under the bar. */
static int
get_height_below_bar (const MmPageParts *parts, int room)
{
  if (has_panel_below (parts))
    return MAX (MIN_PANEL_HEIGHT, mm_widget_get_min_height (parts->panel, room)) + 2 * GAP;

  return parts->narrow ? GAP : GAP - BAR_OVERHANG;
}

void
mm_page_layout_allocate (const MmPageParts *parts, int width, int height)
{
  int room = get_column_room (parts, width);
  int below_bar = get_height_below_bar (parts, room);
  GtkAllocation rest =
      parts->sheet != NULL ? place_sheet (parts, room, height) : place_grid (parts, room, height);
  int y = rest.y;

  y += place_bar (GTK_WIDGET (parts->bar), room, y, rest.width, height - y - below_bar) + GAP;

  if (parts->narrow)
    place_in_column (parts->panel, room, y, room, height - y - GAP);
  else
    mm_widget_place (parts->panel,
                     (GtkAllocation){ width - get_panel_room (parts), 0,
                                      get_panel_room (parts) - SIDE_MARGIN, height - GAP });
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-status-bar-layout.h"

#include "mm-layout-util.h"

/* These lengths are in pixels. */
#define COLUMN_SPACING 14
#define ROW_SPACING 10
#define ROW_PADDING 7
#define STACK_PADDING 12
#define MIN_TEXT_HEIGHT 30

/* These lengths are in multiples of the font's size. */
#define USUAL_HEIGHT 3.54
#define SHORT_HEIGHT 7.8
#define MAX_WIDTH 68
#define MIN_TEXT_WIDTH 24
#define BUTTONS_BESIDE_FROM 42
#define PLAYBACK_BESIDE_FROM 56
#define PLAYBACK_WIDTH 23

/* A bar that is narrower than a row's width is given room for that row's height, which holds the
 * explanation of a lost game and its buttons. */
static const struct
{
  double width;
  double height;
} reserved_sizes[] = {
  { 30, 11.5 },
  { BUTTONS_BESIDE_FROM + 2, 8.5 },
  { PLAYBACK_BESIDE_FROM + 2, 5.5 },
  { INFINITY, USUAL_HEIGHT },
};

/* The sizes of the parts at one width. */
typedef struct
{
  gboolean buttons_below;
  int text_x; /* not 0 if the playback controls are beside the text */
  int text_width;
  int text_height;
  int buttons_width;
  int buttons_height;
  int error_height;
  int playback_height; /* 0 unless the controls have a row of their own */
  int playback_gap;    /* between that row and a row of buttons */
} Sizes;

static int
to_pixels (const MmStatusBarParts *parts, double length)
{
  return (int) round (length * mm_widget_get_font_size (parts->bar));
}

static int
get_text_width (const MmStatusBarParts *parts)
{
  return gtk_widget_get_visible (parts->scroller) ? mm_widget_get_natural_width (parts->text) : 0;
}

/* Returns the width that the buttons take from the text when they are beside it. */
static int
get_buttons_column (const MmStatusBarParts *parts)
{
  int width = mm_widget_get_natural_width (parts->buttons);

  return width > 0 ? COLUMN_SPACING + width : 0;
}

static Sizes
compute_sizes (const MmStatusBarParts *parts, int width)
{
  int column = get_buttons_column (parts);
  int wanted = MIN (get_text_width (parts), to_pixels (parts, MIN_TEXT_WIDTH));
  Sizes sizes = { .error_height = mm_widget_get_min_height (parts->error_row, width) };

  if (gtk_widget_get_visible (parts->playback) && width >= to_pixels (parts, PLAYBACK_BESIDE_FROM))
    sizes.text_x = to_pixels (parts, PLAYBACK_WIDTH) + COLUMN_SPACING;
  else
    sizes.playback_height = mm_widget_get_min_height (parts->playback, width);

  sizes.buttons_below =
      column > 0 && width < MIN (wanted + column, to_pixels (parts, BUTTONS_BESIDE_FROM));
  if (sizes.buttons_below && sizes.playback_height > 0)
    sizes.playback_gap = ROW_SPACING;
  sizes.buttons_width = sizes.buttons_below ? width : mm_widget_get_natural_width (parts->buttons);
  sizes.buttons_height = mm_widget_get_min_height (parts->buttons, sizes.buttons_width);
  sizes.text_width = MAX (width - sizes.text_x - (sizes.buttons_below ? 0 : column), 0);
  if (gtk_widget_get_visible (parts->scroller))
    sizes.text_height = mm_widget_get_min_height (parts->text, sizes.text_width);

  return sizes;
}

/* Returns the height of all the parts, if the text is given @text_height. */
static int
add_heights (const Sizes *sizes, int text_height)
{
  int message = sizes->buttons_below ? text_height + ROW_SPACING + sizes->buttons_height
                                     : MAX (text_height, sizes->buttons_height);

  return message + sizes->error_height + sizes->playback_gap + sizes->playback_height;
}

static int
get_padding (const Sizes *sizes)
{
  return sizes->buttons_below ? STACK_PADDING : ROW_PADDING;
}

/* Returns the room under the last row. Under playback controls it does not depend on the message,
 * so that they stay under the pointer. */
static int
get_bottom_padding (const MmStatusBarParts *parts, const Sizes *sizes, int height, int top_padding)
{
  if (sizes->buttons_below)
    return MAX (top_padding, ROW_PADDING);
  if (sizes->playback_height == 0)
    return top_padding;

  return height > to_pixels (parts, SHORT_HEIGHT) ? STACK_PADDING : ROW_PADDING / 2;
}

void
mm_status_bar_layout_measure (const MmStatusBarParts *parts,
                              GtkOrientation orientation,
                              int for_size,
                              int *minimum,
                              int *natural)
{
  gboolean is_playing = gtk_widget_get_visible (parts->playback);
  int widest = to_pixels (parts, MAX_WIDTH);
  Sizes sizes;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = 0;
      for (GtkWidget *child = gtk_widget_get_first_child (parts->bar); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        *minimum = MAX (*minimum, mm_widget_get_min_width (child));

      /* Playback controls must stay under the pointer while the message changes. */
      *natural = MAX (get_text_width (parts) + get_buttons_column (parts),
                      mm_widget_get_natural_width (parts->error_row));
      *natural = MAX (*minimum, is_playing ? widest : MIN (*natural, widest));
      return;
    }

  sizes = compute_sizes (parts, for_size >= 0 ? for_size : G_MAXINT16);
  *minimum = add_heights (&sizes, MIN (sizes.text_height, MIN_TEXT_HEIGHT)) + ROW_PADDING;
  *minimum = MAX (*minimum, to_pixels (parts, USUAL_HEIGHT));
  if (is_playing)
    *natural = mm_status_bar_layout_get_reserved_height (parts, for_size, FALSE);
  else
    *natural = add_heights (&sizes, sizes.text_height) + 2 * get_padding (&sizes);
  *natural = MAX (*natural, *minimum);
}

void
mm_status_bar_layout_allocate (const MmStatusBarParts *parts, int width, int height)
{
  Sizes sizes = compute_sizes (parts, width);
  int padding =
      CLAMP ((height - add_heights (&sizes, sizes.text_height)) / 2, 0, get_padding (&sizes));
  int bottom = height - get_bottom_padding (parts, &sizes, height, padding);
  int room = bottom - sizes.playback_height - sizes.playback_gap - sizes.error_height - padding;
  int text_room = MAX (sizes.buttons_below ? room - ROW_SPACING - sizes.buttons_height : room, 0);
  int text_height = MIN (sizes.text_height, text_room);
  int buttons_y = sizes.buttons_below ? text_room + ROW_SPACING : (room - sizes.buttons_height) / 2;

  mm_widget_place (parts->scroller,
                   (GtkAllocation){ sizes.text_x, padding + (text_room - text_height) / 2,
                                    sizes.text_width, text_height });
  mm_widget_place (parts->buttons,
                   (GtkAllocation){ width - sizes.buttons_width, padding + buttons_y,
                                    sizes.buttons_width, sizes.buttons_height });
  mm_widget_place (parts->error_row,
                   (GtkAllocation){ 0, padding + room, width, sizes.error_height });
  mm_widget_place (parts->job_bar, (GtkAllocation){ 0, 0, width, height });

  if (sizes.text_x > 0)
    mm_widget_place (parts->playback, (GtkAllocation){ 0, 0, sizes.text_x - COLUMN_SPACING,
                                                       height - sizes.error_height });
  else
    mm_widget_place (parts->playback, (GtkAllocation){ 0, bottom - sizes.playback_height, width,
                                                       sizes.playback_height });
}

int
mm_status_bar_layout_get_reserved_height (const MmStatusBarParts *parts,
                                          int width,
                                          gboolean is_short)
{
  gsize row = width < 0 ? G_N_ELEMENTS (reserved_sizes) - 1 : 0;

  while (width >= reserved_sizes[row].width * mm_widget_get_font_size (parts->bar))
    row++;

  return to_pixels (parts, MIN (reserved_sizes[row].height, is_short ? SHORT_HEIGHT : INFINITY));
}

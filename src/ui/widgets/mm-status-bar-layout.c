/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-status-bar-layout.h"

#define COLUMN_SPACING 18
#define ROW_SPACING 4

/* These lengths are in multiples of the font's size. A bar that is narrower than a row's width has
 * that row's height, which holds a verdict on a lost game with its figures and its buttons. */
#define SHORT_HEIGHT 7.8
#define BUTTONS_BESIDE_FROM 54
static const struct
{
  double width;
  double height;
} sizes[] = { { 30, 12 }, { 44, 9.4 }, { BUTTONS_BESIDE_FROM, 7.8 }, { INFINITY, 5.4 } };

static double
get_font_size (GtkWidget *bar)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (bar));
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

static gboolean
is_narrow (GtkWidget *bar, int width)
{
  return width >= 0 && width < BUTTONS_BESIDE_FROM * get_font_size (bar);
}

static int
get_usual_height (GtkWidget *bar, int width, gboolean is_short)
{
  double font_size = get_font_size (bar);
  gsize row = width < 0 ? G_N_ELEMENTS (sizes) - 1 : 0;

  while (width >= sizes[row].width * font_size)
    row++;

  return (int) ceil (MIN (sizes[row].height, is_short ? SHORT_HEIGHT : INFINITY) * font_size);
}

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
get_natural_width (GtkWidget *child)
{
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

/* Returns the height that @child needs at @width, or at its natural width for -1. */
static int
get_height (GtkWidget *child, int width)
{
  return get_minimum (child, GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1
                                : MAX (width, get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1)));
}

/* Allocates @child the rectangle, mirrored in a right-to-left bar and grown about its middle if the
 * child needs more height. */
static void
place (GtkWidget *bar, GtkWidget *child, GtkAllocation area)
{
  int missing = MAX (get_height (child, area.width) - area.height, 0);

  if (!gtk_widget_should_layout (child))
    return;

  area.width = MAX (area.width, get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  area.y -= missing / 2;
  area.height += missing;
  if (gtk_widget_get_direction (bar) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (bar) - area.x - area.width;
  gtk_widget_size_allocate (child, &area, -1);
}

void
mm_status_bar_layout_measure (GtkWidget *bar,
                              const MmStatusBarParts *parts,
                              GtkOrientation orientation,
                              int for_size,
                              int *size)
{
  gboolean narrow = is_narrow (bar, for_size);
  int text;
  int buttons;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *size = 0;
      for (GtkWidget *child = gtk_widget_get_first_child (bar); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        *size = MAX (*size, get_minimum (child, orientation, -1));
      return;
    }

  /* Only a long error in the footer can need more than the usual height. */
  text = get_height (parts->scroller, -1);
  buttons = get_height (parts->buttons, -1);
  *size = (narrow ? text + ROW_SPACING + buttons : MAX (text, buttons)) +
          get_height (parts->footer, for_size);
  *size = MAX (*size, get_usual_height (bar, for_size, parts->is_short));
}

void
mm_status_bar_layout_allocate (GtkWidget *bar, const MmStatusBarParts *parts, int width, int height)
{
  gboolean narrow = is_narrow (bar, width);
  int footer_height = get_height (parts->footer, width);
  int room = MAX (height - footer_height, 0);
  int buttons_width = MIN (get_natural_width (parts->buttons), width);
  int buttons_height = get_height (parts->buttons, buttons_width);
  int beside = !narrow && buttons_width > 0 ? COLUMN_SPACING + buttons_width : 0;
  int below = narrow && buttons_height > 0 ? ROW_SPACING + buttons_height : 0;
  GtkAllocation text = { .width = MIN (get_natural_width (parts->text), MAX (width - beside, 0)) };
  int text_height = get_height (parts->text, text.width);

  text.height = CLAMP (room - below, 0, text_height);
  text.x = (width - text.width - beside) / 2;
  text.y = (room - text.height - below) / 2;
  place (bar, parts->scroller, text);

  place (bar, parts->buttons,
         (GtkAllocation){
             .x = narrow ? (width - buttons_width) / 2 : text.x + text.width + COLUMN_SPACING,
             .y = narrow ? text.y + text.height + ROW_SPACING : (room - buttons_height) / 2,
             .width = buttons_width,
             .height = buttons_height,
         });

  /* Playback controls stay under the pointer while the message above them changes. */
  place (bar, parts->footer, (GtkAllocation){ 0, room, width, footer_height });
  place (bar, parts->job_bar, (GtkAllocation){ 0, 0, width, height });
}

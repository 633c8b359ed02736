/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-chooser.h"

#include <glib/gi18n.h>

#include "mm-card.h"
#include "mm-layout-util.h"
#include "mm-mirroring.h"

#define USUAL_WIDTH 400

/* The parts of the page's size that the content leaves free. */
#define SIDE_MARGINS 24
#define BOTTOM_MARGIN 16
#define MIN_HEIGHT 200

static void
close_on_click (GtkWidget *widget, GtkWidget *popover)
{
  if (GTK_IS_BUTTON (widget))
    g_signal_connect_swapped (widget, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  else if (!GTK_IS_DROP_DOWN (widget) && !GTK_IS_MENU_BUTTON (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      close_on_click (child, popover);
}

static gboolean
focus_ticked_card (GtkWidget *widget)
{
  if (MM_IS_CARD (widget))
    return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (widget)) &&
           gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_ticked_card (child))
      return TRUE;

  return FALSE;
}

static void
on_shown (GtkWidget *content)
{
  if (!focus_ticked_card (content) && gtk_widget_get_focus_child (content) == NULL)
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}

/* By itself, a scrolled window measures the height of its content without regard to the width. */
static void
fit_wrapped_content (GtkScrolledWindow *scroller)
{
  int width = mm_widget_get_min_width (GTK_WIDGET (scroller));
  int height = mm_widget_get_min_height (gtk_scrolled_window_get_child (scroller), width);

  height = MIN (height, gtk_scrolled_window_get_max_content_height (scroller));
  gtk_scrolled_window_set_min_content_height (scroller, height);
  gtk_scrolled_window_set_max_content_height (scroller, height);
}

GtkWidget *
mm_chooser_new (GtkWidget *content, GtkWidget *page)
{
  int width = MIN (gtk_widget_get_width (page) - SIDE_MARGINS, USUAL_WIDTH);
  int height = MAX (gtk_widget_get_height (page) - BOTTOM_MARGIN, MIN_HEIGHT);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
      TRUE, "max-content-height", height, "width-request", width, "child", viewport, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL);

  mm_mirroring_align_popover (GTK_POPOVER (popover), GTK_ALIGN_START);
  gtk_widget_add_css_class (popover, "chooser");
  gtk_accessible_update_property (GTK_ACCESSIBLE (popover), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _("New Game"), -1);
  close_on_click (content, popover);
  g_signal_connect (scroller, "realize", G_CALLBACK (fit_wrapped_content), NULL);
  g_signal_connect_object (popover, "show", G_CALLBACK (on_shown), content,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return popover;
}

GtkWidget *
mm_chooser_button_new (const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name",
                       action, "hexpand", TRUE, NULL);
}

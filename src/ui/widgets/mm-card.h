/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A large button with a picture, which is ticked while it is active. With an action, it follows the
 * action's state.
 *
 * Properties: "title", "subtitle", either "picture" (a widget) or "icon-name", and "vertical",
 * which puts the picture above the text instead of beside it. */
#define MM_TYPE_CARD (mm_card_get_type ())
G_DECLARE_FINAL_TYPE (MmCard, mm_card, MM, CARD, GtkToggleButton)

/* Creates a horizontal card. @subtitle, @picture and @detailed_action may be NULL. */
GtkWidget *mm_card_new (const char *title,
                        const char *subtitle,
                        GtkWidget *picture,
                        const char *detailed_action);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-learn-links.h"

#include "mm-learn-page.h"
#include "mm-settings.h"

struct _MmMinesLearnLinks
{
  MmPageController parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMinesLearnLinks, mm_mines_learn_links, MM_TYPE_PAGE_CONTROLLER)

static void
activate_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  MmPage *learn = mm_page_switch_to (controller->page, "learn");

  mm_learn_page_review (MM_LEARN_PAGE (learn), mm_mines_session_get_record (controller->session));
}

static void
activate_lesson (GSimpleAction *action, GVariant *key, gpointer data)
{
  MmPage *learn = mm_page_switch_to (MM_PAGE_CONTROLLER (data)->page, "learn");

  g_action_group_activate_action (mm_page_get_actions (learn), "lesson", key);
}

static const GActionEntry actions[] = {
  { "review", activate_review },
  { "lesson", activate_lesson, "s" },
};

/* The first lesson is offered only until the player has made a move. */
static void
mm_mines_learn_links_moved (MmPageController *controller)
{
  if (g_settings_get_boolean (mm_settings_get (), "offer-first-lesson"))
    g_settings_set_boolean (mm_settings_get (), "offer-first-lesson", FALSE);
}

static void
mm_mines_learn_links_changed (MmPageController *controller)
{
  MmMinesMode mode = mm_mines_session_get_mode (controller->session);

  mm_page_enable_action (controller->page, "review",
                         mode == MM_MINES_MODE_FINISHED || mode == MM_MINES_MODE_REPLAYING);
}

static void
mm_mines_learn_links_class_init (MmMinesLearnLinksClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->moved = mm_mines_learn_links_moved;
  controller_class->changed = mm_mines_learn_links_changed;
}

static void
mm_mines_learn_links_init (MmMinesLearnLinks *self)
{
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-new-game.h"

#include <glib/gi18n.h>

#include "mm-daily-controller.h"
#include "mm-first-steps.h"
#include "mm-game-settings.h"
#include "mm-layout-generator.h"
#include "mm-mines-custom-dialog.h"
#include "mm-settings.h"

struct _MmMinesNewGame
{
  MmPageController parent_instance;

  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (MmMinesNewGame, mm_mines_new_game, MM_TYPE_PAGE_CONTROLLER)

static gpointer
generate_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmLayoutGeneratorRequest *request = data;
  MmRandom random;

  mm_random_init (&random, mm_random_fresh_seed (), 0);

  if (mm_first_steps_matches (request->size, request->rule) &&
      (int) request->grade == mm_first_steps_setup.grade)
    return mm_first_steps_generate (request, &random, progress, error);

  return mm_layout_generate (request, &random, progress, error);
}

static void
stop_generating (MmPageController *controller)
{
  MmGame *game = mm_mines_session_get_game (controller->session);

  mm_job_cancel (controller->job);
  if (mm_game_get_generating (game))
    {
      mm_mines_session_set_autoplay (controller->session, FALSE);
      mm_game_cancel_generation (game);
    }
}

static void
on_generated (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  MmPageController *controller = owner;
  g_autoptr (MmLayout) layout = result;

  if (layout != NULL)
    {
      mm_game_provide_layout (mm_mines_session_get_game (controller->session), layout);
      return;
    }

  stop_generating (controller);
  mm_status_bar_say (controller->bar, MM_STATUS_BAR_ERROR, error->message);
  mm_status_bar_add_button (controller->bar, _("Custom…"), "win.custom");
}

static const MmJobKind generate_job = { generate_in_thread, on_generated, g_free,
                                        (GDestroyNotify) mm_layout_unref };

static void
on_deal_requested (MmPageController *controller, int x, int y, MmGame *game)
{
  const MmGameSetup *setup = mm_game_get_setup (game);
  MmLayoutGeneratorRequest request = { setup->size, setup->rule, setup->grade, { x, y } };

  mm_job_start (controller->job, &generate_job, g_memdup2 (&request, sizeof request));
  mm_status_bar_watch_job (controller->bar, controller->job,
                           _("Looking for a board that needs no guess…"));
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  mm_mines_session_new_game (MM_PAGE_CONTROLLER (controller)->session);
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  mm_mines_session_restart (MM_PAGE_CONTROLLER (controller)->session);
}

static void
activate_level (GSimpleAction *action, GVariant *name, gpointer controller)
{
  mm_game_settings_set_level (mm_settings_get (), g_variant_get_string (name, NULL));
  mm_mines_session_new_game (MM_PAGE_CONTROLLER (controller)->session);
}

/* A child who moves up from First Steps should still not need to guess. */
static void
activate_next_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMinesSession *session = MM_PAGE_CONTROLLER (data)->session;
  MmGame *game = mm_mines_session_get_game (session);
  const MmLevel *level = mm_game_setup_find_next_level (mm_game_get_setup (game));

  if (level == NULL)
    return;

  if (mm_first_steps_is_game (game))
    mm_game_settings_set_rule (mm_settings_get (), MM_RULE_NO_GUESS);
  mm_game_settings_set_level (mm_settings_get (), level->name);
  mm_mines_session_new_game (session);
}

static void
change_no_guess (GSimpleAction *action, GVariant *state, gpointer controller)
{
  mm_game_settings_set_no_guess (mm_settings_get (), g_variant_get_boolean (state));
  mm_mines_session_new_game (MM_PAGE_CONTROLLER (controller)->session);
}

static void
activate_new_no_guess (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  mm_game_settings_set_no_guess (mm_settings_get (), TRUE);
  mm_mines_session_new_game (MM_PAGE_CONTROLLER (controller)->session);
}

static void
change_guessing (GSimpleAction *action, GVariant *state, gpointer controller)
{
  static const MmRule rules[] = { MM_RULE_NO_GUESS, MM_RULE_FORGIVEN, MM_RULE_STRICT,
                                  MM_RULE_COACH };
  const char *name = g_variant_get_string (state, NULL);
  gsize i = 0;

  while (i < G_N_ELEMENTS (rules) && !g_str_equal (name, mm_rule_get_name (rules[i])))
    i++;

  if (i < G_N_ELEMENTS (rules))
    mm_game_settings_set_rule (mm_settings_get (), rules[i]);
  else if (g_str_equal (name, "classic"))
    mm_game_settings_set_classic (mm_settings_get ());
  else
    return;

  mm_mines_session_new_game (MM_PAGE_CONTROLLER (controller)->session);
}

static void
activate_coach (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  mm_game_settings_set_rule (mm_settings_get (), MM_RULE_COACH);
  mm_mines_session_new_game (MM_PAGE_CONTROLLER (controller)->session);
}

static void
activate_daily_date (GSimpleAction *action, GVariant *date, gpointer data)
{
  MmPageController *controller = data;
  MmDay day = mm_daily_read_parameter (date, controller->bar);

  if (day != 0)
    mm_mines_session_play_daily (controller->session, day);
}

static void
activate_custom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  MmDialog *dialog = mm_mines_custom_dialog_new ();

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (mm_mines_session_new_game),
                           controller->session, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  mm_dialog_present (dialog, GTK_WIDGET (controller->page));
}

static const GActionEntry actions[] = {
  { "new", activate_new },
  { "restart", activate_restart },
  { "level", activate_level, "s", "'beginner'" },
  { "next-level", activate_next_level },
  { "no-guess", NULL, NULL, "false", change_no_guess },
  { "new-no-guess", activate_new_no_guess },
  { "guessing", NULL, "s", "'classic'", change_guessing },
  { "coach", activate_coach },
  { "daily-date", activate_daily_date, "s" },
  { "custom", activate_custom },
};

static void
mm_mines_new_game_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->job, "abandoned", G_CALLBACK (stop_generating), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_new_game_replaced (MmPageController *controller)
{
  g_autofree char *level = g_settings_get_string (mm_settings_get (), "mines-level");
  MmRule rule = mm_game_settings_get_rule (mm_settings_get ());

  stop_generating (controller);
  g_signal_group_set_target (MM_MINES_NEW_GAME (controller)->game_signals,
                             mm_mines_session_get_game (controller->session));

  mm_page_controller_set_state (controller, "level", g_variant_new_string (level));
  mm_page_controller_set_state (controller, "no-guess",
                                g_variant_new_boolean (rule == MM_RULE_NO_GUESS));
  mm_page_controller_set_state (
      controller, "guessing",
      g_variant_new_string (mm_rule_is_classic (rule) ? "classic" : mm_rule_get_name (rule)));
  mm_page_enable_action (controller->page, "restart",
                         mm_mines_session_get_record (controller->session) != NULL);
}

static void
mm_mines_new_game_dispose (GObject *object)
{
  g_clear_object (&MM_MINES_NEW_GAME (object)->game_signals);

  G_OBJECT_CLASS (mm_mines_new_game_parent_class)->dispose (object);
}

static void
mm_mines_new_game_class_init (MmMinesNewGameClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_mines_new_game_dispose;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_mines_new_game_attached;
  controller_class->replaced = mm_mines_new_game_replaced;
  controller_class->leave = stop_generating;
}

static void
mm_mines_new_game_init (MmMinesNewGame *self)
{
  self->game_signals = g_signal_group_new (MM_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "layout-requested",
                                  G_CALLBACK (on_deal_requested), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-toolbar.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-day.h"
#include "mm-figure.h"
#include "mm-first-steps.h"
#include "mm-game-settings.h"
#include "mm-label-text.h"
#include "mm-locale.h"
#include "mm-settings.h"
#include "mm-status-row.h"

struct _MmMinesToolbar
{
  GtkBox parent_instance;

  MmStatusRow *row;
  MmFigure *flags;
  MmFigure *clock;
  GtkWidget *flag_mode;

  MmMinesSession *session;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (MmMinesToolbar, mm_mines_toolbar, GTK_TYPE_BOX)

static void update_clock (MmMinesToolbar *self);

static void
on_tick (gpointer data)
{
  MmMinesToolbar *self = data;

  self->tick_source = 0;
  update_clock (self);
}

/* Wakes once a second, as the reading changes, and not at all while the clock stands. */
static void
update_clock (MmMinesToolbar *self)
{
  MmGame *game = mm_mines_session_get_shown_game (self->session);
  gint64 elapsed = mm_mines_session_get_elapsed (self->session);
  g_autofree char *text = mm_clock_format (elapsed);

  mm_figure_set (self->clock, text, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), !mm_first_steps_is_game (game));

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (game != NULL && mm_game_get_running (game))
    self->tick_source = g_timeout_add_once (1000 - elapsed % 1000, on_tick, self);
}

static char *
create_title (MmMinesSession *session, MmBoardSize size)
{
  MmGame *game = mm_mines_session_get_shown_game (session);
  const MmLevel *level =
      mm_level_for_size (size) ?: mm_game_settings_find_level (mm_settings_get (), size);

  if (game != NULL && mm_game_get_setup (game)->day != 0)
    return g_strdup (_("Daily Board"));
  if (game != NULL && mm_game_get_name (game) != NULL)
    return mm_label_text_new (mm_game_get_name (game), MM_LABEL_NAME_LENGTH);

  if (mm_first_steps_is_game (game))
    return g_strdup (_("First Steps"));

  return g_strdup (level != NULL ? _(level->title) : _("Custom"));
}

static char *
create_subtitle (MmMinesSession *session, MmBoardSize size)
{
  MmGame *game = mm_mines_session_get_shown_game (session);
  const char *assisted = mm_mines_session_is_assisted (session) ? _("assisted") : NULL;
  g_autofree char *dimensions = NULL;
  MmRule rule;

  if (game == NULL)
    return g_strdup (mm_mines_session_get_replay (session) != NULL ? _("Replay") : _("Analysis"));

  rule = mm_game_get_setup (game)->rule;
  if (rule == MM_RULE_SAFE && mm_game_settings_is_ranked (mm_settings_get ()))
    return g_strjoin (" · ", _("Ranked"), assisted, NULL);
  if (rule == MM_RULE_DAILY)
    {
      g_autofree char *date =
          mm_day_format (mm_game_get_setup (game)->day, mm_day_get_short_format ());

      return g_strjoin (" · ", date, assisted, NULL);
    }
  if (!mm_rule_is_classic (rule) && rule != MM_RULE_GIVEN)
    return g_strjoin (" · ", mm_rule_get_title (rule), assisted, NULL);

  if (assisted != NULL)
    return g_strdup (assisted);

  dimensions = g_strdup_printf ("%d × %d", size.width, size.height);
  return mm_locale_keep_left_to_right (dimensions);
}

static void
show_warning (MmFigure *flags, gboolean too_many)
{
  gtk_widget_remove_css_class (GTK_WIDGET (flags), too_many ? "flag" : "warning");
  gtk_widget_add_css_class (GTK_WIDGET (flags), too_many ? "warning" : "flag");
  g_object_set (
      flags, "icon-name", too_many ? "dialog-warning-symbolic" : "mm-flag-symbolic", "description",
      too_many ? _("More flags than mines") : _("Flags placed, and mines on the board"), NULL);
}

static void
on_changed (MmMinesToolbar *self)
{
  MmBoard *board = mm_mines_session_get_board (self->session);
  MmBoardSize size = mm_board_get_size (board);
  gboolean too_many = mm_board_get_flag_count (board) > size.mines;
  g_autofree char *title = create_title (self->session, size);
  g_autofree char *subtitle = create_subtitle (self->session, size);
  g_autofree char *flags = g_strdup_printf ("%'d", mm_board_get_flag_count (board));
  g_autofree char *mines = g_strdup_printf ("%'d", size.mines);
  /* Translators: this follows the number of flags, as in "52 of 99"; %s is the number of mines. */
  g_autofree char *unit = g_strdup_printf (C_("flags", "of %s"), mines);

  mm_status_row_set_title (self->row, title, too_many ? _("More flags than mines") : subtitle);
  mm_figure_set (self->flags, flags, unit);
  if (too_many != gtk_widget_has_css_class (GTK_WIDGET (self->flags), "warning"))
    show_warning (self->flags, too_many);
  update_clock (self);
}

static void
mm_mines_toolbar_dispose (GObject *object)
{
  MmMinesToolbar *self = MM_MINES_TOOLBAR (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_MINES_TOOLBAR);

  G_OBJECT_CLASS (mm_mines_toolbar_parent_class)->dispose (object);
}

static void
mm_mines_toolbar_class_init (MmMinesToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_mines_toolbar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/mines/panels/mm-mines-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, flags);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, clock);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, row);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, flag_mode);
}

static void
mm_mines_toolbar_init (MmMinesToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (mm_settings_get (), "mines-flag-button", self->flag_mode, "visible",
                   G_SETTINGS_BIND_GET);
}

void
mm_mines_toolbar_set_session (MmMinesToolbar *self, MmMinesSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

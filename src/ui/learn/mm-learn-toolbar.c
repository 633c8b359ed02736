/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-toolbar.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-figure.h"
#include "mm-review-text.h"
#include "mm-status-row.h"

struct _MmLearnToolbar
{
  GtkBox parent_instance;

  MmStatusRow *row;
  MmFigure *flags;
  MmFigure *clock;

  MmLearnSession *session;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (MmLearnToolbar, mm_learn_toolbar, GTK_TYPE_BOX)

static void
on_tick (gpointer data)
{
  MmLearnToolbar *self = data;

  self->tick_source = 0;
  mm_learn_toolbar_update_clock (self);
}

static void
update_title (MmLearnToolbar *self, const MmLearnState *state)
{
  g_autofree char *subtitle = NULL;
  g_autofree char *title = NULL;

  if (state->mode == MM_LEARN_MODE_LESSON)
    {
      title = g_strdup (_(state->lesson->title));
      subtitle =
          g_strdup_printf (_("Lesson %d, step %d of %d"), (int) (state->lesson - mm_lessons) + 1,
                           state->step + 1, mm_lesson_count_steps (state->lesson));
    }
  else if (state->mode == MM_LEARN_MODE_FINDING)
    {
      title = mm_review_text_game (state->review);
      subtitle =
          g_strdup_printf (_("Finding %u of %u"), state->finding + 1, state->review->items->len);
    }
  else
    {
      title = g_strdup (state->mode == MM_LEARN_MODE_MISTAKES ? _("Your Mistakes")
                        : state->is_mixed                     ? _("Mixed")
                                          : mm_pattern_get_title (state->pattern));
      subtitle = g_strdup_printf (_("Right in a row: %u"), state->streak);
    }

  mm_status_row_set_title (self->row, title, subtitle);
}

static void
update_flags (MmLearnToolbar *self)
{
  MmBoard *board = mm_mines_session_get_board (mm_learn_session_get_mines (self->session));
  g_autofree char *flags = g_strdup_printf ("%'d", mm_board_get_flag_count (board));
  g_autofree char *mines = g_strdup_printf ("%'d", mm_board_get_size (board).mines);
  g_autofree char *unit = g_strdup_printf (C_("flags", "of %s"), mines);

  mm_figure_set (self->flags, flags, unit);
}

static void
update (MmLearnToolbar *self)
{
  update_title (self, mm_learn_session_get_state (self->session));
  mm_learn_toolbar_update_clock (self);
}

static void
mm_learn_toolbar_dispose (GObject *object)
{
  MmLearnToolbar *self = MM_LEARN_TOOLBAR (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_LEARN_TOOLBAR);

  G_OBJECT_CLASS (mm_learn_toolbar_parent_class)->dispose (object);
}

static void
mm_learn_toolbar_class_init (MmLearnToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_learn_toolbar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/learn/mm-learn-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmLearnToolbar, row);
  gtk_widget_class_bind_template_child (widget_class, MmLearnToolbar, flags);
  gtk_widget_class_bind_template_child (widget_class, MmLearnToolbar, clock);
}

static void
mm_learn_toolbar_init (MmLearnToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_learn_toolbar_set_session (MmLearnToolbar *self, MmLearnSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "solved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_learn_session_get_mines (session), "changed",
                           G_CALLBACK (update_flags), self, G_CONNECT_SWAPPED);
}

void
mm_learn_toolbar_update_clock (MmLearnToolbar *self)
{
  const MmLearnState *state = mm_learn_session_get_state (self->session);
  gboolean is_timed = state->mode == MM_LEARN_MODE_DRILL || state->mode == MM_LEARN_MODE_MISTAKES;
  gint64 elapsed = mm_learn_session_get_elapsed (self->session);
  g_autofree char *text = mm_clock_format (elapsed);

  gtk_widget_set_visible (GTK_WIDGET (self->clock), is_timed);
  mm_figure_set (self->clock, text, NULL);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (is_timed && mm_learn_session_is_timing (self->session))
    self->tick_source = g_timeout_add_once (1000 - elapsed % 1000, on_tick, self);
}

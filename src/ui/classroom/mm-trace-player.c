/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-trace-player.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-diagram-view.h"
#include "mm-label-text.h"
#include "mm-playback-bar.h"

/* A run is played in about this long, within these speeds in steps a second. */
#define SECONDS 40
#define MIN_RATE 4
#define MAX_RATE 150

struct _MmTracePlayer
{
  GtkBox parent_instance;

  MmDiagramView *view;
  GtkWidget *card;
  GtkLabel *headline;
  GtkWidget *caption_area;
  GtkWidget *caption;
  GtkWidget *fault_button;
  GtkBox *controls;

  MmStepInspector *inspector;
  MmProgramTrace *trace;
  MmPlayback *playback;
  gint64 shown; /* the step that shows */
};

static guint cell_clicked_signal;

G_DEFINE_FINAL_TYPE (MmTracePlayer, mm_trace_player, GTK_TYPE_BOX)

static void
set_style (MmTracePlayer *self, const char *style)
{
  gtk_widget_set_css_classes (self->card, (const char *[]){ "check-card", style, NULL });
}

static char *
write_headline (const MmProgramTrace *trace, int index)
{
  int last = (int) trace->steps->len - 1;

  if (index == trace->fault_step)
    return g_strdup_printf (_("Step %'d is the first that goes wrong"), index);

  return g_strdup_printf (_("Step %'d of %'d"), index, last);
}

static char *
write_caption (const MmProgramTrace *trace, const MmProgramStep *step, gboolean is_last)
{
  if (is_last && trace->is_cut)
    return g_strjoin (" ", _("The run is long, so only its beginning was recorded."),
                      step->caption, NULL);
  if (step->caption != NULL)
    return g_strdup (step->caption);

  return g_strdup_printf (
      _("Line %d is about to run, at the cell (%d, %d)."), step->line,
      trace->input->kind == MM_GRID_DIAGRAM_MAZE ? step->cell.row : step->cell.column,
      trace->input->kind == MM_GRID_DIAGRAM_MAZE ? step->cell.column : step->cell.row);
}

static void
show_step (MmTracePlayer *self, int index)
{
  const MmProgramTrace *trace = self->trace;
  const MmProgramStep *step = mm_program_trace_get_step (trace, index);
  gboolean is_last = index + 1 == (int) trace->steps->len;
  gboolean is_fault = index == trace->fault_step || (is_last && trace->fault_step >= 0);
  g_autofree char *headline = write_headline (trace, index);
  g_autofree char *caption = write_caption (trace, step, is_last);

  self->shown = index;
  mm_diagram_view_take (self->view, mm_program_trace_draw (trace, index));
  mm_step_inspector_show (self->inspector, step, trace->output, is_fault);
  gtk_label_set_text (self->headline, headline);
  mm_label_show_text (self->caption, caption);
  set_style (self, is_fault ? "fault" : NULL);

  mm_announce_full (GTK_WIDGET (self), MM_SPEECH_ANSWER, self->headline,
                    index == trace->fault_step ? headline : NULL);
  if (is_fault || is_last || !mm_playback_get_playing (self->playback))
    mm_announce_full (GTK_WIDGET (self), MM_SPEECH_ANSWER, self, caption);
}

static void
on_position_changed (MmTracePlayer *self)
{
  gint64 position = mm_playback_get_position (self->playback);
  int fault = self->trace->fault_step;

  if (mm_playback_get_playing (self->playback) && self->shown < fault && position >= fault)
    {
      show_step (self, fault);
      mm_playback_set_playing (self->playback, FALSE);
      mm_playback_set_position (self->playback, fault);
    }
  else
    show_step (self, (int) position);
}

static void
on_fault_clicked (MmTracePlayer *self)
{
  mm_playback_set_playing (self->playback, FALSE);
  mm_playback_set_position (self->playback, self->trace->fault_step);
}

static void
on_cell_clicked (MmTracePlayer *self, int row, int column)
{
  g_signal_emit (self, cell_clicked_signal, 0, row, column);
}

static gboolean
on_step_key (GtkWidget *widget, GVariant *arguments, gpointer direction)
{
  MmTracePlayer *self = MM_TRACE_PLAYER (widget);

  if (self->playback != NULL)
    mm_playback_step (self->playback, GPOINTER_TO_INT (direction));
  return TRUE;
}

static void
add_step_keys (GtkEventController *keys, const char *trigger, int direction)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (on_step_key, GINT_TO_POINTER (direction), NULL)));
}

static void
forget_trace (MmTracePlayer *self)
{
  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->trace, mm_program_trace_free);
}

static void
clear (MmTracePlayer *self)
{
  GtkWidget *bar = gtk_widget_get_first_child (GTK_WIDGET (self->controls));

  /* The step keys work only while the focus is within the player. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->card)
    gtk_widget_grab_focus (self->caption_area);

  if (bar != NULL)
    gtk_box_remove (self->controls, bar);
  gtk_widget_set_visible (self->fault_button, FALSE);
  forget_trace (self);
}

/* The grid must not start with the focus, or a screen reader would read all of it at every step. */
static gboolean
mm_trace_player_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MM_TRACE_PLAYER (widget)->caption_area);
}

static void
mm_trace_player_dispose (GObject *object)
{
  MmTracePlayer *self = MM_TRACE_PLAYER (object);

  forget_trace (self);
  g_clear_object (&self->inspector);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_TRACE_PLAYER);

  G_OBJECT_CLASS (mm_trace_player_parent_class)->dispose (object);
}

static void
mm_trace_player_class_init (MmTracePlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_trace_player_dispose;
  widget_class->grab_focus = mm_trace_player_grab_focus;

  cell_clicked_signal = g_signal_new ("cell-clicked", MM_TYPE_TRACE_PLAYER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  g_type_ensure (MM_TYPE_DIAGRAM_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/classroom/mm-trace-player.ui");
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, view);
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, card);
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, headline);
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, caption_area);
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, caption);
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, fault_button);
  gtk_widget_class_bind_template_child (widget_class, MmTracePlayer, controls);
  gtk_widget_class_bind_template_callback (widget_class, on_fault_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
}

static void
mm_trace_player_init (MmTracePlayer *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* The keys come before the slider's own, which would skip steps. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_step_keys (keys, "Right|Page_Down", 1);
  add_step_keys (keys, "Left|Page_Up", -1);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
mm_trace_player_set_inspector (MmTracePlayer *self, MmStepInspector *inspector)
{
  g_set_object (&self->inspector, inspector);
}

void
mm_trace_player_play (MmTracePlayer *self, MmProgramTrace *trace)
{
  double speed = self->playback != NULL ? mm_playback_get_speed (self->playback) : 1;
  gint64 fault = trace->fault_step;
  gboolean plays;

  clear (self);
  self->trace = trace;
  self->playback = mm_playback_new (
      trace->steps->len - 1, CLAMP (trace->steps->len / (double) SECONDS, MIN_RATE, MAX_RATE));
  mm_playback_set_speed (self->playback, speed);
  if (fault >= 0)
    {
      g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (gint64));

      mm_playback_set_marks (self->playback, g_array_append_val (marks, fault));
    }

  g_signal_connect_swapped (self->playback, "notify::position", G_CALLBACK (on_position_changed),
                            self);
  gtk_box_append (self->controls, mm_playback_bar_new (self->playback));
  gtk_widget_set_visible (self->fault_button, fault >= 0);
  show_step (self, 0);
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &plays, NULL);
  mm_playback_set_playing (self->playback, plays);
}

void
mm_trace_player_show_problem (MmTracePlayer *self, const char *problem, int line)
{
  clear (self);
  mm_diagram_view_take (self->view, NULL);
  mm_step_inspector_show (
      self->inspector, &(MmProgramStep){ .line = line, .stack = "", .variables = "" }, NULL, TRUE);
  gtk_label_set_text (self->headline, _("There is nothing to watch"));
  mm_label_show_text (self->caption, problem);
  set_style (self, "fault");
  mm_announce (GTK_WIDGET (self), problem);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-program-window.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-check-list.h"
#include "mm-input-chooser.h"
#include "mm-job-bar.h"
#include "mm-label-text.h"
#include "mm-sandbox-consent.h"
#include "mm-side-by-side.h"
#include "mm-trace-player.h"

#define SIDE_WIDTH 400

struct _MmProgramWindow
{
  GtkWindow parent_instance;

  GtkBox *columns;
  MmInputChooser *input;
  MmTracePlayer *player;
  MmStepInspector *inspector;
  MmCheckList *checks;
  GtkStack *pages;
  GtkWidget *switcher;
  GtkStackPage *checks_page;
  GtkWidget *rates;
  GtkWidget *run_button;
  MmJobBar *job_bar;

  char *path; /* NULL for the flood */
  gboolean unconfined;
  GHashTable *functions; /* as in MmRunOptions */
  GFileMonitor *monitor;
  MmJob *job;
};

G_DEFINE_FINAL_TYPE (MmProgramWindow, mm_program_window, GTK_TYPE_WINDOW)

static void run (MmProgramWindow *self);

static void
run_unconfined (gpointer data)
{
  MM_PROGRAM_WINDOW (data)->unconfined = TRUE;
  run (data);
}

static void
show_rates (MmProgramWindow *self, const MmBotSeries *series)
{
  g_autofree char *rates = NULL;

  if (series->n_games > 0)
    rates = g_strdup_printf (_("On the same %u boards, the bot wins %u%% and the solver %u%%."),
                             series->n_games, 100 * series->wins / series->n_games,
                             100 * series->solver_wins / series->n_games);
  mm_label_show_text (self->rates, rates);
  mm_announce_full (GTK_WIDGET (self), MM_SPEECH_MESSAGE, self->rates, rates);
}

static void
show_report (MmProgramWindow *self, MmProgramReport *report)
{
  guint out_of;
  guint score = mm_mark_sheet_get_score (report->marks, &out_of);
  g_autofree char *title = g_strdup_printf (_("Checks %u/%u"), score, out_of);

  gtk_stack_page_set_title (self->checks_page, title);
  mm_announce_full (GTK_WIDGET (self), MM_SPEECH_CONTEXT, self->checks, title);
  mm_check_list_show (self->checks, report->marks, self->functions);
  mm_input_chooser_set_for_bot (
      self->input, g_str_equal (report->marks->exercise, mm_minesweeper_ai_exercise.id));
  show_rates (self, &report->series);
  mm_step_inspector_set_source (self->inspector, report->source);
  if (report->trace != NULL)
    mm_trace_player_play (self->player, g_steal_pointer (&report->trace));
  else
    mm_trace_player_show_problem (self->player, report->problem, report->problem_line);
}

static gpointer
run_in_thread (gpointer request, MmProgress *progress, GError **error)
{
  return mm_program_report_new (request, progress, error);
}

static void
on_run_done (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  MmProgramWindow *self = owner;
  g_autoptr (MmProgramReport) report = result;

  if (report != NULL)
    {
      show_report (self, report);
      return;
    }

  gtk_stack_page_set_title (self->checks_page, _("Checks"));
  mm_check_list_show (self->checks, NULL, NULL);
  mm_trace_player_show_problem (self->player, error->message, 0);
  mm_sandbox_consent_ask (GTK_WINDOW (self), error, run_unconfined);
}

static void
copy_choice (gpointer check, gpointer function, gpointer functions)
{
  g_hash_table_insert (functions, g_strdup (check), g_strdup (function));
}

static GHashTable *
create_choices (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
run (MmProgramWindow *self)
{
  static const MmJobKind kind = { run_in_thread, on_run_done,
                                  (GDestroyNotify) mm_program_request_free,
                                  (GDestroyNotify) mm_program_report_free };
  MmProgramRequest *request = g_new0 (MmProgramRequest, 1);

  mm_input_chooser_fill (self->input, request);
  if (self->path == NULL)
    {
      mm_trace_player_play (self->player, mm_program_trace_record_flood (request->grid));
      mm_program_request_free (request);
      return;
    }

  request->path = g_strdup (self->path);
  request->options =
      (MmRunOptions){ self->unconfined, MM_RUNNER_DEFAULT_TIMEOUT, create_choices () };
  g_hash_table_foreach (self->functions, copy_choice, request->options.functions);
  mm_job_start (self->job, &kind, request);
  mm_job_bar_watch (self->job_bar, self->job, _("Running the program…"));
}

static void
on_file_changed (MmProgramWindow *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    run (self);
}

static void
on_function_chosen (MmProgramWindow *self, const char *check, const char *function)
{
  if (function != NULL)
    copy_choice ((gpointer) check, (gpointer) function, self->functions);
  else
    g_hash_table_remove (self->functions, check);
  run (self);
}

static void
on_watch (MmProgramWindow *self, const MmGridDiagram *input)
{
  gtk_stack_set_visible_child_name (self->pages, "run");
  mm_input_chooser_choose_case (self->input, input);
}

static void
on_cell_clicked (MmProgramWindow *self, int row, int column)
{
  mm_input_chooser_choose_cell (self->input, row, column);
}

static void
mm_program_window_dispose (GObject *object)
{
  MmProgramWindow *self = MM_PROGRAM_WINDOW (object);

  if (self->monitor != NULL)
    g_signal_handlers_disconnect_by_data (self->monitor, self);
  g_clear_object (&self->monitor);
  g_clear_object (&self->job);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->functions, g_hash_table_unref);

  G_OBJECT_CLASS (mm_program_window_parent_class)->dispose (object);
}

static void
mm_program_window_class_init (MmProgramWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_program_window_dispose;

  g_type_ensure (MM_TYPE_CHECK_LIST);
  g_type_ensure (MM_TYPE_INPUT_CHOOSER);
  g_type_ensure (MM_TYPE_JOB_BAR);
  g_type_ensure (MM_TYPE_STEP_INSPECTOR);
  g_type_ensure (MM_TYPE_TRACE_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/classroom/mm-program-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, input);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, player);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, inspector);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, checks);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, checks_page);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, rates);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, run_button);
  gtk_widget_class_bind_template_child (widget_class, MmProgramWindow, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, run);
  gtk_widget_class_bind_template_callback (widget_class, on_function_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mm_program_window_init (MmProgramWindow *self)
{
  self->job = mm_job_new (self);
  self->functions = create_choices ();
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_trace_player_set_inspector (self->player, self->inspector);
}

static void
watch_file (MmProgramWindow *self)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *title = mm_label_text_new (name, MM_LABEL_NAME_LENGTH);

  gtk_window_set_title (GTK_WINDOW (self), title);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_file_changed), self);
}

void
mm_program_window_present (MmPageController *actions, MmGridDiagramKind game, const char *path)
{
  MmProgramWindow *self = g_object_new (MM_TYPE_PROGRAM_WINDOW, NULL);

  self->path = g_strdup (path);
  if (path != NULL)
    watch_file (self);
  gtk_widget_set_visible (self->switcher, path != NULL);
  gtk_widget_set_visible (self->run_button, path != NULL);
  mm_step_inspector_set_source (self->inspector, path != NULL ? "" : NULL);
  mm_input_chooser_start (self->input, game, actions);
  mm_side_by_side_present (GTK_WINDOW (self), self->columns, SIDE_WIDTH,
                           GTK_WIDGET (actions->page));
  gtk_widget_grab_focus (GTK_WIDGET (self->player));
  run (self);
}

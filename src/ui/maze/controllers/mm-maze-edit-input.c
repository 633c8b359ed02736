/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-edit-input.h"

#include <glib/gi18n.h>

#include "mm-maze-method.h"
#include "mm-parsed-maze.h"
#include "mm-prompts.h"

/* A search holds the grid, which the next edit must then copy: wait for a stroke to slow down. */
#define SURVEY_DELAY 40 /* milliseconds */

struct _MmMazeEditInput
{
  GObject parent_instance;

  MmMazeSession *session;
  MmMazeView *view;
  MmStatusBar *bar;
  GSimpleAction *tool_action;
  MmBlock tool;

  gboolean drawing;
  gboolean toggling; /* the wall tool came down on a wall, and has not left it */
  MmMazeCell first;

  MmJob *survey;
  guint survey_timer;
};

G_DEFINE_FINAL_TYPE (MmMazeEditInput, mm_maze_edit_input, G_TYPE_OBJECT)

static const char *const tool_names[] = {
  [MM_BLOCK_FREE] = "free",
  [MM_BLOCK_WALL] = "wall",
  [MM_BLOCK_START] = "start",
  [MM_BLOCK_EXIT] = "exit",
};

static void
set_tool (MmMazeEditInput *self, MmBlock tool)
{
  self->tool = tool;
  g_simple_action_set_state (self->tool_action, g_variant_new_string (tool_names[tool]));
}

static void
on_change_tool (MmMazeEditInput *self, GVariant *name)
{
  for (MmBlock tool = 0; tool < G_N_ELEMENTS (tool_names); tool++)
    if (g_str_equal (g_variant_get_string (name, NULL), tool_names[tool]))
      set_tool (self, tool);
}

/* Takes up the tool for an end that the maze lacks. Returns FALSE if it has both. */
static gboolean
offer_missing_end (MmMazeEditInput *self)
{
  for (MmBlock end = MM_BLOCK_START; end <= MM_BLOCK_EXIT; end++)
    if (!mm_maze_grid_find (mm_maze_session_get_grid (self->session), end, NULL))
      {
        set_tool (self, end);
        return TRUE;
      }

  return FALSE;
}

static gpointer
survey (gpointer grid, MmProgress *progress, GError **error)
{
  MmMazeCell start = { 0 };

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  return mm_maze_solve (grid, &mm_maze_method_shortest, start, MM_ORDER_CLASSROOM, progress, error);
}

static void
surveyed (gpointer owner, gpointer grid, gpointer result, const GError *error)
{
  MmMazeEditInput *self = owner;
  g_autoptr (MmMazeSolution) solution = result;
  g_autofree char *text = NULL;
  guint moves;

  if (solution == NULL)
    return;

  if (solution->path == NULL)
    {
      mm_status_bar_say (self->bar, MM_STATUS_BAR_FAILURE, _("The exit cannot be reached."));
      return;
    }

  moves = mm_maze_path_get_moves (solution->path);
  text = g_strdup_printf (ngettext ("The exit can be reached in %'u move.",
                                    "The exit can be reached in %'u moves.", moves),
                          moves);
  mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, text);
}

static void
start_survey (gpointer data)
{
  static const MmJobKind kind = { survey, surveyed, (GDestroyNotify) mm_maze_grid_unref,
                                  (GDestroyNotify) mm_maze_solution_free };
  MmMazeEditInput *self = data;

  self->survey_timer = 0;
  mm_job_start (self->survey, &kind, mm_maze_grid_ref (mm_maze_session_get_grid (self->session)));
}

static void
update_verdict (MmMazeEditInput *self)
{
  const char *missing;

  mm_job_cancel (self->survey);
  g_clear_handle_id (&self->survey_timer, g_source_remove);
  if (mm_maze_session_get_editor (self->session) == NULL)
    return;

  missing = mm_maze_describe_missing_ends (mm_maze_session_get_grid (self->session));
  if (missing != NULL)
    mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, missing);
  else
    self->survey_timer = g_timeout_add_once (SURVEY_DELAY, start_survey, self);
}

static void
on_replaced (MmMazeEditInput *self)
{
  gboolean editing = mm_maze_session_get_editor (self->session) != NULL;

  self->drawing = FALSE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), editing ? "crosshair" : NULL);
  if (editing && !offer_missing_end (self))
    set_tool (self, MM_BLOCK_WALL);
  update_verdict (self);
}

static void
begin_stroke (MmMazeEditInput *self, MmBlock block, MmMazeCell cell)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);

  self->drawing = TRUE;
  self->first = cell;
  self->toggling = block == MM_BLOCK_WALL && !mm_maze_grid_is_open (grid, cell);
  if (!mm_maze_editor_begin_stroke (mm_maze_session_get_editor (self->session), block, cell))
    self->drawing = FALSE;
}

static void
on_history_full (MmMazeEditInput *self)
{
  mm_prompt_confirm (
      GTK_WIDGET (self->view),
      _("Forget the oldest edits?"),
         _("The undo history is full. This edit can be made and undone only if the oldest ones are forgotten."),
            _("_Forget and Edit"), (MmConfirmFunc) mm_maze_editor_force_refused_edit,
               mm_maze_session_get_editor (self->session));
}

static void
extend_stroke (MmMazeEditInput *self, MmMazeCell cell)
{
  self->toggling &= mm_maze_cell_equal (cell, self->first);
  mm_maze_editor_extend_stroke (mm_maze_session_get_editor (self->session), cell);
}

static void
end_stroke (MmMazeEditInput *self)
{
  MmMazeEditor *editor = mm_maze_session_get_editor (self->session);

  if (!self->drawing)
    return;

  self->drawing = FALSE;
  if (self->toggling)
    mm_maze_editor_begin_stroke (editor, MM_BLOCK_FREE, self->first);
  mm_maze_editor_end_stroke (editor);

  if (self->tool == MM_BLOCK_START)
    offer_missing_end (self);
}

static void
on_drag_begin (MmMazeEditInput *self, double x, double y, GtkGestureSingle *drag)
{
  guint button = gtk_gesture_single_get_current_button (drag);
  MmMazeCell cell = mm_maze_view_pick (self->view, x, y);

  if (mm_maze_session_get_editor (self->session) == NULL || button == GDK_BUTTON_MIDDLE)
    return;

  mm_grid_view_set_cursor_visible (MM_GRID_VIEW (self->view), FALSE);
  mm_grid_view_set_cursor (MM_GRID_VIEW (self->view), cell.column, cell.row);
  begin_stroke (self, button == GDK_BUTTON_SECONDARY ? MM_BLOCK_FREE : self->tool, cell);
}

static void
on_drag_update (MmMazeEditInput *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (self->drawing && gtk_gesture_drag_get_start_point (drag, &x, &y))
    extend_stroke (self, mm_maze_view_pick (self->view, x + dx, y + dy));
}

static MmMazeCell
get_cursor (MmMazeEditInput *self)
{
  MmMazeCell cell;

  mm_grid_view_get_cursor (MM_GRID_VIEW (self->view), &cell.column, &cell.row);
  return cell;
}

static gboolean
on_key_pressed (MmMazeEditInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  MmGridView *view = MM_GRID_VIEW (self->view);
  gboolean erase = keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace;
  MmMazeCell from = get_cursor (self);

  if (mm_maze_session_get_editor (self->session) == NULL || self->drawing)
    return GDK_EVENT_PROPAGATE;

  if (mm_grid_view_move_cursor_by_key (view, keyval, state & ~GDK_SHIFT_MASK))
    {
      if (state & GDK_SHIFT_MASK)
        {
          begin_stroke (self, self->tool, from);
          extend_stroke (self, get_cursor (self));
          self->toggling = FALSE;
          end_stroke (self);
        }
      return GDK_EVENT_STOP;
    }

  if (state & GDK_CONTROL_MASK ||
      !(erase || keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
    return GDK_EVENT_PROPAGATE;

  mm_grid_view_set_cursor_visible (view, TRUE);
  begin_stroke (self, erase ? MM_BLOCK_FREE : self->tool, from);
  end_stroke (self);

  return GDK_EVENT_STOP;
}

static void
mm_maze_edit_input_finalize (GObject *object)
{
  MmMazeEditInput *self = MM_MAZE_EDIT_INPUT (object);

  g_clear_handle_id (&self->survey_timer, g_source_remove);
  g_object_unref (self->survey);
  g_object_unref (self->tool_action);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_maze_edit_input_parent_class)->finalize (object);
}

static void
mm_maze_edit_input_class_init (MmMazeEditInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_edit_input_finalize;
}

static void
watch (MmMazeEditInput *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
mm_maze_edit_input_init (MmMazeEditInput *self)
{
  self->survey = mm_job_new (self);
  self->tool = MM_BLOCK_WALL;
  self->tool_action = g_simple_action_new_stateful ("tool", G_VARIANT_TYPE_STRING,
                                                    g_variant_new_string (tool_names[self->tool]));
  watch (self, self->tool_action, "change-state", G_CALLBACK (on_change_tool));
}

MmMazeEditInput *
mm_maze_edit_input_new (MmMazeSession *session, MmMazeView *view, MmStatusBar *bar)
{
  MmMazeEditInput *self = g_object_new (MM_TYPE_MAZE_EDIT_INPUT, NULL);
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->session = g_object_ref (session);
  self->view = view;
  self->bar = bar;

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  watch (self, keyboard, "key-pressed", G_CALLBACK (on_key_pressed));
  watch (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  watch (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  watch (self, drag, "drag-end", G_CALLBACK (end_stroke));
  watch (self, session, "replaced", G_CALLBACK (on_replaced));
  watch (self, session, "edited", G_CALLBACK (update_verdict));
  watch (self, session, "history-full", G_CALLBACK (on_history_full));
  gtk_widget_add_controller (GTK_WIDGET (view), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));

  return self;
}

GAction *
mm_maze_edit_input_get_tool_action (MmMazeEditInput *self)
{
  return G_ACTION (self->tool_action);
}

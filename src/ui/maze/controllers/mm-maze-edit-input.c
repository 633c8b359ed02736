/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-edit-input.h"

#include <glib/gi18n.h>

#include "mm-button-drag.h"
#include "mm-maze-query.h"
#include "mm-maze-view.h"
#include "mm-parsed-maze.h"
#include "mm-prompts.h"

/* A search holds a reference to the grid, so the next edit has to copy the grid. The search
 * therefore waits this many milliseconds for a stroke to slow down. */
#define SEARCH_DELAY 40

struct _MmMazeEditInput
{
  MmPageController base;

  MmBlock tool;

  gboolean drawing;
  gboolean toggling; /* the wall tool was pressed on a wall and has not left that cell */
  MmMazeCell first;

  guint search_timer;
};

G_DEFINE_FINAL_TYPE (MmMazeEditInput, mm_maze_edit_input, MM_TYPE_PAGE_CONTROLLER)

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
  mm_page_controller_set_state (&self->base, "tool", g_variant_new_string (tool_names[tool]));
}

static void
change_tool (GSimpleAction *action, GVariant *name, gpointer self)
{
  for (MmBlock tool = 0; tool < G_N_ELEMENTS (tool_names); tool++)
    if (g_str_equal (g_variant_get_string (name, NULL), tool_names[tool]))
      set_tool (self, tool);
}

/* Selects the Start or the Exit tool if the maze lacks that end. Returns FALSE if it has both. */
static gboolean
select_missing_end (MmMazeEditInput *self)
{
  for (MmBlock end = MM_BLOCK_START; end <= MM_BLOCK_EXIT; end++)
    if (!mm_maze_grid_find (mm_maze_session_get_grid (self->base.session), end, NULL))
      {
        set_tool (self, end);
        return TRUE;
      }

  return FALSE;
}

static void
on_solved (gpointer owner, gpointer query, gpointer result, const GError *error)
{
  MmMazeEditInput *self = owner;
  g_autoptr (MmMazeSolution) solution = result;
  g_autofree char *text = NULL;
  guint moves;

  if (solution->path == NULL)
    {
      mm_status_bar_say (self->base.bar, MM_STATUS_BAR_FAILURE, _("The exit cannot be reached."));
      return;
    }

  moves = mm_maze_path_get_moves (solution->path);
  text = g_strdup_printf (ngettext ("The exit can be reached in %'u move.",
                                    "The exit can be reached in %'u moves.", moves),
                          moves);
  mm_status_bar_say (self->base.bar, MM_STATUS_BAR_INFO, text);
}

static void
start_search (gpointer data)
{
  static const MmJobKind kind = { .work = mm_maze_query_solve,
                                  .done = on_solved,
                                  .free_input = mm_maze_query_free,
                                  .free_result = (GDestroyNotify) mm_maze_solution_free };
  MmMazeEditInput *self = data;

  self->search_timer = 0;
  mm_job_start (self->base.job, &kind,
                mm_maze_query_new (mm_maze_session_get_grid (self->base.session)));
}

static void
update_reachability (MmMazeEditInput *self)
{
  const char *missing;

  mm_job_cancel (self->base.job);
  g_clear_handle_id (&self->search_timer, g_source_remove);
  if (mm_maze_session_get_editor (self->base.session) == NULL)
    return;

  missing = mm_maze_describe_missing_ends (mm_maze_session_get_grid (self->base.session));
  if (missing != NULL)
    mm_status_bar_say (self->base.bar, MM_STATUS_BAR_INFO, missing);
  else
    self->search_timer = g_timeout_add_once (SEARCH_DELAY, start_search, self);
}

static void
begin_stroke (MmMazeEditInput *self, MmBlock block, MmMazeCell cell)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->base.session);

  self->drawing = TRUE;
  self->first = cell;
  self->toggling = block == MM_BLOCK_WALL && !mm_maze_grid_is_open (grid, cell);
  if (!mm_maze_editor_begin_stroke (mm_maze_session_get_editor (self->base.session), block, cell))
    self->drawing = FALSE;
}

static void
on_history_full (MmMazeEditInput *self)
{
  mm_prompt_confirm (
      GTK_WIDGET (self->base.view), _("Forget the oldest edits?"),
      _("The undo history is full. This edit can be made and undone only if the oldest ones are forgotten."),
      _("_Forget and Edit"), (MmConfirmFunc) mm_maze_editor_force_refused_edit,
      mm_maze_session_get_editor (self->base.session));
}

static void
extend_stroke (MmMazeEditInput *self, MmMazeCell cell)
{
  self->toggling &= mm_maze_cell_equal (cell, self->first);
  mm_maze_editor_extend_stroke (mm_maze_session_get_editor (self->base.session), cell);
}

static void
end_stroke (MmMazeEditInput *self)
{
  MmMazeEditor *editor = mm_maze_session_get_editor (self->base.session);

  if (!self->drawing)
    return;

  self->drawing = FALSE;
  if (self->toggling)
    mm_maze_editor_begin_stroke (editor, MM_BLOCK_FREE, self->first);
  mm_maze_editor_end_stroke (editor);

  if (self->tool == MM_BLOCK_START)
    select_missing_end (self);
}

static void
begin_drag (MmMazeEditInput *self, MmBlock block, double x, double y)
{
  MmMazeCell cell = mm_maze_view_pick (self->base.view, x, y);

  if (mm_maze_session_get_editor (self->base.session) == NULL || self->drawing)
    return;

  mm_grid_view_set_cursor_visible (MM_GRID_VIEW (self->base.view), FALSE);
  mm_grid_view_set_cursor (MM_GRID_VIEW (self->base.view), cell.column, cell.row);
  begin_stroke (self, block, cell);
}

static void
on_drag_begin (MmMazeEditInput *self, double x, double y)
{
  begin_drag (self, self->tool, x, y);
}

static void
on_drag_update (MmMazeEditInput *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (self->drawing && gtk_gesture_drag_get_start_point (drag, &x, &y))
    extend_stroke (self, mm_maze_view_pick (self->base.view, x + dx, y + dy));
}

static void
begin_erasing (gpointer self, double x, double y)
{
  begin_drag (self, MM_BLOCK_FREE, x, y);
}

static void
go_on_erasing (gpointer owner, graphene_point_t previous, graphene_point_t point)
{
  MmMazeEditInput *self = owner;

  if (self->drawing)
    extend_stroke (self, mm_maze_view_pick (self->base.view, point.x, point.y));
}

static void
end_erasing (gpointer self)
{
  end_stroke (self);
}

static MmMazeCell
get_cursor (MmMazeEditInput *self)
{
  MmMazeCell cell;

  mm_grid_view_get_cursor (MM_GRID_VIEW (self->base.view), &cell.column, &cell.row);
  return cell;
}

static gboolean
on_key_pressed (MmMazeEditInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  MmGridView *view = MM_GRID_VIEW (self->base.view);
  gboolean erase = keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace;
  MmMazeCell from = get_cursor (self);

  if (mm_maze_session_get_editor (self->base.session) == NULL || self->drawing)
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
activate_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;

  mm_maze_session_set_editing (controller->session, FALSE);
  gtk_widget_grab_focus (controller->view);
}

static void
mm_maze_edit_input_replaced (MmPageController *controller)
{
  MmMazeEditInput *self = MM_MAZE_EDIT_INPUT (controller);
  gboolean editing = mm_maze_session_get_mode (controller->session) == MM_MAZE_MODE_EDITING;

  self->drawing = FALSE;
  mm_page_enable_action (controller->page, "play", editing);
  gtk_widget_set_cursor_from_name (controller->view, editing ? "crosshair" : NULL);
  if (editing && !select_missing_end (self))
    set_tool (self, MM_BLOCK_WALL);
  update_reachability (self);
}

static void
watch (MmMazeEditInput *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
mm_maze_edit_input_attached (MmPageController *controller)
{
  static const MmButtonDragFuncs eraser = { begin_erasing, go_on_erasing, end_erasing };
  MmMazeEditInput *self = MM_MAZE_EDIT_INPUT (controller);
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  watch (self, keyboard, "key-pressed", G_CALLBACK (on_key_pressed));
  watch (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  watch (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  watch (self, drag, "drag-end", G_CALLBACK (end_stroke));
  watch (self, controller->session, "edited", G_CALLBACK (update_reachability));
  watch (self, controller->session, "history-full", G_CALLBACK (on_history_full));
  gtk_widget_add_controller (controller->view, keyboard);
  gtk_widget_add_controller (controller->view, GTK_EVENT_CONTROLLER (drag));
  mm_button_drag_attach (controller->view, GDK_BUTTON_SECONDARY, &eraser, self);
  mm_maze_edit_input_replaced (controller);
}

static void
mm_maze_edit_input_finalize (GObject *object)
{
  g_clear_handle_id (&MM_MAZE_EDIT_INPUT (object)->search_timer, g_source_remove);

  G_OBJECT_CLASS (mm_maze_edit_input_parent_class)->finalize (object);
}

static void
mm_maze_edit_input_class_init (MmMazeEditInputClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "tool", .parameter_type = "s", .state = "'wall'", .change_state = change_tool },
    { .name = "play", .activate = activate_play },
  };
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_maze_edit_input_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_maze_edit_input_attached;
  controller_class->replaced = mm_maze_edit_input_replaced;
}

static void
mm_maze_edit_input_init (MmMazeEditInput *self)
{
  self->tool = MM_BLOCK_WALL;
}

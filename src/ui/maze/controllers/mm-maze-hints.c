/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-hints.h"

#include <glib/gi18n.h>

#include "mm-maze-accessible-text.h"
#include "mm-maze-image.h"
#include "mm-maze-query.h"
#include "mm-maze-view.h"
#include "mm-topology.h"

#define BALL_ICON_SIZE 32

struct _MmMazeHints
{
  MmPageController parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMazeHints, mm_maze_hints, MM_TYPE_PAGE_CONTROLLER)

static void
on_solved (gpointer owner, gpointer query, gpointer result, const GError *error)
{
  MmPageController *self = owner;
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  g_autoptr (MmMazeSolution) solution = result;
  g_autoptr (MmMazePath) hint = NULL;
  g_autofree char *presses = NULL;
  g_autofree char *text = NULL;

  if (solution->path == NULL)
    {
      mm_status_bar_say (self->bar, MM_STATUS_BAR_FAILURE,
                         mm_maze_outcome_describe (solution->outcome));
      return;
    }

  hint = mm_maze_walk_take_hint (walk, solution->path);
  presses = mm_maze_describe_presses (mm_maze_session_get_grid (self->session), hint,
                                      mm_maze_walk_get_by_rooms (walk));
  /* Translators: a hint; %s is a list of directions, such as "right, up, up". */
  text = g_strdup_printf (_("Next steps: %s."), presses);
  mm_maze_view_set_hint (self->view, hint);
  mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, text);
  mm_status_bar_set_icon_name (self->bar, "mm-hint-symbolic");
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const MmJobKind kind = { .work = mm_maze_query_solve,
                                  .done = on_solved,
                                  .free_input = mm_maze_query_free,
                                  .free_result = (GDestroyNotify) mm_maze_solution_free };
  MmPageController *self = data;
  MmMazeQuery *query = mm_maze_query_new (mm_maze_session_get_grid (self->session));

  mm_maze_session_interrupt (self->session);
  mm_maze_session_set_paused (self->session, FALSE);
  query->from = mm_maze_get_ball (mm_maze_session_get_maze (self->session));
  mm_job_start (self->job, &kind, query);
  mm_status_bar_watch_job (self->bar, self->job, _("Looking for the way out…"));
}

static void
mm_maze_hints_replaced (MmPageController *self)
{
  if (!mm_maze_session_is_open (self->session))
    return;

  mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO,
                     _("Roll the ball to the flag with the arrow keys."));
  mm_status_bar_set_tip (
      self->bar,
      mm_topology_count_ports (mm_maze_session_get_grid (self->session)) > MM_N_DIRECTIONS
          /* Translators: these keys surround W, A, S and D; name those in their places on your
             keyboard. */
          ? _("Q, E, Z and X go diagonally. Hold Shift to run, or lead the ball with the pointer.")
          : _("Hold Shift to run, or lead the ball with the pointer."));
  mm_status_bar_set_icon (self->bar,
                          mm_maze_image_new_for_symbol (MM_MAZE_IMAGE_BALL, BALL_ICON_SIZE));
}

static void
mm_maze_hints_changed (MmPageController *self)
{
  mm_page_enable_action (self->page, "hint", mm_maze_session_is_open (self->session));
}

static void
mm_maze_hints_attached (MmPageController *self)
{
  g_signal_connect_object (self->session, "interrupted", G_CALLBACK (mm_job_cancel), self->job,
                           G_CONNECT_SWAPPED);
  mm_maze_hints_changed (self);
}

static void
mm_maze_hints_class_init (MmMazeHintsClass *klass)
{
  static const GActionEntry actions[] = { { .name = "hint", .activate = activate_hint } };
  MmPageControllerClass *controller_class = &klass->parent_class;

  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_maze_hints_attached;
  controller_class->replaced = mm_maze_hints_replaced;
  controller_class->changed = mm_maze_hints_changed;
}

static void
mm_maze_hints_init (MmMazeHints *self)
{
}

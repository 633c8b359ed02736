/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-reading-keys.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-maze-accessible-text.h"
#include "mm-maze-view.h"
#include "mm-spoken-text.h"

struct _MmMazeReadingKeys
{
  MmPageController parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMazeReadingKeys, mm_maze_reading_keys, MM_TYPE_PAGE_CONTROLLER)

/* Says what @describe makes of the cursor's cell, unless the maze is hidden. */
static void
read_at_cursor (MmPageController *controller, char *(*describe) (MmMazeSession *, MmMazeCell))
{
  MmMazeMode mode = mm_maze_session_get_mode (controller->session);
  g_autofree char *text = NULL;

  if (mode == MM_MAZE_MODE_LOADING || mode == MM_MAZE_MODE_PAUSED)
    {
      mm_announce (controller->view,
                   mode == MM_MAZE_MODE_PAUSED ? _("Paused") : _("Resuming the maze…"));
      return;
    }

  text = describe (controller->session, mm_maze_view_get_cursor (controller->view));
  mm_announce (controller->view, text);
}

static void
activate_read_neighbors (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  read_at_cursor (controller, mm_maze_describe_neighbors);
}

static void
activate_read_row (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  read_at_cursor (controller, mm_maze_describe_row);
}

static void
activate_read_column (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  read_at_cursor (controller, mm_maze_describe_column);
}

static void
activate_read_status (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  guint moves = mm_maze_walk_get_moves (mm_maze_session_get_walk (controller->session));
  g_autofree char *count = g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
  g_autoptr (GString) time = g_string_new (NULL);

  if (mm_maze_session_has_ball (controller->session))
    {
      mm_announce (controller->view, count);
      mm_spoken_add_time (time, mm_maze_session_get_elapsed (controller->session));
    }
  read_at_cursor (controller, mm_maze_describe_exit);
  mm_announce (controller->view, time->str);
  read_at_cursor (controller, mm_maze_describe_cell);
}

static void
mm_maze_reading_keys_class_init (MmMazeReadingKeysClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "read-neighbors", .activate = activate_read_neighbors },
    { .name = "read-row", .activate = activate_read_row },
    { .name = "read-column", .activate = activate_read_column },
    { .name = "read-status", .activate = activate_read_status },
  };

  klass->parent_class.actions = actions;
  klass->parent_class.n_actions = G_N_ELEMENTS (actions);
}

static void
mm_maze_reading_keys_init (MmMazeReadingKeys *self)
{
}

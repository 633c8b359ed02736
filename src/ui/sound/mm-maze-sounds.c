/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-sounds.h"

#include "mm-maze-session.h"
#include "mm-sound.h"

struct _MmMazeSounds
{
  MmPageController parent_instance;

  guint moves; /* at the last change */
};

G_DEFINE_FINAL_TYPE (MmMazeSounds, mm_maze_sounds, MM_TYPE_PAGE_CONTROLLER)

static void
mm_maze_sounds_replaced (MmPageController *controller)
{
  MM_MAZE_SOUNDS (controller)->moves =
      mm_maze_get_moves (mm_maze_session_get_maze (controller->session));
}

/* A demonstration can take many steps a second, so it is silent. */
static void
mm_maze_sounds_changed (MmPageController *controller)
{
  MmMazeSounds *self = MM_MAZE_SOUNDS (controller);
  MmMazeSession *session = controller->session;
  guint moves = mm_maze_get_moves (mm_maze_session_get_maze (session));

  if (moves != self->moves && mm_maze_session_get_mode (session) == MM_MAZE_MODE_PLAYING)
    mm_sound_play (mm_maze_session_is_finished (session) ? MM_SOUND_WIN : MM_SOUND_TICK);
  self->moves = moves;
}

static void
mm_maze_sounds_class_init (MmMazeSoundsClass *klass)
{
  klass->parent_class.replaced = mm_maze_sounds_replaced;
  klass->parent_class.changed = mm_maze_sounds_changed;
}

static void
mm_maze_sounds_init (MmMazeSounds *self)
{
}

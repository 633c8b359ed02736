/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-speech.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-maze-accessible-text.h"
#include "mm-maze-view.h"
#include "mm-settings.h"
#include "mm-spoken-text.h"

struct _MmMazeSpeech
{
  MmPageController parent_instance;

  /* The state at the last change. */
  gboolean has_maze;
  gboolean paused;
  gboolean demo_played;

  gboolean keys_told;
};

G_DEFINE_FINAL_TYPE (MmMazeSpeech, mm_maze_speech, MM_TYPE_PAGE_CONTROLLER)

/* A demonstration that stands still counts as paused only if it was stopped on its way. */
static gboolean
is_paused (MmMazeSpeech *self)
{
  const MmMazeDemo *demo = mm_maze_session_get_demo (self->parent_instance.session);

  if (demo == NULL)
    return mm_maze_session_is_paused (self->parent_instance.session);

  return (self->paused || self->demo_played) && !mm_playback_get_playing (demo->playback) &&
         mm_playback_get_position (demo->playback) < mm_playback_get_length (demo->playback);
}

static void
introduce_maze (MmPageController *controller)
{
  MmMazeMode mode = mm_maze_session_get_mode (controller->session);
  g_autofree char *size = NULL;
  g_autoptr (GString) text = NULL;

  if (mode == MM_MAZE_MODE_LOADING)
    return;

  size = mm_maze_describe_size (controller->session);
  text = g_string_new (mode == MM_MAZE_MODE_EDITING ? _("Editing") : NULL);
  mm_spoken_add_sentence (text, size);
  if (mode == MM_MAZE_MODE_PAUSED)
    mm_spoken_add_sentence (text, _("Paused"));
  mm_announce_full (controller->view, MM_SPEECH_CONTEXT, controller, text->str);
}

static void
on_page_shown (MmMazeSpeech *self)
{
  MmPageController *controller = &self->parent_instance;

  introduce_maze (controller);
  if (!self->keys_told && g_settings_get_boolean (mm_settings_get (), "speak-coordinates"))
    mm_announce (controller->view,
                 _("N reads the ways from here, and I tells where the exit is."));
  self->keys_told = TRUE;
}

static void
on_bumped (MmPageController *controller)
{
  mm_announce (controller->view, mm_maze_session_is_finished (controller->session)
                                     ? _("The game is over. Press Enter for a new one.")
                                     : _("Wall"));
}

static void
on_edited (MmPageController *controller)
{
  g_autofree char *text =
      mm_maze_describe_content (controller->session, mm_maze_view_get_cursor (controller->view));

  mm_announce_full (controller->view, MM_SPEECH_POSITION, controller, text);
}

/* The first maze comes together with the focus, which has the ball's cell spoken anyway. */
static void
mm_maze_speech_replaced (MmPageController *controller)
{
  MmMazeSpeech *self = MM_MAZE_SPEECH (controller);
  g_autofree char *cell =
      self->has_maze
          ? mm_maze_describe_cell (controller->session, mm_maze_view_get_cursor (controller->view))
          : NULL;

  self->has_maze = TRUE;
  self->paused = mm_maze_session_get_mode (controller->session) == MM_MAZE_MODE_PAUSED;
  introduce_maze (controller);
  mm_announce_full (controller->view, MM_SPEECH_POSITION, controller, cell);
}

static void
mm_maze_speech_changed (MmPageController *controller)
{
  MmMazeSpeech *self = MM_MAZE_SPEECH (controller);
  const MmMazeDemo *demo = mm_maze_session_get_demo (controller->session);
  gboolean paused = is_paused (self);

  if (paused != self->paused)
    mm_announce_full (controller->view, MM_SPEECH_ANSWER, controller,
                      paused ? _("Paused") : _("Resumed"));

  self->paused = paused;
  self->demo_played = demo != NULL && mm_playback_get_playing (demo->playback);
}

static void
mm_maze_speech_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->page, "map", G_CALLBACK (on_page_shown), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller->view, "bumped", G_CALLBACK (on_bumped), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller->session, "edited", G_CALLBACK (on_edited), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_maze_speech_class_init (MmMazeSpeechClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  controller_class->attached = mm_maze_speech_attached;
  controller_class->replaced = mm_maze_speech_replaced;
  controller_class->changed = mm_maze_speech_changed;
}

static void
mm_maze_speech_init (MmMazeSpeech *self)
{
}

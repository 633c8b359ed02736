/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A move is described by comparing the board with a copy from before it, so that a click, a key,
 * an undo and a step through a replay all sound alike. */

#include "mm-mines-speech.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-board-view.h"
#include "mm-first-steps.h"
#include "mm-mines-accessible-text.h"
#include "mm-mines-move-text.h"
#include "mm-settings.h"
#include "mm-spoken-text.h"

struct _MmMinesSpeech
{
  MmPageController parent_instance;

  /* The state that was last spoken of. */
  guint8 *tiles;
  guint n_moves;
  gboolean paused;

  gboolean keys_told;
};

G_DEFINE_FINAL_TYPE (MmMinesSpeech, mm_mines_speech, MM_TYPE_PAGE_CONTROLLER)

static MmCell
get_cursor (MmPageController *controller)
{
  MmCell cursor;

  mm_grid_view_get_cursor (controller->view, &cursor.x, &cursor.y);
  return cursor;
}

/* Moves that the program makes by itself come too fast to be spoken. */
static gboolean
plays_by_itself (MmMinesSession *session)
{
  MmPlayback *playback = mm_mines_session_get_playback (session);

  return mm_mines_session_get_mode (session) == MM_MINES_MODE_AUTOPLAYING ||
         (playback != NULL && mm_playback_get_playing (playback));
}

static gboolean
is_paused (MmMinesSession *session)
{
  return mm_mines_session_is_paused (session) &&
         !mm_board_is_finished (mm_mines_session_get_board (session));
}

static guint
count_moves (MmMinesSession *session)
{
  MmGame *game = mm_mines_session_get_shown_game (session);

  return game != NULL ? mm_game_get_record (game)->moves->len : 0;
}

static void
remember_tiles (MmMinesSpeech *self)
{
  MmBoard *board = mm_mines_session_get_board (self->parent_instance.session);
  MmBoardSize size = mm_board_get_size (board);

  g_free (self->tiles);
  self->tiles = g_memdup2 (mm_board_get_tiles (board), (gsize) size.width * size.height);
}

static void
introduce_game (MmPageController *controller, const char *opening)
{
  MmGame *game = mm_mines_session_get_shown_game (controller->session);
  MmBoardSize size = mm_board_get_size (mm_mines_session_get_board (controller->session));
  const MmLevel *level = mm_level_for_size (size);
  g_autoptr (GString) facts = g_string_new (level != NULL ? _(level->title) : NULL);
  g_autoptr (GString) text = g_string_new (opening);

  if (mm_first_steps_is_game (game))
    mm_spoken_add_item (facts, _("First Steps"));
  else if (game != NULL && mm_game_get_setup (game)->rule == MM_RULE_NO_GUESS)
    mm_spoken_add_item (facts, mm_rule_get_title (MM_RULE_NO_GUESS));
  mm_spoken_add_size (facts, size.width, size.height);
  mm_spoken_add_item_printf (facts, ngettext ("%d mine", "%d mines", size.mines), size.mines);

  mm_spoken_add_sentence (text, facts->str);
  if (mm_mines_session_get_mode (controller->session) == MM_MINES_MODE_PAUSED)
    mm_spoken_add_sentence (text, _("Paused"));
  mm_announce_full (controller->view, MM_SPEECH_CONTEXT, controller, text->str);
}

static void
on_page_shown (MmMinesSpeech *self)
{
  if (self->tiles == NULL)
    return;

  introduce_game (&self->parent_instance, _("Minesweeper"));
  if (!self->keys_told && g_settings_get_boolean (mm_settings_get (), "speak-coordinates"))
    mm_announce (
        self->parent_instance.view,
        _("The arrow keys move and Space opens. N reads the neighbours, R the row and B the whole board."));
  self->keys_told = TRUE;
}

static void
on_cursor_placed (MmPageController *controller)
{
  MmCell cursor = get_cursor (controller);
  g_autofree char *content = NULL;
  g_autofree char *text = NULL;

  if (plays_by_itself (controller->session))
    return;

  content = mm_mines_describe_content (mm_board_view_get_scene (controller->view), cursor);
  /* Translators: the program has moved the cursor; %s is a number, or a word such as "flag". */
  text =
      g_strdup_printf (_("Cursor on column %d, row %d: %s"), cursor.x + 1, cursor.y + 1, content);
  mm_announce_full (controller->view, MM_SPEECH_POSITION, controller, text);
}

static void
on_peeked (MmPageController *controller)
{
  g_autofree char *text = mm_mines_describe_mines (mm_mines_session_get_board (controller->session),
                                                   get_cursor (controller));

  mm_announce (controller->view, text);
}

static void
mm_mines_speech_replaced (MmPageController *controller)
{
  MmMinesSpeech *self = MM_MINES_SPEECH (controller);
  MmMinesSession *session = controller->session;
  gboolean is_new = mm_mines_session_get_shown_game (session) != NULL &&
                    mm_board_get_state (mm_mines_session_get_board (session)) == MM_BOARD_READY;

  remember_tiles (self);
  self->n_moves = count_moves (session);
  self->paused = is_paused (session);
  introduce_game (controller, is_new ? _("New Game") : NULL);
}

/* The status bar tells how a game has ended, so the last move is not described. */
static void
mm_mines_speech_moved (MmPageController *controller)
{
  MmMinesSpeech *self = MM_MINES_SPEECH (controller);
  MmMinesSession *session = controller->session;

  if (!plays_by_itself (session) && !mm_board_is_finished (mm_mines_session_get_board (session)))
    {
      g_autofree char *changes = mm_mines_describe_changes (
          mm_board_view_get_scene (controller->view), self->tiles, get_cursor (controller));

      if (count_moves (session) < self->n_moves)
        mm_announce (controller->view, _("Undone"));
      mm_announce (controller->view, changes);
    }

  remember_tiles (self);
  self->n_moves = count_moves (session);
}

/* A move that changes nothing is added to the record without "moved" being emitted. */
static void
mm_mines_speech_changed (MmPageController *controller)
{
  MmMinesSpeech *self = MM_MINES_SPEECH (controller);
  MmMinesSession *session = controller->session;
  guint n_moves = count_moves (session);

  if (n_moves > self->n_moves)
    {
      const MmMove *move = mm_record_get_move (mm_mines_session_get_record (session), n_moves - 1);
      g_autofree char *refusal =
          move->wasted ? mm_mines_describe_refusal (mm_mines_session_get_board (session), move)
                       : NULL;

      mm_announce (controller->view, refusal);
    }
  self->n_moves = n_moves;

  if (is_paused (session) == self->paused)
    return;

  self->paused = !self->paused;
  if (!mm_board_is_finished (mm_mines_session_get_board (session)))
    mm_announce_full (controller->view, MM_SPEECH_ANSWER, controller,
                      self->paused ? _("Paused") : _("Resumed"));
}

static void
mm_mines_speech_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->page, "map", G_CALLBACK (on_page_shown), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller->view, "cursor-placed", G_CALLBACK (on_cursor_placed),
                           controller, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller->view, "peeked", G_CALLBACK (on_peeked), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_speech_finalize (GObject *object)
{
  g_free (MM_MINES_SPEECH (object)->tiles);

  G_OBJECT_CLASS (mm_mines_speech_parent_class)->finalize (object);
}

static void
mm_mines_speech_class_init (MmMinesSpeechClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_mines_speech_finalize;
  controller_class->attached = mm_mines_speech_attached;
  controller_class->replaced = mm_mines_speech_replaced;
  controller_class->moved = mm_mines_speech_moved;
  controller_class->changed = mm_mines_speech_changed;
}

static void
mm_mines_speech_init (MmMinesSpeech *self)
{
}

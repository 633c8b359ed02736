/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-session.h"

#include "mm-mines-save.h"

/* The moment of a replay that has just been opened. */
#define REPLAY_NOT_BEGUN G_MININT32

struct _MmMinesSession
{
  GObject parent_instance;

  MmGame *game;
  MmGame *previous;
  gboolean game_moved; /* a move has changed the game's board since it was taken */
  MmReplay *replay;
  gint64 replay_time;
  MmPosition *position;
  MmBoard *position_board;

  GSignalGroup *game_signals;
  GSignalGroup *board_signals;
  gboolean board_changed; /* since "moved" was last emitted */
  gboolean autoplay;
};

enum
{
  REPLACED,
  MOVED,
  CHANGED,
  DECIDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMinesSession, mm_mines_session, G_TYPE_OBJECT)

static void
emit_changed (MmMinesSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_cells_changed (MmMinesSession *self)
{
  self->board_changed = TRUE;
}

/* The board signals in the middle of a move, so "moved" waits for the game to have caught up. */
static void
finish_change (MmMinesSession *self)
{
  if (self->board_changed)
    {
      self->board_changed = FALSE;
      g_signal_emit (self, signals[MOVED], 0);
    }

  emit_changed (self);
}

static void
on_game_notify (MmMinesSession *self)
{
  if (!self->board_changed)
    emit_changed (self);
}

static void
emit_decided (MmMinesSession *self, MmGame *game)
{
  g_signal_emit (self, signals[DECIDED], 0, game);
}

/* Gives up @game, which the session no longer follows, for good. */
static void
abandon (MmMinesSession *self, MmGame *game)
{
  gulong handler = g_signal_connect_swapped (game, "decided", G_CALLBACK (emit_decided), self);

  mm_game_abandon (game);
  g_signal_handler_disconnect (game, handler);
}

static void
abandon_previous (MmMinesSession *self)
{
  g_autoptr (MmGame) previous = g_steal_pointer (&self->previous);

  if (previous != NULL)
    abandon (self, previous);
}

static void
on_game_changed (MmMinesSession *self)
{
  self->game_moved |= self->board_changed;
  if (mm_game_get_state (self->game).started)
    abandon_previous (self);

  finish_change (self);
}

/* The first click can end a game, and the history must get the two games in their order. */
static void
on_game_decided (MmMinesSession *self, MmGame *game)
{
  abandon_previous (self);
  emit_decided (self, game);
}

/* A game that goes on from a replay is in progress before its player has opened a cell. It then
 * does not displace a game that was really played. */
static gboolean
is_worth_keeping (MmMinesSession *self, MmGame *game)
{
  return mm_board_get_state (mm_game_get_board (game)) == MM_BOARD_PLAYING &&
         self->previous == NULL;
}

static gboolean
has_mines (MmGame *game, const MmLayout *layout)
{
  const MmLayout *own = game != NULL ? mm_game_get_record (game)->layout : NULL;

  return own != NULL && layout != NULL && mm_board_size_equal (own->size, layout->size) &&
         memcmp (own->cells, layout->cells, (gsize) own->size.width * own->size.height) == 0;
}

/* Help with a board is help with every unfinished game on the same mines, even one that waits. */
static void
assist_games_on (MmMinesSession *self, const MmLayout *layout)
{
  MmGame *games[] = { self->previous, self->game };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    if (games[i] != NULL && !mm_game_get_assisted (games[i]) &&
        !mm_board_is_finished (mm_game_get_board (games[i])) && has_mines (games[i], layout))
      mm_game_mark_assisted (games[i]);
}

static void
put_away (MmMinesSession *self)
{
  g_signal_group_set_target (self->board_signals, NULL);
  g_clear_pointer (&self->replay, mm_replay_free);
  g_clear_pointer (&self->position, mm_position_free);
  g_clear_object (&self->position_board);
}

/* Takes @game, and returns the one that it replaces, which the caller owns. */
static MmGame *
swap_game (MmMinesSession *self, MmGame *game)
{
  MmGame *last = self->game;

  put_away (self);
  self->game = game;
  self->game_moved = FALSE;
  g_signal_group_set_target (self->game_signals, game);

  return last;
}

static void
set_position (MmMinesSession *self, MmPosition *position)
{
  self->position = position;
  self->position_board = mm_board_new_for_position (position);
}

static void
finish_switch (MmMinesSession *self)
{
  self->board_changed = FALSE;
  self->autoplay = FALSE;
  g_signal_group_set_target (self->board_signals, mm_mines_session_get_board (self));
  g_signal_emit (self, signals[REPLACED], 0);
  emit_changed (self);
}

static void
mm_mines_session_dispose (GObject *object)
{
  MmMinesSession *self = MM_MINES_SESSION (object);

  if (self->board_signals != NULL)
    put_away (self);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->previous);

  G_OBJECT_CLASS (mm_mines_session_parent_class)->dispose (object);
}

static void
mm_mines_session_class_init (MmMinesSessionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_mines_session_dispose;

  signals[REPLACED] =
      g_signal_new ("replaced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVED] =
      g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DECIDED] = g_signal_new ("decided", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, MM_TYPE_GAME);
}

static void
mm_mines_session_init (MmMinesSession *self)
{
  self->game_signals = g_signal_group_new (MM_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (on_game_notify), self);
  g_signal_group_connect_swapped (self->game_signals, "decided", G_CALLBACK (on_game_decided),
                                  self);

  self->board_signals = g_signal_group_new (MM_TYPE_BOARD);
  g_signal_group_connect_swapped (self->board_signals, "cells-changed",
                                  G_CALLBACK (on_cells_changed), self);
}

MmMinesSession *
mm_mines_session_new (void)
{
  return g_object_new (MM_TYPE_MINES_SESSION, NULL);
}

void
mm_mines_session_take_game (MmMinesSession *self, MmGame *game)
{
  g_autoptr (MmGame) last = swap_game (self, game);

  if (last != NULL && is_worth_keeping (self, last))
    {
      mm_game_set_paused (last, TRUE);
      self->previous = g_steal_pointer (&last);
    }
  else if (last != NULL)
    {
      abandon (self, last);
    }

  finish_switch (self);
}

MmGame *
mm_mines_session_get_game_to_bring_back (MmMinesSession *self)
{
  if (mm_mines_session_get_shown_game (self) == NULL ||
      (self->game_moved && mm_game_can_undo (self->game)))
    return NULL;

  return self->previous;
}

gboolean
mm_mines_session_can_undo (MmMinesSession *self)
{
  return mm_mines_session_get_shown_game (self) != NULL &&
         (self->previous != NULL || mm_game_can_undo (self->game));
}

void
mm_mines_session_undo (MmMinesSession *self)
{
  if (!mm_mines_session_can_undo (self))
    return;

  mm_mines_session_set_autoplay (self, FALSE);
  if (mm_mines_session_get_game_to_bring_back (self) != NULL)
    {
      /* No cell of the game that goes was opened, so the history has no use for it. */
      G_GNUC_UNUSED g_autoptr (MmGame) last = swap_game (self, g_steal_pointer (&self->previous));

      finish_switch (self);
    }
  else
    {
      mm_game_undo (self->game);
    }
}

gboolean
mm_mines_session_has_seen (MmMinesSession *self, const MmLayout *layout)
{
  if (has_mines (self->previous, layout))
    return TRUE;

  return has_mines (self->game, layout) &&
         (mm_board_get_state (mm_game_get_board (self->game)) != MM_BOARD_READY ||
          mm_game_get_assisted (self->game));
}

MmSave *
mm_mines_session_save (MmMinesSession *self)
{
  return mm_mines_save_encode_all (&(MmMinesSaveContents){
      .game = self->game,
      .previous = self->previous,
      .replay = self->replay != NULL ? (MmRecord *) mm_replay_get_record (self->replay) : NULL,
      .replay_ms = MAX (self->replay_time, REPLAY_NOT_BEGUN + 1),
      .position = self->position,
  });
}

gboolean
mm_mines_session_restore (MmMinesSession *self, const MmSave *save, GError **error)
{
  g_auto (MmMinesSaveContents) saved = { 0 };
  G_GNUC_UNUSED g_autoptr (MmGame) last = NULL;

  if (!mm_mines_save_decode_all (save, &saved, error))
    return FALSE;

  /* A board in view under a stopped clock would be time to think for free. */
  mm_game_set_paused (saved.game, TRUE);
  last = swap_game (self, g_steal_pointer (&saved.game));
  g_set_object (&self->previous, saved.previous);

  if (saved.replay != NULL)
    {
      self->replay = mm_replay_new (saved.replay);
      self->replay_time = saved.replay_ms;
      mm_replay_seek (self->replay, saved.replay_ms);
    }
  else if (saved.position != NULL)
    {
      set_position (self, g_steal_pointer (&saved.position));
    }

  finish_switch (self);
  return TRUE;
}

void
mm_mines_session_set_name (MmMinesSession *self, const char *name)
{
  mm_game_set_name (self->game, name);
}

void
mm_mines_session_show_replay (MmMinesSession *self, const MmRecord *record)
{
  MmReplay *replay = mm_replay_new (record);

  mm_game_set_paused (self->game, TRUE);
  assist_games_on (self, record->layout);
  put_away (self);
  self->replay = replay;
  self->replay_time = REPLAY_NOT_BEGUN;
  finish_switch (self);
}

void
mm_mines_session_show_position (MmMinesSession *self, const MmPosition *position)
{
  MmPosition *copy = mm_position_copy (position);

  mm_game_set_paused (self->game, TRUE);
  put_away (self);
  set_position (self, copy);
  finish_switch (self);
}

void
mm_mines_session_show_game (MmMinesSession *self)
{
  if (mm_mines_session_get_shown_game (self) != NULL)
    return;

  put_away (self);
  finish_switch (self);
}

MmGame *
mm_mines_session_get_game (MmMinesSession *self)
{
  return self->game;
}

MmGame *
mm_mines_session_get_shown_game (MmMinesSession *self)
{
  return self->replay == NULL && self->position == NULL ? self->game : NULL;
}

MmReplay *
mm_mines_session_get_replay (MmMinesSession *self)
{
  return self->replay;
}

const MmPosition *
mm_mines_session_get_position (MmMinesSession *self)
{
  return self->position;
}

MmBoard *
mm_mines_session_get_board (MmMinesSession *self)
{
  if (self->replay != NULL)
    return mm_replay_get_board (self->replay);

  return self->position != NULL ? self->position_board : mm_game_get_board (self->game);
}

const MmRecord *
mm_mines_session_get_record (MmMinesSession *self)
{
  if (self->replay != NULL)
    return mm_replay_get_record (self->replay);

  return self->position != NULL ? NULL : mm_game_get_record (self->game);
}

gint64
mm_mines_session_get_elapsed (MmMinesSession *self)
{
  if (self->replay != NULL)
    return MAX (self->replay_time, 0);

  return self->position != NULL ? 0 : mm_game_get_elapsed (self->game);
}

gboolean
mm_mines_session_is_paused (MmMinesSession *self)
{
  return mm_mines_session_get_shown_game (self) != NULL && mm_game_get_paused (self->game);
}

gboolean
mm_mines_session_is_open (MmMinesSession *self)
{
  return !mm_mines_session_is_paused (self) &&
         !mm_board_is_finished (mm_mines_session_get_board (self));
}

MmPosition *
mm_mines_session_copy_position (MmMinesSession *self)
{
  if (self->position != NULL)
    return mm_position_copy (self->position);

  return mm_board_get_position (mm_mines_session_get_board (self));
}

void
mm_mines_session_assist (MmMinesSession *self)
{
  MmGame *game = mm_mines_session_get_shown_game (self);

  if (game != NULL && !mm_board_is_finished (mm_game_get_board (game)))
    {
      mm_game_mark_assisted (game);
      assist_games_on (self, mm_game_get_record (game)->layout);
    }
}

void
mm_mines_session_note_shown_mine (MmMinesSession *self, MmCell cell)
{
  if (mm_mines_session_get_shown_game (self) != NULL && mm_mines_session_is_open (self))
    mm_game_note_shown_mine (self->game, cell);
}

gboolean
mm_mines_session_get_replay_time (MmMinesSession *self, gint64 *time_ms)
{
  *time_ms = self->replay_time;

  return self->replay_time != REPLAY_NOT_BEGUN;
}

void
mm_mines_session_seek (MmMinesSession *self, gint64 time_ms)
{
  g_return_if_fail (self->replay != NULL);

  self->replay_time = time_ms;
  mm_replay_seek (self->replay, time_ms);
  finish_change (self);
}

gboolean
mm_mines_session_get_autoplay (MmMinesSession *self)
{
  return self->autoplay;
}

void
mm_mines_session_set_autoplay (MmMinesSession *self, gboolean autoplay)
{
  if (self->autoplay == autoplay)
    return;

  self->autoplay = autoplay;
  emit_changed (self);
}

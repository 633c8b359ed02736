/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-session.h"

#include "mm-daily-board.h"
#include "mm-game-settings.h"
#include "mm-mines-save.h"

struct _MmMinesSession
{
  GObject parent_instance;

  GSettings *settings;
  MmHistory *history;
  gint64 (*now) (void);

  MmGame *game;
  MmGame *previous;
  gboolean game_moved; /* a move has changed the game's board since it was taken */
  MmReplay *replay;
  MmPlayback *playback;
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
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMinesSession, mm_mines_session, G_TYPE_OBJECT)

static void
emit_changed (MmMinesSession *self)
{
  self->autoplay = mm_mines_session_get_mode (self) == MM_MINES_MODE_AUTOPLAYING;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_cells_changed (MmMinesSession *self)
{
  self->board_changed = TRUE;
}

/* The board signals in the middle of a move, so "moved" is delayed until the move is complete. */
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
add_to_history (MmMinesSession *self, MmGame *game)
{
  if (self->history != NULL)
    mm_history_add_mines (self->history, game, mm_game_get_name (game));
}

/* Counts @game, which has been replaced, as lost if it was started and has no result. */
static void
abandon (MmMinesSession *self, MmGame *game)
{
  gulong handler = g_signal_connect_swapped (game, "decided", G_CALLBACK (add_to_history), self);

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
  add_to_history (self, game);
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
close_replay_or_position (MmMinesSession *self)
{
  g_signal_group_set_target (self->board_signals, NULL);
  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->replay, mm_replay_free);
  g_clear_pointer (&self->position, mm_position_free);
  g_clear_object (&self->position_board);
}

static void
apply_options (MmMinesSession *self)
{
  gboolean ranked = mm_game_settings_is_ranked (self->settings);
  gboolean is_exercise = self->history == NULL; /* whose player must find the mines */

  if (self->game == NULL)
    return;

  g_object_set (self->game, "question-marks",
                !ranked && g_settings_get_boolean (self->settings, "question-marks"), "auto-flags",
                !ranked && !is_exercise &&
                    g_settings_get_boolean (self->settings, "mines-auto-flags"),
                "left-chords", g_settings_get_boolean (self->settings, "left-click-chords"), NULL);
}

/* A board that has not been dealt yet is replaced, so that the preset shows at once. */
static void
on_ranked_changed (MmMinesSession *self)
{
  MmGame *game = mm_mines_session_get_shown_game (self);

  if (game != NULL && mm_game_get_record (game)->layout == NULL)
    mm_mines_session_new_game (self);
  else if (self->game != NULL)
    emit_changed (self);
}

/* Takes @game, and returns the one that it replaces, which the caller owns. */
static MmGame *
swap_game (MmMinesSession *self, MmGame *game)
{
  MmGame *last = self->game;

  close_replay_or_position (self);
  self->game = game;
  self->game_moved = FALSE;
  mm_game_set_time_source (game, self->now);
  apply_options (self);
  g_signal_group_set_target (self->game_signals, game);

  return last;
}

static gint64
get_replay_time (MmMinesSession *self)
{
  return mm_playback_get_position (self->playback) - MM_REPLAY_LEAD_IN_MS;
}

static void
on_playback_moved (MmMinesSession *self)
{
  mm_replay_seek (self->replay, get_replay_time (self));
  finish_change (self);
}

/* Takes @replay, and gives it a playback that starts at @time_ms. */
static void
set_replay (MmMinesSession *self, MmReplay *replay, gint64 time_ms, gboolean playing)
{
  gint64 duration = mm_record_get_duration (mm_replay_get_record (replay));
  g_autoptr (GArray) stops = mm_replay_list_stops (replay);

  for (guint i = 0; i < stops->len; i++)
    g_array_index (stops, gint64, i) += MM_REPLAY_LEAD_IN_MS;

  self->replay = replay;
  self->playback = mm_playback_new (duration + MM_REPLAY_LEAD_IN_MS, 1000);
  mm_playback_set_stops (self->playback, stops);
  mm_playback_set_position (self->playback, time_ms + MM_REPLAY_LEAD_IN_MS);
  mm_playback_set_playing (self->playback, playing);
  mm_replay_seek (replay, get_replay_time (self));
  g_signal_connect_swapped (self->playback, "notify::position", G_CALLBACK (on_playback_moved),
                            self);
  g_signal_connect_swapped (self->playback, "notify::playing", G_CALLBACK (emit_changed), self);
}

static void
set_position (MmMinesSession *self, MmPosition *position)
{
  self->position = position;
  self->position_board = mm_board_new_for_position (position);
}

static void
emit_replaced (MmMinesSession *self)
{
  g_debug ("Minesweeper shows another board, in mode %d", mm_mines_session_get_mode (self));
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
    close_replay_or_position (self);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->previous);
  g_clear_object (&self->history);
  g_clear_object (&self->settings);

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
mm_mines_session_new (GSettings *settings, MmHistory *history, gint64 (*now) (void))
{
  MmMinesSession *self = g_object_new (MM_TYPE_MINES_SESSION, NULL);

  self->settings = g_object_ref (settings);
  g_set_object (&self->history, history);
  self->now = now;
  g_signal_connect_object (settings, "changed", G_CALLBACK (apply_options), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::mines-ranked", G_CALLBACK (on_ranked_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

MmMinesMode
mm_mines_session_get_mode (MmMinesSession *self)
{
  if (self->replay != NULL)
    return MM_MINES_MODE_REPLAYING;
  if (self->position != NULL)
    return MM_MINES_MODE_ANALYSING;
  if (mm_board_is_finished (mm_game_get_board (self->game)))
    return MM_MINES_MODE_FINISHED;
  if (mm_game_get_paused (self->game))
    return MM_MINES_MODE_PAUSED;

  return self->autoplay ? MM_MINES_MODE_AUTOPLAYING : MM_MINES_MODE_PLAYING;
}

void
mm_mines_session_take_game (MmMinesSession *self, MmGame *game)
{
  g_autoptr (MmGame) last = swap_game (self, game);

  /* A game that continues a replay is in progress before its player has opened a cell. It must not
   * displace a previous game that was really played. */
  if (last != NULL && self->previous == NULL &&
      mm_board_get_state (mm_game_get_board (last)) == MM_BOARD_PLAYING)
    {
      mm_game_set_paused (last, TRUE);
      self->previous = g_steal_pointer (&last);
    }
  else if (last != NULL)
    {
      abandon (self, last);
    }

  emit_replaced (self);
}

void
mm_mines_session_new_game (MmMinesSession *self)
{
  MmGameSetup setup = mm_game_settings_get (self->settings);

  mm_mines_session_take_game (self, mm_game_new (&setup, mm_random_fresh_seed ()));
}

static void
play_layout (MmMinesSession *self, MmLayout *layout, const char *name, gboolean seen)
{
  MmGame *game = mm_game_new_for_layout (layout);

  mm_game_set_name (game, name);
  if (seen)
    mm_game_mark_assisted (game);
  mm_mines_session_take_game (self, game);
}

static gboolean
has_seen (MmMinesSession *self, const MmLayout *layout)
{
  gboolean seen_now = has_mines (self->game, layout) &&
                      (mm_board_get_state (mm_game_get_board (self->game)) != MM_BOARD_READY ||
                       mm_game_get_assisted (self->game));

  return seen_now || has_mines (self->previous, layout) ||
         mm_history_has_seen (self->history, layout);
}

void
mm_mines_session_open_layout (MmMinesSession *self, MmLayout *layout, const char *name)
{
  play_layout (self, layout, name, has_seen (self, layout));
}

static gboolean
is_unfinished_daily (MmGame *game, MmDay day)
{
  return game != NULL && mm_game_get_setup (game)->day == day &&
         !mm_board_is_finished (mm_game_get_board (game));
}

void
mm_mines_session_play_daily (MmMinesSession *self, MmDay day)
{
  if (is_unfinished_daily (self->game, day))
    {
      mm_mines_session_show_game (self);
    }
  else if (is_unfinished_daily (self->previous, day))
    {
      mm_mines_session_take_game (self, g_steal_pointer (&self->previous));
    }
  else
    {
      g_autoptr (MmLayout) layout = mm_daily_board_new (day);
      g_autoptr (MmRecord) record = mm_record_new (layout);
      MmGameState state = { .setup = { .size = layout->size, .rule = MM_RULE_DAILY, .day = day },
                            .record = record,
                            .assisted = has_seen (self, layout) };

      mm_mines_session_take_game (self, mm_game_new_from_state (&state));
    }
}

void
mm_mines_session_retry (MmMinesSession *self, MmLayout *layout)
{
  play_layout (self, layout, NULL, TRUE);
}

void
mm_mines_session_restart (MmMinesSession *self)
{
  if (self->replay != NULL)
    mm_mines_session_retry (self, mm_replay_get_record (self->replay)->layout);
  else
    mm_mines_session_take_game (self, mm_game_new_again (self->game));
}

gboolean
mm_mines_session_can_undo_new_game (MmMinesSession *self)
{
  return mm_mines_session_get_shown_game (self) != NULL && self->previous != NULL &&
         !(self->game_moved && mm_game_can_undo (self->game));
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
  if (mm_mines_session_can_undo_new_game (self))
    {
      /* The game that is dropped has no open cell, so it does not enter the history. */
      G_GNUC_UNUSED g_autoptr (MmGame) last = swap_game (self, g_steal_pointer (&self->previous));

      if (!mm_rule_has_fixed_layout (mm_game_get_setup (self->game)->rule))
        mm_game_settings_set (self->settings, mm_game_get_setup (self->game));
      emit_replaced (self);
    }
  else
    {
      mm_game_undo (self->game);
    }
}

gboolean
mm_mines_session_can_redo (MmMinesSession *self)
{
  return mm_mines_session_get_shown_game (self) != NULL && mm_game_can_redo (self->game);
}

void
mm_mines_session_redo (MmMinesSession *self)
{
  mm_mines_session_set_autoplay (self, FALSE);
  if (mm_mines_session_can_redo (self))
    mm_game_redo (self->game);
}

MmSave *
mm_mines_session_save (MmMinesSession *self)
{
  return mm_mines_save_encode_all (&(MmMinesSaveContents){
      .game = self->game,
      .previous = self->previous,
      .replay = self->replay != NULL ? (MmRecord *) mm_replay_get_record (self->replay) : NULL,
      .replay_ms = self->replay != NULL ? get_replay_time (self) : 0,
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

  /* The game is paused so that its board cannot be studied while the clock is stopped. */
  mm_game_set_paused (saved.game, TRUE);
  last = swap_game (self, g_steal_pointer (&saved.game));
  g_set_object (&self->previous, saved.previous);

  if (saved.replay != NULL)
    set_replay (self, mm_replay_new (saved.replay), saved.replay_ms, FALSE);
  else if (saved.position != NULL)
    set_position (self, g_steal_pointer (&saved.position));

  emit_replaced (self);
  return TRUE;
}

void
mm_mines_session_show_replay (MmMinesSession *self, const MmRecord *record)
{
  MmReplay *replay = mm_replay_new (record);

  mm_game_set_paused (self->game, TRUE);
  assist_games_on (self, record->layout);
  close_replay_or_position (self);
  set_replay (self, replay, -MM_REPLAY_LEAD_IN_MS, TRUE);
  emit_replaced (self);
}

void
mm_mines_session_show_position (MmMinesSession *self, const MmPosition *position)
{
  MmPosition *copy = mm_position_copy (position);

  mm_game_set_paused (self->game, TRUE);
  close_replay_or_position (self);
  set_position (self, copy);
  emit_replaced (self);
}

void
mm_mines_session_show_game (MmMinesSession *self)
{
  if (mm_mines_session_get_shown_game (self) != NULL)
    return;

  close_replay_or_position (self);
  emit_replaced (self);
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

MmPlayback *
mm_mines_session_get_playback (MmMinesSession *self)
{
  return self->playback;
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
    return MAX (get_replay_time (self), 0);

  return self->position != NULL ? 0 : mm_game_get_elapsed (self->game);
}

gboolean
mm_mines_session_can_pause (MmMinesSession *self)
{
  return self->playback != NULL ||
         (self->position == NULL &&
          mm_board_get_state (mm_game_get_board (self->game)) == MM_BOARD_PLAYING);
}

gboolean
mm_mines_session_is_paused (MmMinesSession *self)
{
  if (self->playback != NULL)
    return !mm_playback_get_playing (self->playback);

  return mm_mines_session_get_mode (self) == MM_MINES_MODE_PAUSED;
}

void
mm_mines_session_set_paused (MmMinesSession *self, gboolean paused)
{
  if (self->playback != NULL)
    mm_playback_set_playing (self->playback, !paused);
  else if (self->position == NULL)
    mm_game_set_paused (self->game, paused);
}

void
mm_mines_session_focus_lost (MmMinesSession *self)
{
  if (mm_game_get_running (self->game) && !mm_game_get_assisted (self->game))
    mm_game_set_paused (self->game, TRUE);
}

void
mm_mines_session_hold (MmMinesSession *self)
{
  mm_mines_session_set_autoplay (self, FALSE);
  if (self->playback != NULL)
    mm_playback_set_playing (self->playback, FALSE);
}

void
mm_mines_session_leave (MmMinesSession *self)
{
  mm_mines_session_hold (self);
  mm_game_set_paused (self->game, TRUE);
}

gboolean
mm_mines_session_take_over (MmMinesSession *self)
{
  gboolean hidden = mm_mines_session_get_mode (self) == MM_MINES_MODE_PAUSED;

  mm_mines_session_set_autoplay (self, FALSE);
  if (hidden)
    mm_game_set_paused (self->game, FALSE);

  return !hidden;
}

MmHistory *
mm_mines_session_get_history (MmMinesSession *self)
{
  return self->history;
}

gboolean
mm_mines_session_is_assisted (MmMinesSession *self)
{
  return mm_mines_session_get_shown_game (self) != NULL && mm_game_get_assisted (self->game);
}

gboolean
mm_mines_session_can_analyse (MmMinesSession *self)
{
  return mm_mines_session_get_mode (self) != MM_MINES_MODE_PAUSED &&
         !mm_board_is_finished (mm_mines_session_get_board (self));
}

gboolean
mm_mines_session_can_peek (MmMinesSession *self)
{
  return mm_mines_session_can_analyse (self) && self->position == NULL &&
         (self->replay != NULL || !mm_game_settings_is_ranked (self->settings));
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
  if (mm_mines_session_get_shown_game (self) != NULL && mm_mines_session_can_analyse (self))
    mm_game_note_shown_mine (self->game, cell);
}

void
mm_mines_session_set_autoplay (MmMinesSession *self, gboolean autoplay)
{
  if (self->autoplay == autoplay)
    return;

  self->autoplay = autoplay;
  emit_changed (self);
}

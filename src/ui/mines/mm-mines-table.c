/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-table.h"

#include "mm-settings.h"

struct _MmMinesTable
{
  GObject parent_instance;

  MmGame *game;
  char *name;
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
  SWITCHED,
  MOVED,
  UPDATED,
  DECIDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMinesTable, mm_mines_table, G_TYPE_OBJECT)

static void
emit_updated (MmMinesTable *self)
{
  g_signal_emit (self, signals[UPDATED], 0);
}

static void
on_cells_changed (MmMinesTable *self)
{
  self->board_changed = TRUE;
}

/* The board signals in the middle of a move, so "moved" waits for the game to have caught up. */
static void
finish_change (MmMinesTable *self)
{
  if (self->board_changed)
    {
      self->board_changed = FALSE;
      g_signal_emit (self, signals[MOVED], 0);
    }

  emit_updated (self);
}

static void
on_game_notify (MmMinesTable *self)
{
  if (!self->board_changed)
    emit_updated (self);
}

static void
on_decided (MmMinesTable *self, MmGame *game)
{
  g_signal_emit (self, signals[DECIDED], 0, game);
}

static void
put_away (MmMinesTable *self)
{
  g_signal_group_set_target (self->board_signals, NULL);
  g_clear_pointer (&self->replay, mm_replay_free);
  g_clear_pointer (&self->position, mm_position_free);
  g_clear_object (&self->position_board);
}

static void
finish_switch (MmMinesTable *self)
{
  self->board_changed = FALSE;
  self->autoplay = FALSE;
  g_signal_group_set_target (self->board_signals, mm_mines_table_get_board (self));
  g_signal_emit (self, signals[SWITCHED], 0);
  emit_updated (self);
}

static void
mm_mines_table_dispose (GObject *object)
{
  MmMinesTable *self = MM_MINES_TABLE (object);

  if (self->board_signals != NULL)
    put_away (self);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->name, g_free);

  G_OBJECT_CLASS (mm_mines_table_parent_class)->dispose (object);
}

static void
mm_mines_table_class_init (MmMinesTableClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_mines_table_dispose;

  signals[SWITCHED] =
      g_signal_new ("switched", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVED] =
      g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[UPDATED] =
      g_signal_new ("updated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DECIDED] = g_signal_new ("decided", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, MM_TYPE_GAME);
}

static void
mm_mines_table_init (MmMinesTable *self)
{
  self->game_signals = g_signal_group_new (MM_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (finish_change), self);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (on_game_notify), self);
  g_signal_group_connect_swapped (self->game_signals, "decided", G_CALLBACK (on_decided), self);

  self->board_signals = g_signal_group_new (MM_TYPE_BOARD);
  g_signal_group_connect_swapped (self->board_signals, "cells-changed",
                                  G_CALLBACK (on_cells_changed), self);
}

MmMinesTable *
mm_mines_table_new (void)
{
  return g_object_new (MM_TYPE_MINES_TABLE, NULL);
}

void
mm_mines_table_take_game (MmMinesTable *self, MmGame *game)
{
  g_autoptr (MmGame) last = self->game;

  if (last != NULL)
    mm_game_abandon (last);

  g_settings_bind (mm_settings_get (), "question-marks", game, "question-marks",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (mm_settings_get (), "left-click-chords", game, "left-chords",
                   G_SETTINGS_BIND_GET);

  put_away (self);
  g_clear_pointer (&self->name, g_free);
  self->game = game;
  g_signal_group_set_target (self->game_signals, game);
  finish_switch (self);
}

const char *
mm_mines_table_get_name (MmMinesTable *self)
{
  return self->name;
}

void
mm_mines_table_set_name (MmMinesTable *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
}

void
mm_mines_table_show_replay (MmMinesTable *self, const MmRecord *record)
{
  MmReplay *replay = mm_replay_new (record);

  mm_game_set_paused (self->game, TRUE);
  put_away (self);
  self->replay = replay;
  self->replay_time = 0;
  finish_switch (self);
}

void
mm_mines_table_show_position (MmMinesTable *self, const MmPosition *position)
{
  MmPosition *copy = mm_position_copy (position);

  mm_game_set_paused (self->game, TRUE);
  put_away (self);
  self->position = copy;
  self->position_board = mm_board_new_for_position (copy);
  finish_switch (self);
}

void
mm_mines_table_show_game (MmMinesTable *self)
{
  if (mm_mines_table_get_shown_game (self) != NULL)
    return;

  put_away (self);
  finish_switch (self);
}

MmGame *
mm_mines_table_get_game (MmMinesTable *self)
{
  return self->game;
}

MmGame *
mm_mines_table_get_shown_game (MmMinesTable *self)
{
  return self->replay == NULL && self->position == NULL ? self->game : NULL;
}

MmReplay *
mm_mines_table_get_replay (MmMinesTable *self)
{
  return self->replay;
}

const MmPosition *
mm_mines_table_get_position (MmMinesTable *self)
{
  return self->position;
}

MmBoard *
mm_mines_table_get_board (MmMinesTable *self)
{
  if (self->replay != NULL)
    return mm_replay_get_board (self->replay);

  return self->position != NULL ? self->position_board : mm_game_get_board (self->game);
}

const MmRecord *
mm_mines_table_get_record (MmMinesTable *self)
{
  if (self->replay != NULL)
    return mm_replay_get_record (self->replay);

  return self->position != NULL ? NULL : mm_game_get_record (self->game);
}

gint64
mm_mines_table_get_elapsed (MmMinesTable *self)
{
  if (self->replay != NULL)
    return MAX (self->replay_time, 0);

  return self->position != NULL ? 0 : mm_game_get_elapsed (self->game);
}

gboolean
mm_mines_table_is_paused (MmMinesTable *self)
{
  return mm_mines_table_get_shown_game (self) != NULL && mm_game_get_paused (self->game);
}

gboolean
mm_mines_table_is_open (MmMinesTable *self)
{
  return !mm_mines_table_is_paused (self) &&
         !mm_board_is_finished (mm_mines_table_get_board (self));
}

MmPosition *
mm_mines_table_copy_position (MmMinesTable *self)
{
  if (self->position != NULL)
    return mm_position_copy (self->position);

  return mm_board_get_position (mm_mines_table_get_board (self));
}

void
mm_mines_table_assist (MmMinesTable *self)
{
  MmGame *game = mm_mines_table_get_shown_game (self);

  if (game != NULL && !mm_board_is_finished (mm_game_get_board (game)))
    mm_game_mark_assisted (game);
}

void
mm_mines_table_seek (MmMinesTable *self, gint64 time_ms)
{
  g_return_if_fail (self->replay != NULL);

  self->replay_time = time_ms;
  mm_replay_seek (self->replay, time_ms);
  finish_change (self);
}

gboolean
mm_mines_table_get_autoplay (MmMinesTable *self)
{
  return self->autoplay;
}

void
mm_mines_table_set_autoplay (MmMinesTable *self, gboolean autoplay)
{
  if (self->autoplay == autoplay)
    return;

  self->autoplay = autoplay;
  emit_updated (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-game.h"

#include "mm-clock.h"
#include "mm-numbers.h"

enum
{
  PROP_RUNNING = 1,
  PROP_PAUSED,
  PROP_ASSISTED,
  PROP_GENERATING,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_QUESTION_MARKS,
  PROP_LEFT_CHORDS,
  PROP_AUTO_FLAGS,
  N_PROPS
};

/* A move that has been asked for. If it changes the board, only @redo_length moves are left to
 * redo. */
typedef struct
{
  MmMove move;
  guint redo_length;
} Request;

struct _MmGame
{
  GObject parent_instance;

  guint64 id;
  MmGameSetup setup;
  guint64 seed;
  char *name;
  MmBoard *board;
  MmRecord *record;
  GArray *undone;
  GArray *waiting;     /* of Request; the first is being judged */
  guint8 *shown_mines; /* a byte for each cell, or NULL until a mine has been shown */

  MmCellRect last_change; /* of the board */
  gboolean auto_flags;

  MmMouse mouse;
  MmClock clock;
  gint64 (*now) (void);

  MmResult result;
  gboolean started;
  gboolean assisted;
  gboolean paused;
  gboolean generating;

  gboolean announced[N_PROPS]; /* each property as observers last saw it */
};

G_DEFINE_FINAL_TYPE (MmGame, mm_game, G_TYPE_OBJECT)

enum
{
  SIGNAL_LAYOUT_REQUESTED,
  SIGNAL_JUDGEMENT_REQUESTED,
  SIGNAL_MOVE_PROPOSED,
  SIGNAL_CHANGED,
  SIGNAL_DECIDED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
read_properties (MmGame *self, gboolean values[N_PROPS])
{
  values[PROP_RUNNING] = self->clock.running;
  values[PROP_PAUSED] = self->paused;
  values[PROP_ASSISTED] = self->assisted;
  values[PROP_GENERATING] = self->generating;
  values[PROP_CAN_UNDO] = mm_game_can_undo (self);
  values[PROP_CAN_REDO] = mm_game_can_redo (self);
  values[PROP_QUESTION_MARKS] = self->mouse.question_marks;
  values[PROP_LEFT_CHORDS] = self->mouse.left_chords;
  values[PROP_AUTO_FLAGS] = self->auto_flags;
}

static void
notify_changes (MmGame *self)
{
  gboolean before[N_PROPS];

  memcpy (before, self->announced, sizeof before);
  read_properties (self, self->announced);
  g_object_freeze_notify (G_OBJECT (self));
  for (int id = 1; id < N_PROPS; id++)
    if (self->announced[id] != before[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_object_thaw_notify (G_OBJECT (self));
}

static gboolean
takes_input (MmGame *self)
{
  return !self->paused && !self->generating && !mm_board_is_finished (self->board);
}

static guint32
read_clock (MmGame *self)
{
  return MIN (mm_game_get_elapsed (self), G_MAXUINT32);
}

/* Makes the clock suit the board: at 0 before the first reveal, and stopped on the last move. */
static void
update_clock (MmGame *self)
{
  MmBoardState state = mm_board_get_state (self->board);

  if (state == MM_BOARD_READY)
    mm_clock_reset (&self->clock, 0);
  else if (state != MM_BOARD_PLAYING)
    mm_clock_reset (&self->clock, mm_record_get_duration (self->record));
  else if (!self->paused)
    mm_clock_start (&self->clock, self->now ());
}

static MmResult
read_result (MmGame *self)
{
  return mm_result_from_state (mm_board_get_state (self->board));
}

static void
decide (MmGame *self, MmResult result)
{
  if (self->result != MM_RESULT_UNFINISHED || result == MM_RESULT_UNFINISHED)
    return;

  self->result = result;
  g_signal_emit (self, signals[SIGNAL_DECIDED], 0);
}

static void
finish_change (MmGame *self)
{
  if (mm_board_is_finished (self->board))
    {
      self->paused = FALSE;
      g_array_set_size (self->waiting, 0);
    }

  update_clock (self);
  notify_changes (self);
  decide (self, read_result (self));
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* Takes ownership of @layout. */
static void
lay (MmGame *self, MmLayout *layout)
{
  g_clear_pointer (&self->record->layout, mm_layout_unref);
  self->record->layout = layout;
  mm_board_lay (self->board, layout);
}

/* Gets the mines ready for a first click on @cell. Returns FALSE if they are still to come. */
static gboolean
prepare_layout (MmGame *self, MmCell cell)
{
  const MmLayout *layout = self->record->layout;
  gboolean mines_can_move = mm_rule_get_guesses (self->setup.rule) != MM_GUESSES_NORMAL;
  MmRandom random;

  if (layout == NULL && self->setup.rule == MM_RULE_NO_GUESS)
    {
      self->generating = TRUE;
      mm_mouse_cancel (&self->mouse);
      notify_changes (self);
      g_signal_emit (self, signals[SIGNAL_LAYOUT_REQUESTED], 0, cell.x, cell.y);
      return FALSE;
    }

  /* Where the mines can move, a board that is played again begins safely at any cell. That cell
   * becomes the start, so that the start is open in every position that is judged. */
  mm_random_init (&random, self->seed, 0);
  if (layout == NULL || (mines_can_move && mm_layout_has_mine (layout, cell)))
    lay (self, mm_layout_new_random (self->setup.size, self->setup.rule, cell, &random));
  else if ((mines_can_move || !mm_layout_has_start (layout)) && !mm_layout_has_mine (layout, cell))
    lay (self, mm_layout_with_start (layout, cell));

  return TRUE;
}

static void
on_cells_changed (MmGame *self, const MmCellRect *cells)
{
  self->last_change = *cells;
}

/* The flags enter the record as marks, so that a replay and a saved game show them. */
static void
place_auto_flags (MmGame *self, guint32 time_ms)
{
  g_autoptr (GArray) marks = mm_numbers_list_flags (self->board, self->last_change);

  for (guint i = 0; i < marks->len; i++)
    g_array_index (marks, MmMove, i).time_ms = time_ms;

  self->assisted = TRUE;
  g_array_append_vals (self->record->moves, marks->data, marks->len);
  mm_board_play_all (self->board, (const MmMove *) marks->data, marks->len);
}

/* Records and plays the move of @request. The caller holds a reference to @self. */
static gboolean
play_request (MmGame *self, Request request)
{
  GArray *moves = self->record->moves;
  MmMove move = request.move;
  gboolean changed;

  /* The board's observers find the move already in the record. */
  move.wasted = FALSE;
  g_array_append_val (moves, move);

  changed = mm_board_play (self->board, &move);
  if (changed)
    g_array_set_size (self->undone, MIN (request.redo_length, self->undone->len));
  else
    g_array_index (moves, MmMove, moves->len - 1).wasted = TRUE;

  if (changed && move.kind != MM_MOVE_MARK && self->auto_flags &&
      !mm_board_is_finished (self->board))
    place_auto_flags (self, move.time_ms);

  self->started |= changed && move.kind != MM_MOVE_MARK;
  finish_change (self);
  return changed;
}

/* Returns @move as a guess that borrows the layout and has no position. */
static MmGuess
describe_guess (MmGame *self, const MmMove *move)
{
  MmGuess guess = { .rule = mm_rule_get_guesses (self->setup.rule),
                    .layout = self->record->layout };

  guess.n_cells = mm_board_list_targets (self->board, move, guess.cells);
  return guess;
}

static gboolean
needs_judgement (MmGame *self, const MmMove *move)
{
  MmGuess guess = describe_guess (self, move);

  return mm_board_get_state (self->board) == MM_BOARD_PLAYING && mm_guess_needs_judging (&guess);
}

static void
request_judgement (MmGame *self)
{
  update_clock (self);
  notify_changes (self);
  g_signal_emit (self, signals[SIGNAL_JUDGEMENT_REQUESTED], 0);
}

static void
play_first_waiting (MmGame *self)
{
  Request request = g_array_index (self->waiting, Request, 0);

  g_array_remove_index (self->waiting, 0);
  play_request (self, request);
}

/* Plays @move at once, or makes it wait for its layout, its judgement or an earlier move. */
static gboolean
make_move (MmGame *game, MmMove move, guint redo_length)
{
  g_autoptr (MmGame) self = g_object_ref (game);
  Request request = { move, redo_length };

  if (mm_board_is_first_reveal (self->board, &move) && !prepare_layout (self, move.cell))
    return FALSE;

  request.move.time_ms = read_clock (self);
  if (self->waiting->len == 0 && !needs_judgement (self, &move))
    return play_request (self, request);

  g_array_append_val (self->waiting, request);
  if (self->waiting->len == 1)
    request_judgement (self);

  return FALSE;
}

static gboolean
would_reveal_shown_mine (MmGame *self, MmMove move)
{
  return move.kind == MM_MOVE_REVEAL && self->shown_mines != NULL && move.cell.x >= 0 &&
         self->shown_mines[move.cell.y * self->setup.size.width + move.cell.x] &&
         mm_layout_has_mine (self->record->layout, move.cell) &&
         mm_board_get_tile (self->board, move.cell) != MM_TILE_FLAG;
}

/* Makes the move that the player's input asks for, unless a flag must take its place. */
static gboolean
make_new_move (MmGame *game, MmMove move)
{
  g_autoptr (MmGame) self = g_object_ref (game);
  gboolean refused = FALSE;

  if (would_reveal_shown_mine (self, move))
    {
      move.kind = MM_MOVE_MARK;

      /* A question mark takes one mark to remove before the next can place the flag. */
      if (mm_board_get_tile (self->board, move.cell) == MM_TILE_QUESTION)
        make_move (self, move, 0);
    }

  g_signal_emit (self, signals[SIGNAL_MOVE_PROPOSED], 0, &move, &refused);
  return !refused && make_move (self, move, 0);
}

/* Returns the index of the last move that changed the board, or -1. */
static int
find_last_change (MmGame *self)
{
  int index = (int) self->record->moves->len - 1;

  while (index >= 0 && mm_record_get_move (self->record, index)->wasted)
    index--;

  return index;
}

static void
mm_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  gboolean values[N_PROPS] = { 0 };

  read_properties (MM_GAME (object), values);
  g_value_set_boolean (value, values[id]);
}

static void
mm_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmGame *self = MM_GAME (object);

  if (id == PROP_QUESTION_MARKS)
    self->mouse.question_marks = g_value_get_boolean (value);
  else if (id == PROP_LEFT_CHORDS)
    self->mouse.left_chords = g_value_get_boolean (value);
  else if (id == PROP_AUTO_FLAGS)
    self->auto_flags = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  notify_changes (self);
}

static void
mm_game_finalize (GObject *object)
{
  MmGame *self = MM_GAME (object);

  g_clear_object (&self->board);
  g_clear_pointer (&self->record, mm_record_free);
  g_array_unref (self->undone);
  g_array_unref (self->waiting);
  g_free (self->shown_mines);
  g_free (self->name);

  G_OBJECT_CLASS (mm_game_parent_class)->finalize (object);
}

static GParamSpec *
new_status (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static GParamSpec *
new_option (const char *name, gboolean is_on)
{
  return g_param_spec_boolean (name, NULL, NULL, is_on,
                               G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                   G_PARAM_STATIC_STRINGS);
}

static void
mm_game_class_init (MmGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mm_game_get_property;
  object_class->set_property = mm_game_set_property;
  object_class->finalize = mm_game_finalize;

  properties[PROP_RUNNING] = new_status ("running");
  properties[PROP_PAUSED] = new_status ("paused");
  properties[PROP_ASSISTED] = new_status ("assisted");
  properties[PROP_GENERATING] = new_status ("generating");
  properties[PROP_CAN_UNDO] = new_status ("can-undo");
  properties[PROP_CAN_REDO] = new_status ("can-redo");
  properties[PROP_QUESTION_MARKS] = new_option ("question-marks", TRUE);
  properties[PROP_LEFT_CHORDS] = new_option ("left-chords", TRUE);
  properties[PROP_AUTO_FLAGS] = new_option ("auto-flags", FALSE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_LAYOUT_REQUESTED] =
      g_signal_new ("layout-requested", MM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_JUDGEMENT_REQUESTED] = g_signal_new (
      "judgement-requested", MM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MOVE_PROPOSED] = g_signal_new ("move-proposed", MM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                                                g_signal_accumulator_true_handled, NULL, NULL,
                                                G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", MM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DECIDED] = g_signal_new ("decided", MM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 0);
}

static void
mm_game_init (MmGame *self)
{
  self->undone = g_array_new (FALSE, FALSE, sizeof (MmMove));
  self->waiting = g_array_new (FALSE, FALSE, sizeof (Request));
  self->mouse = (MmMouse){ .left_chords = TRUE, .question_marks = TRUE };
  self->now = g_get_monotonic_time;
}

MmGame *
mm_game_new_from_state (const MmGameState *state)
{
  MmGame *self = g_object_new (MM_TYPE_GAME, NULL);
  const GArray *moves = state->record->moves;

  self->id = state->id;
  while (self->id == 0)
    self->id = (guint64) g_random_int () << 32 | g_random_int ();
  self->setup = state->setup;
  self->seed = state->seed;
  self->name = g_strdup (state->name);
  self->record = mm_record_copy (state->record);
  self->board = mm_board_new (state->setup.size);
  g_signal_connect_object (self->board, "cells-changed", G_CALLBACK (on_cells_changed), self,
                           G_CONNECT_SWAPPED);
  if (self->record->layout != NULL)
    mm_board_lay (self->board, self->record->layout);
  mm_board_play_all (self->board, (const MmMove *) moves->data, moves->len);
  if (state->undone != NULL)
    g_array_append_vals (self->undone, state->undone->data, state->undone->len);

  if (mm_board_get_state (self->board) != MM_BOARD_READY)
    mm_clock_reset (&self->clock, state->elapsed_ms);
  self->result = state->result != MM_RESULT_UNFINISHED ? state->result : read_result (self);
  self->started = !!state->started;
  self->assisted = state->assisted || state->setup.rule == MM_RULE_COACH;
  self->paused = state->paused && mm_board_get_state (self->board) == MM_BOARD_PLAYING;
  read_properties (self, self->announced);
  return self;
}

MmGameState
mm_game_get_state (MmGame *self)
{
  return (MmGameState){
    .id = self->id,
    .setup = self->setup,
    .seed = self->seed,
    .name = self->name,
    .record = self->record,
    .undone = self->undone,
    .elapsed_ms = read_clock (self),
    .result = self->result,
    .started = self->started,
    .assisted = self->assisted,
    .paused = self->paused,
  };
}

void
mm_game_set_time_source (MmGame *self, gint64 (*now) (void))
{
  g_return_if_fail (!self->clock.running);

  self->now = now;
}

MmBoard *
mm_game_get_board (MmGame *self)
{
  return self->board;
}

const MmRecord *
mm_game_get_record (MmGame *self)
{
  return self->record;
}

const MmGameSetup *
mm_game_get_setup (MmGame *self)
{
  return &self->setup;
}

const char *
mm_game_get_name (MmGame *self)
{
  return self->name;
}

void
mm_game_set_name (MmGame *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
}

void
mm_game_note_shown_mine (MmGame *self, MmCell cell)
{
  MmBoardSize size = self->setup.size;

  g_return_if_fail (mm_board_contains (self->board, cell));

  if (self->record->layout == NULL || !mm_layout_has_mine (self->record->layout, cell))
    return;

  if (self->shown_mines == NULL)
    self->shown_mines = g_malloc0_n (size.height, size.width);
  self->shown_mines[cell.y * size.width + cell.x] = TRUE;
}

gboolean
mm_game_play (MmGame *self, MmMoveKind kind, MmCell cell)
{
  MmMove move = { .kind = kind };

  g_return_val_if_fail (MM_IS_GAME (self), FALSE);

  move.cell = mm_board_contains (self->board, cell) ? cell : MM_NO_CELL;
  move.question_marks = kind == MM_MOVE_MARK && self->mouse.question_marks;
  return takes_input (self) && make_new_move (self, move);
}

void
mm_game_feed_mouse (MmGame *self, MmMouseEvent event, double x, double y)
{
  gboolean clicked;
  MmMove move;

  g_return_if_fail (MM_IS_GAME (self));

  if (!takes_input (self))
    {
      mm_mouse_cancel (&self->mouse);
      return;
    }

  clicked = mm_mouse_feed (&self->mouse, self->board, event, mm_cell_at (x, y), &move);
  if (mm_mouse_get_press (&self->mouse, self->board) != MM_PRESS_NONE)
    update_clock (self);

  /* Before the clock starts, only the pointer's last place is worth keeping. */
  if (mm_board_get_state (self->board) == MM_BOARD_READY)
    g_array_set_size (self->record->track, 0);
  mm_record_add_sample (self->record, read_clock (self), x, y,
                        mm_mouse_get_press (&self->mouse, self->board));

  if (clicked)
    make_new_move (self, move);
  else
    notify_changes (self);
}

void
mm_game_cancel_mouse (MmGame *self)
{
  mm_mouse_cancel (&self->mouse);
}

MmCellRect
mm_game_get_pressed (MmGame *self)
{
  return mm_mouse_get_pressed (&self->mouse, self->board);
}

void
mm_game_provide_layout (MmGame *self, MmLayout *layout)
{
  g_return_if_fail (MM_IS_GAME (self) && self->generating);
  g_return_if_fail (mm_board_size_equal (layout->size, self->setup.size));
  g_return_if_fail (mm_layout_has_start (layout));

  self->generating = FALSE;
  lay (self, mm_layout_ref (layout));
  mm_game_play (self, MM_MOVE_REVEAL, layout->start);
}

void
mm_game_cancel_generation (MmGame *self)
{
  self->generating = FALSE;
  notify_changes (self);
}

gboolean
mm_game_get_generating (MmGame *self)
{
  return self->generating;
}

gboolean
mm_game_is_waiting (MmGame *self)
{
  return self->generating || self->waiting->len > 0;
}

MmGuess *
mm_game_copy_guess (MmGame *self)
{
  MmGuess guess;

  g_return_val_if_fail (self->waiting->len > 0, NULL);

  guess = describe_guess (self, &g_array_index (self->waiting, Request, 0).move);
  guess.position = mm_board_get_position (self->board);
  mm_layout_ref (guess.layout);

  /* Stream 0 laid the first mines, and the record holds at least the first click. */
  mm_random_init (&guess.random, self->seed, self->record->moves->len);
  return g_memdup2 (&guess, sizeof guess);
}

void
mm_game_provide_judgement (MmGame *self, const MmGuess *guess)
{
  g_autoptr (MmGame) alive = g_object_ref (self);

  g_return_if_fail (self->waiting->len > 0);

  if (guess->outcome == MM_GUESS_REFUSED)
    {
      mm_game_drop_waiting (self);
      return;
    }

  lay (self, mm_layout_ref (guess->layout));
  do
    play_first_waiting (alive);
  while (self->waiting->len > 0 &&
         !needs_judgement (self, &g_array_index (self->waiting, Request, 0).move));

  if (self->waiting->len > 0)
    request_judgement (self);
}

void
mm_game_drop_waiting (MmGame *self)
{
  g_array_set_size (self->waiting, 0);
  notify_changes (self);
}

gint64
mm_game_get_elapsed (MmGame *self)
{
  return mm_clock_read (&self->clock, self->now ());
}

gboolean
mm_game_get_running (MmGame *self)
{
  return self->clock.running;
}

gboolean
mm_game_get_paused (MmGame *self)
{
  return self->paused;
}

void
mm_game_set_paused (MmGame *self, gboolean paused)
{
  g_return_if_fail (MM_IS_GAME (self));

  if (self->paused == !!paused || mm_board_get_state (self->board) != MM_BOARD_PLAYING)
    return;

  self->paused = !!paused;
  mm_mouse_cancel (&self->mouse);
  if (paused)
    mm_clock_stop (&self->clock, self->now ());
  else
    update_clock (self);

  notify_changes (self);
}

gboolean
mm_game_get_assisted (MmGame *self)
{
  return self->assisted;
}

void
mm_game_mark_assisted (MmGame *self)
{
  self->assisted = TRUE;
  notify_changes (self);
}

gboolean
mm_game_can_undo (MmGame *self)
{
  return !self->paused && !mm_game_is_waiting (self) &&
         mm_board_get_state (self->board) != MM_BOARD_WON && find_last_change (self) >= 0;
}

void
mm_game_undo (MmGame *self)
{
  g_autoptr (MmGame) alive = g_object_ref (self);
  GArray *moves = self->record->moves;

  if (!mm_game_can_undo (self))
    return;

  g_array_set_size (moves, find_last_change (self) + 1);
  if (self->auto_flags)
    g_array_set_size (moves, mm_record_find_cause (self->record, moves->len - 1) + 1);
  g_array_append_vals (self->undone, mm_record_get_move (self->record, moves->len - 1), 1);
  g_array_set_size (moves, moves->len - 1);

  self->assisted = TRUE;
  mm_mouse_cancel (&self->mouse);
  mm_board_restore (self->board, (const MmMove *) moves->data, moves->len);
  if (mm_board_get_state (self->board) == MM_BOARD_READY)
    g_array_set_size (self->record->track, 0);

  finish_change (alive);
}

gboolean
mm_game_can_redo (MmGame *self)
{
  return takes_input (self) && !mm_game_is_waiting (self) && self->undone->len > 0;
}

void
mm_game_redo (MmGame *self)
{
  guint last = self->undone->len - 1;

  if (mm_game_can_redo (self))
    make_move (self, g_array_index (self->undone, MmMove, last), last);
}

void
mm_game_abandon (MmGame *self)
{
  g_return_if_fail (MM_IS_GAME (self));

  mm_clock_stop (&self->clock, self->now ());
  notify_changes (self);
  if (self->started)
    decide (self, MM_RESULT_LOST);
}

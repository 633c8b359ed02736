/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-session.h"

#include "mm-clock.h"

/* A drill that was missed comes back after this many others. */
#define RETRY_DELAY 2

/* What it takes to deal a drill again. */
typedef struct
{
  MmPattern pattern;
  guint64 seed;
  guint due; /* the number of the deal from which on it comes back */
} Deal;

struct _MmLearnSession
{
  GObject parent_instance;

  GSettings *settings;
  gint64 (*now) (void);
  MmMinesSession *mines;
  GSignalGroup *game_signals;
  MmLearnProgress progress;

  MmLearnState state;
  MmClock clock;
  gboolean clue_given; /* since the last move */

  MmRandom random;
  Deal deal;
  guint n_deals;
  GArray *retries; /* of Deal, in the order in which they are due */

  GArray *mistakes; /* of MmMistake, the one that shows first */
};

enum
{
  STARTED,
  REFUSED,
  SOLVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmLearnSession, mm_learn_session, G_TYPE_OBJECT)

static gboolean
is_unsolved (MmLearnSession *self)
{
  return self->state.exercise != NULL && !self->state.solved;
}

static void
show_game (MmLearnSession *self, MmGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  mm_mines_session_take_game (self->mines, g_object_ref (game));
}

/* Takes @exercise, which may be NULL. */
static void
enter (MmLearnSession *self, MmLearnMode mode, MmExercise *exercise)
{
  MmLearnState *state = &self->state;

  g_clear_pointer (&state->exercise, mm_exercise_free);
  state->mode = mode;
  state->exercise = exercise;
  state->solved = state->missed = state->is_record = FALSE;
  self->clue_given = FALSE;

  mm_clock_reset (&self->clock, 0);
  if (exercise != NULL)
    {
      show_game (self, exercise->game);
      mm_clock_start (&self->clock, self->now ());
    }

  g_signal_emit (self, signals[STARTED], 0);
}

static void
leave_activity (MmLearnSession *self)
{
  g_clear_pointer (&self->state.review, mm_review_unref);
  g_array_set_size (self->retries, 0);
  g_array_set_size (self->mistakes, 0);
  self->state.streak = 0;
}

static void
show_step (MmLearnSession *self, const MmLesson *lesson, int step)
{
  self->state.lesson = lesson;
  self->state.step = step;
  self->state.pattern = lesson->steps[step].pattern;
  enter (self, MM_LEARN_MODE_LESSON, mm_lesson_step_create_exercise (&lesson->steps[step]));
}

static void
deal_drill (MmLearnSession *self)
{
  gboolean with_flags = !g_settings_get_boolean (self->settings, "drills-without-flags");
  g_autoptr (MmDrill) drill = NULL;
  MmRandom random;

  self->n_deals++;
  if (self->retries->len > 0 && g_array_index (self->retries, Deal, 0).due <= self->n_deals)
    {
      self->deal = g_array_index (self->retries, Deal, 0);
      g_array_remove_index (self->retries, 0);
    }
  else
    {
      self->deal.pattern = self->state.is_mixed
                               ? mm_learn_progress_draw_pattern (&self->progress, &self->random)
                               : self->state.pattern;
      self->deal.seed = mm_random_next (&self->random);
    }

  mm_random_init (&random, self->deal.seed, 0);
  drill = mm_drill_new (self->deal.pattern, !with_flags, &random);
  self->state.pattern = drill->pattern;
  enter (self, MM_LEARN_MODE_DRILL, mm_exercise_new_for_drill (drill, with_flags));
}

static void
show_mistake (MmLearnSession *self)
{
  const MmMistake *mistake = &g_array_index (self->mistakes, MmMistake, 0);

  self->state.pattern = mm_review_get_item (mistake->review, mistake->item)->hint->pattern;
  self->state.is_mixed = FALSE;
  enter (self, MM_LEARN_MODE_MISTAKES, mm_mistake_create_exercise (mistake));
}

/* Moves the first mistake behind @n_others, or to the end. */
static void
postpone_mistake (MmLearnSession *self, guint n_others)
{
  MmMistake first = g_array_index (self->mistakes, MmMistake, 0);

  mm_review_ref (first.review);
  g_array_remove_index (self->mistakes, 0);
  g_array_insert_val (self->mistakes, MIN (n_others, self->mistakes->len), first);
}

static void
finish_exercise (MmLearnSession *self)
{
  MmLearnState *state = &self->state;

  mm_clock_stop (&self->clock, self->now ());
  state->solved = TRUE;
  state->streak = state->missed ? 0 : state->streak + 1;

  if (state->mode == MM_LEARN_MODE_LESSON &&
      state->step + 1 == mm_lesson_count_steps (state->lesson))
    self->progress.lessons_done[state->lesson - mm_lessons] = TRUE;

  if (state->mode == MM_LEARN_MODE_DRILL)
    {
      state->is_record =
          mm_learn_progress_add_drill (&self->progress, state->pattern, state->missed,
                                       MIN (mm_learn_session_get_elapsed (self), G_MAXUINT32));
      self->deal.due = self->n_deals + RETRY_DELAY + 1;
      if (state->missed)
        g_array_append_val (self->retries, self->deal);
    }

  g_signal_emit (self, signals[SOLVED], 0);
}

/* Returns TRUE if @move must not be made. */
static gboolean
on_move_proposed (MmLearnSession *self, const MmMove *move)
{
  MmExercise *exercise = self->state.exercise;
  g_autoptr (MmRefusal) refusal = NULL;

  if (!is_unsolved (self))
    return TRUE;

  mm_learn_session_set_away (self, FALSE);
  refusal = mm_exercise_judge (exercise, move);
  if (refusal != NULL)
    {
      self->state.missed = TRUE;
      g_signal_emit (self, signals[REFUSED], 0, refusal);
      return TRUE;
    }

  /* A guess is judged by its odds, so the cell stays covered and luck plays no part. */
  if (exercise->goal == MM_GOAL_GUESS && mm_exercise_is_solved (exercise))
    {
      g_array_prepend_val (exercise->targets, move->cell);
      finish_exercise (self);
      return TRUE;
    }

  return FALSE;
}

static void
on_game_changed (MmLearnSession *self)
{
  self->clue_given = FALSE;
  if (is_unsolved (self) && (mm_exercise_is_solved (self->state.exercise) ||
                             mm_board_is_finished (mm_mines_session_get_board (self->mines))))
    finish_exercise (self);
}

static void
mm_learn_session_dispose (GObject *object)
{
  MmLearnSession *self = MM_LEARN_SESSION (object);

  g_clear_object (&self->game_signals);
  g_clear_pointer (&self->state.exercise, mm_exercise_free);
  g_clear_pointer (&self->state.review, mm_review_unref);
  g_clear_pointer (&self->retries, g_array_unref);
  g_clear_pointer (&self->mistakes, g_array_unref);
  g_clear_object (&self->mines);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mm_learn_session_parent_class)->dispose (object);
}

static void
mm_learn_session_class_init (MmLearnSessionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_learn_session_dispose;

  signals[STARTED] =
      g_signal_new ("started", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SOLVED] =
      g_signal_new ("solved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_learn_session_init (MmLearnSession *self)
{
  self->retries = g_array_new (FALSE, FALSE, sizeof (Deal));
  self->mistakes = mm_mistakes_new ();
  mm_random_init (&self->random, mm_random_fresh_seed (), 0);

  self->game_signals = g_signal_group_new (MM_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "move-proposed",
                                  G_CALLBACK (on_move_proposed), self);

  /* The board's own observers come first, so that they do not overwrite what "solved" shows. */
  g_signal_group_connect_data (self->game_signals, "changed", G_CALLBACK (on_game_changed), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

MmLearnSession *
mm_learn_session_new (GSettings *settings, gint64 (*now) (void))
{
  MmLearnSession *self = g_object_new (MM_TYPE_LEARN_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->now = now;
  self->mines = mm_mines_session_new (settings, NULL, now);

  return self;
}

void
mm_learn_session_show_overview (MmLearnSession *self)
{
  g_autoptr (MmExercise) first = mm_lesson_step_create_exercise (&mm_lessons[0].steps[0]);

  leave_activity (self);

  /* The Minesweeper session always needs a game, even while no board shows. */
  if (mm_mines_session_get_game (self->mines) == NULL)
    show_game (self, first->game);
  enter (self, MM_LEARN_MODE_OVERVIEW, NULL);
}

const MmLearnState *
mm_learn_session_get_state (MmLearnSession *self)
{
  return &self->state;
}

MmMinesSession *
mm_learn_session_get_mines (MmLearnSession *self)
{
  return self->mines;
}

MmLearnProgress *
mm_learn_session_get_progress (MmLearnSession *self)
{
  return &self->progress;
}

void
mm_learn_session_start_lesson (MmLearnSession *self, const MmLesson *lesson)
{
  leave_activity (self);
  show_step (self, lesson, 0);
}

void
mm_learn_session_start_drills (MmLearnSession *self, MmPattern pattern)
{
  leave_activity (self);
  self->state.pattern = pattern;
  self->state.is_mixed = pattern == MM_PATTERN_NONE;
  deal_drill (self);
}

void
mm_learn_session_start_mistakes (MmLearnSession *self, const GPtrArray *reviews)
{
  g_autoptr (GArray) mistakes = mm_mistakes_new ();

  for (guint i = 0; i < reviews->len; i++)
    mm_mistakes_add (mistakes, g_ptr_array_index (reviews, i));
  if (mistakes->len == 0)
    return;

  leave_activity (self);
  g_array_unref (self->mistakes);
  self->mistakes = g_steal_pointer (&mistakes);
  show_mistake (self);
}

void
mm_learn_session_show_review (MmLearnSession *self, MmReview *review)
{
  mm_review_ref (review);
  leave_activity (self);
  self->state.review = review;
  enter (self, MM_LEARN_MODE_REVIEW, NULL);
}

void
mm_learn_session_show_finding (MmLearnSession *self, guint index)
{
  MmReview *review = self->state.review;
  g_autoptr (MmGame) game = NULL;
  const MmReviewItem *item;

  if (review == NULL || index >= review->items->len)
    return;

  item = mm_review_get_item (review, index);
  game = mm_game_new_from_record (review->record, item->move, item->time_ms);
  self->state.finding = index;
  show_game (self, game);
  enter (self, MM_LEARN_MODE_FINDING, NULL);
}

gboolean
mm_learn_session_can_practice (MmLearnSession *self)
{
  const MmLearnState *state = &self->state;

  if (state->mode == MM_LEARN_MODE_FINDING)
    return mm_mistake_can_be_drilled (state->review, state->finding);

  for (guint i = 0; state->mode == MM_LEARN_MODE_REVIEW && i < state->review->items->len; i++)
    if (mm_mistake_can_be_drilled (state->review, i))
      return TRUE;

  return FALSE;
}

void
mm_learn_session_practice (MmLearnSession *self)
{
  if (!mm_learn_session_can_practice (self))
    return;

  g_array_set_size (self->mistakes, 0);
  mm_mistakes_add (self->mistakes, self->state.review);
  while (self->state.mode == MM_LEARN_MODE_FINDING &&
         g_array_index (self->mistakes, MmMistake, 0).item != self->state.finding)
    postpone_mistake (self, G_MAXUINT);

  show_mistake (self);
}

gboolean
mm_learn_session_can_go_on (MmLearnSession *self)
{
  const MmLearnState *state = &self->state;

  if (state->mode == MM_LEARN_MODE_LESSON)
    return state->solved;

  return state->mode != MM_LEARN_MODE_OVERVIEW &&
         (state->mode != MM_LEARN_MODE_REVIEW || state->review->items->len > 0);
}

static void
go_on_with_lessons (MmLearnSession *self)
{
  const MmLesson *lesson = self->state.lesson;

  if (self->state.step + 1 < mm_lesson_count_steps (lesson))
    show_step (self, lesson, self->state.step + 1);
  else if (lesson + 1 < mm_lessons + MM_N_LESSONS)
    show_step (self, lesson + 1, 0);
  else
    mm_learn_session_show_overview (self);
}

void
mm_learn_session_go_on (MmLearnSession *self)
{
  MmLearnState *state = &self->state;

  if (!mm_learn_session_can_go_on (self))
    return;

  if (is_unsolved (self))
    state->streak = 0;

  if (state->mode == MM_LEARN_MODE_LESSON)
    go_on_with_lessons (self);
  else if (state->mode == MM_LEARN_MODE_DRILL)
    deal_drill (self);
  else if (state->mode == MM_LEARN_MODE_REVIEW)
    mm_learn_session_show_finding (self, 0);
  else if (state->mode == MM_LEARN_MODE_MISTAKES)
    {
      postpone_mistake (self, state->missed ? RETRY_DELAY : G_MAXUINT);
      show_mistake (self);
    }
  else if (state->finding + 1 < state->review->items->len)
    mm_learn_session_show_finding (self, state->finding + 1);
  else
    mm_learn_session_go_back (self);
}

void
mm_learn_session_go_back (MmLearnSession *self)
{
  if (self->state.review != NULL && self->state.mode != MM_LEARN_MODE_REVIEW)
    enter (self, MM_LEARN_MODE_REVIEW, NULL);
  else
    mm_learn_session_show_overview (self);
}

MmHint *
mm_learn_session_take_hint (MmLearnSession *self)
{
  g_autoptr (MmHint) answer =
      is_unsolved (self) ? mm_exercise_find_hint (self->state.exercise) : NULL;
  MmHint *clue = answer != NULL && !self->clue_given ? mm_hint_new_clue (answer) : NULL;

  if (answer == NULL)
    return NULL;

  self->state.missed = TRUE;
  self->clue_given = clue != NULL;
  if (clue != NULL)
    return clue;

  mm_exercise_note_hint (self->state.exercise, answer);
  return g_steal_pointer (&answer);
}

void
mm_learn_session_set_away (MmLearnSession *self, gboolean away)
{
  if (away)
    mm_clock_stop (&self->clock, self->now ());
  else if (is_unsolved (self))
    mm_clock_start (&self->clock, self->now ());
}

gboolean
mm_learn_session_is_timing (MmLearnSession *self)
{
  return self->clock.running;
}

gint64
mm_learn_session_get_elapsed (MmLearnSession *self)
{
  return mm_clock_read (&self->clock, self->now ());
}

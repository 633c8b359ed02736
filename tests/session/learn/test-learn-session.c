/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-session.h"
#include "mm-test-mines.h"
#include "mm-test-settings.h"

typedef struct
{
  GSettings *settings;
  MmLearnSession *session;
  const MmLearnState *state;
  char *refusal; /* the last one's headline */
} Fixture;

static gint64 test_time;

static gint64
read_time (void)
{
  return test_time;
}

static void
note_refusal (Fixture *self, MmRefusal *refusal)
{
  g_free (self->refusal);
  self->refusal = g_strdup (refusal->headline);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->settings = mm_test_settings_new ();
  self->session = mm_learn_session_new (self->settings, read_time);
  self->state = mm_learn_session_get_state (self->session);
  g_signal_connect_swapped (self->session, "refused", G_CALLBACK (note_refusal), self);
  mm_learn_session_show_overview (self->session);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->session);
  g_object_unref (self->settings);
  g_free (self->refusal);
}

static MmBoard *
get_board (Fixture *self)
{
  return mm_mines_session_get_board (mm_learn_session_get_mines (self->session));
}

static void
play (Fixture *self, MmMoveKind kind, MmCell cell)
{
  mm_game_play (mm_mines_session_get_game (mm_learn_session_get_mines (self->session)), kind, cell);
}

/* Plays what the hints say, in the way that the exercise asks for. */
static void
solve (Fixture *self)
{
  MmExercise *exercise = self->state->exercise;

  for (int i = 0; !self->state->solved; i++)
    {
      g_autoptr (MmHint) hint = mm_exercise_find_hint (exercise);

      g_assert_cmpint (i, <, 12);
      if (hint->kind == MM_HINT_MINE && exercise->goal == MM_GOAL_ANY_SAFE_CELL)
        mm_exercise_note_hint (exercise, hint);
      else if (hint->kind == MM_HINT_MINE)
        play (self, MM_MOVE_MARK, hint->cell);
      else if (exercise->technique == MM_TECHNIQUE_CHORD)
        play (self, MM_MOVE_CHORD, g_array_index (hint->numbers, MmCell, 0));
      else
        play (self, MM_MOVE_REVEAL, hint->cell);
    }
}

static void
assert_board_is_as_drawn (Fixture *self, const char *rows)
{
  g_autofree char *board = mm_test_draw_board (get_board (self));

  for (int i = 0; rows != NULL && rows[i] != '\0'; i++)
    g_assert_cmpint (g_ascii_isdigit (board[i]), ==, rows[i] == '.');
}

static void
test_course_can_be_played_through (Fixture *self, gconstpointer data)
{
  MmLearnProgress *progress = mm_learn_session_get_progress (self->session);

  /* Automatic flags must not play an exercise for the player. */
  g_settings_set_boolean (self->settings, "mines-auto-flags", TRUE);
  mm_learn_session_start_lesson (self->session, mm_lessons);
  while (self->state->mode == MM_LEARN_MODE_LESSON)
    {
      const MmLessonStep *step = &self->state->lesson->steps[self->state->step];
      g_autoptr (MmHint) hint = mm_exercise_find_hint (self->state->exercise);
      gboolean auto_flags;

      g_test_message ("%s, step %d", self->state->lesson->key, self->state->step);
      g_assert_true (mm_learn_progress_get_next_lesson (progress) == self->state->lesson);
      g_assert_false (mm_learn_session_can_go_on (self->session));
      g_assert_cmpint (hint->pattern, ==, step->pattern);
      assert_board_is_as_drawn (self, step->rows);
      g_object_get (self->state->exercise->game, "auto-flags", &auto_flags, NULL);
      g_assert_false (auto_flags);
      solve (self);
      mm_learn_session_go_on (self->session);
    }

  g_assert_null (self->refusal);
  g_assert_null (mm_learn_progress_get_next_lesson (progress));
}

static void
test_wrong_move_is_explained_and_not_made (Fixture *self, gconstpointer data)
{
  static const struct
  {
    const char *lesson;
    MmMoveKind kind;
    MmCell cell;
    const char *refusal;
  } cases[] = {
    { "first", MM_MOVE_REVEAL, { 0, 0 }, "Start at the ticked cell." },
    { "1-2-1", MM_MOVE_REVEAL, { 1, 1 }, "Column 2, row 2 is a mine" },
    { "1-2-1", MM_MOVE_MARK, { 2, 1 }, "Column 3, row 2 is safe" },
    { "1-2-1", MM_MOVE_REVEAL, { 1, 0 }, "The chance of a mine at column 2, row 1 is 40%" },
    { "chord", MM_MOVE_REVEAL, { 4, 0 }, "That cell is safe, but try a chord" },
    { "no-flags", MM_MOVE_MARK, { 3, 2 }, "No flag is needed here" },
    { "guessing", MM_MOVE_REVEAL, { 1, 1 }, "The chance of a mine at column 2, row 2 is 66.7%" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *before = NULL;

      mm_learn_session_start_lesson (self->session, mm_lesson_find (cases[i].lesson));
      before = mm_test_draw_board (get_board (self));
      play (self, cases[i].kind, cases[i].cell);
      g_assert_cmpstr (self->refusal, ==, cases[i].refusal);
      mm_assert_board (get_board (self), before);
    }
}

static void
test_good_guess_counts_even_on_a_mine (Fixture *self, gconstpointer data)
{
  mm_learn_session_start_lesson (self->session, mm_lesson_find ("fifty-fifty"));
  play (self, MM_MOVE_REVEAL, (MmCell){ 0, 1 });

  g_assert_true (self->state->solved);
  g_assert_cmpint (mm_board_get_state (get_board (self)), ==, MM_BOARD_PLAYING);
}

static void
test_every_drill_can_be_solved (Fixture *self, gconstpointer data)
{
  for (int without_flags = FALSE; without_flags <= TRUE; without_flags++)
    for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
      {
        g_test_message ("%s, %d", mm_pattern_get_key (pattern), without_flags);
        g_settings_set_boolean (self->settings, "drills-without-flags", without_flags);
        mm_learn_session_start_drills (self->session, pattern);
        if (without_flags)
          g_assert_cmpint (mm_board_get_flag_count (get_board (self)), ==, 0);
        solve (self);
        g_assert_false (self->state->missed);
      }
}

static void
test_drills_are_timed_except_while_away (Fixture *self, gconstpointer data)
{
  const MmLearnProgress *progress = mm_learn_session_get_progress (self->session);

  mm_learn_session_start_drills (self->session, MM_PATTERN_1_2_1);
  test_time += 3 * G_TIME_SPAN_SECOND;
  solve (self);
  mm_learn_session_go_on (self->session);
  test_time += G_TIME_SPAN_SECOND;
  mm_learn_session_set_away (self->session, TRUE);
  test_time += G_TIME_SPAN_HOUR;
  solve (self);

  g_assert_true (self->state->is_record);
  g_assert_cmpuint (self->state->streak, ==, 2);
  g_assert_cmpuint (progress->patterns[MM_PATTERN_1_2_1].best_ms, ==, 1000);
  g_assert_cmpuint (progress->patterns[MM_PATTERN_1_2_1].total_ms, ==, 4000);
}

static void
test_missed_drill_comes_back (Fixture *self, gconstpointer data)
{
  g_autoptr (MmHint) clue = NULL;
  g_autoptr (MmHint) answer = NULL;
  g_autofree char *missed = NULL;

  mm_learn_session_start_drills (self->session, MM_PATTERN_1_2_C);
  missed = mm_test_draw_board (get_board (self));
  clue = mm_learn_session_take_hint (self->session);
  answer = mm_learn_session_take_hint (self->session);
  g_assert_cmpint (clue->kind, ==, MM_HINT_CLUE);
  g_assert_cmpint (answer->kind, !=, MM_HINT_CLUE);

  for (int i = 0; i < 3; i++)
    {
      solve (self);
      mm_learn_session_go_on (self->session);
    }
  mm_assert_board (get_board (self), missed);
}

static void
test_missed_pattern_is_drawn_more_often (Fixture *self, gconstpointer data)
{
  MmLearnProgress progress = { 0 };
  int counts[MM_N_PATTERNS] = { 0 };
  MmRandom random;

  mm_random_init (&random, 1, 0);
  mm_learn_progress_add_drill (&progress, MM_PATTERN_HOLE_1, TRUE, 0);
  for (int i = 0; i < 1000; i++)
    counts[mm_learn_progress_draw_pattern (&progress, &random)]++;

  g_assert_cmpint (counts[MM_PATTERN_HOLE_1], >, 3 * counts[MM_PATTERN_1_1]);
  g_assert_cmpint (counts[MM_PATTERN_1_1], >, 0);
  g_assert_cmpint (counts[MM_PATTERN_T_SHAPE], ==, 0);
}

static void
test_progress_is_restored (Fixture *self, gconstpointer data)
{
  MmLearnProgress progress = { .lessons_done[0] = TRUE };
  MmLearnProgress restored;
  g_autoptr (MmSave) save = NULL;
  const MmPatternProgress *entry = &restored.patterns[MM_PATTERN_CHAIN];

  mm_learn_progress_add_drill (&progress, MM_PATTERN_CHAIN, FALSE, 1234);
  mm_learn_progress_add_drill (&progress, MM_PATTERN_CHAIN, TRUE, 99);
  save = mm_learn_progress_save (&progress);
  mm_learn_progress_restore (&restored, save);

  g_assert_true (mm_learn_progress_get_next_lesson (&restored) == &mm_lessons[1]);
  g_assert_cmpuint (entry->n_solved, ==, 1);
  g_assert_cmpuint (entry->n_missed, ==, 1);
  g_assert_cmpuint (entry->best_ms, ==, 1234);
  g_assert_cmpuint (entry->urgency, ==, progress.patterns[MM_PATTERN_CHAIN].urgency);
}

/* Reviews a game on @rows that opens @first, and then hits the mine at @second. */
static MmReview *
review_loss (const char *rows, MmCell first, MmCell second)
{
  g_autoptr (MmGame) game = mm_test_game (rows);

  mm_game_play (game, MM_MOVE_REVEAL, first);
  mm_test_pass_time (4000);
  mm_game_play (game, MM_MOVE_REVEAL, second);
  return mm_review_new (mm_game_get_record (game), NULL, NULL);
}

static void
test_mistake_becomes_a_drill (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) reviews = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_review_unref);
  MmReviewSummary summary;

  g_ptr_array_add (reviews,
                   review_loss ("*...*/.*.*./...../.....", (MmCell){ 2, 3 }, (MmCell){ 1, 1 }));
  g_ptr_array_add (reviews, review_loss ("*.../....", (MmCell){ 3, 0 }, (MmCell){ 0, 0 }));
  summary = mm_review_summarize (reviews);
  g_assert_cmpuint (summary.n_losses, ==, 2);
  g_assert_cmpuint (summary.n_forced_losses, ==, 1);
  g_assert_cmpint (summary.costliest, ==, MM_PATTERN_1_2_1);
  g_assert_cmpint (summary.cost_ms, ==, 4000);

  mm_learn_session_show_review (self->session, reviews->pdata[0]);
  mm_learn_session_show_finding (self->session, 0);
  play (self, MM_MOVE_REVEAL, (MmCell){ 2, 1 });
  mm_assert_board (get_board (self), "#####/#####/11211/00000");

  mm_learn_session_practice (self->session);
  g_assert_cmpint (self->state->pattern, ==, MM_PATTERN_1_2_1);
  play (self, MM_MOVE_MARK, (MmCell){ 1, 1 });
  g_assert_true (self->state->solved);
  mm_learn_session_go_back (self->session);
  g_assert_cmpint (self->state->mode, ==, MM_LEARN_MODE_REVIEW);

  mm_learn_session_show_review (self->session, reviews->pdata[1]);
  g_assert_false (mm_learn_session_can_practice (self->session));
}

#define add_test(name, function)                                                                   \
  g_test_add ("/learn/" name, Fixture, NULL, set_up, function, tear_down)

int
main (int argc, char **argv)
{
  g_setenv ("MM_RANDOM_SEED", "1", TRUE);
  g_test_init (&argc, &argv, NULL);
  add_test ("course-can-be-played-through", test_course_can_be_played_through);
  add_test ("wrong-move-is-explained-and-not-made", test_wrong_move_is_explained_and_not_made);
  add_test ("good-guess-counts-even-on-a-mine", test_good_guess_counts_even_on_a_mine);
  add_test ("every-drill-can-be-solved", test_every_drill_can_be_solved);
  add_test ("drills-are-timed-except-while-away", test_drills_are_timed_except_while_away);
  add_test ("missed-drill-comes-back", test_missed_drill_comes_back);
  add_test ("missed-pattern-is-drawn-more-often", test_missed_pattern_is_drawn_more_often);
  add_test ("progress-is-restored", test_progress_is_restored);
  add_test ("mistake-becomes-a-drill", test_mistake_becomes_a_drill);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-learn-progress.h"
#include "mm-mines-session.h"
#include "mm-mistakes.h"

/* The state and rules of the Learn page, without any widgets. Its boards are shown and played
 * through a Minesweeper session of its own, which has no history.
 *
 * Signals:
 * - "started": the mode has changed, or another board shows.
 * - "refused" (MmRefusal *): a move was not made. A handler may take the refusal's hint.
 * - "solved": the exercise is done, and the progress is up to date. */
#define MM_TYPE_LEARN_SESSION (mm_learn_session_get_type ())
G_DECLARE_FINAL_TYPE (MmLearnSession, mm_learn_session, MM, LEARN_SESSION, GObject)

typedef enum
{
  MM_LEARN_MODE_OVERVIEW,
  MM_LEARN_MODE_LESSON,
  MM_LEARN_MODE_DRILL,
  MM_LEARN_MODE_MISTAKES, /* drills that are made from the player's games */
  MM_LEARN_MODE_REVIEW,   /* the list of one game's findings */
  MM_LEARN_MODE_FINDING,  /* the board at the moment of one of them */
} MmLearnMode;

/* What shows. Each field is valid in the modes that use it. */
typedef struct
{
  MmLearnMode mode;

  const MmLesson *lesson;
  int step;

  MmPattern pattern; /* of the drill or the mistake */
  gboolean is_mixed; /* the player is not told the pattern */
  guint streak;      /* drills in a row that were solved at the first try */

  MmReview *review; /* also while its mistakes are drilled; otherwise NULL */
  guint finding;

  MmExercise *exercise; /* NULL in the modes without one */
  gboolean solved;
  gboolean missed;    /* it took a wrong move or a hint */
  gboolean is_record; /* it beat the best time for its pattern */
} MmLearnState;

/* Returns a session that reads the time, in microseconds, from @now. It must first be told to show
 * the overview. */
MmLearnSession *mm_learn_session_new (GSettings *settings, gint64 (*now) (void));

/* These belong to @self. */
const MmLearnState *mm_learn_session_get_state (MmLearnSession *self);
MmMinesSession *mm_learn_session_get_mines (MmLearnSession *self);
MmLearnProgress *mm_learn_session_get_progress (MmLearnSession *self);

void mm_learn_session_show_overview (MmLearnSession *self);
void mm_learn_session_start_lesson (MmLearnSession *self, const MmLesson *lesson);

/* Deals drills of @pattern without end, or mixed ones for MM_PATTERN_NONE. */
void mm_learn_session_start_drills (MmLearnSession *self, MmPattern pattern);

/* Drills the mistakes in @reviews, an array of MmReview, in turn. It does nothing if there are
 * none. */
void mm_learn_session_start_mistakes (MmLearnSession *self, const GPtrArray *reviews);

void mm_learn_session_show_review (MmLearnSession *self, MmReview *review);

/* Shows finding number @index of the review, if there is one. */
void mm_learn_session_show_finding (MmLearnSession *self, guint index);

/* Drills the review's mistakes, starting with the finding that shows if any does. */
gboolean mm_learn_session_can_practice (MmLearnSession *self);
void mm_learn_session_practice (MmLearnSession *self);

/* Goes on to the next step, lesson, drill or finding. A step must be solved first, whereas a drill
 * can be skipped. */
gboolean mm_learn_session_can_go_on (MmLearnSession *self);
void mm_learn_session_go_on (MmLearnSession *self);

/* Goes from a finding or its drill to the review, and from anything else to the overview. */
void mm_learn_session_go_back (MmLearnSession *self);

/* Returns the next step of a hint on the exercise, which the caller owns: an MM_HINT_CLUE, and then
 * the answer. Returns NULL if there is nothing to solve. */
MmHint *mm_learn_session_take_hint (MmLearnSession *self);

/* The exercise's clock runs from when it shows until it is solved, except while the player is
 * away. */
void mm_learn_session_set_away (MmLearnSession *self, gboolean away);
gboolean mm_learn_session_is_timing (MmLearnSession *self);
gint64 mm_learn_session_get_elapsed (MmLearnSession *self);

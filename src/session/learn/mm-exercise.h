/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-drill.h"
#include "mm-game.h"
#include "mm-hint.h"

typedef enum
{
  MM_GOAL_TARGETS,       /* open or flag each of the targets */
  MM_GOAL_ANY_MOVE,      /* open or flag one certain cell */
  MM_GOAL_ANY_SAFE_CELL, /* open one */
  MM_GOAL_GUESS,         /* choose one of the targets, which is not opened */
} MmGoal;

typedef enum
{
  MM_TECHNIQUE_ANY,
  MM_TECHNIQUE_CHORD, /* cells must be opened by chording */
  MM_TECHNIQUE_NO_FLAGS,
} MmTechnique;

/* A board with a goal: a step of a lesson, a drill, or a mistake to put right. Only moves that can
 * be proved right are accepted, so it cannot be lost. */
typedef struct
{
  MmGame *game;
  MmGoal goal;
  MmTechnique technique;
  GArray *targets; /* of MmCell */

  /*< private >*/
  guint8 *known_mines; /* MM_HINT_MARK_FLAG if given, MM_HINT_MARK_SHOWN if a hint showed it */
  gboolean has_answer; /* a move has met a goal that takes only one */
} MmExercise;

/* Why a move is not accepted. */
typedef struct
{
  char *headline; /* translated, like the reason */
  char *reason;   /* may be NULL */
  MmHint *hint;   /* what to mark on the board, or NULL */
} MmRefusal;

void mm_refusal_free (MmRefusal *self);

/* Creates an exercise without targets, on @layout as far as @position shows it. Its
 * MM_POSITION_MINE cells get flags if @with_flags. */
MmExercise *mm_exercise_new (MmLayout *layout, const MmPosition *position, gboolean with_flags);

/* Creates the exercise of playing the pattern in @drill. */
MmExercise *mm_exercise_new_for_drill (const MmDrill *drill, gboolean with_flags);
void mm_exercise_free (MmExercise *self);

/* Returns NULL if @move, which is about to be made, is accepted. */
MmRefusal *mm_exercise_judge (MmExercise *self, const MmMove *move);

gboolean mm_exercise_is_solved (const MmExercise *self);

/* Returns a new hint that leads towards the goal, or NULL if the board is finished. */
MmHint *mm_exercise_find_hint (const MmExercise *self);

/* Notes that @hint was shown, so that the next one moves on from its mine. */
void mm_exercise_note_hint (MmExercise *self, const MmHint *hint);

/* Returns a translated sentence, without a full stop, that says what to do. */
const char *mm_exercise_describe_goal (const MmExercise *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmRefusal, mm_refusal_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmExercise, mm_exercise_free)

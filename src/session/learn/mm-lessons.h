/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-exercise.h"

#define MM_N_LESSONS 16
#define MM_LESSON_MAX_STEPS 4

/* One board of a lesson. It is either drawn here, or dealt like a drill. */
typedef struct
{
  const char *text; /* marked with N_() */

  /* Rows with a slash between them, or NULL. `.` is open, `#` covered, `*` a covered mine and `F` a
   * flag. The targets are `s` to open, `m` to flag, `o` to start from, and `g` to guess, or `G` if
   * that is a mine. */
  const char *rows;
  MmPattern pattern; /* that the board shows, if any */
  MmTechnique technique;
} MmLessonStep;

typedef struct
{
  const char *key;   /* in actions and in the stored progress */
  const char *title; /* marked with N_() */
  MmLessonStep steps[MM_LESSON_MAX_STEPS];
} MmLesson;

/* The course, in order. */
extern const MmLesson mm_lessons[MM_N_LESSONS];

/* Returns the lesson with that @key, or NULL. */
const MmLesson *mm_lesson_find (const char *key);

/* Returns the lesson that teaches @pattern. For MM_PATTERN_NONE, it is the one on guessing. */
const MmLesson *mm_lesson_for_pattern (MmPattern pattern);

int mm_lesson_count_steps (const MmLesson *self);

/* Returns a new exercise for @step, which is the same every time. */
MmExercise *mm_lesson_step_create_exercise (const MmLessonStep *step);

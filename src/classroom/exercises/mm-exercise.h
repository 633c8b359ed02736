/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mark-sheet.h"
#include "mm-runner.h"

/* An exercise has two halves. Its file in runner/ finds the pupil's functions and calls them. Its
 * file here chooses the inputs and judges the results, outside the sandbox. */

/* The likely causes that several checks share. */
#define MM_CAUSE_WRAPS                                                                             \
  N_("A negative index is let through, and Python wraps it round to the far side.")
#define MM_CAUSE_SWAPPED N_("Rows and columns are swapped.")
#define MM_CAUSE_ITSELF N_("The cell is counted as its own neighbour.")
#define MM_CAUSE_NO_DIAGONAL N_("A diagonal neighbour is left out.")
#define MM_CAUSE_FAR_EDGE N_("The test of the far edge is off by one.")
#define MM_CAUSE_NO_FIRST N_("A cell of row 0 or column 0 is left out. Indexes begin at 0.")
#define MM_CAUSE_NO_LAST                                                                           \
  N_("A cell of the last row or column is left out. Is the far edge off by one?")
#define MM_CAUSE_PAST_EDGE N_("An index goes past the edge of the grid.")
#define MM_CAUSE_UNTESTED                                                                          \
  N_("A cell is read before testing that it exists, or the far edge is off by one.")

/* The input of one call. */
typedef struct
{
  MmGridDiagram *grid;
  int percent;           /* the share of mines, for a function that makes a board */
  gboolean is_classroom; /* the grid is lab1 or lab2 */
  gboolean rows_first;   /* the program stores a board as plateau[y][x] */
} MmCheckCase;

/* Adds to @cases a copy of @grid with @cell as its argument, and returns the new case. */
MmCheckCase *mm_check_case_add (GArray *cases, const MmGridDiagram *grid, MmMazeCell cell);

/* Returns a new request that makes the runner call a function on @self. */
JsonObject *mm_check_case_to_request (const MmCheckCase *self);

/* The check of one function. */
typedef struct
{
  const char *id;
  const char *function; /* its name and parameters in the exercise */
  gboolean optional;
  gboolean is_isolated; /* it may keep a state in globals, so each call gets a fresh process */
  gboolean indexes;     /* it shows whether the program stores columns or rows first */

  /* One right answer is enough to recognise the function under any name, even if others are wrong.
   * That is not so for a function that returns a number or a boolean. */
  gboolean is_distinctive;

  /* Adds the MmCheckCase. The first is a typical one, on which each candidate is tried first. */
  void (*add_cases) (GArray *cases);

  /* Tells whether the @reply of a call that returned is right. If not, sets what @result expected
   * and its cause, and draws on its picture. It may also leave a remark on a right one. */
  gboolean (*judge) (const MmCheckCase *input, JsonObject *reply, MmCheckResult *result);

  /* The likely causes of an IndexError and of a call that never ends, marked with N_(); or NULL. */
  const char *out_of_range;
  const char *endless;
} MmCheck;

typedef struct MmExercise MmExercise;

struct MmExercise
{
  const char *id;
  const MmCheck *checks;
  guint n_checks;
  const char *watched; /* the check whose function can be watched */

  /* Adds a result for each check to @marks. */
  void (*mark) (const MmExercise *self, MmRunner *runner, MmMarkSheet *marks);

  /* Returns the file that a pupil starts from, in the user's language. Free it with g_free(). */
  char *(*write_starter) (void);
};

extern const MmExercise mm_maze_exercise;
extern const MmExercise mm_minesweeper_exercise;
extern const MmExercise mm_minesweeper_ai_exercise;

/* Returns the exercise of a game that @source, which may be NULL, answers. */
const MmExercise *mm_exercise_choose (MmGridDiagramKind game, const char *source);

/* Returns the check called @id, or NULL. */
const MmCheck *mm_exercise_find_check (const MmExercise *self, const char *id);

/* Returns cells as a program writes them: "[(2, 1), (1, 2)]". A board's are (x, y). */
char *mm_exercise_write_cells (const GArray *cells, MmGridDiagramKind game);

/* Tells whether @cells, an array of MmMazeCell, holds @cell. */
gboolean mm_exercise_has_cell (const GArray *cells, MmMazeCell cell);

/* Compares the neighbours that a program has listed with the @expected ones, in any order. It may
 * also list any of the @tolerated. Marks the differences on @result's picture and names a cause. */
gboolean mm_exercise_judge_neighbours (const GArray *listed,
                                       const GArray *expected,
                                       const GArray *tolerated,
                                       MmCheckResult *result);

char *mm_maze_starter_write (void);
char *mm_minesweeper_starter_write (void);
char *mm_minesweeper_ai_starter_write (void);

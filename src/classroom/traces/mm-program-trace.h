/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-exercise.h"

#define MM_PROGRAM_TRACE_MAX_SIDE 101 /* of a maze or a board that can be watched */

/* One moment of a run. Its texts belong to the trace, and each may have several lines. */
typedef struct
{
  int line;              /* the line that is about to run, from 1; or 0 */
  int depth;             /* how many calls are under way */
  const char *stack;     /* the innermost of them, first */
  const char *variables; /* those of the innermost */
  const char *caption;   /* a translated sentence on the step, or NULL */
  int n_printed;         /* the characters of the output so far */
  MmMazeCell cell;       /* where the program is at work, or MM_GRID_DIAGRAM_NO_CELL */

  /*< private >*/
  guint n_changes;
  int path_end;
} MmProgramStep;

/* A run that was recorded, so that it can be shown forward and back. It has at least one step. */
typedef struct
{
  MmGridDiagram *input;
  GArray *steps; /* of MmProgramStep */
  char *output;
  gboolean is_cut; /* the run went on for longer than was recorded */
  GArray *answer;  /* the MmMazeCell that a `solution` returned, or NULL */

  MmCheckResult *result; /* how this one run was judged, or NULL */
  int fault_step;        /* the first step that breaks a rule, or -1 */

  /*< private >*/
  MmMazeCell fault_cell;
  MmProgramStep next;
  GArray *changes;
  GArray *path_nodes;
  GStringChunk *texts;
} MmProgramTrace;

/* Records the pupil's function on @input, as it was found for @checked. Unless @by_line, only its
 * result is recorded. */
MmProgramTrace *mm_program_trace_record (MmRunner *runner,
                                         const MmExercise *exercise,
                                         const MmCheckResult *checked,
                                         const MmGridDiagram *input,
                                         gboolean by_line);

/* Records a game of the pupil's bot on @layout, one move at each step. */
MmProgramTrace *mm_program_trace_record_bot (MmRunner *runner, const MmLayout *layout);

/* Records the lab's recursive flood from the cell of @board, without any Python. */
MmProgramTrace *mm_program_trace_record_flood (const MmGridDiagram *board);

void mm_program_trace_free (MmProgramTrace *self);

static inline const MmProgramStep *
mm_program_trace_get_step (const MmProgramTrace *self, guint index)
{
  return &g_array_index (self->steps, MmProgramStep, index);
}

/* Returns a new diagram of the moment of step @index. */
MmGridDiagram *mm_program_trace_draw (const MmProgramTrace *self, guint index);

/* The recorders build a trace with the rest. They change `next`, the symbols and the path, and
 * then add a step. */

MmProgramTrace *mm_program_trace_new (const MmGridDiagram *input);
void mm_program_trace_set_symbol (MmProgramTrace *self, MmMazeCell cell, char symbol);
void mm_program_trace_cut_path (MmProgramTrace *self, int length);
void mm_program_trace_extend_path (MmProgramTrace *self, MmMazeCell cell);

/* Returns a copy of @text that lasts as long as the trace. */
const char *mm_program_trace_keep (MmProgramTrace *self, const char *text);

/* Adds `next` as a step, with a @caption that may be NULL. */
void mm_program_trace_add_step (MmProgramTrace *self, const char *caption);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmProgramTrace, mm_program_trace_free)

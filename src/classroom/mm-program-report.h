/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-bot-series.h"
#include "mm-program-trace.h"

#define MM_PROGRAM_REPORT_N_GAMES 20 /* in a bot's series */

/* What to run a program on. It owns all its members, so that a thread can take it. */
typedef struct
{
  char *path;
  MmRunOptions options;
  MmGridDiagram *grid; /* for a solver or a flood; its kind says which game is meant */
  MmBoardSize size;    /* for a bot */
  guint64 seed;        /* likewise */
} MmProgramRequest;

void mm_program_request_free (MmProgramRequest *self);

/* Everything that the window shows of one program: its text, its marks and a recorded run. */
typedef struct
{
  char *source;
  MmMarkSheet *marks;
  MmProgramTrace *trace; /* NULL if there is nothing to watch */
  char *problem;         /* why not, translated */
  int problem_line;      /* the line that does not compile, or 0 */
  MmBotSeries series;    /* it has no games unless the program is a bot that could play them */
} MmProgramReport;

/* Reads the program, marks it and records it. It blocks. Fails if the file cannot be read, or as
 * mm_sandbox_start() does. */
MmProgramReport *
mm_program_report_new (const MmProgramRequest *request, MmProgress *progress, GError **error);
void mm_program_report_free (MmProgramReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmProgramReport, mm_program_report_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-diagram.h"
#include "mm-reply.h"

/* A check gets the first of these that applies. */
typedef enum
{
  MM_CHECK_MISSING, /* the program has no such function */
  MM_CHECK_FAIL,    /* some result was wrong */
  MM_CHECK_ERROR,   /* it raised an exception, or the file does not compile */
  MM_CHECK_TIMEOUT,
  MM_CHECK_PASS,
} MmCheckStatus;

/* Returns the word for scripts, such as "pass". */
const char *mm_check_status_get_name (MmCheckStatus status);

/* Returns the translated word for people. */
const char *mm_check_status_get_title (MmCheckStatus status);

/* What one check found. Each text is one printable line, translated, and may be NULL. */
typedef struct
{
  const char *id;
  MmCheckStatus status;
  gboolean optional; /* if it is missing, it is left out of the score */
  char *function;    /* the function that was taken, with its parameters */
  guint binding;     /* its number for mm_runner_call() */
  gboolean rows_first;

  /* These describe the smallest input on which it went wrong. */
  MmGridDiagram *input;
  MmGridDiagram *picture; /* that input with the result drawn on it */
  char *call;
  char *expected;
  char *actual;
  int line;   /* where it raised or was stopped, from 1; or 0 */
  char *code; /* the text of that line */
  char *cause;

  char *remark;
} MmCheckResult;

/* Returns a result that has passed so far. */
MmCheckResult *mm_check_result_new (const char *id);
void mm_check_result_free (MmCheckResult *self);

/* Takes the call and what it returned or raised from the runner's @reply. Unless the call
 * returned, also sets the status. */
void mm_check_result_read_reply (MmCheckResult *self, JsonObject *reply);

/* Returns a line for each fact of @self, such as "Expected: 3", to free with g_strfreev(). */
GStrv mm_check_result_describe (const MmCheckResult *self);

/* The results of one file. */
typedef struct
{
  char *path;
  char *file;         /* the path, made printable */
  char *pupil;        /* printable */
  guint pupil_number; /* the same for all the files of one pupil in a class */
  const char *exercise;
  GPtrArray *results; /* of MmCheckResult, in the exercise's order */
  char *note;         /* a translated remark on the whole file, or NULL */
  GStrv functions;    /* the names of all its functions */
} MmMarkSheet;

MmMarkSheet *mm_mark_sheet_new (const char *path, const char *root);

/* Accepts NULL. */
void mm_mark_sheet_free (MmMarkSheet *self);

/* Returns the result of the check @id, or NULL. */
MmCheckResult *mm_mark_sheet_find (const MmMarkSheet *self, const char *id);

/* Returns how many checks passed, and sets *@out_of to how many count. */
guint mm_mark_sheet_get_score (const MmMarkSheet *self, guint *out_of);

/* Returns the ids of the checks of all the MmMarkSheet in @list, in order and without repeats. */
GPtrArray *mm_mark_sheet_list_checks (const GPtrArray *list);

/* These write a @list of MmMarkSheet: a table with a row for each file, and a page of feedback for
 * each. */
GBytes *mm_mark_sheet_to_csv (const GPtrArray *list);
GBytes *mm_mark_sheet_to_pdf (const GPtrArray *list, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmCheckResult, mm_check_result_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMarkSheet, mm_mark_sheet_free)

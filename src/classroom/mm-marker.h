/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-exercise.h"

/* These functions run pupils' programs and block, so a window calls them from a job. */

/* Fails, with the line and Python's message, if the program of @runner does not compile. */
gboolean mm_marker_check_loading (MmRunner *runner, GError **error);

/* Adds to @marks the result of each check of the program that @runner has loaded. */
void mm_marker_mark (MmRunner *runner,
                     const MmExercise *exercise,
                     const MmSubmission *submission,
                     MmMarkSheet *marks);

/* Marks the files and folders of the NULL-terminated @paths for @game, up to @jobs at a time, and
 * returns the MmMarkSheet of each file. A file that cannot be read or run only gets no points.
 * Fails as mm_submission_list() and mm_sandbox_start() do. */
GPtrArray *mm_marker_mark_all (const char *const *paths,
                               MmGridDiagramKind game,
                               const MmRunOptions *options,
                               guint jobs,
                               MmProgress *progress,
                               GError **error);

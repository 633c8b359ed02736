/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

#define MM_SUBMISSION_MAX_SIZE ((gsize) 1 << 20) /* bytes */
#define MM_SUBMISSION_MAX_FILES 2000

/* The text of a pupil's program. Reading one never runs it. */
typedef struct
{
  char *source;
  GHashTable *siblings; /* the source of each Python file beside it that it names, by module */
} MmSubmission;

MmSubmission *mm_submission_read (const char *path, GError **error);
void mm_submission_free (MmSubmission *self);

/* Returns the files among the NULL-terminated @paths and the Python files at any depth of its
 * folders, in the order of their names. Hidden files and virtual environments are left out. Fails
 * if a path does not exist or if there is no program. */
GPtrArray *mm_submission_list (const char *const *paths, MmProgress *progress, GError **error);

/* Returns the printable name of the pupil who handed in @path: that of a folder that Moodle made,
 * else that of the subfolder of @root that holds the file, else the file's own. @root may be NULL.
 * Free it with g_free(). */
char *mm_submission_get_pupil (const char *path, const char *root);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSubmission, mm_submission_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-status-bar.h"

/* Writes the files that the user saves or exports, in a thread. They are written one at a time in
 * the order of the requests, so a later request neither cancels nor overtakes an earlier one. */

typedef struct
{
  /* Runs in a thread and touches nothing but @data. Returns the content for a file called
   * @file_name, or NULL with @error. */
  GBytes *(*encode) (gpointer data, const char *file_name, MmProgress *progress, GError **error);

  /* Runs on the main thread, unless the user cancelled or @owner no longer exists. @message is a
   * translated sentence that names the file and, if it was not @saved, the cause. */
  void (*done) (gpointer owner, gpointer data, gboolean saved, const char *message);

  GDestroyNotify free_data;
} MmFileWriterKind;

/* Writes @file from @data, which it takes, with the functions of a static @kind. @owner is a
 * GObject, and the file is written even if it is destroyed first. @bar, which may be NULL, shows
 * the progress and a Cancel button. */
void mm_file_writer_start (const MmFileWriterKind *kind,
                           GFile *file,
                           gpointer data,
                           gpointer owner,
                           MmStatusBar *bar);

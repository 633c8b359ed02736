/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

typedef struct _MmTextSource MmTextSource;
typedef struct _MmTableLines MmTableLines;
typedef struct _MmSymbolGrid MmSymbolGrid;

/* What a game tells the table reader about its own files. */
typedef struct
{
  /* Fails with MM_READ_ERROR_TOO_LARGE if a table of this size is past the game's limit. */
  gboolean (*check_size) (guint64 rows, guint64 columns, GError **error);

  /* Optional. Reads @lines into @grid if they are a drawing that only this game understands, and
   * leaves @grid empty otherwise. */
  gboolean (*scan_drawing) (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

  /* All the lines are one table: empty lines and prose among its rows are rows too. */
  gboolean one_table;

  /* The first line is a note, and every other is a row without a label. */
  gboolean rows_only;

  /* For a file of very many tables, which is read in batches: reading begins at the place `from`
   * unless that is NULL, and stops after `batch_size` tables or fewer unless that is 0. */
  const char *from;
  guint batch_size;
} MmTableRules;

/* The decoded text of a file. Readers refer to a place in it by a pointer, which is turned into a
 * line and a column only when a message needs them. */
struct _MmTextSource
{
  char *text; /* UTF-8 with LF line ends and a final NUL */
  const char *end;
  MmProgress *progress;
  gboolean as_written; /* the user wants a program's tables even if it goes on to change them */
  gsize lines_before;  /* added to line numbers, if the text is a later part of a stream */
  const char *unread;  /* where a batch of tables ended, or NULL at the end of the text */
  const MmTableRules *rules; /* set by mm_table_read() */

  /*< private >*/
  const char *located; /* the last place whose line and column were counted */
  gsize line;
  gsize column;
};

/* Decodes @bytes with mm_text_decode(). Returns NULL if they are not text. @progress may be NULL.
 */
MmTextSource *mm_text_source_new (GBytes *bytes, MmProgress *progress, GError **error);

/* As mm_text_source_new(), taking over the reference to @bytes as mm_text_decode_take() does. */
MmTextSource *mm_text_source_new_take (GBytes *bytes, MmProgress *progress, GError **error);

void mm_text_source_free (MmTextSource *self);

/* Sets MM_READ_ERROR_INVALID, with the line and column of @at before the message. Returns FALSE. */
gboolean
mm_text_source_fail (MmTextSource *self, const char *at, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Records that reading has come to @at. Returns FALSE if it is cancelled. */
gboolean mm_text_source_advance (MmTextSource *self, const char *at, GError **error);

/* Returns the number, from 1, of the line that holds @at. */
gsize mm_text_source_get_line (MmTextSource *self, const char *at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmTextSource, mm_text_source_free)

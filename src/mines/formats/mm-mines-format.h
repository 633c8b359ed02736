/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-file.h"
#include "mm-record.h"

G_BEGIN_DECLS

#define MM_MINES_FILE_LIMIT (64 * MM_MEBIBYTE)

typedef struct _MmMinesFormat MmMinesFormat;

/* What a Minesweeper file holds. A board has a layout; a replay has a layout and a record; a
 * position has only a position. To write one, fill a struct with borrowed pointers. */
typedef struct
{
  const MmMinesFormat *format; /* the one it was read from */
  MmLayout *layout;
  MmRecord *record;
  MmPosition *position;
} MmMinesDocument;

void mm_mines_document_free (MmMinesDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMinesDocument, mm_mines_document_free)

/* A file format. Each has a file of its own and a row in mm_mines_formats. */
struct _MmMinesFormat
{
  const char *name;          /* as `mines info` prints it */
  const char *title;         /* marked with N_() */
  const char *extensions[3]; /* without the dot, the usual one first, NULL-terminated */

  /* Tells whether a file is meant to be in this format, mostly from its first few kilobytes. */
  gboolean (*recognize) (GBytes *bytes);

  /* Fills in @document from a recognised file. */
  gboolean (*read) (GBytes *bytes, MmMinesDocument *document, GError **error);

  /* NULL for a format that is only read. */
  GBytes *(*write) (const MmMinesDocument *document, GError **error);
};

/* Every format, NULL-terminated, in the order in which they are tried. */
extern const MmMinesFormat *const mm_mines_formats[];

/* Returns the format that @bytes is meant to be in, even if damaged, or NULL. It is quick on a
 * file of any size, and claims no maze other than rows of `*`, `.` and `o`. */
const MmMinesFormat *mm_mines_format_recognize (GBytes *bytes);

/* Returns the format called @name, or NULL. */
const MmMinesFormat *mm_mines_format_find (const char *name);

/* Returns the format to write that the extension of @filename names. The error lists them. */
const MmMinesFormat *mm_mines_format_for_output (const char *filename, GError **error);

/* Reads a board, position or replay in any format, from any thread. Fails with MM_READ_ERROR. */
MmMinesDocument *mm_mines_document_read (GBytes *bytes, GError **error);

/* Returns @document in @format. Fails with MM_READ_ERROR_UNSUPPORTED and the cause if the format
 * cannot hold it. As a position, a replay gives its last moment and a board its first. */
GBytes *mm_mines_document_write (const MmMinesDocument *document,
                                 const MmMinesFormat *format,
                                 GError **error);

G_END_DECLS

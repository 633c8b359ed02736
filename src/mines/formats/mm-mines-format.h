/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and writes Minesweeper's files: boards, positions and replays, in every format. */

#pragma once

#include "mm-file.h"
#include "mm-record.h"
#include "mm-text-source.h"

#define MM_MINES_FILE_LIMIT (64 * MM_MEBIBYTE)

/* The mine count of a position whose file does not give one. */
#define MM_MINES_UNKNOWN_COUNT (-1)

#define MM_MINES_ERROR (mm_mines_error_quark ())

typedef enum
{
  MM_MINES_ERROR_SPLIT, /* the file could hold one board or two, and the user must choose */
} MmMinesError;

GQuark mm_mines_error_quark (void);

typedef struct _MmMinesFormat MmMinesFormat;

/* What the user says about how a table of symbols is to be read. A symbol that is NULL is guessed,
 * and "" says that there is none. */
typedef struct
{
  char *mine;    /* the symbol of a mine */
  char *covered; /* the symbol of a covered cell, which makes the table a position */
  gboolean has_mine_count;
  int mine_count;
  gboolean as_written; /* see MmTextSource */
} MmMinesReadOptions;

/* How strongly a table shows that it belongs to Minesweeper, and not to a maze. */
typedef enum
{
  MM_MINES_UNLIKELY,
  MM_MINES_POSSIBLE, /* a maze could be written in the same way */
  MM_MINES_LIKELY,   /* it has the usual symbol for a mine, and too few of them to be walls */
  MM_MINES_CERTAIN,
} MmMinesLikelihood;

/* One board, replay or position of a file. A board has a layout; a replay has a layout and a
 * record; a position has only a position. To write one, fill a struct with borrowed pointers. */
typedef struct
{
  const MmMinesFormat *format; /* the one it was read from */
  MmLayout *layout;
  MmRecord *record;
  MmPosition *position; /* its mine count may be MM_MINES_UNKNOWN_COUNT */

  GError *error; /* why it could not be read, in which case the three above are NULL */
  MmMinesLikelihood likelihood;
  char *name; /* its title, variable or number, which no other in the file has */

  /* The rest is only set for a table of symbols. */
  gsize line;     /* on which it begins */
  GStrv alphabet; /* all its symbols */
  char *mine;     /* the symbol that was taken for a mine, or NULL */
  char *covered;  /* the symbol that was taken for a covered cell, or NULL */
  char *guesses;  /* translated sentences on the meanings that were guessed, or NULL */
  char *left_out; /* a translated sentence on what in the file was not followed, or NULL */
  gboolean states_mine_count;
  gboolean may_continue; /* the next table could be the rest of this one */
} MmMinesDocument;

void mm_mines_document_free (MmMinesDocument *self);

/* Tells whether @self is a position that cannot be used until the user gives its mine count. */
static inline gboolean
mm_mines_document_lacks_count (const MmMinesDocument *self)
{
  return self->position != NULL && self->position->mine_count == MM_MINES_UNKNOWN_COUNT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMinesDocument, mm_mines_document_free)

/* A file format. Each has a file of its own and a row in mm_mines_formats. */
struct _MmMinesFormat
{
  const char *name;          /* as `mines info` prints it */
  const char *title;         /* marked with N_() */
  const char *extensions[3]; /* without the dot, the usual one first, NULL-terminated */

  /* Tells whether a file is meant to be in this format, mostly from its first few kilobytes. This
   * and `read` are NULL for the tables of symbols, which mm_mines_read_source() reads. */
  gboolean (*recognize) (GBytes *bytes);

  /* Fills in @document from a recognised file. */
  gboolean (*read) (GBytes *bytes, MmMinesDocument *document, GError **error);

  /* NULL for a format that is only read. */
  GBytes *(*write) (const MmMinesDocument *document, GError **error);
};

/* Every format, NULL-terminated, in the order in which they are tried. */
extern const MmMinesFormat *const mm_mines_formats[];

/* Returns the replay format or binary format that @bytes is meant to be in, even if damaged; or
 * NULL. It is quick on a file of any size, and returns NULL for a maze. */
const MmMinesFormat *mm_mines_format_recognize (GBytes *bytes);

/* Returns the format called @name, or NULL. */
const MmMinesFormat *mm_mines_format_find (const char *name);

/* Returns the format to write that the extension of @filename names. The error lists them. */
const MmMinesFormat *mm_mines_format_for_output (const char *filename, GError **error);

/* Reads a file in any format, from any thread. Returns an MmMinesDocument for each board, position
 * or replay in it, at least one, the default one first. One that is damaged has its `error` set.
 * Returns NULL with MM_READ_ERROR if there is none. @options may be NULL. */
GPtrArray *mm_mines_read (GBytes *bytes, const MmMinesReadOptions *options, GError **error);

/* As mm_mines_read(), for the tables of symbols in decoded text. It uses the `as_written` of
 * @source, and ignores that of @options. */
GPtrArray *
mm_mines_read_source (MmTextSource *source, const MmMinesReadOptions *options, GError **error);

/* Finds the document with the name or number @name among @documents, or the default one for NULL,
 * and sets @index even if it is damaged. Fails if it is, if there is no such name, or with
 * MM_MINES_ERROR_SPLIT. */
gboolean
mm_mines_choose (const GPtrArray *documents, const char *name, guint *index, GError **error);

/* Returns a translated sentence that lists @documents and says that the one at @index was read, or
 * NULL if it is the only one. Free it with g_free(). */
char *mm_mines_describe_choice (const GPtrArray *documents, guint index);

/* Returns the default document of a file, read without options; or NULL. */
MmMinesDocument *mm_mines_document_read (GBytes *bytes, GError **error);

/* Returns @document in @format. Fails with MM_READ_ERROR_UNSUPPORTED and the cause if the format
 * cannot hold it. When the format holds a position, a replay is written as it ends, and a board
 * with only its start open. */
GBytes *mm_mines_document_write (const MmMinesDocument *document,
                                 const MmMinesFormat *format,
                                 GError **error);

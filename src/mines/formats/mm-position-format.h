/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and writes positions, which hold only what a player sees of a board. */

#pragma once

#include "mm-mines-format.h"

/* Returns the first position in @bytes, which must give its mine count, or NULL with
 * MM_READ_ERROR. */
MmPosition *mm_position_read (GBytes *bytes, GError **error);

/* Returns @position as the text of a `.mine` file. */
GBytes *mm_position_write (const MmPosition *position);

/* Reads one position after another from a stream. If a position in a pipe has a first line such as
 * "30x16x99", the reader never waits for more than its last row, so that the other end of the pipe
 * can wait for an answer. */
typedef struct _MmPositionReader MmPositionReader;

/* @options may be NULL, and must outlive the reader. */
MmPositionReader *mm_position_reader_new (GInputStream *stream, const MmMinesReadOptions *options);
void mm_position_reader_free (MmPositionReader *self);

/* Returns the document of the next position, whose mine count may be unknown. Returns NULL with
 * MM_READ_ERROR or G_IO_ERROR on failure, and with no error after the last. A board is a failure,
 * and so is a stream without any position. */
MmMinesDocument *mm_position_reader_next (MmPositionReader *self, GError **error);

/* Fails with MM_READ_ERROR_SYMBOL unless @document is a position. */
gboolean mm_position_check_document (const MmMinesDocument *document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPositionReader, mm_position_reader_free)

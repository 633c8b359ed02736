/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-file.h"
#include "mm-position.h"

G_BEGIN_DECLS

/* Reads the first position of a `.mine` file, whose flags become MM_POSITION_MINE. Returns NULL
 * with MM_READ_ERROR, which is MM_READ_ERROR_UNRECOGNIZED if @bytes is some other kind of file. */
MmPosition *mm_position_read (GBytes *bytes, GError **error);

/* Returns @position as the text of a `.mine` file. */
GBytes *mm_position_write (const MmPosition *position);

/* Reads one position after another from a stream, and never waits for more than the position's
 * last row, so that the other end of a pipe can wait for an answer. */
typedef struct _MmPositionReader MmPositionReader;

MmPositionReader *mm_position_reader_new (GInputStream *stream);
void mm_position_reader_free (MmPositionReader *self);

/* Returns the next position. Returns NULL with MM_READ_ERROR or G_IO_ERROR on failure, and with no
 * error after the last; a stream without any position is a failure. */
MmPosition *mm_position_reader_next (MmPositionReader *self, GError **error);

/* Returns the line, from 1, on which the latest position began. */
gsize mm_position_reader_get_line (const MmPositionReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPositionReader, mm_position_reader_free)

G_END_DECLS

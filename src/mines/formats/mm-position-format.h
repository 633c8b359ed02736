/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-position.h"

G_BEGIN_DECLS

/* Reads the first position of a `.mine` file, whose flags become MM_POSITION_MINE. Returns NULL
 * with MM_READ_ERROR, which is MM_READ_ERROR_UNRECOGNIZED if @bytes is some other kind of file. */
MmPosition *mm_position_read (GBytes *bytes, GError **error);

/* Returns @position as the text of a `.mine` file. */
GBytes *mm_position_write (const MmPosition *position);

G_END_DECLS

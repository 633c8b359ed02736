/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-symbol-grid.h"

G_BEGIN_DECLS

/* Puts back the blank columns that the size above @table counts: its indent, or a last column that
 * an editor trimmed. */
void mm_stated_size_restore_margins (MmSymbolGrid *table);

/* Fails unless the size above @table matches it, in either order, in blocks or in rooms. A lone
 * number that is no size is named in @notes instead. */
gboolean mm_stated_size_check (MmSymbolGrid *table, GString *notes, GError **error);

G_END_DECLS

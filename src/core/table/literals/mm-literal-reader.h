/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-symbol-grid.h"

/* Adds a finished MmSymbolGrid to @grids for each table that the program in @source writes as a
 * literal, and none if the text is not a program. A damaged table is added with its `error` set.
 * Fails only past a limit or when it is cancelled. */
gboolean mm_literals_read (MmTextSource *source, GPtrArray *grids, GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-symbol-grid.h"

/* Finds the tables in @source, whether they are array literals in a program or lines of text, and
 * returns an MmSymbolGrid for each, in the file's order. The array is empty if there is none.
 *
 * A table that is damaged is returned too, with its `error` set, because only a game can tell
 * whether it was meant as a board or a maze. The function itself fails only past a limit or when it
 * is cancelled. @source must outlive the grids. */
GPtrArray *mm_table_read (MmTextSource *source, const MmTableRules *rules, GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-format.h"

G_BEGIN_DECLS

/* Reads the board, position or replay in the file @argument. The error names the file. */
MmMinesDocument *mm_cli_read_mines (const char *argument, GError **error);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-literal-table.h"
#include "mm-program-variables.h"

G_BEGIN_DECLS

/* If the statement at @token only gives literal values to cells of tables that were written in
 * @block, as "lab[1][0] = 2" does, changes those cells, moves @token to the statement's last token
 * and returns TRUE. A cell outside its table sets that table's `error`. */
gboolean
mm_literal_edits_apply (MmProgram *program, MmVariables *variables, guint block, MmToken *token);

G_END_DECLS

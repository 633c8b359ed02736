/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-python-table.h"

G_BEGIN_DECLS

/* If the @statement that begins with this token assigns to cells of known tables, as "lab[1][0] =
 * 2" does, changes them; or notes it as skipped, if that would take running the program. Fails for
 * a cell outside its table. */
gboolean mm_python_apply_changes (const MmPythonScope *scope, MmToken statement, GError **error);

G_END_DECLS

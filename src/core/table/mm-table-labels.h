/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

/* Removes the column labels and the row labels that a spreadsheet or pandas wrote from @rows, an
 * array of MmTableLine. Labels count up by one, as in "0,1,2", "A;B;C" or "V1 V2 V3". */
void mm_table_labels_remove (GArray *rows);

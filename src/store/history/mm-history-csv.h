/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

/* Returns the MmHistoryEntry array @entries as CSV for a spreadsheet, the same in every locale. It
 * may be called from any thread. */
GBytes *mm_history_to_csv (const GArray *entries);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-history-entry.h"

/* The ten best games of one size and rule, by time, 3BV/s or efficiency, with or without flags. */
#define MM_TYPE_TOP_TEN (mm_top_ten_get_type ())
G_DECLARE_FINAL_TYPE (MmTopTen, mm_top_ten, MM, TOP_TEN, GtkBox)

/* Ranks the games of @entries, to which it keeps a reference, that are in the category of @like. */
void mm_top_ten_show (MmTopTen *self, const GArray *entries, const MmHistoryEntry *like);

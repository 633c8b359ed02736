/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-history-entry.h"

/* Creates a chooser's card for today's puzzle of @kind, beside a button for the calendar. */
GtkWidget *mm_daily_card_new (MmHistoryKind kind);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-review.h"

/* Returns a new sheet with a card for each finding of @review, grouped by kind. A card activates
 * "win.finding" with the finding's index. */
GtkWidget *mm_review_sheet_new (const MmReview *review);

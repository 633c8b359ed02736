/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page.h"
#include "mm-record.h"

/* The window's Learn page: lessons, drills and the review of a game. What it saves is the player's
 * progress. */
#define MM_TYPE_LEARN_PAGE (mm_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (MmLearnPage, mm_learn_page, MM, LEARN_PAGE, MmPage)

/* Reviews a copy of @record, which has a layout, and then shows its findings. */
void mm_learn_page_review (MmLearnPage *self, const MmRecord *record);

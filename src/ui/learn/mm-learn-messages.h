/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-learn-session.h"
#include "mm-page-controller.h"

/* Says on the Learn page's bar what to do, why a move was refused and how an exercise went, and
 * marks the board to match. It owns the action "hint". */
#define MM_TYPE_LEARN_MESSAGES (mm_learn_messages_get_type ())
G_DECLARE_FINAL_TYPE (MmLearnMessages, mm_learn_messages, MM, LEARN_MESSAGES, MmPageController)

/* @page must already have its view. */
MmPageController *mm_learn_messages_new (MmPage *page, MmLearnSession *session);

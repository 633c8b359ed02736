/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-learn-session.h"
#include "mm-recent-games.h"

/* Returns a new sheet with the cards of the lessons, the drills and the latest games' reviews. It
 * follows @session and @games, which must outlive it. */
GtkWidget *mm_learn_overview_new (MmLearnSession *session, MmRecentGames *games);

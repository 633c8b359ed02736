/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

#include <gtk/gtk.h>

/* What Statistics shows before the first game of a kind: a picture of that game, and a button that
 * activates "statistics.play". */
#define MM_TYPE_STATISTICS_INVITATION (mm_statistics_invitation_get_type ())
G_DECLARE_FINAL_TYPE (MmStatisticsInvitation,
                      mm_statistics_invitation,
                      MM,
                      STATISTICS_INVITATION,
                      GtkBox)

void mm_statistics_invitation_show (MmStatisticsInvitation *self, MmHistoryKind kind);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-mines-session.h"

/* A table of the metrics of a finished game or a replay. During play they would reveal too much
 * about the mines, so it shows dashes. */
#define MM_TYPE_METRICS_PANEL (mm_metrics_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMetricsPanel, mm_metrics_panel, MM, METRICS_PANEL, GtkBox)

/* Call it once. @session has a game. */
void mm_metrics_panel_set_session (MmMetricsPanel *self, MmMinesSession *session);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-mines-session.h"

/* A grid of figures for the board that shows: its progress, and for a finished game or a replay
 * also 3BV and the other metrics, which would reveal too much about the mines during play. */
#define MM_TYPE_METRICS_PANEL (mm_metrics_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMetricsPanel, mm_metrics_panel, MM, METRICS_PANEL, GtkGrid)

/* Call it once. @session has a game. */
void mm_metrics_panel_set_session (MmMetricsPanel *self, MmMinesSession *session);

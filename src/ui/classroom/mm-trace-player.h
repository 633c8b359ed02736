/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-step-inspector.h"

/* Plays an MmProgramTrace: its grid, a caption and the playback bar. It pauses at the first step
 * that breaks a rule.
 *
 * Signal: "cell-clicked", as MmDiagramView has. */
#define MM_TYPE_TRACE_PLAYER (mm_trace_player_get_type ())
G_DECLARE_FINAL_TYPE (MmTracePlayer, mm_trace_player, MM, TRACE_PLAYER, GtkBox)

/* Makes the player show each step in @inspector too. */
void mm_trace_player_set_inspector (MmTracePlayer *self, MmStepInspector *inspector);

/* Takes @trace and shows its start. It plays by itself unless animations are turned off. */
void mm_trace_player_play (MmTracePlayer *self, MmProgramTrace *trace);

/* Shows @problem in place of a run, and points at @line of the source unless it is 0. */
void mm_trace_player_show_problem (MmTracePlayer *self, const char *problem, int line);

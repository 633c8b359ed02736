/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-program-trace.h"

/* Shows one step of a run as a debugger does: the source with an arrow at the running line, the
 * call stack, the variables and the output. */
#define MM_TYPE_STEP_INSPECTOR (mm_step_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MmStepInspector, mm_step_inspector, MM, STEP_INSPECTOR, GtkBox)

/* Without a @source, only the call stack and the variables show. */
void mm_step_inspector_set_source (MmStepInspector *self, const char *source);

/* Shows @step, and the part of the whole @output, which may be NULL, that came before it. */
void mm_step_inspector_show (MmStepInspector *self,
                             const MmProgramStep *step,
                             const char *output,
                             gboolean is_fault);

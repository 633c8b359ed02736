/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This file records the flood as the lab has pupils write it: a function that opens a cell and, at
 * a 0, calls itself on each covered neighbour. One step is one call, or one return to a caller. */

#include <glib/gi18n.h>

#include "mm-program-trace.h"

#define MAX_FRAMES 12

typedef struct
{
  MmCell cell;
  int n_tried; /* neighbours */
} Frame;

typedef struct
{
  MmProgramTrace *trace;
  MmLayout *layout;
  MmGridDiagram *state;
  GArray *frames;
} Recorder;

static MmMazeCell
to_place (MmCell cell)
{
  return (MmMazeCell){ cell.y, cell.x };
}

static Frame *
get_frame (Recorder *self, guint depth)
{
  return &g_array_index (self->frames, Frame, self->frames->len - 1 - depth);
}

static void
add_step (Recorder *self, const char *caption)
{
  MmProgramTrace *trace = self->trace;
  g_autoptr (GString) stack = g_string_new (NULL);
  g_autofree char *variables = NULL;
  MmCell cell = get_frame (self, 0)->cell;

  for (guint i = 0; i < MIN (self->frames->len, MAX_FRAMES); i++)
    g_string_append_printf (stack, "%scomposante_connexe(plateau, %d, %d)", i > 0 ? "\n" : "",
                            get_frame (self, i)->cell.x, get_frame (self, i)->cell.y);
  variables = g_strdup_printf ("x = %d\ny = %d\nplateau[x][y][\"etat\"] = %d", cell.x, cell.y,
                               mm_layout_get (self->layout, cell));

  trace->next.cell = to_place (cell);
  trace->next.depth = (int) self->frames->len;
  trace->next.stack = mm_program_trace_keep (trace, stack->str);
  trace->next.variables = mm_program_trace_keep (trace, variables);
  mm_program_trace_add_step (trace, caption);
}

static void
enter (Recorder *self, MmCell cell)
{
  int count = mm_layout_get (self->layout, cell);
  Frame frame = { cell, count == 0 ? 0 : 8 };
  g_autofree char *caption = NULL;

  if (count == 0)
    caption = g_strdup_printf (_("(%d, %d) has no mine beside it, so the function calls itself on "
                                  "each covered neighbour."),
                               cell.x, cell.y);
  else
    caption =
        g_strdup_printf (_("(%d, %d) shows %d, so the flood stops here."), cell.x, cell.y, count);

  g_array_append_val (self->frames, frame);
  mm_grid_diagram_set (self->state, to_place (cell), (char) ('0' + count));
  mm_program_trace_set_symbol (self->trace, to_place (cell), (char) ('0' + count));
  mm_program_trace_extend_path (self->trace, to_place (cell));
  add_step (self, caption);
}

static void
leave (Recorder *self)
{
  g_autofree char *caption = NULL;

  g_array_set_size (self->frames, self->frames->len - 1);
  mm_program_trace_cut_path (self->trace, (int) self->frames->len);
  if (self->frames->len == 0)
    return;

  caption = g_strdup_printf (_("That call has ended, and the one on (%d, %d) goes on."),
                             get_frame (self, 0)->cell.x, get_frame (self, 0)->cell.y);
  add_step (self, caption);
}

MmProgramTrace *
mm_program_trace_record_flood (const MmGridDiagram *board)
{
  g_autoptr (MmLayout) layout = mm_grid_diagram_to_layout (board);
  g_autoptr (MmGridDiagram) state = mm_grid_diagram_copy (board);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  MmProgramTrace *trace = mm_program_trace_new (board);
  Recorder self = { trace, layout, state, frames };
  MmCell start = { board->cell.column, board->cell.row };
  g_autofree char *call = g_strdup_printf ("composante_connexe(plateau, %d, %d)", start.x, start.y);

  mm_program_trace_add_step (trace, call);
  if (mm_grid_diagram_get (board, board->cell) == '#')
    enter (&self, start);

  while (frames->len > 0)
    {
      Frame *frame = get_frame (&self, 0);
      MmCell step, cell;

      if (frame->n_tried == 8)
        {
          leave (&self);
          continue;
        }

      step = mm_neighbor_steps[frame->n_tried++];
      cell = (MmCell){ frame->cell.x + step.x, frame->cell.y + step.y };
      if (mm_grid_diagram_get (state, to_place (cell)) == '#')
        enter (&self, cell);
    }

  trace->next.depth = 0;
  trace->next.stack = trace->next.variables = "";
  mm_program_trace_add_step (trace, _("Every call has ended, so the flood is complete."));
  return trace;
}

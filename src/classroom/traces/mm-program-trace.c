/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A step stores only how many changes of symbols came before it, and the last node of its path. The
 * paths of all steps share their beginnings, as a tree. */

#include "mm-program-trace.h"

typedef struct
{
  MmMazeCell cell;
  char symbol;
} Change;

typedef struct
{
  MmMazeCell cell;
  int parent; /* or -1 */
  int length;
} PathNode;

MmProgramTrace *
mm_program_trace_new (const MmGridDiagram *input)
{
  MmProgramTrace *self = g_new (MmProgramTrace, 1);

  *self = (MmProgramTrace){
    .input = mm_grid_diagram_copy (input),
    .steps = g_array_new (FALSE, FALSE, sizeof (MmProgramStep)),
    .fault_step = -1,
    .next = { .stack = "", .variables = "", .cell = input->cell, .path_end = -1 },
    .changes = g_array_new (FALSE, FALSE, sizeof (Change)),
    .path_nodes = g_array_new (FALSE, FALSE, sizeof (PathNode)),
    .texts = g_string_chunk_new (4096),
  };
  return self;
}

void
mm_program_trace_free (MmProgramTrace *self)
{
  mm_grid_diagram_free (self->input);
  g_array_unref (self->steps);
  g_free (self->output);
  g_clear_pointer (&self->answer, g_array_unref);
  g_clear_pointer (&self->result, mm_check_result_free);
  g_array_unref (self->changes);
  g_array_unref (self->path_nodes);
  g_string_chunk_free (self->texts);
  g_free (self);
}

void
mm_program_trace_set_symbol (MmProgramTrace *self, MmMazeCell cell, char symbol)
{
  Change change = { cell, symbol };

  g_array_append_val (self->changes, change);
}

static const PathNode *
get_node (const MmProgramTrace *self, int index)
{
  static const PathNode root = { .parent = -1 };

  return index >= 0 ? &g_array_index (self->path_nodes, PathNode, index) : &root;
}

void
mm_program_trace_cut_path (MmProgramTrace *self, int length)
{
  while (get_node (self, self->next.path_end)->length > MAX (length, 0))
    self->next.path_end = get_node (self, self->next.path_end)->parent;
}

void
mm_program_trace_extend_path (MmProgramTrace *self, MmMazeCell cell)
{
  PathNode node = { cell, self->next.path_end, get_node (self, self->next.path_end)->length + 1 };

  self->next.path_end = (int) self->path_nodes->len;
  g_array_append_val (self->path_nodes, node);
}

const char *
mm_program_trace_keep (MmProgramTrace *self, const char *text)
{
  return g_string_chunk_insert_const (self->texts, text);
}

void
mm_program_trace_add_step (MmProgramTrace *self, const char *caption)
{
  self->next.caption = caption != NULL ? mm_program_trace_keep (self, caption) : NULL;
  self->next.n_changes = self->changes->len;
  g_array_append_val (self->steps, self->next);
}

MmGridDiagram *
mm_program_trace_draw (const MmProgramTrace *self, guint index)
{
  const MmProgramStep *step = mm_program_trace_get_step (self, index);
  const PathNode *node = get_node (self, step->path_end);
  MmGridDiagram *diagram = mm_grid_diagram_copy (self->input);

  diagram->cell = step->cell;
  for (guint i = 0; i < step->n_changes; i++)
    {
      const Change *change = &g_array_index (self->changes, Change, i);

      mm_grid_diagram_set (diagram, change->cell, change->symbol);
    }

  g_array_set_size (diagram->path, node->length);
  for (; node->length > 0; node = get_node (self, node->parent))
    g_array_index (diagram->path, MmMazeCell, node->length - 1) = node->cell;

  if (index + 1 == self->steps->len && self->fault_step >= 0)
    g_array_append_vals (diagram->wrong, self->result->picture->wrong->data,
                         self->result->picture->wrong->len);
  else if ((int) index == self->fault_step)
    g_array_append_val (diagram->wrong, self->fault_cell);

  return diagram;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-editor.h"

#include <string.h>

#include "mm-maze-edit-history.h"

typedef struct
{
  gboolean active;
  MmBlock block;
  MmMazeCell pen;

  /* An end that follows the stroke, and what it hides. */
  gboolean carrying;
  MmMazeCell carried;
  MmBlock hidden;
} Stroke;

/* An edit for which the history had no room. */
typedef struct
{
  enum
  {
    REFUSED_NOTHING,
    REFUSED_STROKE,
    REFUSED_RESIZE,
    REFUSED_BLANK,
  } kind;
  MmBlock block;
  MmMazeCell cell;
  int rows;
  int columns;
} RefusedEdit;

struct _MmMazeEditor
{
  GObject parent_instance;

  MmMaze *maze;
  MmMazeEditHistory edits;
  Stroke stroke;
  RefusedEdit refused;
  guint revision;
};

enum
{
  CHANGED,
  HISTORY_FULL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMazeEditor, mm_maze_editor, G_TYPE_OBJECT)

static guint
next_revision (void)
{
  static int last;

  return (guint) g_atomic_int_add (&last, 1) + 1;
}

static MmMazeGrid *
get_grid (MmMazeEditor *self)
{
  return mm_maze_get_grid (self->maze);
}

/* Ends an operation, for which the maze was frozen. */
static void
thaw (MmMazeEditor *self, gboolean changed)
{
  g_autoptr (MmMazeEditor) keep = g_object_ref (self);

  if (changed)
    {
      keep->revision = next_revision ();
      keep->refused.kind = REFUSED_NOTHING;
    }
  mm_maze_thaw (keep->maze);
  if (changed)
    g_signal_emit (keep, signals[CHANGED], 0);
}

/* Begins an operation other than going on with the stroke. */
static void
freeze_and_lift_pen (MmMazeEditor *self)
{
  mm_maze_freeze (self->maze);
  self->stroke = (Stroke){ 0 };
  mm_maze_edit_history_close (&self->edits);
}

static gboolean
carry_end (MmMazeEditor *self, MmMazeCell cell)
{
  Stroke *stroke = &self->stroke;
  gboolean changed = FALSE;

  if (!mm_maze_grid_contains (get_grid (self), cell) ||
      (stroke->carrying && mm_maze_cell_equal (cell, stroke->carried)))
    return FALSE;

  if (stroke->carrying)
    changed = mm_maze_edit_history_set_block (&self->edits, stroke->carried, stroke->hidden);

  stroke->carrying = TRUE;
  stroke->carried = cell;
  stroke->hidden = mm_maze_grid_get (get_grid (self), cell);

  return mm_maze_edit_history_set_block (&self->edits, cell, stroke->block) || changed;
}

static gboolean
paint (MmMazeEditor *self, MmMazeCell cell)
{
  if (!mm_maze_grid_contains (get_grid (self), cell) ||
      (self->stroke.block == MM_BLOCK_WALL &&
       mm_maze_grid_get (get_grid (self), cell) != MM_BLOCK_FREE))
    return FALSE;

  return mm_maze_edit_history_set_block (&self->edits, cell, self->stroke.block);
}

/* Paints from the pen to @target, stepping along whichever axis has fallen behind the line. */
static gboolean
paint_line (MmMazeEditor *self, MmMazeCell target)
{
  MmMazeCell *pen = &self->stroke.pen;
  int rows = ABS (target.row - pen->row);
  int columns = ABS (target.column - pen->column);
  int lead = columns - rows;
  gboolean changed = paint (self, *pen);

  while (!mm_maze_cell_equal (*pen, target))
    {
      if (lead > 0)
        {
          pen->column += target.column > pen->column ? 1 : -1;
          lead -= 2 * rows;
        }
      else
        {
          pen->row += target.row > pen->row ? 1 : -1;
          lead += 2 * columns;
        }
      changed |= paint (self, *pen);
    }

  return changed;
}

/* Keeps a pointer far outside the grid from making a long line. */
static MmMazeCell
bring_near (MmMazeCell cell)
{
  return (MmMazeCell){ CLAMP (cell.row, -MM_MAZE_MAX_SIDE, 2 * MM_MAZE_MAX_SIDE),
                       CLAMP (cell.column, -MM_MAZE_MAX_SIDE, 2 * MM_MAZE_MAX_SIDE) };
}

static gboolean
draw_to (MmMazeEditor *self, MmMazeCell cell)
{
  if (self->stroke.block == MM_BLOCK_START || self->stroke.block == MM_BLOCK_EXIT)
    return carry_end (self, cell);

  return paint_line (self, bring_near (cell));
}

/* Ends an operation that the history had no room for. */
static void
refuse (MmMazeEditor *self, RefusedEdit edit)
{
  self->refused = edit;
  thaw (self, FALSE);
  g_signal_emit (self, signals[HISTORY_FULL], 0);
}

static void
mm_maze_editor_finalize (GObject *object)
{
  MmMazeEditor *self = MM_MAZE_EDITOR (object);

  mm_maze_edit_history_clear (&self->edits);
  g_clear_object (&self->maze);

  G_OBJECT_CLASS (mm_maze_editor_parent_class)->finalize (object);
}

static void
mm_maze_editor_class_init (MmMazeEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_editor_finalize;

  signals[CHANGED] = g_signal_new ("changed", MM_TYPE_MAZE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[HISTORY_FULL] = g_signal_new ("history-full", MM_TYPE_MAZE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_maze_editor_init (MmMazeEditor *self)
{
  self->revision = next_revision ();
}

MmMazeEditor *
mm_maze_editor_new (MmMazeGrid *grid)
{
  MmMazeEditor *self;

  g_return_val_if_fail (grid != NULL, NULL);

  self = g_object_new (MM_TYPE_MAZE_EDITOR, NULL);
  self->maze = mm_maze_new (grid);
  mm_maze_edit_history_init (&self->edits, self->maze);

  return self;
}

MmMaze *
mm_maze_editor_get_maze (MmMazeEditor *self)
{
  return self->maze;
}

gboolean
mm_maze_editor_begin_stroke (MmMazeEditor *self, MmBlock block, MmMazeCell cell)
{
  Stroke *stroke = &self->stroke;

  freeze_and_lift_pen (self);
  if (!mm_maze_edit_history_can_open (&self->edits))
    {
      refuse (self, (RefusedEdit){ .kind = REFUSED_STROKE, .block = block, .cell = cell });
      return FALSE;
    }

  if (block == MM_BLOCK_EXIT && mm_maze_grid_get (get_grid (self), cell) == MM_BLOCK_EXIT)
    {
      thaw (self, mm_maze_edit_history_set_block (&self->edits, cell, MM_BLOCK_FREE));
      return TRUE;
    }

  *stroke = (Stroke){ .active = TRUE, .block = block, .pen = bring_near (cell) };
  stroke->carrying = block == MM_BLOCK_START && mm_maze_get_start (self->maze, &stroke->carried);
  thaw (self, draw_to (self, cell));

  return TRUE;
}

void
mm_maze_editor_extend_stroke (MmMazeEditor *self, MmMazeCell cell)
{
  if (!self->stroke.active)
    return;

  mm_maze_freeze (self->maze);
  thaw (self, draw_to (self, cell));
}

void
mm_maze_editor_end_stroke (MmMazeEditor *self)
{
  gboolean changed = self->edits.open;

  freeze_and_lift_pen (self);
  thaw (self, changed);
}

void
mm_maze_editor_resize (MmMazeEditor *self, int rows, int columns)
{
  g_return_if_fail (rows > 0 && columns > 0 && mm_maze_grid_check_size (rows, columns, NULL));

  freeze_and_lift_pen (self);
  if (rows == get_grid (self)->rows && columns == get_grid (self)->columns)
    thaw (self, FALSE);
  else if (mm_maze_edit_history_resize (&self->edits, rows, columns))
    thaw (self, TRUE);
  else
    refuse (self, (RefusedEdit){ .kind = REFUSED_RESIZE, .rows = rows, .columns = columns });
}

void
mm_maze_editor_blank (MmMazeEditor *self, int rows, int columns)
{
  gboolean walled = rows >= 3 && columns >= 3;
  g_autoptr (MmMazeGrid) grid =
      mm_maze_grid_new (rows, columns, walled ? MM_BLOCK_WALL : MM_BLOCK_FREE);

  g_return_if_fail (grid != NULL);

  for (MmMazeCell first = { 1, 1 }; walled && first.row < rows - 1; first.row++)
    memset (grid->blocks + mm_maze_grid_index (grid, first), MM_BLOCK_FREE, (gsize) columns - 2);

  mm_maze_grid_set (grid, (MmMazeCell){ rows - 1 - walled, columns - 1 }, MM_BLOCK_EXIT);
  mm_maze_grid_set (grid, (MmMazeCell){ walled, 0 }, MM_BLOCK_START);

  freeze_and_lift_pen (self);
  if (mm_maze_grid_equal (grid, get_grid (self)))
    thaw (self, FALSE);
  else if (mm_maze_edit_history_set_grid (&self->edits, grid))
    thaw (self, TRUE);
  else
    refuse (self, (RefusedEdit){ .kind = REFUSED_BLANK, .rows = rows, .columns = columns });
}

void
mm_maze_editor_force_refused_edit (MmMazeEditor *self)
{
  RefusedEdit edit = self->refused;

  if (edit.kind == REFUSED_NOTHING)
    return;

  freeze_and_lift_pen (self);
  mm_maze_edit_history_make_room (&self->edits);
  thaw (self, TRUE);

  if (edit.kind == REFUSED_RESIZE)
    mm_maze_editor_resize (self, edit.rows, edit.columns);
  else if (edit.kind == REFUSED_BLANK)
    mm_maze_editor_blank (self, edit.rows, edit.columns);
  else if (mm_maze_editor_begin_stroke (self, edit.block, edit.cell))
    mm_maze_editor_end_stroke (self);
}

gboolean
mm_maze_editor_can_undo (MmMazeEditor *self)
{
  return self->edits.done > 0;
}

gboolean
mm_maze_editor_can_redo (MmMazeEditor *self)
{
  return self->edits.done < self->edits.list->len;
}

void
mm_maze_editor_undo (MmMazeEditor *self)
{
  if (!mm_maze_editor_can_undo (self))
    return;

  freeze_and_lift_pen (self);
  mm_maze_edit_history_undo (&self->edits);
  thaw (self, TRUE);
}

void
mm_maze_editor_redo (MmMazeEditor *self)
{
  if (!mm_maze_editor_can_redo (self))
    return;

  freeze_and_lift_pen (self);
  mm_maze_edit_history_redo (&self->edits);
  thaw (self, TRUE);
}

gboolean
mm_maze_editor_is_dirty (MmMazeEditor *self)
{
  return self->edits.saved != (int) self->edits.done;
}

void
mm_maze_editor_mark_saved (MmMazeEditor *self)
{
  freeze_and_lift_pen (self);
  self->edits.saved = (int) self->edits.done;
  thaw (self, TRUE);
}

guint
mm_maze_editor_get_revision (MmMazeEditor *self)
{
  return self->revision;
}

GVariant *
mm_maze_editor_serialize (MmMazeEditor *self)
{
  return mm_maze_edit_history_serialize (&self->edits);
}

MmMazeEditor *
mm_maze_editor_deserialize (MmMazeGrid *grid, GVariant *state)
{
  g_autoptr (MmMazeEditor) self = mm_maze_editor_new (grid);

  return mm_maze_edit_history_deserialize (&self->edits, state) ? g_steal_pointer (&self) : NULL;
}

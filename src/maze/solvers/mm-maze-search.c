/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each step in the log toggles a few marks, so applying it again undoes it. The current path is not
 * logged: it is the chain of parents from the current cell. A seek updates only the part of it that
 * differs between the old chain and the new one. */

#include "mm-maze-search.h"

#include "mm-explorer.h"

/* A seek of more steps reports the whole grid as changed, rather than spend time on the area. */
#define MAX_TRACKED_STEPS 4096

/* A place in the log. */
typedef struct
{
  guint step;
  guint jumps;  /* how many lie behind */
  gssize index; /* of the step's cell */
} Position;

struct _MmMazeSearch
{
  MmMazeGrid *grid;
  const MmMazeMethod *method;
  MmOrder order;
  MmExplorer explorer;
  Position position;
  MmMazePath *path; /* the cells that bear MM_SEARCH_MARK_PATH */
};

/* Branches here would be taken at random; the spare rows round the layer make them needless. */
static inline void
flip_marks (guint8 *marks, gssize columns, guint step)
{
  G_STATIC_ASSERT (MM_SEARCH_MARK_FRONTIER == 1);

  marks[0] ^= step & MM_STEP_FIRST_VISIT ? MM_SEARCH_MARK_VISITED : 0;
  marks[-columns] ^= (step >> MM_DIRECTION_UP) & 1;
  marks[1] ^= (step >> MM_DIRECTION_RIGHT) & 1;
  marks[columns] ^= (step >> MM_DIRECTION_DOWN) & 1;
  marks[-1] ^= (step >> MM_DIRECTION_LEFT) & 1;
}

static void
flip_room_marks (MmMazeSearch *self, gssize index, guint step)
{
  MmMazeCell cell = mm_maze_grid_cell (self->grid, (gsize) index);

  self->explorer.marks[index] ^= step & MM_STEP_FIRST_VISIT ? MM_SEARCH_MARK_VISITED : 0;
  for (MmPort way = 0; way < self->explorer.n_ports; way++)
    if (step & 1U << way)
      *mm_explorer_marks (&self->explorer, mm_topology_step (self->grid, cell, way)) ^=
          MM_SEARCH_MARK_FRONTIER;
}

static inline MmDirection
get_direction (guint step)
{
  return (step >> MM_STEP_DIRECTION_SHIFT) % MM_N_DIRECTIONS;
}

static void
play_to (MmMazeSearch *self, guint target)
{
  const guint8 *steps = self->explorer.steps->data;
  const gint32 *jumps = (const gint32 *) self->explorer.jumps->data;
  guint8 *marks = self->explorer.marks;
  gssize columns = self->grid->columns;
  const gssize offsets[MM_N_DIRECTIONS] = { -columns, 1, columns, -1 };
  gboolean has_tiling = self->grid->tiling != NULL;
  Position at = self->position;

  while (at.step < target)
    {
      guint step = steps[++at.step];

      at.index += step & MM_STEP_JUMP ? jumps[at.jumps++] : offsets[get_direction (step)];
      if (has_tiling)
        flip_room_marks (self, at.index, step);
      else
        flip_marks (marks + at.index, columns, step);
    }

  while (at.step > target)
    {
      guint step = steps[at.step--];

      if (has_tiling)
        flip_room_marks (self, at.index, step);
      else
        flip_marks (marks + at.index, columns, step);
      at.index -= step & MM_STEP_JUMP ? jumps[--at.jumps] : offsets[get_direction (step)];
    }

  self->position = at;
}

static void
add_current_step (const MmMazeSearch *self, MmArea *area)
{
  guint step = self->explorer.steps->data[self->position.step];
  MmMazeCell cell = mm_maze_search_get_cell (self);

  mm_area_add (area, cell);
  for (MmPort way = 0; way < self->explorer.n_ports; way++)
    if (step & (1U << way))
      mm_area_add (area, mm_topology_step (self->grid, cell, way));
}

static gboolean
is_on_path (const MmMazeSearch *self, MmMazeCell cell)
{
  return (*mm_explorer_marks (&self->explorer, cell) & MM_SEARCH_MARK_PATH) != 0;
}

static void
flip_path_end (MmMazeSearch *self, MmArea *changed)
{
  MmMazeCell end = mm_maze_path_get_end (self->path);

  *mm_explorer_marks (&self->explorer, end) ^= MM_SEARCH_MARK_PATH;
  mm_area_add (changed, end);
}

/* Shortens the path to end on @cell or, if that is not on it, starts another there. */
static void
cut_path (MmMazeSearch *self, MmMazeCell cell, MmArea *changed)
{
  while (!mm_maze_cell_equal (mm_maze_path_get_end (self->path), cell))
    {
      guint moves = mm_maze_path_get_moves (self->path);

      flip_path_end (self, changed);
      if (moves > 0)
        mm_maze_path_truncate (self->path, moves - 1);
      else
        {
          mm_maze_path_unref (self->path);
          self->path = mm_maze_path_new_in (self->grid, cell);
          flip_path_end (self, changed);
        }
    }
}

static void
extend_path (MmMazeSearch *self, MmPort direction, MmArea *changed)
{
  mm_maze_path_append (self->path, direction);
  flip_path_end (self, changed);
}

static void
show_chain (MmMazeSearch *self, MmArea *changed)
{
  g_autoptr (MmMazePath) back = mm_maze_path_new_in (self->grid, mm_maze_search_get_cell (self));
  MmPort way;

  while (!is_on_path (self, mm_maze_path_get_end (back)) &&
         mm_explorer_get_parent (&self->explorer, mm_maze_path_get_end (back), &way))
    mm_maze_path_append (back, way);

  cut_path (self, mm_maze_path_get_end (back), changed);
  for (guint move = mm_maze_path_get_moves (back); move-- > 0;)
    extend_path (self, mm_topology_reverse (self->grid, mm_maze_path_get_direction (back, move)),
                 changed);
}

/* Whether the last step shows a solution that is not the chain of its cell, as happens when a
 * search from both ends meets in the middle. */
static gboolean
shows_joined_solution (const MmMazeSearch *self)
{
  const MmMazePath *solution = self->explorer.solution->path;

  return self->position.step == mm_maze_search_get_length (self) && solution != NULL &&
         (!mm_explorer_is_at_exit (&self->explorer) ||
          !(*mm_explorer_marks (&self->explorer, self->explorer.cell) & MM_EXPLORER_LINKED));
}

static void
show_path (MmMazeSearch *self, MmArea *changed)
{
  const MmMazePath *solution = self->explorer.solution->path;

  if (!shows_joined_solution (self))
    {
      show_chain (self, changed);
      return;
    }

  cut_path (self, self->explorer.from, changed);
  for (guint move = 0; move < mm_maze_path_get_moves (solution); move++)
    extend_path (self, mm_maze_path_get_direction (solution, move), changed);
}

static void
rewind_log (MmMazeSearch *self)
{
  MmArea changed = { 0 };

  self->position = (Position){
    .step = mm_maze_search_get_length (self),
    .jumps = self->explorer.jumps->len,
    .index = (gssize) mm_maze_grid_index (self->grid, self->explorer.cell),
  };
  play_to (self, 0);

  self->path = mm_maze_path_new_in (self->grid, self->explorer.from);
  flip_path_end (self, &changed);
  show_path (self, &changed);
}

MmMazeSearch *
mm_maze_search_new (MmMazeGrid *grid,
                    const MmMazeMethod *method,
                    MmMazeCell from,
                    MmOrder order,
                    MmProgress *progress,
                    GError **error)
{
  g_autoptr (MmMazeSearch) self = NULL;

  g_return_val_if_fail (mm_maze_grid_contains (grid, from), NULL);

  self = g_new0 (MmMazeSearch, 1);
  self->grid = mm_maze_grid_ref (grid);
  self->method = method;
  self->order = order;
  self->explorer = (MmExplorer){
    .grid = grid,
    .from = from,
    .order = order,
    .steps = g_byte_array_new (),
    .jumps = g_array_new (FALSE, FALSE, sizeof (gint32)),
    .progress = progress,
  };
  if (!mm_explorer_run (&self->explorer, method, error))
    return NULL;

  /* From inside a wall, step 0 visits nothing. */
  if (self->explorer.steps->len == 0)
    g_byte_array_append (self->explorer.steps, &(guint8){ 0 }, 1);

  rewind_log (self);
  return g_steal_pointer (&self);
}

void
mm_maze_search_free (MmMazeSearch *self)
{
  mm_explorer_clear (&self->explorer);
  g_clear_pointer (&self->path, mm_maze_path_unref);
  mm_maze_grid_unref (self->grid);
  g_free (self);
}

const MmMazeMethod *
mm_maze_search_get_method (const MmMazeSearch *self)
{
  return self->method;
}

MmOrder
mm_maze_search_get_order (const MmMazeSearch *self)
{
  return self->order;
}

const MmMazeSolution *
mm_maze_search_get_solution (const MmMazeSearch *self)
{
  return self->explorer.solution;
}

guint
mm_maze_search_get_length (const MmMazeSearch *self)
{
  return self->explorer.steps->len - 1;
}

guint
mm_maze_search_get_step (const MmMazeSearch *self)
{
  return self->position.step;
}

MmArea
mm_maze_search_seek (MmMazeSearch *self, guint step)
{
  MmArea changed = { 0 };

  step = MIN (step, mm_maze_search_get_length (self));
  if (step == self->position.step)
    return changed;

  /* Its second half runs against the parents, so no chain can be grafted onto it. */
  if (shows_joined_solution (self))
    cut_path (self, self->explorer.from, &changed);

  if (MAX (step, self->position.step) - MIN (step, self->position.step) > MAX_TRACKED_STEPS)
    {
      changed = (MmArea){ 0, 0, self->grid->rows, self->grid->columns };
      play_to (self, step);
    }

  add_current_step (self, &changed);
  while (self->position.step != step)
    {
      play_to (self,
               step > self->position.step ? self->position.step + 1 : self->position.step - 1);
      add_current_step (self, &changed);
    }

  show_path (self, &changed);
  return changed;
}

const guint8 *
mm_maze_search_get_marks (const MmMazeSearch *self)
{
  return self->explorer.marks;
}

MmMazeCell
mm_maze_search_get_cell (const MmMazeSearch *self)
{
  return mm_maze_grid_cell (self->grid, (gsize) self->position.index);
}

const MmMazePath *
mm_maze_search_get_path (const MmMazeSearch *self)
{
  return self->path;
}

void
mm_maze_search_foreach_step (const MmMazeSearch *self, MmMazeStepFunc func, gpointer data)
{
  const gint32 *jump = (const gint32 *) self->explorer.jumps->data;
  MmMazeCell cell = self->explorer.from;

  for (guint i = 0; i < self->explorer.steps->len; i++)
    {
      guint step = self->explorer.steps->data[i];

      if (step & MM_STEP_JUMP)
        cell = mm_maze_grid_cell (self->grid, mm_maze_grid_index (self->grid, cell) + *jump++);
      else if (i > 0)
        cell = mm_maze_cell_step (cell, get_direction (step));

      func (cell, i > 0 && !(step & MM_STEP_FIRST_VISIT), data);
    }
}

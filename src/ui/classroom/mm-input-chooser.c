/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-input-chooser.h"

#include <glib/gi18n.h>

#include "mm-maze-classroom.h"
#include "mm-program-actions.h"

/* A grid that the user has opened comes first if no side is longer than this. */
#define MAX_DEFAULT_SIDE 31

static const MmBoardSize sample_size = { 9, 7, 7 };

typedef enum
{
  SOURCE_CURRENT,
  SOURCE_LAB1,
  SOURCE_LAB2,
  SOURCE_SAMPLE,
  SOURCE_CASE,
  SOURCE_LEVEL, /* plus an index of mm_levels */
  N_SOURCES = SOURCE_LEVEL + MM_N_LEVELS,
} Source;

struct _MmInputChooser
{
  GtkBox parent_instance;

  GtkDropDown *menu;
  GtkStringList *names;
  GtkWidget *cell_box;
  GtkSpinButton *column;
  GtkSpinButton *row;
  GtkWidget *another_button;

  MmGridDiagramKind game;
  MmPageController *actions; /* weak */
  gboolean for_bot;
  Source sources[N_SOURCES]; /* of the items of the menu */
  Source source;
  MmGridDiagram *current; /* the game's own grid, or NULL */
  MmGridDiagram *failing; /* or NULL */
  MmGridDiagram *grid;    /* the one that is chosen */
  guint64 seed;
  gboolean is_updating; /* the controls are being set, and not by the user */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MmInputChooser, mm_input_chooser, GTK_TYPE_BOX)

/* Returns the first cell with no mine round it, or else the first safe one. */
static MmMazeCell
find_opening (const MmGridDiagram *board)
{
  g_autoptr (MmLayout) layout = mm_grid_diagram_to_layout (board);
  int best = 0;

  for (int i = 0; i < mm_grid_diagram_get_size (board); i++)
    if (layout->cells[i] < layout->cells[best])
      best = i;

  return mm_grid_diagram_get_cell (board, best);
}

static MmGridDiagram *
create_grid (MmInputChooser *self)
{
  MmCell middle = { sample_size.width / 2, sample_size.height / 2 };
  g_autoptr (MmMazeGrid) maze = NULL;
  g_autoptr (MmLayout) layout = NULL;
  MmGridDiagram *grid;
  MmRandom random;

  if (self->source == SOURCE_CASE)
    return mm_grid_diagram_copy (self->failing);
  if (self->source == SOURCE_CURRENT)
    {
      grid = mm_grid_diagram_copy (self->current);
      if (self->game == MM_GRID_DIAGRAM_BOARD)
        grid->cell = find_opening (grid);
      return grid;
    }
  if (self->game == MM_GRID_DIAGRAM_MAZE)
    {
      maze = mm_maze_classroom_load (self->source == SOURCE_LAB1 ? "lab1" : "lab2");
      return mm_grid_diagram_from_maze (maze);
    }

  mm_random_init (&random, self->seed, 0);
  layout = mm_layout_new_random (sample_size, MM_RULE_OPENING, middle, &random);
  grid = mm_grid_diagram_from_layout (layout);
  grid->cell = (MmMazeCell){ middle.y, middle.x };
  return grid;
}

static void
add_source (MmInputChooser *self, Source source, const char *name, gboolean is_offered)
{
  guint position = g_list_model_get_n_items (G_LIST_MODEL (self->names));

  if (!is_offered)
    return;

  self->sources[position] = source;
  gtk_string_list_append (self->names, name);
  if (source == self->source)
    gtk_drop_down_set_selected (self->menu, position);
}

static void
fill_menu (MmInputChooser *self)
{
  gboolean is_maze = self->game == MM_GRID_DIAGRAM_MAZE;

  self->is_updating = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          NULL);
  add_source (self, SOURCE_CURRENT, is_maze ? _("The Game’s Maze") : _("The Game’s Board"),
              self->current != NULL && !self->for_bot);
  add_source (self, SOURCE_LAB1, "lab1", is_maze);
  add_source (self, SOURCE_LAB2, "lab2", is_maze);
  add_source (self, SOURCE_SAMPLE, _("A Small Board"), !is_maze && !self->for_bot);
  add_source (self, SOURCE_CASE, _("The Failing Input"), self->failing != NULL && !self->for_bot);
  for (int i = 0; i < MM_N_LEVELS; i++)
    add_source (self, SOURCE_LEVEL + i, _(mm_levels[i].title), self->for_bot);
  self->is_updating = FALSE;
}

static void
show_cell (MmInputChooser *self)
{
  self->is_updating = TRUE;
  gtk_spin_button_set_range (self->column, 0, self->grid->columns - 1);
  gtk_spin_button_set_range (self->row, 0, self->grid->rows - 1);
  gtk_spin_button_set_value (self->column, self->grid->cell.column);
  gtk_spin_button_set_value (self->row, self->grid->cell.row);
  self->is_updating = FALSE;
}

static void
set_source (MmInputChooser *self, Source source)
{
  self->source = source;
  g_clear_pointer (&self->grid, mm_grid_diagram_free);
  self->grid = create_grid (self);
  show_cell (self);
  gtk_widget_set_visible (self->cell_box, self->game == MM_GRID_DIAGRAM_BOARD && !self->for_bot);
  gtk_widget_set_visible (self->another_button, source == SOURCE_SAMPLE || self->for_bot);
}

static void
on_source_chosen (MmInputChooser *self)
{
  guint position = gtk_drop_down_get_selected (self->menu);

  if (self->is_updating || position >= N_SOURCES)
    return;

  set_source (self, self->sources[position]);
  g_signal_emit (self, changed_signal, 0);
}

/* A mine cannot be the first cell, so the arrows of a spin button pass over it. */
static void
on_cell_changed (MmInputChooser *self)
{
  MmMazeCell cell = { gtk_spin_button_get_value_as_int (self->row),
                      gtk_spin_button_get_value_as_int (self->column) };

  if (self->is_updating || self->grid == NULL || mm_maze_cell_equal (cell, self->grid->cell))
    return;

  while (mm_grid_diagram_get (self->grid, cell) == '*')
    {
      cell.row += CLAMP (cell.row - self->grid->cell.row, -1, 1);
      cell.column += CLAMP (cell.column - self->grid->cell.column, -1, 1);
    }

  mm_input_chooser_choose_cell (self, cell.row, cell.column);
}

static void
on_another_clicked (MmInputChooser *self)
{
  self->seed = mm_random_fresh_seed ();
  set_source (self, self->source);
  g_signal_emit (self, changed_signal, 0);
}

static void
mm_input_chooser_dispose (GObject *object)
{
  MmInputChooser *self = MM_INPUT_CHOOSER (object);

  self->is_updating = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_INPUT_CHOOSER);
  g_clear_weak_pointer (&self->actions);
  g_clear_pointer (&self->current, mm_grid_diagram_free);
  g_clear_pointer (&self->failing, mm_grid_diagram_free);
  g_clear_pointer (&self->grid, mm_grid_diagram_free);

  G_OBJECT_CLASS (mm_input_chooser_parent_class)->dispose (object);
}

static void
mm_input_chooser_class_init (MmInputChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_input_chooser_dispose;

  changed_signal = g_signal_new ("changed", MM_TYPE_INPUT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/classroom/mm-input-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MmInputChooser, menu);
  gtk_widget_class_bind_template_child (widget_class, MmInputChooser, names);
  gtk_widget_class_bind_template_child (widget_class, MmInputChooser, cell_box);
  gtk_widget_class_bind_template_child (widget_class, MmInputChooser, column);
  gtk_widget_class_bind_template_child (widget_class, MmInputChooser, row);
  gtk_widget_class_bind_template_child (widget_class, MmInputChooser, another_button);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_another_clicked);
}

static void
mm_input_chooser_init (MmInputChooser *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_input_chooser_start (MmInputChooser *self, MmGridDiagramKind game, MmPageController *actions)
{
  self->game = game;
  self->seed = mm_random_fresh_seed ();
  self->current = mm_program_actions_copy_grid (MM_PROGRAM_ACTIONS (actions));
  g_set_weak_pointer (&self->actions, actions);

  if (self->current != NULL && mm_program_actions_is_grid_opened (MM_PROGRAM_ACTIONS (actions)) &&
      MAX (self->current->rows, self->current->columns) <= MAX_DEFAULT_SIDE)
    set_source (self, SOURCE_CURRENT);
  else
    set_source (self, game == MM_GRID_DIAGRAM_MAZE ? SOURCE_LAB1 : SOURCE_SAMPLE);
  fill_menu (self);
}

void
mm_input_chooser_set_for_bot (MmInputChooser *self, gboolean for_bot)
{
  if (for_bot == self->for_bot)
    return;

  self->for_bot = for_bot;
  set_source (self, for_bot ? SOURCE_LEVEL : SOURCE_SAMPLE);
  fill_menu (self);
}

void
mm_input_chooser_choose_case (MmInputChooser *self, const MmGridDiagram *grid)
{
  g_clear_pointer (&self->failing, mm_grid_diagram_free);
  self->failing = mm_grid_diagram_copy (grid);
  set_source (self, SOURCE_CASE);
  fill_menu (self);
  g_signal_emit (self, changed_signal, 0);
}

void
mm_input_chooser_choose_cell (MmInputChooser *self, int row, int column)
{
  MmMazeCell cell = { row, column };
  gboolean is_safe = !self->for_bot && mm_grid_diagram_get (self->grid, cell) == '#';

  if (is_safe)
    self->grid->cell = cell;
  show_cell (self);
  if (is_safe)
    g_signal_emit (self, changed_signal, 0);
}

void
mm_input_chooser_fill (MmInputChooser *self, MmProgramRequest *request)
{
  request->grid = mm_grid_diagram_copy (self->grid);
  request->size = mm_levels[self->for_bot ? self->source - SOURCE_LEVEL : 0].size;
  request->seed = self->seed;
  if (self->source == SOURCE_CURRENT && self->actions != NULL)
    mm_program_actions_assist (MM_PROGRAM_ACTIONS (self->actions), self->current);
}

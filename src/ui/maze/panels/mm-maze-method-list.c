/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-method-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-job.h"
#include "mm-maze-move-planner.h"
#include "mm-maze-query.h"

struct _MmMazeMethodList
{
  GtkGrid parent_instance;

  GtkLabel *visited[MM_MAZE_N_METHODS];
  GtkLabel *moves[MM_MAZE_N_METHODS];
  GtkWidget *rooms_note;

  MmJob *job;
  MmMazeQuery query;
  GPtrArray *solutions; /* NULL until the methods have run */
  gboolean by_rooms;
};

G_DEFINE_FINAL_TYPE (MmMazeMethodList, mm_maze_method_list, GTK_TYPE_GRID)

static void
show_number (GtkLabel *label, guint number)
{
  g_autofree char *text = g_strdup_printf ("%'u", number);

  gtk_label_set_text (label, text);
}

static void
show_everywhere (MmMazeMethodList *self, const char *text)
{
  for (int i = 0; i < MM_MAZE_N_METHODS; i++)
    {
      gtk_label_set_text (self->visited[i], text);
      gtk_label_set_text (self->moves[i], text);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->moves[i]), NULL);
    }
}

static gpointer
compare (gpointer input, MmProgress *progress, GError **error)
{
  const MmMazeQuery *query = input;

  return mm_maze_compare_methods (query->grid, query->from, query->order, progress, error);
}

static void
show_solutions (MmMazeMethodList *self)
{
  for (guint i = 0; i < self->solutions->len; i++)
    {
      const MmMazeSolution *solution = g_ptr_array_index (self->solutions, i);

      show_number (self->visited[i], solution->visited);
      if (solution->path != NULL)
        {
          show_number (self->moves[i],
                       mm_maze_count_presses (self->query.grid, solution->path, self->by_rooms));
          continue;
        }

      /* Translators: in place of a number of moves, for a method that finds no path. */
      gtk_label_set_text (self->moves[i], C_("path", "none"));
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->moves[i]),
                                   mm_maze_outcome_describe (solution->outcome));
    }
}

/* Only cancelling makes the work fail, and then it is not reported. */
static void
on_compared (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeMethodList *self = owner;

  self->solutions = result;
  show_solutions (self);
}

static void
start_if_needed (MmMazeMethodList *self)
{
  static const MmJobKind kind = { .work = compare,
                                  .done = on_compared,
                                  .free_input = mm_maze_query_free,
                                  .free_result = (GDestroyNotify) g_ptr_array_unref };

  if (self->query.grid == NULL || self->solutions != NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  mm_maze_grid_ref (self->query.grid);
  mm_job_start (self->job, &kind, g_memdup2 (&self->query, sizeof self->query));
}

static GtkWidget *
add_label (MmMazeMethodList *self, int column, int row, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0F : 0.0F, "hexpand",
                    column == 0, "wrap", column == 0, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_grid_attach (GTK_GRID (self), label, column, row, 1, 1);

  return label;
}

static void
mm_maze_method_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_maze_method_list_parent_class)->map (widget);

  start_if_needed (MM_MAZE_METHOD_LIST (widget));
}

static void
mm_maze_method_list_unmap (GtkWidget *widget)
{
  MmMazeMethodList *self = MM_MAZE_METHOD_LIST (widget);

  if (self->job != NULL)
    mm_job_cancel (self->job);

  GTK_WIDGET_CLASS (mm_maze_method_list_parent_class)->unmap (widget);
}

static void
mm_maze_method_list_dispose (GObject *object)
{
  MmMazeMethodList *self = MM_MAZE_METHOD_LIST (object);

  g_clear_object (&self->job);
  g_clear_pointer (&self->solutions, g_ptr_array_unref);
  g_clear_pointer (&self->query.grid, mm_maze_grid_unref);

  G_OBJECT_CLASS (mm_maze_method_list_parent_class)->dispose (object);
}

static void
mm_maze_method_list_class_init (MmMazeMethodListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_maze_method_list_dispose;
  GTK_WIDGET_CLASS (klass)->map = mm_maze_method_list_map;
  GTK_WIDGET_CLASS (klass)->unmap = mm_maze_method_list_unmap;
}

static void
mm_maze_method_list_init (MmMazeMethodList *self)
{
  self->job = mm_job_new (self);
  gtk_grid_set_column_spacing (GTK_GRID (self), 12);
  gtk_grid_set_row_spacing (GTK_GRID (self), 6);

  add_label (self, 0, 0, _("Method"), "detail");
  /* Translators: the heading of a narrow column: how many cells a method visits. */
  add_label (self, 1, 0, C_("cells", "Visited"), "detail");
  add_label (self, 2, 0, _("Moves"), "detail");

  for (int i = 0; i < MM_MAZE_N_METHODS; i++)
    {
      GtkWidget *name = add_label (self, 0, i + 1, _(mm_maze_methods[i]->name), NULL);

      gtk_widget_set_tooltip_text (name, _(mm_maze_methods[i]->description));
      self->visited[i] = GTK_LABEL (add_label (self, 1, i + 1, "–", NULL));
      self->moves[i] = GTK_LABEL (add_label (self, 2, i + 1, "–", NULL));
    }

  self->rooms_note = g_object_new (
      GTK_TYPE_LABEL, "label",
      _("Moves go from room to room. The visited cells include the doors between rooms."),
      "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 1, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->rooms_note, "detail");
  gtk_grid_attach (GTK_GRID (self), self->rooms_note, 0, MM_MAZE_N_METHODS + 1, 3, 1);
}

void
mm_maze_method_list_set_maze (MmMazeMethodList *self,
                             MmMazeGrid *grid,
                             MmMazeCell start,
                             MmOrder order)
{
  MmMazeQuery old;

  g_return_if_fail (MM_IS_MAZE_METHOD_LIST (self));

  old = self->query;
  if (grid == old.grid && mm_maze_cell_equal (start, old.from) &&
      memcmp (&order, &old.order, sizeof order) == 0)
    return;

  self->query = (MmMazeQuery){ .grid = grid != NULL ? mm_maze_grid_ref (grid) : NULL,
                               .from = start,
                               .order = order };
  g_clear_pointer (&self->solutions, g_ptr_array_unref);
  g_clear_pointer (&old.grid, mm_maze_grid_unref);

  mm_job_cancel (self->job);
  show_everywhere (self, grid != NULL ? "…" : "–");
  start_if_needed (self);
}

void
mm_maze_method_list_set_by_rooms (MmMazeMethodList *self, gboolean by_rooms)
{
  g_return_if_fail (MM_IS_MAZE_METHOD_LIST (self));

  self->by_rooms = by_rooms;
  gtk_widget_set_visible (self->rooms_note, by_rooms);
  if (self->solutions != NULL)
    show_solutions (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-method-list.h"

#include <glib/gi18n.h>

#include "mm-job.h"
#include "mm-maze-move-planner.h"
#include "mm-maze-query.h"
#include "mm-settings.h"

/* Running every method on a maze of more blocks is costly, so it waits until the user asks. */
#define MAX_AUTOMATIC_BLOCKS (1001 * 1001)

typedef struct
{
  GtkCheckButton *button;
  GtkLabel *visited;
  GtkLabel *moves;
  GtkProgressBar *bar;
} Row;

struct _MmMazeMethodList
{
  GtkBox parent_instance;

  MmMazeSession *session;
  MmJob *job;
  MmMazeGrid *grid;     /* that the figures are for; NULL if it has no ball */
  GPtrArray *solutions; /* NULL until the methods have run */

  Row rows[MM_MAZE_N_METHODS];
  GtkSizeGroup *moves_column;
  GtkWidget *visited_heading;
  GtkWidget *compare_button;
};

G_DEFINE_FINAL_TYPE (MmMazeMethodList, mm_maze_method_list, GTK_TYPE_BOX)

/* Shows the figures of method number @index, and lets a screen reader speak them with it. */
static void
show_row (MmMazeMethodList *self,
          guint index,
          const char *visited,
          const char *moves,
          double fraction)
{
  const Row *row = &self->rows[index];
  const char *how = _(mm_maze_methods[index]->description);
  /* Translators: for a screen reader: two numbers, then a sentence on how a method works. */
  g_autofree char *spoken =
      g_strdup_printf (_("Blocks visited: %s. Moves: %s. %s"), visited, moves, how);

  gtk_label_set_text (row->visited, visited);
  gtk_label_set_text (row->moves, moves);
  gtk_progress_bar_set_fraction (row->bar, fraction);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->solutions != NULL ? spoken : how, -1);
}

static void
show_solutions (MmMazeMethodList *self)
{
  gboolean by_rooms = mm_maze_walk_get_by_rooms (mm_maze_session_get_walk (self->session));
  guint most = 1;

  gtk_widget_set_tooltip_text (
      self->visited_heading,
      by_rooms
          ? _("Moves go from room to room. The visited cells include the doors between rooms.")
          : NULL);

  for (guint i = 0; self->solutions != NULL && i < MM_MAZE_N_METHODS; i++)
    most = MAX (most, ((MmMazeSolution *) self->solutions->pdata[i])->visited);

  for (guint i = 0; i < MM_MAZE_N_METHODS; i++)
    {
      const MmMazeSolution *solution = self->solutions != NULL ? self->solutions->pdata[i] : NULL;
      g_autofree char *visited = NULL;
      g_autofree char *moves = NULL;

      gtk_widget_set_tooltip_text (GTK_WIDGET (self->rows[i].moves),
                                   solution != NULL && solution->path == NULL
                                       ? mm_maze_outcome_describe (solution->outcome)
                                       : NULL);
      if (solution == NULL)
        {
          show_row (self, i, mm_job_is_running (self->job) ? "…" : "", "", 0);
          continue;
        }

      visited = g_strdup_printf ("%'u", solution->visited);
      if (solution->path != NULL)
        moves =
            g_strdup_printf ("%'u", mm_maze_count_presses (self->grid, solution->path, by_rooms));

      /* Translators: in place of a number of moves, for a method that finds no path. */
      show_row (self, i, visited, moves != NULL ? moves : C_("path", "none"),
                (double) solution->visited / most);
    }
}

static gpointer
compare (gpointer input, MmProgress *progress, GError **error)
{
  const MmMazeQuery *query = input;

  return mm_maze_compare_methods (query->grid, query->from, query->order, progress, error);
}

static void
on_compared (gpointer owner, gpointer query, gpointer solutions, const GError *error)
{
  MmMazeMethodList *self = owner;

  self->solutions = solutions;
  show_solutions (self);
}

static void
start_comparing (MmMazeMethodList *self)
{
  static const MmJobKind kind = { .work = compare,
                                  .done = on_compared,
                                  .free_input = mm_maze_query_free,
                                  .free_result = (GDestroyNotify) g_ptr_array_unref };
  MmMazeQuery *query = mm_maze_query_new (self->grid);

  query->order = mm_maze_session_get_order (self->session);
  mm_job_start (self->job, &kind, query);
  gtk_widget_set_visible (self->compare_button, FALSE);
  show_solutions (self);
}

static void
update (MmMazeMethodList *self)
{
  gboolean wanted = self->solutions == NULL && self->grid != NULL;
  gboolean costly = wanted && mm_maze_grid_get_size (self->grid) > MAX_AUTOMATIC_BLOCKS;

  gtk_widget_set_visible (self->compare_button, costly);
  if (wanted && !costly && gtk_widget_get_mapped (GTK_WIDGET (self)))
    start_comparing (self);
  else
    show_solutions (self);
}

static void
forget_solutions (MmMazeMethodList *self)
{
  mm_job_cancel (self->job);
  g_clear_pointer (&self->solutions, g_ptr_array_unref);
  update (self);
}

/* Restarting keeps the grid, and so the figures. */
static void
on_replaced (MmMazeMethodList *self)
{
  MmMazeGrid *grid =
      mm_maze_session_has_ball (self->session) ? mm_maze_session_get_grid (self->session) : NULL;

  if (grid != NULL && grid == self->grid)
    return;

  g_clear_pointer (&self->grid, mm_maze_grid_unref);
  self->grid = grid != NULL ? mm_maze_grid_ref (grid) : NULL;
  forget_solutions (self);
}

static void
show_method (MmMazeMethodList *self)
{
  for (guint i = 0; i < MM_MAZE_N_METHODS; i++)
    if (mm_maze_methods[i] == mm_maze_session_get_method (self->session))
      gtk_check_button_set_active (self->rows[i].button, TRUE);
}

static void
on_toggled (MmMazeMethodList *self, GtkCheckButton *button)
{
  for (guint i = 0; i < MM_MAZE_N_METHODS; i++)
    if (self->rows[i].button == button && gtk_check_button_get_active (button) &&
        mm_maze_methods[i] != mm_maze_session_get_method (self->session))
      g_settings_set_string (mm_settings_get (), "maze-method", mm_maze_methods[i]->id);
}

/* Returns a new line that begins with @name, which wraps to fit. */
static GtkBox *
create_line (const char *name, const char *style)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);

  /* This hides the name's baseline from the line. GTK 4.8 would report conflicting heights for
   * labels whose fonts differ, as those of Chinese text and digits do. */
  GtkBox *holder = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  gtk_box_append (holder,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, "hexpand", TRUE,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                1, "css-classes", (const char *[]){ style, NULL }, NULL));
  gtk_box_append (line, GTK_WIDGET (holder));
  return line;
}

static GtkLabel *
add_figure (GtkBox *line, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (line, label);
  return GTK_LABEL (label);
}

static void
add_row (MmMazeMethodList *self, guint index)
{
  const MmMazeMethod *method = mm_maze_methods[index];
  Row *row = &self->rows[index];
  GtkBox *line = create_line (_(method->name), NULL);
  GtkBox *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  row->visited = add_figure (line, "", "numeric");
  row->moves = add_figure (line, "", "numeric");
  gtk_size_group_add_widget (self->moves_column, GTK_WIDGET (row->moves));
  row->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (lines, GTK_WIDGET (line));
  gtk_box_append (lines, GTK_WIDGET (row->bar));

  /* A click leaves the focus where it is, so that the arrow keys go on moving the ball. */
  row->button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO,
                    "focus-on-click", FALSE, "tooltip-text", _(method->description), NULL);
  gtk_check_button_set_child (row->button, GTK_WIDGET (lines));
  if (index > 0)
    gtk_check_button_set_group (row->button, self->rows[index - 1].button);
  gtk_widget_add_css_class (GTK_WIDGET (row->button), "choice");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _(method->name), -1);
  g_signal_connect_swapped (row->button, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row->button));
}

static void
mm_maze_method_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_maze_method_list_parent_class)->map (widget);

  update (MM_MAZE_METHOD_LIST (widget));
}

static void
mm_maze_method_list_unmap (GtkWidget *widget)
{
  mm_job_cancel (MM_MAZE_METHOD_LIST (widget)->job);

  GTK_WIDGET_CLASS (mm_maze_method_list_parent_class)->unmap (widget);
}

static void
mm_maze_method_list_finalize (GObject *object)
{
  MmMazeMethodList *self = MM_MAZE_METHOD_LIST (object);

  g_object_unref (self->job);
  g_object_unref (self->session);
  g_object_unref (self->moves_column);
  g_clear_pointer (&self->grid, mm_maze_grid_unref);
  g_clear_pointer (&self->solutions, g_ptr_array_unref);

  G_OBJECT_CLASS (mm_maze_method_list_parent_class)->finalize (object);
}

static void
mm_maze_method_list_class_init (MmMazeMethodListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_method_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = mm_maze_method_list_map;
  GTK_WIDGET_CLASS (klass)->unmap = mm_maze_method_list_unmap;
}

static void
mm_maze_method_list_init (MmMazeMethodList *self)
{
  GtkBox *headings = create_line (_("Method"), "heading");
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _("Compare the Methods"), "wrap", TRUE,
                                   "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, NULL);

  self->job = mm_job_new (self);
  self->moves_column = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "maze-methods");

  /* Translators: the heading of a narrow column: how many cells a method visits. */
  self->visited_heading = GTK_WIDGET (add_figure (headings, C_("cells", "Visited"), "detail"));
  gtk_size_group_add_widget (self->moves_column,
                             GTK_WIDGET (add_figure (headings, _("Moves"), "detail")));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (headings));

  for (guint i = 0; i < MM_MAZE_N_METHODS; i++)
    add_row (self, i);

  self->compare_button = g_object_new (GTK_TYPE_BUTTON, "child", label, "margin-top", 6, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->compare_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _("Compare the Methods"), -1);
  g_signal_connect_swapped (self->compare_button, "clicked", G_CALLBACK (start_comparing), self);
  gtk_box_append (GTK_BOX (self), self->compare_button);
}

static void
watch (MmMazeMethodList *self,
       gpointer source,
       const char *signal,
       void (*handler) (MmMazeMethodList *self))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mm_maze_method_list_new (MmMazeSession *session)
{
  MmMazeMethodList *self =
      g_object_new (MM_TYPE_MAZE_METHOD_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->session = g_object_ref (session);
  watch (self, session, "replaced", on_replaced);
  watch (self, session, "notify::thin-walls", show_solutions);
  watch (self, mm_settings_get (), "changed::maze-show-values", show_solutions);
  watch (self, mm_settings_get (), "changed::maze-order", forget_solutions);
  watch (self, mm_settings_get (), "changed::maze-method", show_method);
  show_method (self);
  on_replaced (self);

  return GTK_WIDGET (self);
}

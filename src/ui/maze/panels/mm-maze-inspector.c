/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-inspector.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-topology.h"

/* Only the end of a longer path is shown, because that is the part that changes. */
#define MAX_CELLS_SHOWN 32

struct _MmMazeInspector
{
  GtkBox parent_instance;

  GtkLabel *cell;
  GtkLabel *neighbours;
  GtkLabel *path;
};

G_DEFINE_FINAL_TYPE (MmMazeInspector, mm_maze_inspector, GTK_TYPE_BOX)

/* Shows @text, which it frees, on lines that never end inside a tuple. */
static void
show_tuples (GtkLabel *label, char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *open = strchr (text, '('); open != NULL; open = strchr (open + 1, '('))
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = (guint) (open - text);
      whole->end_index = (guint) (strchr (open, ')') + 1 - text);
      pango_attr_list_insert (attributes, whole);
    }

  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
  g_free (text);
}

static void
append_cell (GString *text, const MmMazeGrid *grid, MmMazeCell cell)
{
  if (grid->tiling != NULL)
    g_string_append_printf (text, "%u", mm_topology_get_number (grid, cell));
  else
    g_string_append_printf (text, "(%d, %d)", cell.row, cell.column);
}

static char *
format_neighbours (MmMaze *maze, MmMazeSearch *search)
{
  GString *text = g_string_new ("[");
  MmMazeCell cells[MM_MAX_PORTS];
  guint count = mm_maze_get_neighbours (maze, mm_maze_search_get_cell (search),
                                        mm_maze_search_get_order (search),
                                        mm_maze_search_get_marks (search), cells);

  for (guint i = 0; i < count; i++)
    append_cell (g_string_append (text, i > 0 ? ", " : ""), mm_maze_get_grid (maze), cells[i]);

  return g_string_free (g_string_append_c (text, ']'), FALSE);
}

static GtkLabel *
add_field (MmMazeInspector *self, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "wrap", TRUE, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "selectable", TRUE,
                                   "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (heading, "detail");
  gtk_widget_add_css_class (value, "monospace");
  gtk_widget_set_direction (value, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (value), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), value);
  gtk_box_append (GTK_BOX (self), box);

  return GTK_LABEL (value);
}

static void
mm_maze_inspector_class_init (MmMazeInspectorClass *klass)
{
}

static void
mm_maze_inspector_init (MmMazeInspector *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 8);

  self->cell = add_field (self, _("Current cell"));
  self->neighbours = add_field (self, _("Free neighbours"));
  self->path = add_field (self, _("Path"));
}

void
mm_maze_inspector_show (MmMazeInspector *self, MmMaze *maze, MmMazeSearch *search)
{
  const MmMazePath *path;
  guint length;
  GString *cell;

  g_return_if_fail (MM_IS_MAZE_INSPECTOR (self));

  cell = g_string_new (NULL);
  append_cell (cell, mm_maze_get_grid (maze), mm_maze_search_get_cell (search));
  path = mm_maze_search_get_path (search);
  length = mm_maze_path_get_moves (path) + 1;
  show_tuples (self->cell, g_string_free (cell, FALSE));
  show_tuples (self->neighbours, format_neighbours (maze, search));
  show_tuples (self->path, mm_maze_path_to_string (path, length - MIN (length, MAX_CELLS_SHOWN)));
}

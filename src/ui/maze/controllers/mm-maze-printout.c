/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-printout.h"

#include <glib/gi18n.h>

#include "mm-maze-export.h"
#include "mm-maze-shortest.h"

struct _MmMazePrintout
{
  GtkPrintOperation parent_instance;

  MmMazeFigure figure; /* owns its grid, which is NULL for worksheets */
  gboolean with_solution;
  MmWorksheet worksheet;

  /* The page that is being drawn. */
  int page;
  cairo_t *cr;
  cairo_rectangle_t sheet;
};

G_DEFINE_FINAL_TYPE (MmMazePrintout, mm_maze_printout, GTK_TYPE_PRINT_OPERATION)

static void
draw_maze (MmMazePrintout *self)
{
  g_autoptr (MmMazePath) solution = NULL;
  MmMazeFigure figure = self->figure;
  MmMazeCell start;

  if (self->with_solution && mm_maze_grid_find (figure.grid, MM_BLOCK_START, &start))
    mm_maze_find_shortest (figure.grid, start, &solution, NULL, NULL);

  figure.solution = solution;
  mm_maze_draw_page (&figure, self->cr, self->sheet);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MmMazePrintout *self = source;

  if (self->figure.grid != NULL)
    draw_maze (self);
  else if (self->worksheet.n_different > 0 ||
           mm_worksheet_choose_mazes (&self->worksheet, NULL, NULL))
    mm_worksheet_draw_page (&self->worksheet, self->page, self->cr, self->sheet);

  g_task_return_boolean (task, TRUE);
}

static void
on_page_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_clear_pointer (&MM_MAZE_PRINTOUT (source)->cr, cairo_destroy);
  gtk_print_operation_draw_page_finish (GTK_PRINT_OPERATION (source));
}

static void
mm_maze_printout_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  MmMazePrintout *self = MM_MAZE_PRINTOUT (operation);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_page_drawn, NULL);

  self->page = page;
  self->cr = cairo_reference (gtk_print_context_get_cairo_context (context));
  self->sheet = (cairo_rectangle_t){ 0, 0, gtk_print_context_get_width (context),
                                     gtk_print_context_get_height (context) };

  gtk_print_operation_set_defer_drawing (operation);
  g_task_run_in_thread (task, draw_in_thread);
}

static GtkWidget *
mm_maze_printout_create_custom_widget (GtkPrintOperation *operation)
{
  MmMazePrintout *self = MM_MAZE_PRINTOUT (operation);

  if (self->figure.grid == NULL)
    return NULL;

  return g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _("Show the _solution"), "use-underline",
                       TRUE, "active", self->with_solution, "valign", GTK_ALIGN_START, "margin-top",
                       12, "margin-start", 12, NULL);
}

static void
mm_maze_printout_custom_widget_apply (GtkPrintOperation *operation, GtkWidget *widget)
{
  /* The print portal shows no widget, and leaves the choice as it was. */
  if (widget != NULL)
    MM_MAZE_PRINTOUT (operation)->with_solution =
        gtk_check_button_get_active (GTK_CHECK_BUTTON (widget));
}

static void
mm_maze_printout_finalize (GObject *object)
{
  g_clear_pointer (&MM_MAZE_PRINTOUT (object)->figure.grid, mm_maze_grid_unref);

  G_OBJECT_CLASS (mm_maze_printout_parent_class)->finalize (object);
}

static void
mm_maze_printout_class_init (MmMazePrintoutClass *klass)
{
  GtkPrintOperationClass *operation_class = GTK_PRINT_OPERATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_maze_printout_finalize;
  operation_class->draw_page = mm_maze_printout_draw_page;
  operation_class->create_custom_widget = mm_maze_printout_create_custom_widget;
  operation_class->custom_widget_apply = mm_maze_printout_custom_widget_apply;
}

static void
mm_maze_printout_init (MmMazePrintout *self)
{
  g_object_set (self, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
                "allow-async", TRUE, "custom-tab-label", _("Maze"), NULL);
}

GtkPrintOperation *
mm_maze_printout_new_for_figure (const MmMazeFigure *figure, gboolean with_solution)
{
  MmMazePrintout *self = g_object_new (MM_TYPE_MAZE_PRINTOUT, "n-pages", 1, "job-name",
                                       figure->name != NULL ? figure->name : _("Maze"), NULL);

  self->figure = (MmMazeFigure){ .grid = mm_maze_grid_ref (figure->grid),
                                 .thin_walls = figure->thin_walls,
                                 .values = figure->values };
  self->with_solution = with_solution;
  return GTK_PRINT_OPERATION (self);
}

GtkPrintOperation *
mm_maze_printout_new_for_worksheet (const MmWorksheet *worksheet, MmPaper paper)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  cairo_rectangle_t sheet = mm_paper_get_sheet (paper);
  g_autoptr (GtkPaperSize) size =
      gtk_paper_size_new_from_ipp (mm_paper_ids[paper], sheet.width, sheet.height);
  MmMazePrintout *self;

  gtk_page_setup_set_paper_size (setup, size);
  self = g_object_new (MM_TYPE_MAZE_PRINTOUT, "n-pages", mm_worksheet_count_pages (worksheet),
                       "job-name", _("Worksheets"), "default-page-setup", setup, NULL);
  self->worksheet = *worksheet;

  return GTK_PRINT_OPERATION (self);
}

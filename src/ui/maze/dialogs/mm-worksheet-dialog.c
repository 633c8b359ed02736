/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-worksheet-dialog.h"

#include <glib/gi18n.h>

#include "mm-job.h"
#include "mm-maze-choice.h"
#include "mm-maze-drop-downs.h"
#include "mm-row.h"
#include "mm-silhouette.h"
#include "mm-topology.h"

/* The preview is drawn at twice the size at which it shows, for dense screens. */
#define PREVIEW_HEIGHT 320

struct _MmWorksheetDialog
{
  MmDialog parent_instance;

  GtkImage *preview;
  GtkLabel *repeats;
  GtkSpinButton *count;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkDropDown *per_page;
  GtkDropDown *paper;
  GtkEditable *seed;
  GtkSpinButton *page;
  GtkDropDown *rooms;
  GtkDropDown *outline;
  GtkDropDown *difficulty;
  GtkSwitch *grow;
  GtkEditable *book_title;
  GtkSpinButton *binding;
  GtkDropDown *answer_keys;
  GtkSwitch *name_line;

  MmJob *job;
};

typedef struct
{
  MmWorksheet worksheet;
  MmPaper paper;
  int page;
} Preview;

G_DEFINE_FINAL_TYPE (MmWorksheetDialog, mm_worksheet_dialog, MM_TYPE_DIALOG)

static const int layouts[] = { 1, 2, 4, 6 };
static guint save_signal;

static GdkTexture *
draw_page (const Preview *preview)
{
  cairo_rectangle_t sheet = mm_paper_get_sheet (preview->paper);
  double scale = PREVIEW_HEIGHT / sheet.height;
  int width = (int) (sheet.width * scale);
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  gsize size = (gsize) stride * PREVIEW_HEIGHT;
  guint8 *pixels = memset (g_malloc (size), 0xff, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32,
                                                                  width, PREVIEW_HEIGHT, stride);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 0.7, 0.7, 0.7);
  cairo_rectangle (cr, 1, 1, width - 2, PREVIEW_HEIGHT - 2);
  cairo_stroke (cr);
  cairo_scale (cr, scale, scale);
  mm_worksheet_draw_page (&preview->worksheet, preview->page, cr, sheet);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return gdk_memory_texture_new (width, PREVIEW_HEIGHT, GDK_MEMORY_DEFAULT, bytes, (gsize) stride);
}

static gpointer
draw_preview (gpointer input, MmProgress *progress, GError **error)
{
  Preview *preview = input;

  if (!mm_worksheet_choose_mazes (&preview->worksheet, progress, error))
    return NULL;

  return draw_page (preview);
}

static void
on_preview_drawn (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmWorksheetDialog *self = owner;
  const Preview *preview = input;
  g_autoptr (GdkPaintable) texture = result;
  g_autofree char *repeats = texture != NULL ? mm_worksheet_describe_repeats (&preview->worksheet)
                                             : g_strdup (error->message);

  if (texture == NULL)
    g_object_set (self, "can-accept", FALSE, NULL);

  gtk_image_set_from_paintable (self->preview, texture);
  gtk_label_set_text (self->repeats, repeats != NULL ? repeats : "");
  gtk_widget_set_visible (GTK_WIDGET (self->repeats), repeats != NULL);
}

static gboolean
parse_seed (MmWorksheetDialog *self, guint64 *seed)
{
  return g_ascii_string_to_unsigned (gtk_editable_get_text (self->seed), 10, 0, G_MAXUINT64, seed,
                                     NULL);
}

static void
on_changed (MmWorksheetDialog *self)
{
  static const MmJobKind kind = { .work = draw_preview,
                                  .done = on_preview_drawn,
                                  .free_input = g_free,
                                  .free_result = g_object_unref };
  gboolean valid = parse_seed (self, NULL);
  Preview preview;

  if (self->job == NULL)
    return;

  g_object_set (self, "can-accept", valid, NULL);
  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->seed),
                                                                    "error");

  preview = (Preview){ .worksheet = mm_worksheet_dialog_get_worksheet (self),
                       .paper = mm_worksheet_dialog_get_paper (self) };
  gtk_widget_set_sensitive (GTK_WIDGET (self->height),
                            preview.worksheet.recipe.tiling != &mm_tiling_circle);
  gtk_spin_button_set_range (self->page, 1, mm_worksheet_count_pages (&preview.worksheet));
  preview.page = gtk_spin_button_get_value_as_int (self->page) - 1;
  mm_job_start (self->job, &kind, g_memdup2 (&preview, sizeof preview));
}

static void
on_save_clicked (MmWorksheetDialog *self)
{
  g_signal_emit (self, save_signal, 0);
  gtk_window_close (GTK_WINDOW (self));
}

/* A number that is still being typed counts too. */
static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static void
set_up_number (GtkSpinButton *button, int value, int max)
{
  gtk_spin_button_set_range (button, 1, max);
  gtk_spin_button_set_increments (button, 1, 5);
  gtk_spin_button_set_value (button, value);
}

static void
set_up_book (MmWorksheetDialog *self, const MmWorksheet *worksheet)
{
  const char *keys[] = { C_("answer keys", "Full size"), C_("answer keys", "Small"),
                         C_("answer keys", "None"), NULL };
  g_autoptr (GtkStringList) key_names = gtk_string_list_new (keys);

  mm_drop_down_list_room_shapes (self->rooms);
  mm_drop_down_list_outlines (self->outline, FALSE);
  mm_drop_down_list_difficulties (self->difficulty);
  gtk_drop_down_set_model (self->answer_keys, G_LIST_MODEL (key_names));

  if (worksheet->recipe.tiling != NULL)
    gtk_drop_down_set_selected (self->rooms, mm_maze_shape_find (worksheet->recipe.tiling->shape));
  for (guint i = 0; i < MM_N_OUTLINES && worksheet->recipe.mask != NULL; i++)
    if (worksheet->recipe.mask == mm_silhouette_get_outline (mm_outline_get_id (i)))
      gtk_drop_down_set_selected (self->outline, i + 1);
  gtk_drop_down_set_selected (self->difficulty, worksheet->recipe.difficulty);
  gtk_drop_down_set_selected (self->answer_keys, worksheet->style.answer_keys);
  gtk_switch_set_active (self->grow, worksheet->grow);
  gtk_switch_set_active (self->name_line, !worksheet->style.no_name_line);
  gtk_editable_set_text (self->book_title, worksheet->style.title);
  gtk_spin_button_set_range (self->binding, 0, MM_BOOK_MAX_BINDING);
  gtk_spin_button_set_increments (self->binding, 1, 5);
  gtk_spin_button_set_value (self->binding, worksheet->style.binding);
  set_up_number (self->page, 1, 1);
}

static void
mm_worksheet_dialog_dispose (GObject *object)
{
  g_clear_object (&MM_WORKSHEET_DIALOG (object)->job);

  G_OBJECT_CLASS (mm_worksheet_dialog_parent_class)->dispose (object);
}

static void
mm_worksheet_dialog_class_init (MmWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_worksheet_dialog_dispose;

  save_signal = g_signal_new ("save", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/dialogs/mm-worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, repeats);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, per_page);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, page);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, rooms);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, outline);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, grow);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, book_title);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, binding);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, answer_keys);
  gtk_widget_class_bind_template_child (widget_class, MmWorksheetDialog, name_line);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
}

static void
mm_worksheet_dialog_init (MmWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmWorksheetDialog *
mm_worksheet_dialog_new (const MmWorksheet *worksheet, MmPaper paper)
{
  MmWorksheetDialog *self = g_object_new (MM_TYPE_WORKSHEET_DIALOG, NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, worksheet->recipe.seed);

  set_up_number (self->count, worksheet->count, MM_WORKSHEET_MAX_COUNT);
  set_up_number (self->width,
                 worksheet->recipe.width * (worksheet->recipe.tiling == &mm_tiling_circle ? 2 : 1),
                 MM_WORKSHEET_MAX_ROOMS);
  set_up_number (self->height, worksheet->recipe.height, MM_WORKSHEET_MAX_ROOMS);
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    if (layouts[i] == worksheet->per_page)
      gtk_drop_down_set_selected (self->per_page, i);
  gtk_drop_down_set_selected (self->paper, paper);
  gtk_editable_set_text (self->seed, seed);
  set_up_book (self, worksheet);

  gtk_widget_grab_focus (GTK_WIDGET (self->count));

  self->job = mm_job_new (self);
  on_changed (self);

  return self;
}

MmWorksheet
mm_worksheet_dialog_get_worksheet (MmWorksheetDialog *self)
{
  MmWorksheet worksheet = {
    .recipe = { .width = read_number (self->width),
                .height = read_number (self->height),
                .tiling = mm_tilings[gtk_drop_down_get_selected (self->rooms)],
                .mask = mm_silhouette_get_outline (
                    mm_drop_down_get_outline_id (gtk_drop_down_get_selected (self->outline))),
                .difficulty = gtk_drop_down_get_selected (self->difficulty) },
    .style = { .binding = read_number (self->binding),
               .no_name_line = !gtk_switch_get_active (self->name_line),
               .answer_keys = gtk_drop_down_get_selected (self->answer_keys) },
    .grow = gtk_switch_get_active (self->grow),
    .count = read_number (self->count),
    .per_page = layouts[gtk_drop_down_get_selected (self->per_page)],
  };

  /* A circle is as wide as the other shapes, so it has half as many rings as they have rooms. */
  if (worksheet.recipe.tiling == &mm_tiling_circle)
    worksheet.recipe.width = (worksheet.recipe.width + 1) / 2;

  g_strlcpy (worksheet.style.title, gtk_editable_get_text (self->book_title),
             sizeof worksheet.style.title);
  parse_seed (self, &worksheet.recipe.seed);
  return worksheet;
}

MmPaper
mm_worksheet_dialog_get_paper (MmWorksheetDialog *self)
{
  return (MmPaper) gtk_drop_down_get_selected (self->paper);
}

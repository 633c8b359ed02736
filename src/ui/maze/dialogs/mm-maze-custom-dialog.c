/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-custom-dialog.h"

#include <glib/gi18n.h>

#include "mm-job.h"
#include "mm-maze-choice.h"
#include "mm-maze-drop-downs.h"
#include "mm-maze-generator.h"
#include "mm-maze-image.h"
#include "mm-random.h"
#include "mm-row.h"
#include "mm-settings.h"
#include "mm-silhouette.h"

#define PREVIEW_WIDTH 300
#define PREVIEW_HEIGHT 180

/* A larger maze is previewed at this many rooms a side, so that its walls can be told apart. */
#define MAX_PREVIEW_SIDE 60

struct _MmMazeCustomDialog
{
  MmDialog parent_instance;

  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *loops;
  GtkDropDown *generator;
  GtkEditable *seed;
  GtkLabel *description;
  MmRow *seed_row;
  GtkCenterBox *preview;
  GtkDropDown *rooms;
  GtkDropDown *outline;
  GtkEditable *word;
  GtkSpinButton *weave;
  GtkDropDown *difficulty;
  GtkCheckButton *watch;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *word_row;
  GtkWidget *weave_row;

  GSettings *draft; /* holds the choices back until they are accepted */
  guint64 random_seed;
  MmJob *job;
};

G_DEFINE_FINAL_TYPE (MmMazeCustomDialog, mm_maze_custom_dialog, MM_TYPE_DIALOG)

static const MmMazeGenerator *
get_generator (MmMazeCustomDialog *self)
{
  return mm_maze_generators[gtk_drop_down_get_selected (self->generator)];
}

static char *
dup_seed_text (MmMazeCustomDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));
}

static gboolean
parse_seed (MmMazeCustomDialog *self, guint64 *seed)
{
  g_autofree char *text = dup_seed_text (self);

  *seed = self->random_seed;
  return *text == '\0' || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL);
}

static void
store_number (MmMazeCustomDialog *self, GtkSpinButton *button, const char *key)
{
  g_settings_set_int (self->draft, key, gtk_spin_button_get_value_as_int (button));
}

static void
store_draft (MmMazeCustomDialog *self)
{
  store_number (self, self->width, "maze-width");
  store_number (self, self->height, "maze-height");
  store_number (self, self->loops, "maze-loops");
  store_number (self, self->weave, "maze-weave");
  g_settings_set_string (self->draft, "maze-algorithm", get_generator (self)->id);
  g_settings_set_string (self->draft, "maze-rooms",
                         mm_maze_shape_get_id (gtk_drop_down_get_selected (self->rooms)));
  g_settings_set_string (self->draft, "maze-outline",
                         mm_drop_down_get_outline_id (gtk_drop_down_get_selected (self->outline)));
  g_settings_set_string (self->draft, "maze-word", gtk_editable_get_text (self->word));
  g_settings_set_int (self->draft, "maze-difficulty",
                      (int) gtk_drop_down_get_selected (self->difficulty));
  g_settings_set_string (self->draft, "maze-size", "custom");
}

static void
show_refusal (MmMazeCustomDialog *self, const GError *error)
{
  g_object_set (self, "can-accept", FALSE, NULL);
  gtk_center_box_set_center_widget (
      self->preview, g_object_new (GTK_TYPE_LABEL, "label", error->message, "wrap", TRUE,
                                   "max-width-chars", 30, "justify", GTK_JUSTIFY_CENTER,
                                   "css-classes", (const char *[]){ "warning", NULL }, NULL));
}

static gpointer
generate_preview (gpointer recipe, MmProgress *progress, GError **error)
{
  return mm_maze_generate (recipe, progress, error);
}

static void
on_preview_generated (gpointer owner, gpointer recipe, gpointer result, const GError *error)
{
  MmMazeCustomDialog *self = owner;
  g_autoptr (MmMazeGrid) grid = result;

  if (grid != NULL)
    gtk_center_box_set_center_widget (
        self->preview, mm_maze_image_new (grid, TRUE, PREVIEW_WIDTH, PREVIEW_HEIGHT));
  else
    show_refusal (self, error);
}

/* Takes over @recipe. */
static void
start_preview (MmMazeCustomDialog *self, MmMazeRecipe *recipe, gboolean has_rings)
{
  static const MmJobKind kind = { .work = generate_preview,
                                  .done = on_preview_generated,
                                  .free_input = (GDestroyNotify) mm_maze_recipe_free,
                                  .free_result = (GDestroyNotify) mm_maze_grid_unref };
  int side = has_rings ? 2 * recipe->width : MAX (recipe->width, recipe->height);

  if (side > MAX_PREVIEW_SIDE)
    {
      recipe->width = MAX (recipe->width * MAX_PREVIEW_SIDE / side, 2);
      recipe->height = MAX (recipe->height * MAX_PREVIEW_SIDE / side, 1);
    }

  mm_job_start (self->job, &kind, recipe);
}

static void
on_changed (MmMazeCustomDialog *self)
{
  MmMazeShape shape;
  g_autoptr (GError) error = NULL;
  MmMazeRecipe *recipe;
  guint64 seed;
  gboolean valid;

  if (self->job == NULL)
    return;

  shape = gtk_drop_down_get_selected (self->rooms);
  valid = parse_seed (self, &seed);

  gtk_label_set_text (self->description, _(get_generator (self)->description));
  gtk_widget_set_visible (self->height_row, shape != MM_MAZE_SHAPE_CIRCLE);
  gtk_widget_set_visible (self->weave_row, shape == MM_MAZE_SHAPE_SQUARE);
  gtk_widget_set_visible (self->word_row,
                          gtk_drop_down_get_selected (self->outline) > MM_N_OUTLINES);
  g_object_set (self->width_row, "subtitle",
                shape == MM_MAZE_SHAPE_CIRCLE ? _("In rings") : _("In rooms"), NULL);
  g_object_set (self->seed_row, "subtitle",
                valid ? _("The same seed gives the same maze")
                      : _("A seed is a whole number of up to 19 digits"),
                NULL);
  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->seed),
                                                                    "error");
  g_object_set (self, "can-accept", valid, NULL);

  store_draft (self);
  mm_job_cancel (self->job);
  recipe = mm_maze_custom_recipe_new (self->draft, &error);
  if (recipe == NULL)
    {
      show_refusal (self, error);
      return;
    }

  recipe->seed = seed;
  start_preview (self, recipe, shape == MM_MAZE_SHAPE_CIRCLE);
}

/* It is connected before any other handler, so that they all find the settings written. */
static void
on_accepted (MmMazeCustomDialog *self)
{
  store_draft (self);
  g_settings_apply (self->draft);
}

static void
load_number (GtkSpinButton *button, const char *key, int min, int max)
{
  gtk_spin_button_set_range (button, min, max);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_value (button, g_settings_get_int (mm_settings_get (), key));
}

static void
load_generators (MmMazeCustomDialog *self)
{
  g_autofree char *id = g_settings_get_string (mm_settings_get (), "maze-algorithm");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; mm_maze_generators[i] != NULL; i++)
    {
      gtk_string_list_append (names, _(mm_maze_generators[i]->name));
      if (g_str_equal (mm_maze_generators[i]->id, id))
        selected = i;
    }

  gtk_drop_down_set_model (self->generator, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->generator, selected);
}

static void
load_shape (MmMazeCustomDialog *self)
{
  g_autofree char *rooms = g_settings_get_string (self->draft, "maze-rooms");
  g_autofree char *outline = g_settings_get_string (self->draft, "maze-outline");
  g_autofree char *word = g_settings_get_string (self->draft, "maze-word");

  mm_drop_down_list_room_shapes (self->rooms);
  mm_drop_down_list_outlines (self->outline, TRUE);
  mm_drop_down_list_difficulties (self->difficulty);

  gtk_drop_down_set_selected (self->rooms, mm_maze_shape_find (rooms));
  gtk_drop_down_set_selected (self->difficulty,
                              (guint) g_settings_get_int (self->draft, "maze-difficulty"));
  gtk_editable_set_text (self->word, word);
  for (guint position = 0; position <= MM_N_OUTLINES + 1; position++)
    if (g_str_equal (outline, mm_drop_down_get_outline_id (position)))
      gtk_drop_down_set_selected (self->outline, position);
}

static GSettings *
create_draft (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettings *draft;

  g_object_get (mm_settings_get (), "settings-schema", &schema, NULL);
  draft = g_settings_new_full (schema, NULL, NULL);
  g_settings_delay (draft);

  return draft;
}

static void
watch_controls (MmMazeCustomDialog *self)
{
  gpointer numbers[] = { self->width, self->height, self->loops, self->weave };
  gpointer lists[] = { self->generator, self->rooms, self->outline, self->difficulty };
  gpointer texts[] = { self->seed, self->word };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_signal_connect_object (numbers[i], "value-changed", G_CALLBACK (on_changed), self,
                             G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_signal_connect_object (lists[i], "notify::selected", G_CALLBACK (on_changed), self,
                             G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_signal_connect_object (texts[i], "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
mm_maze_custom_dialog_dispose (GObject *object)
{
  g_clear_object (&MM_MAZE_CUSTOM_DIALOG (object)->job);
  g_clear_object (&MM_MAZE_CUSTOM_DIALOG (object)->draft);

  G_OBJECT_CLASS (mm_maze_custom_dialog_parent_class)->dispose (object);
}

static void
mm_maze_custom_dialog_class_init (MmMazeCustomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_maze_custom_dialog_dispose;

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/dialogs/mm-maze-custom-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, loops);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, generator);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, description);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, seed_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, rooms);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, outline);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, word);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, weave);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, watch);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, width_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, height_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, word_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, weave_row);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
}

static void
mm_maze_custom_dialog_init (MmMazeCustomDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  load_number (self->width, "maze-width", 1, MM_MAZE_MAX_ROOMS);
  load_number (self->height, "maze-height", 1, MM_MAZE_MAX_ROOMS);
  load_number (self->loops, "maze-loops", 0, 100);
  load_number (self->weave, "maze-weave", 0, 100);
  load_generators (self);

  self->draft = create_draft ();
  self->random_seed = mm_random_fresh_seed ();
  self->job = mm_job_new (self);
  load_shape (self);
  watch_controls (self);
  on_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
}

GtkWidget *
mm_maze_custom_dialog_new (void)
{
  return g_object_new (MM_TYPE_MAZE_CUSTOM_DIALOG, NULL);
}

guint64
mm_maze_custom_dialog_get_seed (MmMazeCustomDialog *self)
{
  guint64 seed;

  parse_seed (self, &seed);
  return seed;
}

gboolean
mm_maze_custom_dialog_get_watch (MmMazeCustomDialog *self)
{
  return gtk_check_button_get_active (self->watch);
}

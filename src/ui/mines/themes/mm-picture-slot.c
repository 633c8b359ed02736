/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-picture-slot.h"

#include <glib/gi18n.h>

#include "mm-board-thumbnail.h"
#include "mm-job.h"
#include "mm-label-text.h"
#include "mm-prompts.h"
#include "mm-tile-pictures.h"

#define CELL_SIZE 40

struct _MmPictureSlot
{
  GtkWidget parent_instance;

  MmPictureRole role;
  MmJob *job;
  GtkWidget *choose;
  GtkWidget *remove;
};

static const struct
{
  const char *name;
  const char *cell[2];
} roles[MM_N_PICTURES] = {
  [MM_PICTURE_COVERED] = { NC_("picture", "Covered"), { "#" } },
  [MM_PICTURE_OPEN] = { NC_("picture", "Open"), { "1" } },
  [MM_PICTURE_FLAG] = { NC_("picture", "Flag"), { "F" } },
  [MM_PICTURE_QUESTION] = { NC_("picture", "Question Mark"), { "?" } },
  [MM_PICTURE_MINE] = { NC_("picture", "Mine"), { "*" } },
  [MM_PICTURE_HIT] = { NC_("picture", "Hit Mine"), { "@" } },
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (MmPictureSlot, mm_picture_slot, GTK_TYPE_WIDGET)

static void
update (MmPictureSlot *self)
{
  MmBoardStyle style = mm_tile_pictures_get_style (mm_tile_pictures_get_default (),
                                                   &mm_pictures_theme, MM_THEME_LIGHT);

  gtk_widget_set_visible (self->remove, style.pictures[self->role] != NULL);
}

static gpointer
convert_in_thread (gpointer file, MmProgress *progress, GError **error)
{
  return mm_tile_pictures_convert (file, progress, error);
}

static void
on_converted (gpointer owner, gpointer file, gpointer result, const GError *error)
{
  MmPictureSlot *self = owner;
  g_autoptr (GBytes) png = result;
  g_autoptr (GError) store_error = NULL;
  g_autofree char *problem = NULL;

  if (png == NULL ||
      !mm_tile_pictures_set (mm_tile_pictures_get_default (), self->role, png, &store_error))
    {
      g_autofree char *base = g_file_get_basename (file);
      g_autofree char *shown = g_filename_display_name (base);
      g_autofree char *name = mm_label_text_new (shown, MM_LABEL_NAME_LENGTH);

      /* Translators: the first %s is a file's name, and the second is a sentence with the cause. */
      problem = g_strdup_printf (_("Could not use “%s”. %s"), name,
                                 (png == NULL ? error : store_error)->message);
    }

  g_signal_emit (self, finished_signal, 0, problem);
}

static void
use_file (gpointer owner, GFile *file)
{
  static const MmJobKind kind = { .work = convert_in_thread,
                                  .done = on_converted,
                                  .free_input = g_object_unref,
                                  .free_result = (GDestroyNotify) g_bytes_unref };
  MmPictureSlot *self = owner;

  if (self->job != NULL)
    mm_job_start (self->job, &kind, g_object_ref (file));
}

static void
on_choose (MmPictureSlot *self)
{
  mm_prompt_open (GTK_WIDGET (self), _("Choose a Picture"), use_file, self);
}

static gboolean
on_drop (MmPictureSlot *self, const GValue *value)
{
  use_file (self, g_value_get_object (value));
  return TRUE;
}

static void
on_remove (MmPictureSlot *self)
{
  g_autoptr (GError) error = NULL;

  mm_job_cancel (self->job);
  gtk_widget_grab_focus (self->choose);
  mm_tile_pictures_set (mm_tile_pictures_get_default (), self->role, NULL, &error);
  g_signal_emit (self, finished_signal, 0, error != NULL ? error->message : NULL);
}

static GtkWidget *
create_choose_button (MmPictureSlot *self, const char *name)
{
  GtkWidget *button = mm_board_thumbnail_button_new (GTK_TYPE_BUTTON, name, &mm_pictures_theme,
                                                     roles[self->role].cell, CELL_SIZE);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_add_css_class (button, "picture-slot");
  gtk_widget_set_tooltip_text (button, _("Choose a Picture"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_choose), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (target));

  return button;
}

static GtkWidget *
create_remove_button (MmPictureSlot *self, const char *name)
{
  /* Translators: %s is the name of a picture, such as "Flag". */
  g_autofree char *label = g_strdup_printf (_("Remove the Picture “%s”"), name);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text", label,
                    "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (button, "circular");
  gtk_widget_add_css_class (button, "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_remove), self);

  return button;
}

static void
mm_picture_slot_dispose (GObject *object)
{
  MmPictureSlot *self = MM_PICTURE_SLOT (object);

  g_signal_handlers_disconnect_by_data (mm_tile_pictures_get_default (), self);
  g_clear_object (&self->job);
  g_clear_pointer (&self->choose, gtk_widget_unparent);
  g_clear_pointer (&self->remove, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_picture_slot_parent_class)->dispose (object);
}

static void
mm_picture_slot_class_init (MmPictureSlotClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_picture_slot_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  finished_signal = g_signal_new ("finished", MM_TYPE_PICTURE_SLOT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_picture_slot_init (MmPictureSlot *self)
{
  self->job = mm_job_new (self);
}

GtkWidget *
mm_picture_slot_new (MmPictureRole role)
{
  MmPictureSlot *self = g_object_new (MM_TYPE_PICTURE_SLOT, NULL);
  const char *name = g_dpgettext2 (NULL, "picture", roles[role].name);

  self->role = role;
  self->choose = create_choose_button (self, name);
  self->remove = create_remove_button (self, name);
  gtk_widget_set_parent (self->choose, GTK_WIDGET (self));
  gtk_widget_set_parent (self->remove, GTK_WIDGET (self));
  g_signal_connect_swapped (mm_tile_pictures_get_default (), "changed", G_CALLBACK (update), self);
  update (self);

  return GTK_WIDGET (self);
}

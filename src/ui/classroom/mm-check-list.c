/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-check-list.h"

#include <glib/gi18n.h>

#include "mm-diagram-view.h"
#include "mm-exercise.h"
#include "mm-label-text.h"
#include "mm-row.h"
#include "mm-text-group.h"

#define PICTURE_WIDTH 280
#define PICTURE_CELL 34

struct _MmCheckList
{
  GtkBox parent_instance;
};

static guint function_chosen_signal;
static guint watch_signal;

G_DEFINE_FINAL_TYPE (MmCheckList, mm_check_list, GTK_TYPE_BOX)

static void
on_function_chosen (GtkDropDown *menu, GParamSpec *pspec, MmCheckList *self)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (menu);

  g_signal_emit (self, function_chosen_signal, 0, g_object_get_data (G_OBJECT (menu), "check"),
                 item != NULL && gtk_drop_down_get_selected (menu) > 0
                     ? gtk_string_object_get_string (item)
                     : NULL);
}

static void
on_watch_clicked (GObject *button, MmCheckList *self)
{
  g_signal_emit (self, watch_signal, 0, g_object_get_data (button, "input"));
}

static GtkWidget *
create_function_menu (MmCheckList *self,
                      const MmMarkSheet *marks,
                      const char *id,
                      const char *chosen)
{
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _("Automatic"), NULL });
  GtkWidget *menu = gtk_drop_down_new (G_LIST_MODEL (names), NULL);

  for (guint i = 0; marks->functions[i] != NULL; i++)
    {
      g_autofree char *name = mm_label_text_new (marks->functions[i], MM_LABEL_NAME_LENGTH);

      gtk_string_list_append (names, name);
      if (g_strcmp0 (name, chosen) == 0)
        gtk_drop_down_set_selected (GTK_DROP_DOWN (menu), i + 1);
    }

  g_object_set_data (G_OBJECT (menu), "check", (gpointer) id);
  g_signal_connect (menu, "notify::selected", G_CALLBACK (on_function_chosen), self);
  return mm_row_new (_("Function"), menu);
}

static void
add_controls (MmCheckList *self,
              GtkWidget *card,
              const MmMarkSheet *marks,
              const MmCheckResult *result,
              GHashTable *chosen)
{
  const MmExercise *exercises[] = { &mm_maze_exercise, &mm_minesweeper_exercise };

  for (gsize i = 0; i < G_N_ELEMENTS (exercises); i++)
    {
      if (!g_str_equal (marks->exercise, exercises[i]->id))
        continue;

      if (result->input != NULL && g_str_equal (result->id, exercises[i]->watched))
        {
          GtkWidget *button = gtk_button_new_with_label (_("Watch This Case"));

          g_object_set_data_full (G_OBJECT (button), "input", mm_grid_diagram_copy (result->input),
                                  (GDestroyNotify) mm_grid_diagram_free);
          g_signal_connect (button, "clicked", G_CALLBACK (on_watch_clicked), self);
          gtk_box_insert_child_after (GTK_BOX (card), button, gtk_widget_get_first_child (card));
        }
      if (marks->functions[0] != NULL)
        gtk_box_append (GTK_BOX (card),
                        create_function_menu (self, marks, result->id,
                                              g_hash_table_lookup (chosen, result->id)));
    }
}

static GtkWidget *
create_card (const MmCheckResult *result)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *status = mm_check_status_label_new ();
  const char *name = result->function != NULL ? result->function : result->id;
  g_autofree char *spoken =
      g_strjoin (", ", name, mm_check_status_get_title (result->status), NULL);
  GtkWidget *card = mm_text_group_new (spoken, 6);
  g_auto (GStrv) lines = mm_check_result_describe (result);

  gtk_widget_add_css_class (card, "check-card");
  gtk_box_append (GTK_BOX (heading),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                (const char *[]){ "heading", NULL }, NULL));
  mm_check_status_label_show (status, result);
  gtk_box_append (GTK_BOX (heading), status);
  gtk_box_append (GTK_BOX (card), heading);

  if (result->picture != NULL)
    {
      int height = (int) mm_grid_diagram_measure (result->picture, PICTURE_WIDTH, PICTURE_CELL);
      GtkWidget *picture = g_object_new (MM_TYPE_DIAGRAM_VIEW, "content-height", height, NULL);

      mm_diagram_view_take (MM_DIAGRAM_VIEW (picture), mm_grid_diagram_copy (result->picture));
      gtk_box_append (GTK_BOX (card), picture);
    }

  for (char **line = lines; *line != NULL; line++)
    mm_text_group_add_line (MM_TEXT_GROUP (card), *line,
                            g_strcmp0 (*line, result->cause) == 0 ? "cause" : NULL);

  return card;
}

static void
mm_check_list_class_init (MmCheckListClass *klass)
{
  function_chosen_signal =
      g_signal_new ("function-chosen", MM_TYPE_CHECK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  watch_signal = g_signal_new ("watch", MM_TYPE_CHECK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mm_check_list_init (MmCheckList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
}

void
mm_check_list_show (MmCheckList *self, const MmMarkSheet *marks, GHashTable *chosen)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), child);
  if (marks == NULL)
    return;

  if (marks->note != NULL)
    {
      GtkWidget *note = mm_text_group_new (_("Checks"), 0);

      mm_text_group_add_line (MM_TEXT_GROUP (note), marks->note, NULL);
      gtk_box_append (GTK_BOX (self), note);
    }

  for (guint i = 0; i < marks->results->len; i++)
    {
      GtkWidget *card = create_card (marks->results->pdata[i]);

      if (chosen != NULL)
        add_controls (self, card, marks, marks->results->pdata[i], chosen);
      gtk_box_append (GTK_BOX (self), card);
    }
}

GtkWidget *
mm_check_status_label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
}

void
mm_check_status_label_show (GtkWidget *label, const MmCheckResult *result)
{
  const char *styles[] = { "verdict", NULL, NULL };

  if (result != NULL)
    styles[1] = mm_check_status_get_name (result->status);
  gtk_label_set_text (GTK_LABEL (label),
                      result != NULL ? mm_check_status_get_title (result->status) : "");
  gtk_widget_set_css_classes (label, styles);
}

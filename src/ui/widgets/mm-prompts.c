/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is the only file that uses GtkMessageDialog and GtkFileChooserNative, which later versions
 * of GTK deprecate in favour of classes that 4.8 lacks. */

#include "mm-prompts.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"

#define MAX_PROMPT_LENGTH 400
#define PROMPT_WIDTH 440
#define EXTENSION_KEY "mm-extension"

typedef struct
{
  GObject *owner;    /* weak */
  GtkWindow *window; /* weak */
  MmConfirmFunc on_yes;
  MmConfirmFunc on_save;
  MmFileFunc on_file;
  GFile *file;
} Prompt;

static Prompt *
prompt_new (GtkWidget *parent, gpointer owner)
{
  Prompt *prompt = g_new0 (Prompt, 1);

  g_set_weak_pointer (&prompt->owner, owner);
  g_set_weak_pointer (&prompt->window, GTK_WINDOW (gtk_widget_get_root (parent)));
  return prompt;
}

static void
prompt_free (gpointer data, GClosure *closure)
{
  Prompt *prompt = data;

  g_clear_weak_pointer (&prompt->owner);
  g_clear_weak_pointer (&prompt->window);
  g_clear_object (&prompt->file);
  g_free (prompt);
}

static void
on_confirm_response (GtkWindow *dialog, int response, Prompt *prompt)
{
  g_autoptr (GtkWindow) keep_alive = g_object_ref (dialog);

  gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
  if (response == GTK_RESPONSE_ACCEPT && prompt->owner != NULL)
    {
      if (prompt->file != NULL)
        prompt->on_file (prompt->owner, prompt->file);
      else
        prompt->on_yes (prompt->owner);
    }
  else if (response == GTK_RESPONSE_APPLY && prompt->owner != NULL)
    prompt->on_save (prompt->owner);
  gtk_window_destroy (keep_alive);
}

/* A prompt is no wider than its window, unless its buttons need more. */
static int
get_prompt_width (GtkWindow *parent)
{
  return parent != NULL ? MIN (gtk_widget_get_width (GTK_WIDGET (parent)), PROMPT_WIDTH)
                        : PROMPT_WIDTH;
}

static void
confirm (Prompt *prompt, const char *question, const char *detail, const char *verb)
{
  g_autofree char *heading = mm_label_text_new (question, MAX_PROMPT_LENGTH);
  g_autofree char *body = mm_label_text_new (detail, MAX_PROMPT_LENGTH);
  GtkWidget *dialog =
      gtk_message_dialog_new (prompt->window, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                              GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", heading);

  gtk_window_set_default_size (GTK_WINDOW (dialog), get_prompt_width (prompt->window), -1);
  g_object_set (dialog, "secondary-text", body, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  gtk_dialog_add_button (GTK_DIALOG (dialog), _("_Cancel"), GTK_RESPONSE_CANCEL);
  gtk_widget_add_css_class (gtk_dialog_add_button (GTK_DIALOG (dialog), verb, GTK_RESPONSE_ACCEPT),
                            "destructive-action");
  if (prompt->on_save != NULL)
    gtk_dialog_add_button (GTK_DIALOG (dialog), _("_Save…"), GTK_RESPONSE_APPLY);
  gtk_dialog_set_default_response (
      GTK_DIALOG (dialog), prompt->on_save != NULL ? GTK_RESPONSE_APPLY : GTK_RESPONSE_CANCEL);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_confirm_response), prompt, prompt_free,
                         0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
has_known_extension (GtkFileChooser *chooser, const char *name)
{
  g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (chooser);
  const char *dot = strrchr (name, '.');

  for (guint i = 0; dot != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GObject) filter = g_list_model_get_item (filters, i);

      if (g_ascii_strcasecmp (dot + 1, g_object_get_data (filter, EXTENSION_KEY)) == 0)
        return TRUE;
    }

  return FALSE;
}

/* A sandboxed program may write only to the name that the user chose. Any other name beside it
 * would make a hidden temporary file. */
static gboolean
is_in_document_portal (GFile *file)
{
  g_autoptr (GFile) documents = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);

  return g_file_has_prefix (file, documents);
}

/* Returns @file with the chosen type's extension added, or NULL if it needs none. */
static GFile *
complete_name (GtkFileChooser *chooser, GFile *file)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *completed = NULL;

  if (gtk_file_chooser_get_action (chooser) != GTK_FILE_CHOOSER_ACTION_SAVE || filter == NULL ||
      folder == NULL || is_in_document_portal (file) || has_known_extension (chooser, name))
    return NULL;

  completed = g_strjoin (".", name, g_object_get_data (G_OBJECT (filter), EXTENSION_KEY), NULL);
  return g_file_get_child (folder, completed);
}

static char *
get_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  return mm_label_text_new (name, MM_LABEL_NAME_LENGTH);
}

/* The chooser asked about replacing the name that was typed, not the completed one. */
static void
confirm_replacing (const Prompt *chosen, GFile *file)
{
  Prompt *prompt = prompt_new (GTK_WIDGET (chosen->window), chosen->owner);
  g_autofree char *name = get_display_name (file);
  g_autofree char *question = g_strdup_printf (_("Replace “%s”?"), name);

  prompt->on_file = chosen->on_file;
  prompt->file = g_object_ref (file);
  confirm (prompt, question, _("A file with this name already exists."), _("_Replace"));
}

static void
on_chooser_response (GtkFileChooser *chooser, int response, Prompt *prompt)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL && prompt->owner != NULL && prompt->window != NULL)
    {
      g_autoptr (GFile) completed = complete_name (chooser, file);

      if (completed != NULL && g_file_query_exists (completed, NULL))
        confirm_replacing (prompt, completed);
      else
        prompt->on_file (prompt->owner, completed != NULL ? completed : file);
    }

  if (prompt->window != NULL)
    g_object_set_data (G_OBJECT (prompt->window), "mm-chooser", NULL);
}

/* Keeps the suggested name's extension in step with the chosen type. Only GTK's own chooser tells
 * of a change while it shows; in a portal's, the name decides. */
static void
on_filter_changed (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *name = gtk_file_chooser_get_current_name (chooser);
  g_autofree char *renamed = NULL;

  if (filter == NULL || name == NULL || !has_known_extension (chooser, name))
    return;

  *strrchr (name, '.') = '\0';
  renamed = g_strjoin (".", name, g_object_get_data (G_OBJECT (filter), EXTENSION_KEY), NULL);
  gtk_file_chooser_set_current_name (chooser, renamed);
}

static void
close_chooser (gpointer chooser)
{
  gtk_native_dialog_destroy (chooser);
  g_object_unref (chooser);
}

static GtkFileChooser *
chooser_new (GtkWidget *parent,
             const char *title,
             GtkFileChooserAction action,
             MmFileFunc callback,
             gpointer owner)
{
  Prompt *prompt = prompt_new (parent, owner);
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, prompt->window, action, NULL, NULL);

  prompt->on_file = callback;
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_data (chooser, "response", G_CALLBACK (on_chooser_response), prompt, prompt_free,
                         0);

  /* A native dialog is not a widget, and nothing else would keep it alive. */
  g_object_set_data_full (G_OBJECT (prompt->window), "mm-chooser", chooser, close_chooser);

  return GTK_FILE_CHOOSER (chooser);
}

void
mm_prompt_save_or_discard (GtkWidget *parent,
                           const char *question,
                           const char *detail,
                           const char *verb,
                           MmConfirmFunc save,
                           MmConfirmFunc discard,
                           gpointer owner)
{
  Prompt *prompt = prompt_new (parent, owner);

  prompt->on_save = save;
  prompt->on_yes = discard;
  confirm (prompt, question, detail, verb);
}

void
mm_prompt_open (GtkWidget *parent, const char *title, MmFileFunc callback, gpointer owner)
{
  /* No filter: files are recognised by their content, whatever they are called. */
  GtkFileChooser *chooser =
      chooser_new (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, callback, owner);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mm_prompt_open_folder (GtkWidget *parent, const char *title, MmFileFunc callback, gpointer owner)
{
  GtkFileChooser *chooser =
      chooser_new (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, callback, owner);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mm_prompt_save (GtkWidget *parent,
                const char *title,
                const char *stem,
                const MmFileType *types,
                gsize n_types,
                MmFileFunc callback,
                gpointer owner)
{
  GtkFileChooser *chooser =
      chooser_new (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, callback, owner);
  g_autofree char *short_stem = mm_label_text_new (stem, MM_LABEL_NAME_LENGTH);
  g_autofree char *name = g_strjoin (".", short_stem, types[0].extension, NULL);

  for (gsize i = 0; i < n_types; i++)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
      g_autofree char *label = g_strdup_printf ("%s (.%s)", types[i].name, types[i].extension);

      gtk_file_filter_set_name (filter, label);
      gtk_file_filter_add_suffix (filter, types[i].extension);
      g_object_set_data_full (G_OBJECT (filter), EXTENSION_KEY, g_strdup (types[i].extension),
                              g_free);
      gtk_file_chooser_add_filter (chooser, filter);
    }

  gtk_file_chooser_set_current_name (chooser, name);
  g_signal_connect (chooser, "notify::filter", G_CALLBACK (on_filter_changed), NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

char *
mm_prompt_describe_save (GFile *file, const GError *error)
{
  g_autofree char *name = get_display_name (file);

  if (error != NULL)
    /* Translators: a file's name, then a sentence that gives the cause. */
    return g_strdup_printf (_("Could not save “%s”. %s"), name, error->message);

  return g_strdup_printf (_("Saved “%s”."), name);
}

char *
mm_prompt_describe_print_failure (GtkPrintOperation *operation, GtkPrintOperationResult result)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return NULL;

  gtk_print_operation_get_error (operation, &error);

  /* Translators: %s is a sentence that gives the cause. */
  return g_strdup_printf (_("Could not print. %s"), error != NULL ? error->message : "");
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "mm-accessible-names.h"
#include "mm-history.h"
#include "mm-locale.h"
#include "mm-page-table.h"
#include "mm-preferences.h"
#include "mm-sound.h"
#include "mm-style.h"
#include "mm-wayland-windows.h"
#include "mm-window.h"

#define ABOUT_WIDTH 440
#define STATUS_BAD_USAGE 2
#define STATUS_CONTINUE (-1)

static const int quit_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _MmApplication
{
  GtkApplication parent_instance;

  MmWindow *window; /* weak */
  guint signal_ids[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (MmApplication, mm_application, GTK_TYPE_APPLICATION)

/* These run in the capture phase, so keys that a text field needs are in mm-window.ui instead. The
 * accented and punctuation keys are those that bear the digits on a French keyboard. */
static const struct
{
  const char *action;
  const char *keys[5];
} accelerators[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q", "<Control>w" } },
  { "win.help", { "F1" } },
  { "win.new", { "<Control>n", "F2" } },
  { "win.open", { "<Control>o" } },
  { "win.print", { "<Control>p" } },
  { "win.restart", { "<Control>r" } },
  { "win.save-as", { "<Control>s" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.show-panel", { "F9" } },
  { "win.zoom-fit", { "<Control>0", "<Control>agrave", "<Control>KP_0" } },
  { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
};

/* The keys that switch to each row of mm_page_table. */
static const char *const page_keys[MM_N_PAGES][4] = {
  { "<Alt>1", "<Alt>ampersand", "<Alt>KP_1" },
  { "<Alt>2", "<Alt>eacute", "<Alt>KP_2" },
  { "<Alt>3", "<Alt>quotedbl", "<Alt>KP_3" },
};

/* Returns the names of the pages with @separator between them. Free it with g_free(). */
static char *
join_page_names (const char *separator)
{
  const char *names[MM_N_PAGES + 1] = { NULL };

  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    names[id] = mm_page_table[id].name;
  return g_strjoinv (separator, (char **) names);
}

static MmWindow *
present_window (MmApplication *self, const char *game)
{
  if (self->window == NULL)
    g_set_weak_pointer (&self->window, mm_window_new (GTK_APPLICATION (self), game));
  else if (game != NULL)
    mm_window_show_game (self->window, game);

  gtk_window_present (GTK_WINDOW (self->window));
  return self->window;
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *window = present_window (data, NULL);

  if (!mm_dialog_raise (MM_TYPE_PREFERENCES))
    mm_dialog_present (g_object_new (MM_TYPE_PREFERENCES, NULL), GTK_WIDGET (window));
}

/* GTK's About dialog asks for 400 pixels for its pages, although their text can wrap. */
static void
clear_width_requests (GtkWidget *widget)
{
  g_object_set (widget, "width-request", -1, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    clear_width_requests (child);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWidget *window = GTK_WIDGET (present_window (data, NULL));
  int width = gtk_widget_get_width (window);
  GtkWindow *about;

  if (mm_dialog_raise (GTK_TYPE_ABOUT_DIALOG))
    return;

  about = g_object_new (
      GTK_TYPE_ABOUT_DIALOG, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE,
      "default-width", width > 0 ? MIN (width, ABOUT_WIDTH) : ABOUT_WIDTH, "program-name",
      g_get_application_name (), "logo-icon-name", MM_APP_ID, "version", MM_VERSION, "comments",
      _("Clear a minefield, or find the way out of a maze"), "copyright",
      _("© 2026 The Mines & Mazes contributors"), "license-type", GTK_LICENSE_GPL_3_0,
      /* Translators: say who or what made the translation. */
      "translator-credits", _("translator-credits"), NULL);
  clear_width_requests (gtk_window_get_child (about));
  gtk_window_present (about);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static gboolean
on_quit_signal (gpointer data)
{
  MmApplication *self = data;

  if (self->window != NULL)
    mm_window_quit (self->window);

  return G_SOURCE_CONTINUE;
}

static void
on_query_end (MmApplication *self)
{
  if (self->window != NULL)
    mm_window_save_now (self->window);
}

static void
mm_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = on_about },
    { .name = "preferences", .activate = on_preferences },
    { .name = "quit", .activate = on_quit },
  };
  MmApplication *self = MM_APPLICATION (application);

  /* This starts a thread that reads the system's fonts, while GTK goes on to parse its theme. */
  pango_cairo_font_map_get_default ();

  G_APPLICATION_CLASS (mm_application_parent_class)->startup (application);

  /* GTK's own choice follows its catalogue or the locale, whichever language our messages are in.
   */
  gtk_widget_set_default_direction (mm_locale_is_right_to_left () ? GTK_TEXT_DIR_RTL
                                                                  : GTK_TEXT_DIR_LTR);
  mm_style_start (application);
  mm_sound_start ();
  mm_accessible_names_start ();
  mm_wayland_windows_start ();
  gtk_window_set_default_icon_name (MM_APP_ID);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    {
      g_autofree char *action = g_strconcat ("win.game::", mm_page_table[id].name, NULL);

      gtk_application_set_accels_for_action (GTK_APPLICATION (self), action, page_keys[id]);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
  g_signal_connect (self, "query-end", G_CALLBACK (on_query_end), NULL);
}

static void
mm_application_shutdown (GApplication *application)
{
  MmApplication *self = MM_APPLICATION (application);

  mm_history_flush (mm_history_get_default ());
  mm_sound_stop ();
  g_clear_weak_pointer (&self->window);
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  G_APPLICATION_CLASS (mm_application_parent_class)->shutdown (application);
}

static void
mm_application_activate (GApplication *application)
{
  present_window (MM_APPLICATION (application), NULL);
}

static void
mm_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  mm_window_open (present_window (MM_APPLICATION (application), NULL), files[0], NULL);
}

static int
mm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **files = NULL;
  const char *game;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("%s %s\n", GETTEXT_PACKAGE, MM_VERSION);
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_lookup (options, "game", "&s", &game) &&
      mm_page_table_find (game) == MM_PAGE_ID_NONE)
    {
      g_autofree char *names = join_page_names (", ");
      g_printerr (_("%s takes one of: %s."), "--game", names);
      g_printerr ("\n");
      return STATUS_BAD_USAGE;
    }

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) &&
      g_strv_length ((char **) files) > 1)
    {
      g_printerr ("%s\n", _("Only one file can be opened at a time."));
      return STATUS_BAD_USAGE;
    }

  return STATUS_CONTINUE;
}

/* A GFile resolves ".." as text, whereas the shell and other programs follow links first. Only the
 * folder is resolved here, so that a link to a file keeps its own name. */
static GFile *
create_file_for_argument (GApplicationCommandLine *command_line, const char *argument)
{
  const char *cwd = g_application_command_line_get_cwd (command_line);
  g_autofree char *path =
      g_build_filename (g_path_is_absolute (argument) || cwd == NULL ? "" : cwd, argument, NULL);
  g_autofree char *typed_folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = realpath (typed_folder, NULL);

  if (folder == NULL || g_uri_peek_scheme (argument) != NULL)
    return g_application_command_line_create_file_for_arg (command_line, argument);

  return g_file_new_build_filename (folder, name, NULL);
}

static int
mm_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **files = NULL;
  const char *game = NULL;
  MmWindow *window;

  g_variant_dict_lookup (options, "game", "&s", &game);
  window = present_window (MM_APPLICATION (application), game);

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) && files[0] != NULL)
    {
      g_autoptr (GFile) file = create_file_for_argument (command_line, files[0]);

      mm_window_open (window, file, game);
    }

  return EXIT_SUCCESS;
}

static void
mm_application_class_init (MmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mm_application_startup;
  application_class->shutdown = mm_application_shutdown;
  application_class->activate = mm_application_activate;
  application_class->open = mm_application_open;
  application_class->handle_local_options = mm_application_handle_local_options;
  application_class->command_line = mm_application_command_line;
}

static void
mm_application_init (MmApplication *self)
{
  g_autofree char *names = join_page_names ("|");
  const GOptionEntry options[] = {
    { .long_name = "game",
      .arg = G_OPTION_ARG_STRING,
      .description = _("Show this game"),
      .arg_description = g_intern_string (names) },
    { .long_name = "version", .description = _("Print the version and exit") },
    { .long_name = G_OPTION_REMAINING,
      .arg = G_OPTION_ARG_FILENAME_ARRAY,
      .arg_description = _("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (G_APPLICATION (self),
                                            _("Clear a minefield, or find the way out of a maze"));
}

MmApplication *
mm_application_new (void)
{
  g_set_application_name (_("Mines & Mazes"));

  return g_object_new (MM_TYPE_APPLICATION, "application-id", MM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN,
                       "resource-base-path", "/mm", "register-session", TRUE, NULL);
}

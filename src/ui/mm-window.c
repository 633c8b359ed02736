/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-window.h"

#include <glib/gi18n.h>

#include "mm-autosave.h"
#include "mm-click-guard.h"
#include "mm-dialog.h"
#include "mm-focus-keeper.h"
#include "mm-help-window.h"
#include "mm-history.h"
#include "mm-latin-keys.h"
#include "mm-maze-page.h"
#include "mm-mines-page.h"
#include "mm-opener.h"
#include "mm-prompts.h"
#include "mm-settings.h"
#include "mm-shortcuts.h"
#include "mm-statistics-window.h"

#define MIN_WIDTH 360
#define NARROW_BELOW 700
#define ZOOM_STEP 1.4
#define REACTIVATION_MS 500

static const char *const game_names[] = { "mines", "maze" };

typedef enum
{
  LAYOUT_WIDE,    /* the panel is beside the grid */
  LAYOUT_NARROW,  /* the panel is under the grid, and buttons have no labels */
  LAYOUT_COMPACT, /* as narrow, with the Panel button moved to the menu */
} Layout;

struct _MmWindow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *header;
  GtkStack *games;
  GtkStack *new_face;
  GtkMenuButton *new_menu_button;
  GtkMenuButton *main_menu_button;
  GMenuModel *main_menu;
  GtkWidget *panel_button;
  GMenu *narrow_section;

  MmPage *page; /* the one that shows */
  MmOpener *opener;
  MmAutosave *autosaves[G_N_ELEMENTS (game_names)]; /* NULL until the game has started */
  guint reactivation_id;
  Layout layout;
  int minimum_widths[LAYOUT_COMPACT]; /* by Layout; 0 until measured */
};

G_DEFINE_FINAL_TYPE (MmWindow, mm_window, GTK_TYPE_APPLICATION_WINDOW)

static MmPage *
get_page (MmWindow *self, const char *game)
{
  return MM_PAGE (gtk_stack_get_child_by_name (self->games, game));
}

static void
withdraw_page_actions (MmWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (mm_page_get_actions (self->page));

  for (guint i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), names[i]);
  g_signal_handlers_disconnect_by_data (mm_page_get_actions (self->page), self);
  g_signal_handlers_disconnect_by_data (mm_page_get_view (self->page), self);
}

static void
offer_page_action (MmWindow *self, const char *name)
{
  g_action_map_add_action (G_ACTION_MAP (self),
                           g_action_map_lookup_action (G_ACTION_MAP (self->page), name));
}

static void
offer_page_actions (MmWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (mm_page_get_actions (self->page));
  g_autoptr (GPropertyAction) panel =
      g_property_action_new ("show-panel", self->page, "show-panel");

  for (guint i = 0; names[i] != NULL; i++)
    offer_page_action (self, names[i]);
  g_signal_connect_swapped (mm_page_get_actions (self->page), "action-added",
                            G_CALLBACK (offer_page_action), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (panel));
}

/* A menu is built when it is first opened, since building both would slow every start. */
static void
build_menu (GtkMenuButton *button, gpointer data)
{
  MmWindow *self = data;

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, button == self->main_menu_button
                                                ? self->main_menu
                                                : mm_page_get_new_menu (self->page));
}

/* What a layout needs depends on the game and on its panel. */
static void
forget_minimum_widths (MmWindow *self)
{
  memset (self->minimum_widths, 0, sizeof self->minimum_widths);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
enable_action (MmWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_zoom_actions (MmWindow *self)
{
  MmGridView *view = mm_page_get_view (self->page);
  gboolean can_zoom_out = mm_grid_view_can_zoom_out (view);

  enable_action (self, "zoom-in", mm_grid_view_can_zoom_in (view));
  enable_action (self, "zoom-out", can_zoom_out);
  enable_action (self, "zoom-fit", can_zoom_out);
}

static char *
get_panel_key (MmWindow *self, MmPage *page)
{
  return g_strconcat (gtk_stack_page_get_name (gtk_stack_get_page (self->games, GTK_WIDGET (page))),
                      "-show-panel", NULL);
}

static void
on_panel_toggled (MmWindow *self, GParamSpec *pspec, MmPage *page)
{
  g_autofree char *key = get_panel_key (self, page);

  if (g_settings_get_boolean (mm_settings_get (), key) != mm_page_get_show_panel (page))
    g_settings_set_boolean (mm_settings_get (), key, mm_page_get_show_panel (page));
  forget_minimum_widths (self);
}

/* This never closes the panel, which a resumed game may have opened for its editor. */
static void
restore_panel (MmWindow *self)
{
  g_autofree char *key = get_panel_key (self, self->page);

  if (g_settings_get_boolean (mm_settings_get (), key))
    mm_page_set_show_panel (self->page, TRUE);
}

static void
on_game_switched (MmWindow *self)
{
  const char *game = gtk_stack_get_visible_child_name (self->games);
  MmAutosave **autosave = &self->autosaves[!g_str_equal (game, game_names[0])];

  if (self->page != NULL)
    {
      MM_PAGE_GET_CLASS (self->page)->leave (self->page);
      withdraw_page_actions (self);
    }

  self->page = get_page (self, game);
  if (*autosave == NULL)
    *autosave = mm_autosave_start (self->page, game);

  restore_panel (self);
  offer_page_actions (self);
  g_signal_connect_swapped (mm_page_get_view (self->page), "viewport-changed",
                            G_CALLBACK (update_zoom_actions), self);
  update_zoom_actions (self);
  forget_minimum_widths (self);
  gtk_menu_button_set_menu_model (self->new_menu_button, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "game")),
      g_variant_new_string (game));

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    g_settings_set_string (mm_settings_get (), "game", game);
}

/* The window's own menus make it inactive too, but a pause would grey their items out. */
static void
on_active_changed (MmWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean in_menu = focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  g_clear_handle_id (&self->reactivation_id, g_source_remove);
  if (self->page != NULL && !gtk_window_is_active (GTK_WINDOW (self)) && !in_menu)
    MM_PAGE_GET_CLASS (self->page)->focus_lost (self->page);
}

static void
on_reactivation_due (gpointer data)
{
  MmWindow *self = data;

  self->reactivation_id = 0;
  on_active_changed (self);
}

/* When a menu closes, the window is active again in a moment, unless another has taken over. */
static void
on_focus_moved (MmWindow *self)
{
  g_clear_handle_id (&self->reactivation_id, g_source_remove);
  if (self->page != NULL && !gtk_window_is_active (GTK_WINDOW (self)))
    self->reactivation_id = g_timeout_add_once (REACTIVATION_MS, on_reactivation_due, self);
}

static void
on_history_problem (MmWindow *self, const char *message)
{
  if (self->page != NULL)
    mm_status_bar_post_error (mm_page_get_bar (self->page), mm_history_get_default (), message);
}

/* A game is saved as soon as it has its result, so that a crash seldom brings it back unfinished.
 */
static void
on_history_changed (MmWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->autosaves); i++)
    if (self->autosaves[i] != NULL)
      mm_autosave_hurry (self->autosaves[i]);
}

static void
set_layout (MmWindow *self, Layout layout)
{
  static const char *const icons[] = { "mm-mines-symbolic", "mm-maze-symbolic" };
  gboolean narrow = layout != LAYOUT_WIDE;

  if (layout == self->layout)
    return;

  self->layout = layout;
  for (gsize i = 0; i < G_N_ELEMENTS (game_names); i++)
    {
      MmPage *page = get_page (self, game_names[i]);

      g_object_set (page, "narrow", narrow, NULL);
      gtk_stack_page_set_icon_name (gtk_stack_get_page (self->games, GTK_WIDGET (page)),
                                    narrow ? icons[i] : NULL);
    }

  gtk_stack_set_visible_child_name (self->new_face, narrow ? "icon" : "label");
  gtk_widget_set_visible (self->panel_button, layout != LAYOUT_COMPACT);
  g_menu_remove_all (self->narrow_section);
  if (layout == LAYOUT_COMPACT)
    g_menu_append (self->narrow_section, _("Pane_l"), "win.show-panel");

  if (narrow)
    gtk_widget_add_css_class (self->header, "narrow");
  else
    gtk_widget_remove_css_class (self->header, "narrow");
}

static void
on_game (GSimpleAction *action, GVariant *game, gpointer data)
{
  mm_window_show_game (data, g_variant_get_string (game, NULL));
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  mm_window_open (owner, file, NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_prompt_open (data, on_file_chosen, data);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_opener_paste (MM_WINDOW (data)->opener);
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_grid_view_zoom_by (mm_page_get_view (MM_WINDOW (data)->page), ZOOM_STEP);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_grid_view_zoom_by (mm_page_get_view (MM_WINDOW (data)->page), 1 / ZOOM_STEP);
}

static void
on_zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_grid_view_zoom_to_fit (mm_page_get_view (MM_WINDOW (data)->page), 0);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (!mm_dialog_raise (MM_TYPE_SHORTCUTS))
    mm_dialog_present (g_object_new (MM_TYPE_SHORTCUTS, NULL), data);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *game = gtk_stack_get_visible_child_name (MM_WINDOW (data)->games);

  if (!mm_dialog_raise (MM_TYPE_HELP_WINDOW))
    mm_dialog_present (MM_DIALOG (mm_help_window_new (data, game)), data);
}

static MmMinesPage *
present_mines (MmWindow *self)
{
  mm_window_show_game (self, "mines");
  gtk_window_present (GTK_WINDOW (self));
  return MM_MINES_PAGE (self->page);
}

static void
on_replay (MmWindow *self, const MmRecord *record)
{
  mm_mines_page_replay (present_mines (self), record);
}

static void
on_retry (MmWindow *self, MmLayout *layout)
{
  mm_mines_page_retry (present_mines (self), layout);
}

static void
on_statistics (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;
  GtkWindow *statistics;

  if (mm_dialog_raise (MM_TYPE_STATISTICS_WINDOW))
    return;

  statistics = GTK_WINDOW (mm_statistics_window_new (
      GTK_WINDOW (self), mm_history_get_default (),
      MM_IS_MINES_PAGE (self->page) ? MM_HISTORY_MINES : MM_HISTORY_MAZE));
  g_signal_connect_object (statistics, "replay", G_CALLBACK (on_replay), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (statistics, "retry", G_CALLBACK (on_retry), self, G_CONNECT_SWAPPED);
  gtk_window_present (statistics);
}

static void
save_edits_and_close (gpointer data)
{
  MmWindow *self = data;

  mm_window_show_game (self, "maze");
  MM_PAGE_GET_CLASS (self->page)->save_edits (self->page, (MmConfirmFunc) gtk_window_close, self);
}

static gboolean
mm_window_close_request (GtkWindow *window)
{
  MmWindow *self = MM_WINDOW (window);
  MmPage *maze = get_page (self, "maze");
  MmPageClass *maze_class = MM_PAGE_GET_CLASS (maze);

  if (mm_window_save_now (self) || self->autosaves[1] == NULL ||
      maze_class->has_unsaved_edits == NULL || !maze_class->has_unsaved_edits (maze))
    return GTK_WINDOW_CLASS (mm_window_parent_class)->close_request (window);

  mm_prompt_save_or_discard (GTK_WIDGET (self), _("Quit and lose the edited maze?"),
                                                   _("It could not be saved automatically."),
                                                      _("_Quit"), save_edits_and_close,
                                                         (MmConfirmFunc) gtk_window_destroy, self);
  return GDK_EVENT_STOP;
}

/* A layout claims to fit any width, since it gives way to the next one when it does not. */
static void
mm_window_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  GtkWidgetClass *parent = GTK_WIDGET_CLASS (mm_window_parent_class);
  MmWindow *self = MM_WINDOW (widget);

  parent->measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, minimum_baseline,
                   natural_baseline);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    parent->measure (widget, orientation, for_size < 0 ? -1 : MAX (for_size, *minimum), minimum,
                     natural, minimum_baseline, natural_baseline);
  else if (self->layout != LAYOUT_COMPACT)
    {
      self->minimum_widths[self->layout] = *minimum;
      *minimum = MIN (*minimum, MIN_WIDTH);
    }
}

static Layout
choose_layout (MmWindow *self, int width)
{
  if (width >= MAX (NARROW_BELOW, self->minimum_widths[LAYOUT_WIDE]))
    return LAYOUT_WIDE;

  return width >= self->minimum_widths[LAYOUT_NARROW] ? LAYOUT_NARROW : LAYOUT_COMPACT;
}

static void
mm_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmWindow *self = MM_WINDOW (widget);
  int needed;

  /* A layout is measured once it is in use, and may then turn out not to fit. */
  for (int pass = 0; pass <= LAYOUT_COMPACT; pass++)
    {
      set_layout (self, choose_layout (self, width));
      gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
    }

  GTK_WIDGET_CLASS (mm_window_parent_class)
      ->size_allocate (widget, MAX (width, needed), height, baseline);
}

static void
mm_window_dispose (GObject *object)
{
  MmWindow *self = MM_WINDOW (object);

  if (self->page != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->games, self);
      g_signal_handlers_disconnect_by_data (mm_history_get_default (), self);
      withdraw_page_actions (self);
      g_action_map_remove_action (G_ACTION_MAP (self), "show-panel");
      self->page = NULL;
    }

  g_clear_handle_id (&self->reactivation_id, g_source_remove);
  g_clear_object (&self->opener);
  for (gsize i = 0; i < G_N_ELEMENTS (self->autosaves); i++)
    g_clear_pointer (&self->autosaves[i], mm_autosave_free);

  G_OBJECT_CLASS (mm_window_parent_class)->dispose (object);
}

static void
mm_window_class_init (MmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mm_window_close_request;
  widget_class->measure = mm_window_measure;
  widget_class->size_allocate = mm_window_size_allocate;

  g_type_ensure (MM_TYPE_MINES_PAGE);
  g_type_ensure (MM_TYPE_MAZE_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWindow, header);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, games);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_face);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, panel_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, narrow_section);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_panel_toggled);
}

static void
mm_window_init (MmWindow *self)
{
  static const GActionEntry actions[] = {
    { "game", on_game, "s", "'mines'" },
    { "help", on_help },
    { "open", on_open },
    { "paste", on_paste },
    { "shortcuts", on_shortcuts },
    { "statistics", on_statistics },
    { "zoom-fit", on_zoom_fit },
    { "zoom-in", on_zoom_in },
    { "zoom-out", on_zoom_out },
  };
  GSettings *settings = mm_settings_get ();
  GtkWindow *window = GTK_WINDOW (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->new_menu_button, build_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->main_menu_button, build_menu, self, NULL);

  self->opener = mm_opener_new (self->games, GTK_WIDGET (self));
  mm_click_guard_attach (window);
  mm_latin_keys_attach (window);
  mm_focus_keeper_attach (window, self->games);
  g_signal_connect_swapped (mm_history_get_default (), "problem", G_CALLBACK (on_history_problem),
                            self);

  g_signal_connect_swapped (mm_history_get_default (), "changed", G_CALLBACK (on_history_changed),
                            self);

  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}

MmWindow *
mm_window_new (GtkApplication *application, const char *game)
{
  MmWindow *self = g_object_new (MM_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *last = g_settings_get_string (mm_settings_get (), "game");

  mm_window_show_game (self, game != NULL ? game : last);
  on_game_switched (self);
  g_signal_connect_swapped (self->games, "notify::visible-child", G_CALLBACK (on_game_switched),
                            self);

  if (g_strcmp0 (last, gtk_stack_get_visible_child_name (self->games)) != 0)
    g_settings_set_string (mm_settings_get (), "game", game);
  mm_history_preload (mm_history_get_default ());

  return self;
}

void
mm_window_show_game (MmWindow *self, const char *game)
{
  if (get_page (self, game) != NULL)
    gtk_stack_set_visible_child_name (self->games, game);
}

void
mm_window_open (MmWindow *self, GFile *file, const char *game)
{
  mm_opener_open (self->opener, file, g_strcmp0 (game, "maze") == 0);
}

gboolean
mm_window_save_now (MmWindow *self)
{
  GSettings *settings = mm_settings_get ();
  gboolean saved = TRUE;
  int width;
  int height;

  for (gsize i = 0; i < G_N_ELEMENTS (self->autosaves); i++)
    if (self->autosaves[i] != NULL && !mm_autosave_flush (self->autosaves[i]))
      saved = FALSE;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", MAX (width, 1));
  g_settings_set_int (settings, "window-height", MAX (height, 1));
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  return saved;
}

void
mm_window_quit (MmWindow *self)
{
  mm_window_save_now (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

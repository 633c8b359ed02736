/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-window.h"

#include <glib/gi18n.h>

#include "mm-autosave.h"
#include "mm-button-content.h"
#include "mm-chooser.h"
#include "mm-click-guard.h"
#include "mm-first-speech.h"
#include "mm-focus-keeper.h"
#include "mm-help-window.h"
#include "mm-history.h"
#include "mm-latin-keys.h"
#include "mm-mirroring.h"
#include "mm-opener.h"
#include "mm-page-layout.h"
#include "mm-prompts.h"
#include "mm-settings.h"
#include "mm-shortcuts.h"

#define MIN_WIDTH 360
#define NARROW_BELOW 620
#define CHOOSER_MARGIN 12
#define ZOOM_STEP 1.4
#define REACTIVATION_MS 500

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
  GtkBox *switcher;
  GtkWidget *new_content;
  GtkMenuButton *new_menu_button;
  GtkMenuButton *main_menu_button;
  GMenuModel *main_menu;
  GtkWidget *panel_button;
  GMenu *narrow_section;

  MmPage *pages[MM_N_PAGES]; /* NULL until it is first needed */
  GtkButton *tabs[MM_N_PAGES];
  MmPage *page;           /* the one that shows */
  const MmPageInfo *info; /* its row of mm_page_table */
  MmOpener *opener;
  MmAutosave *autosaves[MM_N_PAGES]; /* NULL until the game has started */
  guint reactivation_id;
  int widened_by; /* for the panel */
  Layout layout;
  guint layout_id;                    /* the idle that changes the layout */
  int minimum_widths[LAYOUT_COMPACT]; /* by Layout; 0 until measured */
};

G_DEFINE_FINAL_TYPE (MmWindow, mm_window, GTK_TYPE_APPLICATION_WINDOW)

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

/* The menu is built when it is first opened, since building it would slow every start. */
static void
build_main_menu (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, MM_WINDOW (data)->main_menu);

  /* Not every Wayland compositor moves a menu back that hangs over the edge of the screen. */
  mm_mirroring_align_popover (gtk_menu_button_get_popover (button), GTK_ALIGN_END);
}

/* The chooser is built each time, so that it fits the window and shows the latest best times. */
static void
build_chooser (GtkMenuButton *button, gpointer data)
{
  MmPage *page = MM_WINDOW (data)->page;
  gboolean is_mirrored = gtk_widget_get_direction (data) == GTK_TEXT_DIR_RTL;
  graphene_rect_t bounds;
  GtkWidget *chooser;

  if (MM_PAGE_GET_CLASS (page)->create_chooser == NULL)
    {
      gtk_menu_button_set_menu_model (button, mm_page_get_new_menu (page));
      return;
    }

  chooser = mm_chooser_new (MM_PAGE_GET_CLASS (page)->create_chooser (page), GTK_WIDGET (page));
  if (gtk_widget_compute_bounds (GTK_WIDGET (button), GTK_WIDGET (page), &bounds))
    {
      int to_edge = is_mirrored ? gtk_widget_get_width (GTK_WIDGET (page)) -
                                      (int) (bounds.origin.x + bounds.size.width) - CHOOSER_MARGIN
                                : CHOOSER_MARGIN - (int) bounds.origin.x;

      gtk_popover_set_offset (GTK_POPOVER (chooser), to_edge, CHOOSER_MARGIN / 2);
    }
  gtk_menu_button_set_popover (button, chooser);
}

/* What a layout needs depends on the game and on its panel. */
static void
forget_minimum_widths (MmWindow *self)
{
  memset (self->minimum_widths, 0, sizeof self->minimum_widths);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
update_zoom_actions (MmWindow *self)
{
  MmGridView *view = mm_page_get_view (self->page);
  gboolean can_zoom_out = mm_grid_view_can_zoom_out (view);

  mm_action_map_enable (G_ACTION_MAP (self), "zoom-in", mm_grid_view_can_zoom_in (view));
  mm_action_map_enable (G_ACTION_MAP (self), "zoom-out", can_zoom_out);
  mm_action_map_enable (G_ACTION_MAP (self), "zoom-fit", can_zoom_out);
}

static char *
get_panel_key (MmWindow *self, MmPage *page)
{
  return g_strconcat (gtk_stack_page_get_name (gtk_stack_get_page (self->games, GTK_WIDGET (page))),
                      "-show-panel", NULL);
}

/* Returns the width of the window's monitor, or of the first one before the window shows. */
static int
get_monitor_width (MmWindow *self)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  g_autoptr (GdkMonitor) first = g_list_model_get_item (gdk_display_get_monitors (display), 0);
  GdkMonitor *monitor =
      surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : first;
  GdkRectangle geometry = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &geometry);
  return geometry.width;
}

/* Widens the window for an open panel, as far as the screen allows, so that the grid keeps its
 * size. Closing the panel gives that width back. */
static void
resize_for_panel (MmWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  width -= self->widened_by;
  if (gtk_window_is_maximized (window) || gtk_window_is_fullscreen (window))
    return;

  self->widened_by = 0;
  if (width < NARROW_BELOW)
    return;

  if (mm_page_get_show_panel (self->page))
    self->widened_by = CLAMP (get_monitor_width (self) - width, 0, MM_PAGE_PANEL_ROOM);
  gtk_window_set_default_size (window, width + self->widened_by, height);
}

static void
on_panel_toggled (MmWindow *self, GParamSpec *pspec, MmPage *page)
{
  g_autofree char *key = get_panel_key (self, page);

  /* A panel that is merely restored, when the game is switched, leaves the window as it is. */
  if (g_settings_get_boolean (mm_settings_get (), key) != mm_page_get_show_panel (page))
    {
      g_settings_set_boolean (mm_settings_get (), key, mm_page_get_show_panel (page));
      resize_for_panel (self);
    }
  forget_minimum_widths (self);
}

/* Builds the page if this is its first use. */
static MmPage *
ensure_page (MmWindow *self, MmPageId id)
{
  const MmPageInfo *info = &mm_page_table[id];

  if (self->pages[id] != NULL)
    return self->pages[id];

  self->pages[id] = g_object_new (info->get_type (), "narrow", self->layout != LAYOUT_WIDE, NULL);
  gtk_stack_add_titled (self->games, GTK_WIDGET (self->pages[id]), info->name, _(info->title));
  g_signal_connect_swapped (self->pages[id], "notify::show-panel", G_CALLBACK (on_panel_toggled),
                            self);
  return self->pages[id];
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
  MmPageId id = mm_page_table_find (game);

  if (self->page != NULL)
    {
      MM_PAGE_GET_CLASS (self->page)->leave (self->page);
      withdraw_page_actions (self);
    }

  g_debug ("Showing the page “%s”", game);
  self->page = self->pages[id];
  self->info = &mm_page_table[id];
  if (self->autosaves[id] == NULL)
    self->autosaves[id] = mm_autosave_start (self->page, game);

  restore_panel (self);
  offer_page_actions (self);
  g_signal_connect_swapped (mm_page_get_view (self->page), "viewport-changed",
                            G_CALLBACK (update_zoom_actions), self);
  update_zoom_actions (self);
  forget_minimum_widths (self);
  gtk_menu_button_set_popover (self->new_menu_button, NULL);
  for (MmPageId tab = 0; tab < MM_N_PAGES; tab++)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->tabs[tab]), GTK_ACCESSIBLE_STATE_SELECTED,
                                 tab == id, -1);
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
  mm_status_bar_post_error (mm_page_get_bar (self->page), self, message);
}

/* @message is NULL once writing works again. */
static void
on_history_write_error (MmWindow *self, const char *message, MmHistory *history)
{
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    if (self->pages[id] != NULL)
      mm_status_bar_withdraw (mm_page_get_bar (self->pages[id]), history);
  if (message != NULL)
    mm_status_bar_post_error (mm_page_get_bar (self->page), history, message);
}

/* A game is saved as soon as it ends, so that a crash seldom brings it back unfinished. */
static void
on_history_changed (MmWindow *self)
{
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    if (self->autosaves[id] != NULL)
      mm_autosave_hurry (self->autosaves[id]);
}

static void
set_layout (MmWindow *self, Layout layout)
{
  gboolean narrow = layout != LAYOUT_WIDE;

  if (layout == self->layout)
    return;

  self->layout = layout;
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    {
      if (self->pages[id] != NULL)
        g_object_set (self->pages[id], "narrow", narrow, NULL);
      g_object_set (gtk_button_get_child (self->tabs[id]), "compact", narrow, NULL);
    }

  g_object_set (self->new_content, "compact", narrow, NULL);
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
  mm_prompt_open (data, _("Open a Board, a Replay or a Maze"), on_file_chosen, data);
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
  if (!mm_dialog_raise (MM_TYPE_HELP_WINDOW))
    mm_dialog_present (mm_help_window_new (MM_WINDOW (data)->info->help), data);
}

static void
on_invitation_accepted (MmWindow *self, MmHistoryKind kind)
{
  MmPageId id = 0;

  while (mm_page_table[id].history_kind != kind)
    id++;
  mm_page_present (ensure_page (self, id));
}

static void
on_statistics (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;
  MmStatisticsWindow *statistics;

  if (mm_dialog_raise (MM_TYPE_STATISTICS_WINDOW))
    return;

  statistics = mm_statistics_window_new (GTK_WINDOW (self), mm_history_get_default (),
                                         self->info->history_kind);
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    if (mm_page_table[id].connect_statistics != NULL)
      mm_page_table[id].connect_statistics (ensure_page (self, id), statistics);
  g_signal_connect_object (statistics, "play", G_CALLBACK (on_invitation_accepted), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (statistics));
}

/* Returns a page whose edits exist nowhere but in its saved game, or MM_PAGE_ID_NONE. */
static MmPageId
find_unsaved_edits (MmWindow *self)
{
  for (MmPageId id = 0; id < MM_N_GAMES; id++)
    {
      MmPageClass *page_class =
          self->autosaves[id] != NULL ? MM_PAGE_GET_CLASS (self->pages[id]) : NULL;

      if (page_class != NULL && page_class->has_unsaved_edits != NULL &&
          page_class->has_unsaved_edits (self->pages[id]))
        return id;
    }

  return MM_PAGE_ID_NONE;
}

static void
save_edits_and_close (gpointer data)
{
  MmWindow *self = data;
  MmPageId id = find_unsaved_edits (self);

  if (id == MM_PAGE_ID_NONE)
    return;

  mm_page_present (self->pages[id]);
  MM_PAGE_GET_CLASS (self->page)->save_edits (self->page, (MmConfirmFunc) gtk_window_close, self);
}

static gboolean
mm_window_close_request (GtkWindow *window)
{
  MmWindow *self = MM_WINDOW (window);
  MmPageId id = mm_window_save_now (self) ? MM_PAGE_ID_NONE : find_unsaved_edits (self);

  if (id == MM_PAGE_ID_NONE)
    return GTK_WINDOW_CLASS (mm_window_parent_class)->close_request (window);

  mm_prompt_save_or_discard (GTK_WIDGET (self), _(mm_page_table[id].quit_question),
                             _("It could not be saved automatically."), _("_Quit"),
                             save_edits_and_close, (MmConfirmFunc) gtk_window_destroy, self);
  return GDK_EVENT_STOP;
}

/* The minimum width is that of the narrowest layout, since a wider one is replaced when it does
 * not fit. Its real minimum is noted for choose_layout(). */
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

/* A layout is measured once it is in use, and may then turn out not to fit. */
static void
fit_layout (MmWindow *self, int width)
{
  for (int pass = 0; pass <= LAYOUT_COMPACT; pass++)
    {
      set_layout (self, choose_layout (self, width));
      gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
    }
}

static void
on_layout_due (gpointer data)
{
  MmWindow *self = data;

  self->layout_id = 0;
  fit_layout (self, gtk_widget_get_width (data));
}

/* Widgets must not be shown or hidden during an allocation, so the layout changes right after. */
static void
mm_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmWindow *self = MM_WINDOW (widget);
  GtkWidgetClass *parent = GTK_WIDGET_CLASS (mm_window_parent_class);
  int needed = self->layout != LAYOUT_COMPACT ? self->minimum_widths[self->layout] : 0;

  if (choose_layout (self, width) != self->layout && self->layout_id == 0)
    {
      self->layout_id = g_idle_add_once (on_layout_due, self);
      g_source_set_priority (g_main_context_find_source_by_id (NULL, self->layout_id),
                             G_PRIORITY_HIGH);
    }

  parent->size_allocate (widget, MAX (width, needed), height, baseline);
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
  g_clear_handle_id (&self->layout_id, g_source_remove);
  g_clear_object (&self->opener);
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    g_clear_pointer (&self->autosaves[id], mm_autosave_free);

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

  g_type_ensure (MM_TYPE_BUTTON_CONTENT);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWindow, header);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, games);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_content);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, panel_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, narrow_section);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_moved);
}

/* A GtkStackSwitcher could not show both an icon and a title. */
static void
add_tab (MmWindow *self, MmPageId id)
{
  const MmPageInfo *info = &mm_page_table[id];
  GtkWidget *content = g_object_new (MM_TYPE_BUTTON_CONTENT, "icon-name", info->icon_name, "label",
                                     _(info->title), NULL);

  self->tabs[id] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_TAB, "child",
                    content, "tooltip-text", _(info->title), "action-target",
                    g_variant_new_string (info->name), "action-name", "win.game", NULL);
  gtk_box_append (self->switcher, GTK_WIDGET (self->tabs[id]));
}

static void
mm_window_init (MmWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "game", .activate = on_game, .parameter_type = "s", .state = "''" },
    { .name = "help", .activate = on_help },
    { .name = "open", .activate = on_open },
    { .name = "paste", .activate = on_paste },
    { .name = "shortcuts", .activate = on_shortcuts },
    { .name = "statistics", .activate = on_statistics },
    { .name = "zoom-fit", .activate = on_zoom_fit },
    { .name = "zoom-in", .activate = on_zoom_in },
    { .name = "zoom-out", .activate = on_zoom_out },
  };
  GSettings *settings = mm_settings_get ();
  MmHistory *history = mm_history_get_default ();
  GtkWindow *window = GTK_WINDOW (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    add_tab (self, id);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->new_menu_button, build_chooser, self, NULL);
  gtk_menu_button_set_create_popup_func (self->main_menu_button, build_main_menu, self, NULL);

  self->opener = mm_opener_new (self->games, GTK_WIDGET (self));
  mm_click_guard_attach (window);
  mm_latin_keys_attach (window);
  mm_first_speech_attach (window);
  mm_focus_keeper_attach (window, self->games);
  g_signal_connect_swapped (history, "problem", G_CALLBACK (on_history_problem), self);
  g_signal_connect_swapped (history, "write-error", G_CALLBACK (on_history_write_error), self);
  g_signal_connect_swapped (history, "changed", G_CALLBACK (on_history_changed), self);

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
  resize_for_panel (self);
  fit_layout (self, g_settings_get_int (mm_settings_get (), "window-width") + self->widened_by);
  mm_history_preload (mm_history_get_default ());

  return self;
}

void
mm_window_show_game (MmWindow *self, const char *game)
{
  MmPageId id = mm_page_table_find (game);

  if (id != MM_PAGE_ID_NONE)
    gtk_stack_set_visible_child (self->games, GTK_WIDGET (ensure_page (self, id)));
}

void
mm_window_open (MmWindow *self, GFile *file, const char *game)
{
  mm_opener_open (self->opener, file, mm_page_table_find (game));
}

gboolean
mm_window_save_now (MmWindow *self)
{
  GSettings *settings = mm_settings_get ();
  gboolean saved = TRUE;
  int width;
  int height;

  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    if (self->autosaves[id] != NULL && !mm_autosave_flush (self->autosaves[id]))
      saved = FALSE;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (width - self->widened_by >= NARROW_BELOW)
    width -= self->widened_by;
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

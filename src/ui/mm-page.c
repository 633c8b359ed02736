/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-page.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-button-content.h"
#include "mm-card.h"
#include "mm-figure.h"
#include "mm-layout-util.h"
#include "mm-page-layout.h"
#include "mm-row.h"
#include "mm-status-row.h"
#include "mm-wrap-box.h"

typedef struct
{
  GtkWidget *toolbar;
  GtkWidget *tray;
  GtkWidget *sheet; /* or NULL */
  GtkScrolledWindow *scroller;
  MmGridView *view;
  MmStatusBar *bar;
  GtkWidget *panel;

  GMenuModel *new_menu;
  GSimpleActionGroup *actions;
  gboolean narrow;
} MmPagePrivate;

enum
{
  PROP_TOOLBAR = 1,
  PROP_VIEW,
  PROP_OVERLAY,
  PROP_NEW_MENU,
  PROP_NARROW,
  PROP_SHOW_PANEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void action_map_init (GActionMapInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (MmPage,
                                  mm_page,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (MmPage)
                                      G_IMPLEMENT_INTERFACE (G_TYPE_ACTION_MAP, action_map_init))

static GAction *
lookup_action (GActionMap *map, const char *name)
{
  return g_action_map_lookup_action (G_ACTION_MAP (mm_page_get_actions (MM_PAGE (map))), name);
}

static void
add_action (GActionMap *map, GAction *action)
{
  g_action_map_add_action (G_ACTION_MAP (mm_page_get_actions (MM_PAGE (map))), action);
}

static void
remove_action (GActionMap *map, const char *name)
{
  g_action_map_remove_action (G_ACTION_MAP (mm_page_get_actions (MM_PAGE (map))), name);
}

static void
action_map_init (GActionMapInterface *iface)
{
  iface->lookup_action = lookup_action;
  iface->add_action = add_action;
  iface->remove_action = remove_action;
}

static void
activate_read_message (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!mm_status_bar_speak (mm_page_get_bar (self)))
    mm_announce (self, _("No message"));
}

/* Each key works with Alt too, since on some layouts its letter is at a place that moves the ball.
 */
static void
add_reading_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint keyval;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_n, 0, "win.read-neighbors" }, { GDK_KEY_r, 0, "win.read-row" },
    { GDK_KEY_c, 0, "win.read-column" },    { GDK_KEY_b, 0, "win.read-board" },
    { GDK_KEY_i, 0, "win.read-status" },    { GDK_KEY_i, GDK_SHIFT_MASK, "win.read-message" },
    { GDK_KEY_j, 0, "win.next-number" },    { GDK_KEY_j, GDK_SHIFT_MASK, "win.previous-number" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, keys[i].keyval, keys[i].modifiers,
                                           keys[i].action, NULL);
      gtk_widget_class_add_binding_action (widget_class, keys[i].keyval,
                                           keys[i].modifiers | GDK_ALT_MASK, keys[i].action, NULL);
    }
}

static void
set_narrow (MmPage *self, gboolean narrow)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  if (narrow == priv->narrow)
    return;

  priv->narrow = narrow;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ narrow ? "narrow" : "wide", NULL });
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
}

static MmPageParts
get_parts (GtkWidget *page)
{
  MmPagePrivate *priv = mm_page_get_instance_private (MM_PAGE (page));

  return (MmPageParts){ .toolbar = priv->toolbar,
                        .tray = priv->tray,
                        .sheet = priv->sheet,
                        .view = priv->view,
                        .bar = priv->bar,
                        .panel = priv->panel,
                        .narrow = priv->narrow };
}

static GtkSizeRequestMode
mm_page_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_page_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  MmPageParts parts = get_parts (widget);

  *minimum = *natural = mm_page_layout_measure (&parts, orientation, for_size);
}

static void
mm_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmPageParts parts = get_parts (widget);

  mm_page_layout_allocate (&parts, width, height);
}

static gboolean
mm_page_grab_focus (GtkWidget *widget)
{
  MmPagePrivate *priv = mm_page_get_instance_private (MM_PAGE (widget));

  return gtk_widget_grab_focus (priv->sheet != NULL ? priv->sheet : GTK_WIDGET (priv->view));
}

/* GTK's own version calls grab_focus() on the way in and out, which would skip the toolbar. */
static gboolean
mm_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean backward =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = backward ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = backward ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);

  return child != NULL;
}

static void
mm_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmPagePrivate *priv = mm_page_get_instance_private (MM_PAGE (object));

  switch (id)
    {
    case PROP_NARROW:
      g_value_set_boolean (value, priv->narrow);
      break;
    case PROP_SHOW_PANEL:
      g_value_set_boolean (value, mm_page_get_show_panel (MM_PAGE (object)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmPage *self = MM_PAGE (object);
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  switch (id)
    {
    case PROP_TOOLBAR:
      gtk_box_append (GTK_BOX (priv->toolbar), g_value_get_object (value));
      break;
    case PROP_VIEW:
      priv->view = g_value_get_object (value);
      gtk_scrolled_window_set_child (priv->scroller, GTK_WIDGET (priv->view));
      break;
    case PROP_OVERLAY:
      gtk_overlay_add_overlay (GTK_OVERLAY (priv->tray), g_value_get_object (value));
      break;
    case PROP_NEW_MENU:
      g_set_object (&priv->new_menu, g_value_get_object (value));
      break;
    case PROP_NARROW:
      set_narrow (self, g_value_get_boolean (value));
      break;
    case PROP_SHOW_PANEL:
      mm_page_set_show_panel (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_page_dispose (GObject *object)
{
  MmPagePrivate *priv = mm_page_get_instance_private (MM_PAGE (object));
  GtkWidget *child;

  /* In GTK 4.8, gtk_widget_dispose_template() fails on a type whose subclass has a template too. */
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  priv->sheet = NULL;
  g_clear_object (&priv->new_menu);

  G_OBJECT_CLASS (mm_page_parent_class)->dispose (object);
}

static void
mm_page_finalize (GObject *object)
{
  MmPagePrivate *priv = mm_page_get_instance_private (MM_PAGE (object));

  g_object_unref (priv->actions);

  G_OBJECT_CLASS (mm_page_parent_class)->finalize (object);
}

static void
mm_page_class_init (MmPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags part = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags state = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mm_page_get_property;
  object_class->set_property = mm_page_set_property;
  object_class->dispose = mm_page_dispose;
  object_class->finalize = mm_page_finalize;
  widget_class->get_request_mode = mm_page_get_request_mode;
  widget_class->measure = mm_page_measure;
  widget_class->size_allocate = mm_page_size_allocate;
  widget_class->grab_focus = mm_page_grab_focus;
  widget_class->focus = mm_page_focus;

  properties[PROP_TOOLBAR] = g_param_spec_object ("toolbar", NULL, NULL, GTK_TYPE_WIDGET, part);
  properties[PROP_VIEW] = g_param_spec_object ("view", NULL, NULL, MM_TYPE_GRID_VIEW, part);
  properties[PROP_OVERLAY] = g_param_spec_object ("overlay", NULL, NULL, GTK_TYPE_WIDGET, part);
  properties[PROP_NEW_MENU] = g_param_spec_object ("new-menu", NULL, NULL, G_TYPE_MENU_MODEL, part);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, state);
  properties[PROP_SHOW_PANEL] = g_param_spec_boolean ("show-panel", NULL, NULL, FALSE, state);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MM_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  /* The templates of the games' pages and panels may use any of these. */
  g_type_ensure (MM_TYPE_BUTTON_CONTENT);
  g_type_ensure (MM_TYPE_CARD);
  g_type_ensure (MM_TYPE_FIGURE);
  g_type_ensure (MM_TYPE_ROW);
  g_type_ensure (MM_TYPE_STATUS_BAR);
  g_type_ensure (MM_TYPE_STATUS_ROW);
  g_type_ensure (MM_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mm-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MmPage, toolbar);
  gtk_widget_class_bind_template_child_private (widget_class, MmPage, tray);
  gtk_widget_class_bind_template_child_private (widget_class, MmPage, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, MmPage, bar);
  gtk_widget_class_bind_template_child_private (widget_class, MmPage, panel);
  gtk_widget_class_set_css_name (widget_class, "mmpage");
  add_reading_keys (widget_class);
}

static void
mm_page_init (MmPage *self)
{
  static const GActionEntry actions[] = { { .name = "read-message",
                                            .activate = activate_read_message } };
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  priv->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Grids are never mirrored, so neither is their horizontal scrollbar. */
  mm_widget_keep_left_to_right (gtk_scrolled_window_get_hscrollbar (priv->scroller));
}

MmStatusBar *
mm_page_get_bar (MmPage *self)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  return priv->bar;
}

MmGridView *
mm_page_get_view (MmPage *self)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  return priv->view;
}

GMenuModel *
mm_page_get_new_menu (MmPage *self)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  return priv->new_menu;
}

GActionGroup *
mm_page_get_actions (MmPage *self)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  return G_ACTION_GROUP (priv->actions);
}

void
mm_page_present (MmPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);

  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (page)), page);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (page)));
}

MmPage *
mm_page_switch_to (MmPage *self, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.game", "s", name);
  return MM_PAGE (
      gtk_stack_get_visible_child (GTK_STACK (gtk_widget_get_parent (GTK_WIDGET (self)))));
}

void
mm_page_set_sheet (MmPage *self, GtkWidget *sheet)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  if (sheet == priv->sheet)
    return;

  g_clear_pointer (&priv->sheet, gtk_widget_unparent);
  priv->sheet = sheet;
  if (sheet != NULL)
    gtk_widget_insert_after (sheet, GTK_WIDGET (self), priv->tray);
  gtk_widget_set_visible (priv->toolbar, sheet == NULL);
  gtk_widget_set_visible (priv->tray, sheet == NULL);
}

void
mm_action_map_enable (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
mm_page_enable_action (MmPage *self, const char *name, gboolean enabled)
{
  mm_action_map_enable (G_ACTION_MAP (self), name, enabled);
}

gboolean
mm_page_get_show_panel (MmPage *self)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  return gtk_widget_get_visible (priv->panel);
}

void
mm_page_set_show_panel (MmPage *self, gboolean show_panel)
{
  MmPagePrivate *priv = mm_page_get_instance_private (self);

  if (show_panel == mm_page_get_show_panel (self))
    return;

  if (gtk_widget_get_first_child (priv->panel) == NULL)
    gtk_box_append (GTK_BOX (priv->panel), MM_PAGE_GET_CLASS (self)->create_panel (self));

  gtk_widget_set_visible (priv->panel, show_panel);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOW_PANEL]);
}

GtkWidget *
mm_page_panel_scroller_new (GtkWidget *content)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", viewport, NULL);
}

void
mm_page_changed (MmPage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-dialog.h"

#include <glib/gi18n.h>

#include "mm-click-guard.h"

#define MAX_CONTENT_HEIGHT 600

/* What a window's border takes of its size where there is no compositor. */
#define FRAME 10

typedef struct
{
  GtkHeaderBar *header;
  GtkScrolledWindow *scroller;
  GtkWidget *accept_button;
  gboolean can_accept;
} MmDialogPrivate;

enum
{
  PROP_CONTENT = 1,
  PROP_ACCEPT_LABEL,
  PROP_CAN_ACCEPT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint accepted_signal;

G_DEFINE_TYPE_WITH_PRIVATE (MmDialog, mm_dialog, GTK_TYPE_WINDOW)

static void
on_accept_clicked (MmDialog *self)
{
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (self));

  /* A spin button takes what was typed only when it loses the focus. */
  gtk_window_set_focus (window, NULL);
  if (!((MmDialogPrivate *) mm_dialog_get_instance_private (self))->can_accept)
    return;

  g_signal_emit (self, accepted_signal, 0);
  gtk_window_destroy (window);
}

static void
add_buttons (MmDialog *self)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);
  GtkWidget *cancel = gtk_button_new_with_mnemonic (_("_Cancel"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (cancel), "window.close");
  gtk_header_bar_pack_start (priv->header, cancel);

  priv->accept_button = gtk_button_new_with_mnemonic ("");
  gtk_widget_add_css_class (priv->accept_button, "suggested-action");
  g_object_bind_property (self, "can-accept", priv->accept_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (priv->accept_button, "clicked", G_CALLBACK (on_accept_clicked), self);
  gtk_header_bar_pack_end (priv->header, priv->accept_button);

  gtk_widget_add_css_class (GTK_WIDGET (priv->header), "with-answers");
  gtk_header_bar_set_show_title_buttons (priv->header, FALSE);
  gtk_window_set_default_widget (GTK_WINDOW (self), priv->accept_button);
}

/* A scrolled window asks for the height that its content would have if no label wrapped. */
static int
measure_height (MmDialog *self, int width)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);
  GtkWidget *content = gtk_scrolled_window_get_child (priv->scroller);
  int least_width;
  int header_height;
  int height;

  if (GTK_IS_VIEWPORT (content))
    content = gtk_viewport_get_child (GTK_VIEWPORT (content));

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width - FRAME, least_width), NULL,
                      &height, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (priv->header), GTK_ORIENTATION_VERTICAL, -1, NULL, &header_height,
                      NULL, NULL);

  return MIN (height, MAX_CONTENT_HEIGHT) + header_height + FRAME;
}

static void
mm_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (MM_DIALOG (object));

  g_value_set_boolean (value, priv->can_accept);
}

static void
mm_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmDialog *self = MM_DIALOG (object);
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);

  switch (id)
    {
    case PROP_CONTENT:
      gtk_scrolled_window_set_child (priv->scroller, g_value_get_object (value));
      if (GTK_IS_VIEWPORT (gtk_scrolled_window_get_child (priv->scroller)))
        g_object_set (gtk_scrolled_window_get_child (priv->scroller), "scroll-to-focus", TRUE,
                      NULL);
      break;
    case PROP_ACCEPT_LABEL:
      if (priv->accept_button == NULL)
        add_buttons (self);
      gtk_button_set_label (GTK_BUTTON (priv->accept_button), g_value_get_string (value));
      break;
    case PROP_CAN_ACCEPT:
      priv->can_accept = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_dialog_class_init (MmDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mm_dialog_get_property;
  object_class->set_property = mm_dialog_set_property;

  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_ACCEPT_LABEL] = g_param_spec_string ("accept-label", NULL, NULL, NULL, flags);
  properties[PROP_CAN_ACCEPT] =
      g_param_spec_boolean ("can-accept", NULL, NULL, TRUE, flags | G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  accepted_signal =
      g_signal_new ("accepted", MM_TYPE_DIALOG, G_SIGNAL_RUN_LAST,
                    G_STRUCT_OFFSET (MmDialogClass, accepted), NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_DIALOG);
}

static void
mm_dialog_init (MmDialog *self)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);
  GtkWindow *window = GTK_WINDOW (self);

  priv->can_accept = TRUE;
  priv->header = GTK_HEADER_BAR (gtk_header_bar_new ());
  priv->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "max-content-height",
                                 MAX_CONTENT_HEIGHT, NULL);

  mm_click_guard_attach (window);
  gtk_window_set_titlebar (window, GTK_WIDGET (priv->header));
  gtk_window_set_child (window, GTK_WIDGET (priv->scroller));
  gtk_window_set_modal (window, TRUE);
  gtk_window_set_destroy_with_parent (window, TRUE);
}

void
mm_dialog_present (MmDialog *self, GtkWidget *parent)
{
  GtkWindow *above = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  int parent_width = gtk_widget_get_width (GTK_WIDGET (above));
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (parent_width > 0)
    width = MIN (width, parent_width);
  gtk_window_set_default_size (GTK_WINDOW (self), width,
                               height <= 0 && width > 0 ? measure_height (self, width) : height);

  gtk_window_set_transient_for (GTK_WINDOW (self), above);
  gtk_window_present (GTK_WINDOW (self));

  /* GTK 4.8 tells a screen reader of a dialog only when the focus moves after it is shown. */
  if (focus != NULL)
    {
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      gtk_window_set_focus (GTK_WINDOW (self), focus);
    }
}

gboolean
mm_dialog_raise (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (G_OBJECT_TYPE (window) == type)
        {
          gtk_window_present (window);
          return TRUE;
        }
    }

  return FALSE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-bar.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-job-bar.h"
#include "mm-playback-bar.h"

struct _MmBar
{
  GtkWidget parent_instance;

  GtkBox *content;
  GtkWidget *message;
  GtkImage *icon;
  GtkLabel *label;
  GtkLabel *detail;
  GtkBox *buttons;
  MmJobBar *job_bar;
  GtkWidget *playback_bar;

  char *warning; /* until the user closes it */
};

enum
{
  PROP_TEXT = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [MM_BAR_INFO] = { NULL, NULL },
  [MM_BAR_SUCCESS] = { "mm-success-symbolic", "won" },
  [MM_BAR_FAILURE] = { "mm-failure-symbolic", "lost" },
  [MM_BAR_ERROR] = { "dialog-warning-symbolic", "problem" },
};

G_DEFINE_FINAL_TYPE (MmBar, mm_bar, GTK_TYPE_WIDGET)

static void
show_warning (MmBar *self)
{
  mm_bar_say (self, MM_BAR_ERROR, self->warning);
  mm_bar_add_button (self, _ ("Close"), "bar.close-warning");
}

static void
close_warning (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmBar *self = MM_BAR (widget);

  g_clear_pointer (&self->warning, g_free);
  mm_bar_clear (self);
}

static void
mm_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, gtk_label_get_text (MM_BAR (object)->label));
}

static void
mm_bar_dispose (GObject *object)
{
  g_clear_pointer (&MM_BAR (object)->warning, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_BAR);

  G_OBJECT_CLASS (mm_bar_parent_class)->dispose (object);
}

static void
mm_bar_class_init (MmBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mm_bar_get_property;
  object_class->dispose = mm_bar_dispose;

  properties[PROP_TEXT] =
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "bar.close-warning", NULL, close_warning);

  g_type_ensure (MM_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mm-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmBar, content);
  gtk_widget_class_bind_template_child (widget_class, MmBar, message);
  gtk_widget_class_bind_template_child (widget_class, MmBar, icon);
  gtk_widget_class_bind_template_child (widget_class, MmBar, label);
  gtk_widget_class_bind_template_child (widget_class, MmBar, detail);
  gtk_widget_class_bind_template_child (widget_class, MmBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, MmBar, job_bar);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "mmbar");
}

static void
mm_bar_init (MmBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_bar_say (MmBar *self, MmBarKind kind, const char *text)
{
  GtkWidget *button;

  g_return_if_fail (MM_IS_BAR (self));

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons))) != NULL)
    gtk_box_remove (self->buttons, button);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), FALSE);
  mm_bar_set_detail (self, NULL, NULL);

  gtk_image_set_from_icon_name (self->icon, looks[kind].icon);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), looks[kind].icon != NULL);
  gtk_widget_set_css_classes (self->message,
                              (const char *[]){ "message", looks[kind].style, NULL });
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->message, *text != '\0');

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

void
mm_bar_say_cleared (MmBar *self, gint64 time_ms, MmWinKind kind)
{
  g_autofree char *time = mm_clock_format_precise (time_ms);
  g_autofree char *text = NULL;

  if (kind == MM_WIN_BEST)
    text = g_strdup_printf (_ ("Cleared in %s · best yet"), time);
  else if (kind == MM_WIN_ASSISTED)
    text = g_strdup_printf (_ ("Cleared in %s · assisted"), time);
  else
    /* Translators: %s is a time such as "41.27 s". */
    text = g_strdup_printf (_ ("Cleared in %s"), time);

  mm_bar_say (self, MM_BAR_SUCCESS, text);
}

void
mm_bar_warn (MmBar *self, const char *text)
{
  g_free (self->warning);
  self->warning = g_strdup (text);
  show_warning (self);
}

void
mm_bar_set_detail (MmBar *self, const char *detail, const char *tooltip)
{
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), tooltip);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
}

void
mm_bar_add_button (MmBar *self, const char *label, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  gtk_box_append (self->buttons, button);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), TRUE);
}

void
mm_bar_set_narrow (MmBar *self, gboolean narrow)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->message),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_spacing (GTK_BOX (self->message), narrow ? 4 : 18);
}

void
mm_bar_clear (MmBar *self)
{
  if (g_str_equal (gtk_label_get_text (self->label), self->warning != NULL ? self->warning : ""))
    return;

  if (self->warning != NULL)
    show_warning (self);
  else
    mm_bar_say (self, MM_BAR_INFO, "");
}

void
mm_bar_set_playback (MmBar *self, MmPlayback *playback)
{
  if (self->playback_bar != NULL)
    gtk_box_remove (self->content, g_steal_pointer (&self->playback_bar));

  /* The controls stay under the pointer while the message above them changes its height. */
  gtk_widget_set_valign (GTK_WIDGET (self->content),
                         playback != NULL ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
  if (playback == NULL)
    return;

  self->playback_bar = mm_playback_bar_new (playback);
  gtk_box_append (self->content, self->playback_bar);
}

void
mm_bar_watch_job (MmBar *self, MmJob *job, const char *text)
{
  mm_job_bar_watch (self->job_bar, job, text);
}

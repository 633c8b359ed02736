/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-status-bar.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-clock.h"
#include "mm-cross-fade.h"
#include "mm-job-bar.h"
#include "mm-label-text.h"
#include "mm-layout-util.h"
#include "mm-playback-bar.h"
#include "mm-status-bar-layout.h"
#include "mm-wrap-box.h"

/* An error is limited to this many characters, since the bar grows to show it. */
#define MAX_ERROR_LENGTH 300

typedef struct
{
  gconstpointer owner;
  char *text;
} PostedError;

struct _MmStatusBar
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *message;
  GtkWidget *icon_slot;
  GtkWidget *label;
  GtkWidget *detail;
  GtkWidget *notice;
  GtkWidget *buttons;
  GtkWidget *playback_slot;
  GtkWidget *error_row;
  GtkWidget *error_label;
  GtkWidget *job_bar;
  GtkWidget *playback_bar;

  MmCrossFade fade;
  MmStatusBarKind kind;
  guint result_id;
  gconstpointer owner;
  gconstpointer notice_owner;
  GArray *errors;       /* of PostedError; the last one shows */
  MmPlayback *playback; /* kept alive by the playback bar */

  gboolean repeats_result; /* the headline is that of the result before it */
  gboolean has_detail;     /* the headline has been given an explanation */
  char *spoken_tip;
};

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [MM_STATUS_BAR_INFO] = { NULL, "info" },
  [MM_STATUS_BAR_SAFE] = { "mm-tick-symbolic", "safe" },
  [MM_STATUS_BAR_SUCCESS] = { "mm-success-symbolic", "won" },
  [MM_STATUS_BAR_FAILURE] = { "mm-failure-symbolic", "lost" },
  [MM_STATUS_BAR_ERROR] = { "dialog-warning-symbolic", "problem" },
};

G_DEFINE_FINAL_TYPE (MmStatusBar, mm_status_bar, GTK_TYPE_WIDGET)

static void
posted_error_clear (gpointer data)
{
  g_free (((PostedError *) data)->text);
}

/* The style sheet colours the bar by the kind of its message, and hides a bar that is empty. */
static void
update_style (MmStatusBar *self)
{
  gboolean is_busy = gtk_widget_get_visible (self->job_bar);
  gboolean is_empty = !is_busy && !gtk_widget_get_visible (self->scroller) &&
                      self->errors->len == 0 && self->playback_bar == NULL;

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ is_empty  ? "empty"
                                                : is_busy ? "busy"
                                                          : looks[self->kind].style,
                                                NULL });
}

/* Speaks what @label shows, in place of what it showed before if that is still waiting. */
static void
speak_label (MmStatusBar *self, GtkWidget *label, MmSpeechKind kind)
{
  mm_announce_full (GTK_WIDGET (self), kind, label, gtk_label_get_text (GTK_LABEL (label)));
}

static MmSpeechKind
get_speech_kind (MmStatusBar *self)
{
  return self->result_id != 0 ? MM_SPEECH_RESULT : MM_SPEECH_MESSAGE;
}

static gboolean
is_playing (MmStatusBar *self)
{
  return self->playback != NULL && mm_playback_get_playing (self->playback);
}

static void
update_error_row (MmStatusBar *self)
{
  guint count = self->errors->len;

  mm_label_show_text (self->error_label,
                      count > 0 ? g_array_index (self->errors, PostedError, count - 1).text : NULL);
  gtk_widget_set_visible (self->error_row, count > 0);
  update_style (self);
}

static void
close_error (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmStatusBar *self = MM_STATUS_BAR (widget);

  if (self->errors->len > 0)
    g_array_remove_index (self->errors, self->errors->len - 1);
  update_error_row (self);
  speak_label (self, self->error_label, MM_SPEECH_MESSAGE);
}

/* A result, an error and a message with buttons outrank a notice. */
static gboolean
outranks_notice (MmStatusBar *self)
{
  return (self->kind != MM_STATUS_BAR_INFO && self->kind != MM_STATUS_BAR_SAFE) ||
         gtk_widget_get_visible (self->buttons) || self->playback_bar != NULL;
}

static void
on_job_bar_toggled (MmStatusBar *self)
{
  gboolean idle = !gtk_widget_get_visible (self->job_bar);

  gtk_widget_set_child_visible (self->scroller, idle);
  gtk_widget_set_child_visible (self->buttons, idle);
  gtk_widget_set_child_visible (self->error_row, idle);
  gtk_widget_set_child_visible (self->playback_slot, idle);
  update_style (self);
}

static MmStatusBarParts
get_parts (MmStatusBar *self)
{
  return (MmStatusBarParts){ .bar = GTK_WIDGET (self),
                             .scroller = self->scroller,
                             .text = self->message,
                             .buttons = self->buttons,
                             .error_row = self->error_row,
                             .playback = self->playback_slot,
                             .job_bar = self->job_bar };
}

static GtkSizeRequestMode
mm_status_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_status_bar_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  MmStatusBarParts parts = get_parts (MM_STATUS_BAR (widget));

  mm_status_bar_layout_measure (&parts, orientation, for_size, minimum, natural);
}

static void
mm_status_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmStatusBarParts parts = get_parts (MM_STATUS_BAR (widget));

  mm_status_bar_layout_allocate (&parts, width, height);
}

static void
mm_status_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  mm_cross_fade_snapshot (&MM_STATUS_BAR (widget)->fade, widget, snapshot);
}

/* What was said while the other game showed has not been heard. */
static void
mm_status_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_status_bar_parent_class)->map (widget);
  mm_status_bar_speak (MM_STATUS_BAR (widget));
}

static void
mm_status_bar_unmap (GtkWidget *widget)
{
  mm_cross_fade_clear (&MM_STATUS_BAR (widget)->fade, widget);

  GTK_WIDGET_CLASS (mm_status_bar_parent_class)->unmap (widget);
}

/* The keyboard stops at the text only when there is something to scroll to. A scrolled window that
 * is merely not focusable would still swallow Tab. */
static gboolean
mm_status_bar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmStatusBar *self = MM_STATUS_BAR (widget);
  GtkAdjustment *lines = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));

  gtk_widget_set_can_focus (self->scroller, gtk_adjustment_get_upper (lines) >
                                                gtk_adjustment_get_page_size (lines));
  return GTK_WIDGET_CLASS (mm_status_bar_parent_class)->focus (widget, direction);
}

static void
mm_status_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_STATUS_BAR);

  G_OBJECT_CLASS (mm_status_bar_parent_class)->dispose (object);
}

static void
mm_status_bar_finalize (GObject *object)
{
  MmStatusBar *self = MM_STATUS_BAR (object);

  g_array_unref (self->errors);
  g_free (self->spoken_tip);

  G_OBJECT_CLASS (mm_status_bar_parent_class)->finalize (object);
}

static void
mm_status_bar_class_init (MmStatusBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = mm_status_bar_dispose;
  object_class->finalize = mm_status_bar_finalize;
  widget_class->get_request_mode = mm_status_bar_get_request_mode;
  widget_class->measure = mm_status_bar_measure;
  widget_class->size_allocate = mm_status_bar_size_allocate;
  widget_class->snapshot = mm_status_bar_snapshot;
  widget_class->map = mm_status_bar_map;
  widget_class->unmap = mm_status_bar_unmap;
  widget_class->focus = mm_status_bar_focus;

  gtk_widget_class_install_action (widget_class, "bar.close-error", NULL, close_error);

  g_type_ensure (MM_TYPE_JOB_BAR);
  g_type_ensure (MM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/widgets/mm-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, notice);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, playback_slot);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, error_row);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, error_label);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, message);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, icon_slot);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, label);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, detail);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_job_bar_toggled);
  gtk_widget_class_set_css_name (widget_class, "mmbar");
}

static void
mm_status_bar_init (MmStatusBar *self)
{
  self->errors = g_array_new (FALSE, FALSE, sizeof (PostedError));
  g_array_set_clear_func (self->errors, posted_error_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_status_bar_say (MmStatusBar *self, MmStatusBarKind kind, const char *text)
{
  static guint last_result_id;
  gboolean is_repeated;

  g_return_if_fail (MM_IS_STATUS_BAR (self));

  /* During a playback the text changes on most frames, and would never be sharp. */
  is_repeated = g_str_equal (text, gtk_label_get_text (GTK_LABEL (self->label)));
  if (self->playback_bar == NULL && !is_repeated)
    mm_cross_fade_start (&self->fade, GTK_WIDGET (self));

  self->repeats_result = is_repeated && self->result_id != 0;
  self->has_detail = FALSE;
  self->kind = kind;
  self->result_id =
      kind == MM_STATUS_BAR_SUCCESS || kind == MM_STATUS_BAR_FAILURE ? ++last_result_id : 0;
  self->owner = NULL;
  mm_wrap_box_remove_all (MM_WRAP_BOX (self->buttons));
  gtk_widget_set_visible (self->buttons, FALSE);
  mm_label_show_text (self->detail, NULL);
  mm_label_show_text (self->notice, NULL);

  mm_status_bar_set_icon_name (self, looks[kind].icon);
  mm_label_show_text (self->label, text);
  gtk_widget_set_visible (self->scroller, *text != '\0');
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  update_style (self);

  /* The labels are empty now, so this withdraws whatever of the last message is not a result. */
  speak_label (self, self->detail, MM_SPEECH_MESSAGE);
  mm_announce_full (GTK_WIDGET (self), MM_SPEECH_MESSAGE, self->label, NULL);
  speak_label (self, self->label,
               self->repeats_result ? MM_SPEECH_MESSAGE : get_speech_kind (self));
}

void
mm_status_bar_say_cleared (MmStatusBar *self, gint64 time_ms)
{
  g_autofree char *time = mm_clock_format_precise (time_ms);
  /* Translators: %s is a time such as "41.27 s". */
  g_autofree char *text = g_strdup_printf (_("Cleared in %s"), time);

  mm_status_bar_say (self, MM_STATUS_BAR_SUCCESS, text);
}

void
mm_status_bar_set_detail (MmStatusBar *self, const char *detail, const char *tooltip)
{
  mm_label_show_text (self->detail, detail);
  gtk_widget_set_tooltip_text (self->detail, tooltip);
  if (detail == NULL || *detail == '\0')
    return;

  /* A result that is shown again, only to be explained, has been heard already. */
  if (self->repeats_result)
    mm_announce_full (GTK_WIDGET (self), MM_SPEECH_MESSAGE, self->label, NULL);

  /* A playback changes the explanation faster than it could be spoken. */
  if (!self->has_detail || !is_playing (self))
    speak_label (self, self->detail, get_speech_kind (self));
  self->has_detail = TRUE;
}

void
mm_status_bar_set_tip (MmStatusBar *self, const char *tip)
{
  mm_status_bar_set_detail (self, tip, NULL);
  if (g_strcmp0 (tip, self->spoken_tip) == 0)
    mm_announce_full (GTK_WIDGET (self), MM_SPEECH_MESSAGE, self->detail, NULL);

  g_free (self->spoken_tip);
  self->spoken_tip = g_strdup (tip);
}

gboolean
mm_status_bar_speak (MmStatusBar *self)
{
  speak_label (self, self->label, get_speech_kind (self));
  speak_label (self, self->detail, get_speech_kind (self));
  speak_label (self, self->notice, MM_SPEECH_MESSAGE);
  speak_label (self, self->error_label, MM_SPEECH_MESSAGE);

  return gtk_widget_get_visible (self->scroller) || self->errors->len > 0;
}

void
mm_status_bar_set_icon_name (MmStatusBar *self, const char *icon_name)
{
  mm_status_bar_set_icon (self, icon_name == NULL
                                    ? NULL
                                    : g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name,
                                                    "accessible-role",
                                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                                                    (const char *[]){ "badge", NULL }, NULL));
}

void
mm_status_bar_set_icon (MmStatusBar *self, GtkWidget *icon)
{
  GtkWidget *old = gtk_widget_get_first_child (self->icon_slot);

  if (old != NULL)
    gtk_box_remove (GTK_BOX (self->icon_slot), old);
  if (icon != NULL)
    gtk_box_append (GTK_BOX (self->icon_slot), icon);
  gtk_widget_set_visible (self->icon_slot, icon != NULL);
}

GtkWidget *
mm_status_bar_add_button (MmStatusBar *self, const char *label, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  mm_status_bar_add_control (self, button);
  return button;
}

void
mm_status_bar_add_control (MmStatusBar *self, GtkWidget *control)
{
  mm_wrap_box_append (MM_WRAP_BOX (self->buttons), control);
  gtk_widget_set_visible (self->buttons, TRUE);
}

void
mm_status_bar_set_owner (MmStatusBar *self, gconstpointer owner)
{
  self->owner = owner;
}

gconstpointer
mm_status_bar_get_owner (MmStatusBar *self)
{
  return self->owner;
}

guint
mm_status_bar_get_result_id (MmStatusBar *self)
{
  return self->result_id;
}

void
mm_status_bar_clear (MmStatusBar *self)
{
  if (gtk_widget_get_visible (self->scroller))
    mm_status_bar_say (self, MM_STATUS_BAR_INFO, "");
}

void
mm_status_bar_post_notice (MmStatusBar *self,
                           gconstpointer owner,
                           const char *text,
                           const char *detail)
{
  g_autofree char *line = g_strjoin (" ", text, detail, NULL);

  if (!outranks_notice (self))
    {
      mm_status_bar_say (self, MM_STATUS_BAR_INFO, text);
      mm_status_bar_set_detail (self, detail, NULL);
      mm_status_bar_set_owner (self, owner);
      return;
    }

  self->notice_owner = owner;
  mm_label_show_text (self->notice, line);
  gtk_widget_set_visible (self->scroller, TRUE);
  update_style (self);
  speak_label (self, self->notice, MM_SPEECH_MESSAGE);
}

void
mm_status_bar_post_error (MmStatusBar *self, gconstpointer owner, const char *text)
{
  PostedError error = { .owner = owner, .text = mm_label_text_new (text, MAX_ERROR_LENGTH) };

  for (guint i = self->errors->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->errors, PostedError, i).text, error.text))
      g_array_remove_index (self->errors, i);

  g_array_append_val (self->errors, error);
  update_error_row (self);
  speak_label (self, self->error_label, MM_SPEECH_MESSAGE);
}

int
mm_status_bar_get_reserved_height (MmStatusBar *self, int width, gboolean is_short)
{
  MmStatusBarParts parts = get_parts (self);
  int height = mm_status_bar_layout_get_reserved_height (&parts, width, is_short);

  return self->errors->len > 0 ? MAX (height, mm_widget_get_min_height (parts.bar, width)) : height;
}

void
mm_status_bar_withdraw (MmStatusBar *self, gconstpointer owner)
{
  g_return_if_fail (owner != NULL);

  for (guint i = self->errors->len; i-- > 0;)
    if (g_array_index (self->errors, PostedError, i).owner == owner)
      g_array_remove_index (self->errors, i);
  update_error_row (self);

  if (self->notice_owner == owner)
    mm_label_show_text (self->notice, NULL);
  if (self->owner == owner)
    mm_status_bar_clear (self);
}

void
mm_status_bar_set_playback (MmStatusBar *self, MmPlayback *playback)
{
  if (self->playback_bar != NULL)
    gtk_box_remove (GTK_BOX (self->playback_slot), g_steal_pointer (&self->playback_bar));

  self->playback = playback;
  if (playback != NULL)
    {
      self->playback_bar = mm_playback_bar_new (playback);
      gtk_box_append (GTK_BOX (self->playback_slot), self->playback_bar);
    }

  gtk_widget_set_visible (self->playback_slot, playback != NULL);
  update_style (self);
}

void
mm_status_bar_watch_job (MmStatusBar *self, MmJob *job, const char *text)
{
  mm_job_bar_watch (MM_JOB_BAR (self->job_bar), job, text);
}

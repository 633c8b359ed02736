/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-announcer.h"

#include "mm-accessible-names.h"
#include "mm-spoken-text.h"

/* No more parts than this wait for an inactive window, unless they are results. */
#define MAX_WAITING 16

typedef struct
{
  GtkWidget *widget; /* weak */
  MmSpeechKind kind;
  gconstpointer topic;
  char *text;
} Part;

typedef struct
{
  GtkWindow *window;
  GPtrArray *parts; /* those that wait, by kind and then by age */
  gboolean held;
  guint source_id;
} Announcer;

static void
part_free (gpointer data)
{
  Part *part = data;

  g_clear_weak_pointer (&part->widget);
  g_free (part->text);
  g_free (part);
}

static Part *
get_part (Announcer *self, guint index)
{
  return g_ptr_array_index (self->parts, index);
}

#if GTK_CHECK_VERSION(4, 14, 0)

static void
speak (GtkWindow *window, const char *text)
{
  /* The version macros name the oldest GTK that is supported, so a newer function would warn. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

/* This GTK has no announcements, but a screen reader speaks a new description of the widget that
 * has the focus. The event carries the text, so the description can be put back at once. */
static void
speak (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkAccessible *accessible = GTK_ACCESSIBLE (focus != NULL ? focus : GTK_WIDGET (window));
  g_autofree char *description =
      mm_accessible_dup_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

#endif

static gboolean
repeats_earlier_part (Announcer *self, guint index)
{
  for (guint i = 0; i < index; i++)
    if (get_part (self, i)->widget == get_part (self, index)->widget &&
        g_str_equal (get_part (self, i)->text, get_part (self, index)->text))
      return TRUE;

  return FALSE;
}

static gboolean
on_due (gpointer data)
{
  Announcer *self = data;
  g_autoptr (GString) text = g_string_new (NULL);

  self->source_id = 0;
  if (self->held || !gtk_window_is_active (self->window))
    return G_SOURCE_REMOVE;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = get_part (self, i);

      if (part->widget != NULL && gtk_widget_get_mapped (part->widget) &&
          !repeats_earlier_part (self, i))
        mm_spoken_add_sentence (text, part->text);
    }
  g_ptr_array_set_size (self->parts, 0);

  if (text->len > 0)
    {
      g_debug ("Announcing “%s”", text->str);
      speak (self->window, text->str);
    }

  return G_SOURCE_REMOVE;
}

/* The priority is high so that the announcement is made before the next key is handled. */
static void
schedule (Announcer *self)
{
  if (self->source_id == 0 && self->parts->len > 0)
    self->source_id = g_idle_add_full (G_PRIORITY_HIGH, on_due, self, NULL);
}

static void
announcer_free (gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id (&self->source_id, g_source_remove);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

static Announcer *
get_announcer (GtkWindow *window)
{
  Announcer *self = g_object_get_data (G_OBJECT (window), "mm-announcer");

  if (self == NULL)
    {
      self = g_new0 (Announcer, 1);
      self->window = window;
      self->parts = g_ptr_array_new_with_free_func (part_free);
      g_object_set_data_full (G_OBJECT (window), "mm-announcer", self, announcer_free);
      g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (schedule), self);
    }

  return self;
}

static void
withdraw (Announcer *self, MmSpeechKind kind, gconstpointer topic)
{
  for (guint i = self->parts->len; i-- > 0;)
    if (get_part (self, i)->kind == kind && get_part (self, i)->topic == topic)
      g_ptr_array_remove_index (self->parts, i);
}

static void
add_part (Announcer *self, Part *part)
{
  guint index = 0;

  for (guint i = 0; i < self->parts->len && self->parts->len >= MAX_WAITING; i++)
    if (get_part (self, i)->kind > MM_SPEECH_RESULT)
      g_ptr_array_remove_index (self->parts, i);

  while (index < self->parts->len && get_part (self, index)->kind <= part->kind)
    index++;
  g_ptr_array_insert (self->parts, (int) index, part);
  schedule (self);
}

void
mm_announce (GtkWidget *widget, const char *text)
{
  mm_announce_full (widget, MM_SPEECH_ANSWER, NULL, text);
}

void
mm_announce_full (GtkWidget *widget, MmSpeechKind kind, gconstpointer topic, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Announcer *self;
  Part *part;

  if (!GTK_IS_WINDOW (root))
    return;

  self = get_announcer (GTK_WINDOW (root));
  if (topic != NULL && kind != MM_SPEECH_RESULT)
    withdraw (self, kind, topic);
  if (text == NULL || *text == '\0')
    return;

  part = g_new (Part, 1);
  *part = (Part){ .kind = kind, .topic = topic, .text = g_strdup (text) };
  g_set_weak_pointer (&part->widget, widget);
  add_part (self, part);
}

void
mm_announcer_set_held (GtkWindow *window, gboolean held)
{
  Announcer *self = get_announcer (window);

  self->held = held;
  schedule (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-playback.h"

struct _MmPlayback
{
  GObject parent_instance;

  gint64 length;
  gint64 position;
  double remainder; /* the part of a unit that has passed since the position was reached */
  double rate;
  double speed;
  gboolean playing;
  GArray *stops;
  GArray *marks;
};

enum
{
  PROP_POSITION = 1,
  PROP_PLAYING,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint marks_changed_signal;

G_DEFINE_FINAL_TYPE (MmPlayback, mm_playback, G_TYPE_OBJECT)

static void
replace_array (GArray **slot, GArray *array)
{
  GArray *old = *slot;

  *slot = array != NULL ? g_array_ref (array) : NULL;
  g_clear_pointer (&old, g_array_unref);
}

static gint64
next_stop (MmPlayback *self, int direction)
{
  gint64 previous = 0;

  if (self->stops == NULL)
    return self->position + direction;

  for (guint i = 0; i < self->stops->len; i++)
    {
      gint64 stop = g_array_index (self->stops, gint64, i);

      if (stop < self->position)
        previous = stop;
      else if (stop > self->position && direction > 0)
        return stop;
    }

  return direction > 0 ? self->length : previous;
}

static void
mm_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmPlayback *self = MM_PLAYBACK (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_int64 (value, self->position);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_playback_finalize (GObject *object)
{
  MmPlayback *self = MM_PLAYBACK (object);

  replace_array (&self->stops, NULL);
  replace_array (&self->marks, NULL);

  G_OBJECT_CLASS (mm_playback_parent_class)->finalize (object);
}

static void
mm_playback_class_init (MmPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mm_playback_get_property;
  object_class->finalize = mm_playback_finalize;

  properties[PROP_POSITION] = g_param_spec_int64 ("position", NULL, NULL, 0, G_MAXINT64, 0, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, G_MAXDOUBLE, 1, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  marks_changed_signal = g_signal_new ("marks-changed", MM_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_playback_init (MmPlayback *self)
{
  self->speed = 1;
}

MmPlayback *
mm_playback_new (gint64 length, double rate)
{
  MmPlayback *self = g_object_new (MM_TYPE_PLAYBACK, NULL);

  self->length = MAX (length, 0);
  self->rate = rate;
  return self;
}

gint64
mm_playback_get_length (MmPlayback *self)
{
  return self->length;
}

gint64
mm_playback_get_position (MmPlayback *self)
{
  return self->position;
}

void
mm_playback_set_position (MmPlayback *self, gint64 position)
{
  position = CLAMP (position, 0, self->length);
  if (position == self->position)
    return;

  self->position = position;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
}

gboolean
mm_playback_get_playing (MmPlayback *self)
{
  return self->playing;
}

void
mm_playback_set_playing (MmPlayback *self, gboolean playing)
{
  if (playing == self->playing)
    return;

  if (playing && self->position == self->length)
    mm_playback_set_position (self, 0);

  self->playing = playing;
  self->remainder = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

double
mm_playback_get_speed (MmPlayback *self)
{
  return self->speed;
}

void
mm_playback_set_speed (MmPlayback *self, double speed)
{
  if (speed == self->speed)
    return;

  self->speed = speed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

void
mm_playback_advance (MmPlayback *self, double seconds)
{
  double units = self->remainder + seconds * self->rate * self->speed;
  gint64 whole = (gint64) units;

  if (!self->playing)
    return;

  /* A listener may drop the playback when it reaches the end. */
  g_object_ref (self);
  self->remainder = units - (double) whole;
  mm_playback_set_position (self, self->position + whole);
  if (self->position == self->length)
    mm_playback_set_playing (self, FALSE);
  g_object_unref (self);
}

void
mm_playback_step (MmPlayback *self, int direction)
{
  mm_playback_set_playing (self, FALSE);
  mm_playback_set_position (self, next_stop (self, direction));
}

void
mm_playback_set_stops (MmPlayback *self, GArray *stops)
{
  replace_array (&self->stops, stops);
}

GArray *
mm_playback_get_marks (MmPlayback *self)
{
  return self->marks;
}

void
mm_playback_set_marks (MmPlayback *self, GArray *marks)
{
  replace_array (&self->marks, marks);
  g_signal_emit (self, marks_changed_signal, 0);
}

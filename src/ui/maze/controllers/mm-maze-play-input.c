/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-play-input.h"

/* In milliseconds. The desktop's own key repeat starts too late for a rolling ball. */
#define HOLD_DELAY 190
#define KEY_INTERVAL 90
#define POINTER_INTERVAL 45

typedef struct
{
  guint keycode;
  MmDirection direction;
} HeldKey;

struct _MmMazePlayInput
{
  GObject parent_instance;

  MmMazeSession *session;
  MmMazeView *view;
  GArray *held; /* of HeldKey, the latest last */
  gboolean has_target;
  MmMazeCell target;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MmMazePlayInput, mm_maze_play_input, G_TYPE_OBJECT)

static guint taking_over_signal;

/* The key codes are those of W, D, S and A on a US keyboard, under X11 and Wayland alike. */
static const struct
{
  guint arrow;
  guint keypad;
  guint keycode;
} keys[MM_N_DIRECTIONS] = {
  [MM_DIRECTION_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, 25 },
  [MM_DIRECTION_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, 40 },
  [MM_DIRECTION_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, 39 },
  [MM_DIRECTION_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, 38 },
};

static gboolean
find_direction (guint keyval, guint keycode, MmDirection *direction)
{
  for (*direction = 0; *direction < MM_N_DIRECTIONS; (*direction)++)
    if (keyval == keys[*direction].arrow || keyval == keys[*direction].keypad ||
        keycode == keys[*direction].keycode)
      return TRUE;

  return FALSE;
}

static gboolean
find_held (MmMazePlayInput *self, guint keycode, guint *index)
{
  for (*index = 0; *index < self->held->len; (*index)++)
    if (g_array_index (self->held, HeldKey, *index).keycode == keycode)
      return TRUE;

  return FALSE;
}

static gboolean
step_with_keys (MmMazePlayInput *self)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  MmDirection latest = g_array_index (self->held, HeldKey, self->held->len - 1).direction;

  /* An earlier key that is still held carries the ball along the wall to the next opening. */
  for (guint i = self->held->len; i > 0; i--)
    {
      MmDirection direction = g_array_index (self->held, HeldKey, i - 1).direction;

      if (direction != mm_direction_opposite (latest) &&
          mm_maze_walk_step (walk, direction, g_get_monotonic_time ()))
        return TRUE;
    }

  return FALSE;
}

static gboolean on_timer (gpointer data);

/* The timer yields to input, so that a release that is already waiting prevents the step. */
static void
schedule (MmMazePlayInput *self, guint delay)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_full (G_PRIORITY_HIGH_IDLE, delay, on_timer, self, NULL);
}

static void
roll (MmMazePlayInput *self)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);

  if (self->held->len > 0 && step_with_keys (self))
    schedule (self, KEY_INTERVAL);
  else if (self->has_target &&
           mm_maze_walk_step_toward (walk, self->target, g_get_monotonic_time ()))
    schedule (self, POINTER_INTERVAL);
  else
    self->has_target = FALSE;
}

static gboolean
on_timer (gpointer data)
{
  MmMazePlayInput *self = data;

  self->timer = 0;
  roll (self);

  return G_SOURCE_REMOVE;
}

static gboolean
on_key_pressed (MmMazePlayInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  HeldKey key = { keycode };
  guint index;

  if (mm_maze_session_get_editor (self->session) != NULL ||
      state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      !find_direction (keyval, keycode, &key.direction))
    return GDK_EVENT_PROPAGATE;

  if (find_held (self, keycode, &index))
    return GDK_EVENT_STOP;

  self->has_target = FALSE;
  g_signal_emit (self, taking_over_signal, 0);
  mm_maze_walk_set_paused (walk, FALSE, g_get_monotonic_time ());

  if (state & GDK_SHIFT_MASK)
    {
      mm_maze_walk_run (walk, key.direction, g_get_monotonic_time ());
      return GDK_EVENT_STOP;
    }

  g_array_append_val (self->held, key);
  mm_maze_walk_step (walk, key.direction, g_get_monotonic_time ());
  schedule (self, self->held->len > 1 ? KEY_INTERVAL : HOLD_DELAY);

  return GDK_EVENT_STOP;
}

static void
on_key_released (MmMazePlayInput *self, guint keyval, guint keycode)
{
  guint index;

  if (!find_held (self, keycode, &index))
    return;

  g_array_remove_index (self->held, index);
  if (self->held->len > 0 && self->timer == 0)
    schedule (self, KEY_INTERVAL);
}

static void
on_drag_update (MmMazePlayInput *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (mm_maze_session_get_editor (self->session) != NULL ||
      !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;

  g_signal_emit (self, taking_over_signal, 0);
  self->target = mm_maze_view_pick (self->view, x + dx, y + dy);
  self->has_target = TRUE;
  if (self->timer == 0)
    roll (self);
}

static void
on_drag_begin (MmMazePlayInput *self, double x, double y, GtkGestureDrag *drag)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);

  if (mm_maze_session_get_editor (self->session) != NULL)
    return;

  if (mm_maze_walk_get_paused (walk))
    {
      mm_maze_walk_set_paused (walk, FALSE, g_get_monotonic_time ());
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  on_drag_update (self, 0, 0, drag);
}

static void
mm_maze_play_input_finalize (GObject *object)
{
  MmMazePlayInput *self = MM_MAZE_PLAY_INPUT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_unref (self->held);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_maze_play_input_parent_class)->finalize (object);
}

static void
mm_maze_play_input_class_init (MmMazePlayInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_play_input_finalize;

  taking_over_signal = g_signal_new ("taking-over", MM_TYPE_MAZE_PLAY_INPUT, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_maze_play_input_init (MmMazePlayInput *self)
{
  self->held = g_array_new (FALSE, FALSE, sizeof (HeldKey));
}

static void
watch (MmMazePlayInput *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

MmMazePlayInput *
mm_maze_play_input_new (MmMazeSession *session, MmMazeView *view, GtkWidget *scope)
{
  MmMazePlayInput *self = g_object_new (MM_TYPE_MAZE_PLAY_INPUT, NULL);
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->session = g_object_ref (session);
  self->view = view;

  watch (self, keyboard, "key-pressed", G_CALLBACK (on_key_pressed));
  watch (self, keyboard, "key-released", G_CALLBACK (on_key_released));
  watch (self, focus, "leave", G_CALLBACK (mm_maze_play_input_let_go));
  watch (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  watch (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  watch (self, session, "replaced", G_CALLBACK (mm_maze_play_input_let_go));
  gtk_widget_add_controller (scope, keyboard);
  gtk_widget_add_controller (scope, focus);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));

  return self;
}

void
mm_maze_play_input_let_go (MmMazePlayInput *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_set_size (self->held, 0);
  self->has_target = FALSE;
}

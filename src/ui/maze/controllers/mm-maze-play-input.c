/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-play-input.h"

#include "mm-heading.h"
#include "mm-maze-view.h"

/* In milliseconds. The desktop's own key repeat starts too late for a rolling ball. */
#define HOLD_DELAY 190
#define KEY_INTERVAL 90
#define POINTER_INTERVAL 45

typedef struct
{
  guint keycode;
  MmHeading direction;
} HeldKey;

struct _MmMazePlayInput
{
  MmPageController base;

  GArray *held; /* of HeldKey, in the order in which they were pressed */
  gboolean has_target;
  MmMazeCell target;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MmMazePlayInput, mm_maze_play_input, MM_TYPE_PAGE_CONTROLLER)

/* The key codes are those of W, E, D, X, S, Z, A and Q on a US keyboard, under X11 and Wayland
 * alike. The diagonals have no arrow, so they take the keypad with Num Lock on as well as off. */
static const struct
{
  guint key;
  guint keypad;
  guint keycode;
} keys[MM_N_HEADINGS] = {
  [MM_HEADING_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, 25 },
  [MM_HEADING_UP_RIGHT] = { GDK_KEY_KP_9, GDK_KEY_KP_Page_Up, 26 },
  [MM_HEADING_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, 40 },
  [MM_HEADING_DOWN_RIGHT] = { GDK_KEY_KP_3, GDK_KEY_KP_Page_Down, 53 },
  [MM_HEADING_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, 39 },
  [MM_HEADING_DOWN_LEFT] = { GDK_KEY_KP_1, GDK_KEY_KP_End, 52 },
  [MM_HEADING_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, 38 },
  [MM_HEADING_UP_LEFT] = { GDK_KEY_KP_7, GDK_KEY_KP_Home, 24 },
};

static gboolean
is_editing (MmMazePlayInput *self)
{
  return mm_maze_session_get_mode (self->base.session) == MM_MAZE_MODE_EDITING;
}

/* Interrupts everything else that moves the ball, but keeps the keys that are held. */
static void
take_control (MmMazePlayInput *self)
{
  g_signal_handlers_block_by_func (self->base.session, mm_maze_play_input_release, self);
  mm_maze_session_interrupt (self->base.session);
  g_signal_handlers_unblock_by_func (self->base.session, mm_maze_play_input_release, self);
}

/* The diagonal keys count only in a maze with a tiling. */
static gboolean
find_direction (MmMazePlayInput *self, guint keyval, guint keycode, MmHeading *direction)
{
  guint stride = mm_maze_session_get_grid (self->base.session)->tiling != NULL ? 1 : 2;

  for (*direction = 0; *direction < MM_N_HEADINGS; *direction += stride)
    if (keyval == keys[*direction].key || keyval == keys[*direction].keypad ||
        keycode == keys[*direction].keycode)
      return TRUE;

  return FALSE;
}

/* Takes the door nearest to @direction, and with @runs goes on along its corridor. Returns whether
 * the ball moved. */
static gboolean
take_door (MmMazePlayInput *self, MmHeading direction, gboolean runs)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->base.session);
  MmMaze *maze = mm_maze_walk_get_maze (walk);
  MmPort port;

  return mm_heading_find_door (mm_maze_get_grid (maze), mm_maze_get_ball (maze), direction,
                               mm_maze_walk_get_marks (walk), &port) &&
         (runs ? mm_maze_walk_run : mm_maze_walk_step) (walk, port,
                                                        mm_maze_session_now (self->base.session));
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
  MmHeading latest = g_array_index (self->held, HeldKey, self->held->len - 1).direction;

  /* An earlier key that is still held carries the ball along the wall to the next opening. */
  for (guint i = self->held->len; i > 0; i--)
    {
      MmHeading direction = g_array_index (self->held, HeldKey, i - 1).direction;

      if (direction != mm_heading_opposite (latest) && take_door (self, direction, FALSE))
        return TRUE;
    }

  return FALSE;
}

static gboolean on_timer (gpointer data);

/* The timer has a lower priority than input, so that a queued key release prevents the step. */
static void
schedule (MmMazePlayInput *self, guint delay)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_full (G_PRIORITY_HIGH_IDLE, delay, on_timer, self, NULL);
}

static void
roll (MmMazePlayInput *self)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->base.session);

  if (self->held->len > 0 && step_with_keys (self))
    schedule (self, KEY_INTERVAL);
  else if (self->has_target &&
           mm_maze_walk_step_toward (walk, self->target, mm_maze_session_now (self->base.session)))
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
  HeldKey key = { .keycode = keycode };
  guint index;

  if (is_editing (self) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      !find_direction (self, keyval, keycode, &key.direction))
    return GDK_EVENT_PROPAGATE;

  if (find_held (self, keycode, &index))
    return GDK_EVENT_STOP;

  self->has_target = FALSE;
  take_control (self);
  mm_maze_session_set_paused (self->base.session, FALSE);

  if (state & GDK_SHIFT_MASK)
    {
      if (!take_door (self, key.direction, TRUE))
        mm_maze_view_bump_ball (self->base.view, key.direction / 2);
      return GDK_EVENT_STOP;
    }

  g_array_append_val (self->held, key);
  if (!take_door (self, key.direction, FALSE))
    mm_maze_view_bump_ball (self->base.view, key.direction / 2);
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

  if (is_editing (self) || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;

  take_control (self);
  self->target = mm_maze_view_pick (self->base.view, x + dx, y + dy);
  self->has_target = TRUE;
  if (self->timer == 0)
    roll (self);
}

static void
on_drag_begin (MmMazePlayInput *self, double x, double y, GtkGestureDrag *drag)
{
  /* A click on a paused maze only resumes it. */
  if (mm_maze_session_is_paused (self->base.session))
    {
      mm_maze_session_set_paused (self->base.session, FALSE);
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  on_drag_update (self, 0, 0, drag);
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_maze_session_restart (MM_PAGE_CONTROLLER (self)->session);
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_maze_session_undo (MM_PAGE_CONTROLLER (self)->session);
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_maze_session_redo (MM_PAGE_CONTROLLER (self)->session);
}

static void
change_pause (GSimpleAction *action, GVariant *state, gpointer self)
{
  mm_maze_play_input_release (self);
  mm_maze_session_set_paused (MM_PAGE_CONTROLLER (self)->session, g_variant_get_boolean (state));
}

static void
mm_maze_play_input_changed (MmPageController *controller)
{
  MmMazeSession *session = controller->session;

  mm_page_enable_action (controller->page, "restart", mm_maze_session_has_ball (session));
  mm_page_enable_action (controller->page, "undo", mm_maze_session_can_undo (session));
  mm_page_enable_action (controller->page, "redo", mm_maze_session_can_redo (session));
  mm_page_enable_action (controller->page, "pause", mm_maze_session_is_open (session));
  mm_page_controller_set_state (controller, "pause",
                                g_variant_new_boolean (mm_maze_session_is_paused (session)));
}

static void
watch (MmMazePlayInput *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
mm_maze_play_input_attached (MmPageController *controller)
{
  MmMazePlayInput *self = MM_MAZE_PLAY_INPUT (controller);
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  watch (self, keyboard, "key-pressed", G_CALLBACK (on_key_pressed));
  watch (self, keyboard, "key-released", G_CALLBACK (on_key_released));
  watch (self, focus, "leave", G_CALLBACK (mm_maze_play_input_release));
  watch (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  watch (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  watch (self, controller->session, "interrupted", G_CALLBACK (mm_maze_play_input_release));
  gtk_widget_add_controller (GTK_WIDGET (controller->page), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (controller->page), focus);
  gtk_widget_add_controller (controller->view, GTK_EVENT_CONTROLLER (drag));
  mm_maze_play_input_changed (controller);
}

static void
mm_maze_play_input_finalize (GObject *object)
{
  MmMazePlayInput *self = MM_MAZE_PLAY_INPUT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_unref (self->held);

  G_OBJECT_CLASS (mm_maze_play_input_parent_class)->finalize (object);
}

static void
mm_maze_play_input_class_init (MmMazePlayInputClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "restart", .activate = activate_restart },
    { .name = "undo", .activate = activate_undo },
    { .name = "redo", .activate = activate_redo },
    { .name = "pause", .state = "false", .change_state = change_pause },
  };
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_maze_play_input_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_maze_play_input_attached;
  controller_class->changed = mm_maze_play_input_changed;
}

static void
mm_maze_play_input_init (MmMazePlayInput *self)
{
  self->held = g_array_new (FALSE, FALSE, sizeof (HeldKey));
}

void
mm_maze_play_input_release (MmMazePlayInput *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_set_size (self->held, 0);
  self->has_target = FALSE;
}

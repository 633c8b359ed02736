/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mouse events come from a legacy controller, because a click gesture is cancelled by a second
 * button and so cannot see left and right held together. MmGame turns them into moves. */

#include "mm-mines-play-input.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-latin-keys.h"
#include "mm-mouse-events.h"
#include "mm-settings.h"

#define SHORTCUT_MASKS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define REPLAY_JUMP_MS 5000

typedef struct
{
  MmGridView *view;
  MmMinesSession *session; /* kept alive by the view */
  GAction *flag_mode;
  GdkModifierType held;   /* the buttons whose press was passed to the game */
  gboolean left_is_right; /* the left button flags, because of Ctrl or the flag mode */
  gboolean touch_handled; /* the finger that is down has marked a cell or resumed the game */
  gboolean enter_is_down; /* so that a key that repeats is told from a new press */
} Input;

/* Where an event happened, in cells. */
typedef struct
{
  double x;
  double y;
  gboolean on_board;
} BoardPoint;

static BoardPoint
locate (Input *self, double x, double y)
{
  MmBoard *board = mm_mines_session_get_board (self->session);
  graphene_point_t origin = mm_grid_view_get_origin (self->view);
  double size = mm_grid_view_get_pitch (self->view).odd /
                gtk_widget_get_scale_factor (GTK_WIDGET (self->view));
  BoardPoint place = { (x - origin.x) / size, (y - origin.y) / size, FALSE };
  MmCell cell;

  place.on_board = mm_grid_view_pick_cell (self->view, x, y, &cell.x, &cell.y);
  if (place.on_board)
    {
      /* Rounding must not put the point in another cell than the one that is drawn there. */
      place.x = CLAMP (place.x, cell.x, cell.x + 0.999);
      place.y = CLAMP (place.y, cell.y, cell.y + 0.999);
    }
  else if (mm_board_contains (board, mm_cell_at (place.x, place.y)))
    {
      /* That cell is scrolled out of sight. */
      place.x = place.y = -1;
    }

  return place;
}

static void
feed (Input *self, MmMouseEvent event, BoardPoint place)
{
  MmGame *game = mm_mines_session_get_shown_game (self->session);

  if (game == NULL)
    return;

  mm_game_feed_mouse (game, event, place.x, place.y);
  mm_board_view_update_pressed (MM_BOARD_VIEW (self->view));
}

static void
release_all (Input *self)
{
  if (self->held == 0)
    return;

  self->held = 0;
  mm_game_cancel_mouse (mm_mines_session_get_game (self->session));
  mm_board_view_update_pressed (MM_BOARD_VIEW (self->view));
}

static void
follow_pointer (Input *self, BoardPoint place)
{
  mm_grid_view_set_cursor_visible (self->view, FALSE);
  if (place.on_board)
    mm_grid_view_set_cursor (self->view, (int) place.x, (int) place.y);
}

/* In flag mode, a plain click on a covered cell flags it, and Ctrl or a long press digs. The first
 * click of a game always digs, and a click on a number still chords. */
static gboolean
swaps_buttons (Input *self, BoardPoint place)
{
  g_autoptr (GVariant) is_on = g_action_get_state (self->flag_mode);
  MmBoard *board = mm_mines_session_get_board (self->session);

  return g_variant_get_boolean (is_on) && g_action_get_enabled (self->flag_mode) &&
         place.on_board && mm_board_get_state (board) == MM_BOARD_PLAYING &&
         !mm_tile_is_number (mm_board_get_tile (board, mm_cell_at (place.x, place.y)));
}

static MmMouseEvent
translate_button (Input *self, guint button, gboolean down)
{
  if (button == GDK_BUTTON_MIDDLE)
    return down ? MM_MOUSE_MIDDLE_PRESS : MM_MOUSE_MIDDLE_RELEASE;
  if (button == GDK_BUTTON_SECONDARY || self->left_is_right)
    return down ? MM_MOUSE_RIGHT_PRESS : MM_MOUSE_RIGHT_RELEASE;

  return down ? MM_MOUSE_LEFT_PRESS : MM_MOUSE_LEFT_RELEASE;
}

static void
handle_button (Input *self, GdkEvent *event, BoardPoint place)
{
  guint button = gdk_button_event_get_button (event);
  gboolean down = gdk_event_get_event_type (event) == GDK_BUTTON_PRESS;
  GdkModifierType mask = mm_mouse_event_get_button_mask (event);

  if (mask == 0)
    return;

  if (down ? !mm_mines_session_take_over (self->session) : (self->held & mask) == 0)
    return;

  if (down && button == GDK_BUTTON_PRIMARY)
    self->left_is_right = ((gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) != 0) !=
                          swaps_buttons (self, place);
  self->held = down ? self->held | mask : self->held & ~mask;

  follow_pointer (self, place);
  feed (self, translate_button (self, button, down), place);
}

static gboolean
on_event (Input *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  graphene_point_t point;
  BoardPoint place;

  if (type == GDK_GRAB_BROKEN)
    release_all (self);
  if (type != GDK_MOTION_NOTIFY && type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE)
    return GDK_EVENT_PROPAGATE;

  /* The first release ends GTK's grab, so the second can happen unseen, outside the view. */
  if (mm_mouse_event_count_buttons (event) < mm_mouse_count_buttons (self->held))
    release_all (self);

  if (!mm_mouse_event_get_point (event, GTK_WIDGET (self->view), &point))
    return GDK_EVENT_PROPAGATE;

  place = locate (self, point.x, point.y);
  if (type == GDK_MOTION_NOTIFY)
    feed (self, MM_MOUSE_MOTION, place);
  else
    handle_button (self, event, place);

  return GDK_EVENT_PROPAGATE;
}

static void
touch (Input *self, gboolean is_long, double x, double y)
{
  BoardPoint place = locate (self, x, y);
  gboolean flags = is_long != swaps_buttons (self, place);

  if (self->touch_handled)
    return;

  self->touch_handled = TRUE;
  follow_pointer (self, place);
  feed (self, flags ? MM_MOUSE_RIGHT_PRESS : MM_MOUSE_LEFT_PRESS, place);
  feed (self, flags ? MM_MOUSE_RIGHT_RELEASE : MM_MOUSE_LEFT_RELEASE, place);
}

static void
on_touch_down (Input *self)
{
  self->touch_handled = !mm_mines_session_take_over (self->session);
}

static void
on_touch_up (Input *self, int n_presses, double x, double y)
{
  touch (self, FALSE, x, y);
}

static void
on_long_press (Input *self, double x, double y)
{
  touch (self, TRUE, x, y);
}

static void
play_at_cursor (Input *self, gboolean mark)
{
  MmGame *game = mm_mines_session_get_shown_game (self->session);
  MmMoveKind kind = MM_MOVE_MARK;
  MmCell cell;

  if (game == NULL || !mm_mines_session_take_over (self->session))
    return;

  if (mm_board_is_finished (mm_game_get_board (game)))
    mm_announce (GTK_WIDGET (self->view), _("The game is over. Press Enter for a new one."));

  mm_grid_view_get_cursor (self->view, &cell.x, &cell.y);
  mm_grid_view_set_cursor_visible (self->view, TRUE);
  mm_grid_view_scroll_to (self->view, cell.x, cell.y);

  if (!mark)
    kind = mm_tile_is_number (mm_board_get_tile (mm_game_get_board (game), cell)) ? MM_MOVE_CHORD
                                                                                  : MM_MOVE_REVEAL;
  mm_game_play (game, kind, cell);
}

/* After the last move, Enter starts the next game. If it is held down, it does nothing more, so
 * that it neither hides a result nor opens a cell of the new board. */
static void
press_enter (Input *self)
{
  if (self->enter_is_down)
    return;

  self->enter_is_down = TRUE;
  if (mm_mines_session_get_mode (self->session) == MM_MINES_MODE_FINISHED)
    mm_mines_session_new_game (self->session);
  else
    play_at_cursor (self, FALSE);
}

static void
release_enter (Input *self)
{
  self->enter_is_down = FALSE;
}

/* Space plays and pauses a replay, and the arrows step through it. With Shift, the arrows still
 * move the cursor, so that a screen reader can read the board. */
static gboolean
control_replay (MmPlayback *playback, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_space:
      mm_playback_set_playing (playback, !mm_playback_get_playing (playback));
      return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      mm_playback_step (playback, keyval == GDK_KEY_Left ? -1 : 1);
      return TRUE;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      mm_playback_set_position (playback,
                                mm_playback_get_position (playback) +
                                    (keyval == GDK_KEY_Up ? -REPLAY_JUMP_MS : REPLAY_JUMP_MS));
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
on_key_pressed (Input *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  MmPlayback *playback = mm_mines_session_get_playback (self->session);

  if (playback != NULL && (state & (SHORTCUT_MASKS | GDK_SHIFT_MASK)) == 0 &&
      control_replay (playback, keyval))
    return GDK_EVENT_STOP;
  if (mm_grid_view_move_cursor_by_key (self->view, keyval,
                                       playback != NULL ? state & ~GDK_SHIFT_MASK : state))
    return GDK_EVENT_STOP;
  if ((state & SHORTCUT_MASKS) != 0)
    return GDK_EVENT_PROPAGATE;

  /* Matching the event finds F on a keyboard that is set to another alphabet, too. */
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    press_enter (self);
  else if (keyval == GDK_KEY_space)
    play_at_cursor (self, FALSE);
  else if (mm_latin_keys_match (event, GDK_KEY_f))
    play_at_cursor (self, TRUE);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
add_controller (Input *self, gpointer controller, const char *signal, GCallback handler)
{
  if (GTK_IS_GESTURE_SINGLE (controller))
    gtk_gesture_single_set_touch_only (controller, TRUE);

  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), controller);
}

static void
input_free (gpointer data)
{
  Input *self = data;

  g_object_unref (self->flag_mode);
  g_free (self);
}

void
mm_mines_play_input_attach (MmBoardView *view, MmMinesSession *session, GActionMap *actions)
{
  Input *self = g_new0 (Input, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *tap = gtk_gesture_click_new ();

  self->view = MM_GRID_VIEW (view);
  self->session = session;
  g_object_set_data_full (G_OBJECT (view), "mm-board-input", self, input_free);

  self->flag_mode =
      G_ACTION (g_simple_action_new_stateful ("flag-mode", NULL, g_variant_new_boolean (FALSE)));
  g_settings_bind (mm_settings_get (), "mines-flag-button", self->flag_mode, "enabled",
                   G_SETTINGS_BIND_GET);
  g_action_map_add_action (actions, self->flag_mode);

  add_controller (self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
  add_controller (self, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (release_enter), self);
  add_controller (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (release_enter));
  add_controller (self, gtk_gesture_long_press_new (), "pressed", G_CALLBACK (on_long_press));
  add_controller (self, tap, "pressed", G_CALLBACK (on_touch_down));
  g_signal_connect_swapped (tap, "released", G_CALLBACK (on_touch_up), self);
}

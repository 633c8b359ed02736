/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-reading-keys.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-board-view.h"
#include "mm-first-steps.h"
#include "mm-mines-accessible-text.h"
#include "mm-neighbors.h"
#include "mm-spoken-text.h"

struct _MmMinesReadingKeys
{
  MmPageController parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMinesReadingKeys, mm_mines_reading_keys, MM_TYPE_PAGE_CONTROLLER)

/* Returns the scene and sets *@cursor. While a pause hides the board, says so and returns NULL. */
static const MmBoardScene *
look_at_board (MmPageController *controller, MmCell *cursor)
{
  const MmBoardScene *scene = mm_board_view_get_scene (controller->view);

  mm_grid_view_get_cursor (controller->view, &cursor->x, &cursor->y);
  if (!scene->hidden)
    return scene;

  mm_announce (controller->view, _("Paused"));
  return NULL;
}

/* Takes ownership of @text. */
static void
say (MmPageController *controller, char *text)
{
  mm_announce (controller->view, text);
  g_free (text);
}

static void
activate_read_neighbors (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  MmCell cursor;
  const MmBoardScene *scene = look_at_board (controller, &cursor);

  if (scene != NULL)
    say (controller, mm_mines_describe_neighbors (scene, cursor));
}

static void
activate_read_row (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  MmCell cursor;
  const MmBoardScene *scene = look_at_board (controller, &cursor);

  if (scene != NULL)
    say (controller, mm_mines_describe_row (scene, cursor.y));
}

static void
activate_read_column (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  MmCell cursor;
  const MmBoardScene *scene = look_at_board (controller, &cursor);

  if (scene != NULL)
    say (controller, mm_mines_describe_column (scene, cursor.x));
}

static void
activate_read_board (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  MmCell cursor;
  const MmBoardScene *scene = look_at_board (controller, &cursor);

  if (scene != NULL)
    say (controller, mm_mines_describe_board (scene));
}

static void
activate_read_status (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  const MmBoardScene *scene = mm_board_view_get_scene (controller->view);
  g_autofree char *left = mm_mines_describe_mines_left (scene->board);
  g_autofree char *cell = NULL;
  g_autoptr (GString) text = g_string_new (left);
  MmCell cursor;

  mm_grid_view_get_cursor (controller->view, &cursor.x, &cursor.y);
  cell = mm_mines_describe_cell (scene, cursor);
  if (mm_mines_session_get_record (controller->session) != NULL &&
      !mm_first_steps_is_game (mm_mines_session_get_shown_game (controller->session)))
    mm_spoken_add_time (text, mm_mines_session_get_elapsed (controller->session));
  mm_spoken_add_sentence (text, cell);
  mm_announce (controller->view, text->str);
}

static gboolean
is_unfinished_number (MmBoard *board, MmCell cell)
{
  MmBoardSize size = mm_board_get_size (board);
  MmCell neighbors[8];
  int count;

  if (!mm_tile_is_number (mm_board_get_tile (board, cell)))
    return FALSE;

  count = mm_cell_get_neighbors (cell, size.width, size.height, neighbors);
  for (int i = 0; i < count; i++)
    if (mm_tile_can_be_revealed (mm_board_get_tile (board, neighbors[i])))
      return TRUE;

  return FALSE;
}

/* Searches in reading order for a @direction of 1, and backward for -1, round the whole board. */
static void
jump_to_number (MmPageController *controller, int direction)
{
  MmCell cell;
  const MmBoardScene *scene = look_at_board (controller, &cell);
  MmBoardSize size;
  int n_cells;

  if (scene == NULL)
    return;

  size = mm_board_get_size (scene->board);
  n_cells = size.width * size.height;
  for (int tried = 0; tried < n_cells; tried++)
    {
      int index = (cell.y * size.width + cell.x + direction + n_cells) % n_cells;

      cell = (MmCell){ index % size.width, index / size.width };
      if (is_unfinished_number (scene->board, cell))
        {
          mm_grid_view_set_cursor (controller->view, cell.x, cell.y);
          mm_grid_view_set_cursor_visible (controller->view, TRUE);
          mm_grid_view_scroll_to (controller->view, cell.x, cell.y);
          say (controller, mm_mines_describe_cell (scene, cell));
          say (controller, mm_mines_describe_unopened_neighbors (scene, cell));
          return;
        }
    }

  mm_announce (controller->view, _("No number touches a covered cell."));
}

static void
activate_next_number (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  jump_to_number (controller, 1);
}

static void
activate_previous_number (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  jump_to_number (controller, -1);
}

static void
mm_mines_reading_keys_class_init (MmMinesReadingKeysClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "read-neighbors", .activate = activate_read_neighbors },
    { .name = "read-row", .activate = activate_read_row },
    { .name = "read-column", .activate = activate_read_column },
    { .name = "read-board", .activate = activate_read_board },
    { .name = "read-status", .activate = activate_read_status },
    { .name = "next-number", .activate = activate_next_number },
    { .name = "previous-number", .activate = activate_previous_number },
  };

  klass->parent_class.actions = actions;
  klass->parent_class.n_actions = G_N_ELEMENTS (actions);
}

static void
mm_mines_reading_keys_init (MmMinesReadingKeys *self)
{
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws random mazes in each style of line drawing, and reads them back. */

#include "mm-maze-format.h"
#include "mm-maze-generator.h"
#include "mm-random.h"
#include "mm-test.h"

typedef enum
{
  POSTS,
  JOINED_POSTS, /* a post only where a vertical wall meets the line */
  NO_POSTS,
  BOX,
  COMPACT_BOX,
  UNDERSCORES,
  ROOM_LIST,
  N_STYLES,
} Style;

typedef struct
{
  MmMazeGrid *grid;
  Style style;
  int pitch;
  const char *indent;
  GString *text;
} Drawing;

static gboolean
is_wall (const Drawing *self, int row, int column)
{
  MmMazeCell cell = { row, column };

  return mm_maze_grid_contains (self->grid, cell) && !mm_maze_grid_is_open (self->grid, cell);
}

static const char *
get_post (const Drawing *self, int row, int column)
{
  static const char *const boxes[] = { " ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                       "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼" };
  int arms = is_wall (self, row - 1, column) | is_wall (self, row, column + 1) << 1 |
             is_wall (self, row + 1, column) << 2 | is_wall (self, row, column - 1) << 3;

  if (self->style == BOX || self->style == COMPACT_BOX)
    return boxes[arms];
  if (self->style == UNDERSCORES)
    return (arms & 1) != 0 ? "|" : arms == 10 ? "_" : " ";

  return self->style == NO_POSTS ? " " : self->style == JOINED_POSTS && arms == 10 ? "-" : "+";
}

static void
draw_row (Drawing *self, int row)
{
  gboolean is_box = self->style == BOX || self->style == COMPACT_BOX;
  const char *level = is_box ? "─" : self->style == UNDERSCORES ? "_" : "-";

  g_string_append (self->text, self->indent);
  for (int column = 0; column < self->grid->columns; column++)
    for (int i = 0; i < (column % 2 == 1 ? self->pitch - 1 : 1); i++)
      g_string_append (self->text, (row | column) % 2 == 0        ? get_post (self, row, column)
                                   : !is_wall (self, row, column) ? " "
                                   : row % 2 == 0                 ? level
                                   : is_box                       ? "│"
                                                                  : "|");
  g_string_append_c (self->text, '\n');
}

static void
draw (Drawing *self)
{
  int step = self->style == COMPACT_BOX || self->style == UNDERSCORES ? 2 : 1;

  if (self->style != ROOM_LIST)
    {
      for (int row = 0; row < self->grid->rows; row += step)
        draw_row (self, row);
      return;
    }

  g_string_append (self->text, "  cell  ,E,W,N,S\n");
  for (int column = 1; column < self->grid->columns; column += 2)
    for (int row = 1; row < self->grid->rows; row += 2)
      g_string_append_printf (self->text, "\"(%d, %d)\",%d,%d,%d,%d\n", row / 2 + 1, column / 2 + 1,
                              !is_wall (self, row, column + 1), !is_wall (self, row, column - 1),
                              !is_wall (self, row - 1, column), !is_wall (self, row + 1, column));
}

static void
test_reads_back (gconstpointer style)
{
  for (guint64 stream = 0; stream < (g_test_thorough () ? 20000 : 600); stream++)
    {
      MmRandom random;
      MmMazeRecipe recipe = { .seed = stream };
      g_autoptr (MmMazeGrid) grid = NULL;
      g_autoptr (GString) text = g_string_new (stream % 3 == 0 ? "The garden maze\n" : "");
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GPtrArray) mazes = NULL;
      g_autoptr (GError) error = NULL;

      mm_random_init (&random, 7, stream);
      recipe.width = 4 + (int) mm_random_below (&random, 12);
      recipe.height = 4 + (int) mm_random_below (&random, 12);
      recipe.loops = stream % 5 == 0 ? 20 : 0;
      grid = mm_maze_generate (&recipe, NULL, NULL);

      draw (&(Drawing){ grid, GPOINTER_TO_INT (style), 2 + (int) mm_random_below (&random, 4),
                        stream % 4 == 0 ? "   " : "", text });
      bytes = mm_test_bytes (text->str);
      mazes = mm_maze_read_text (bytes, NULL, NULL, &error);

      if (mazes == NULL || mazes->len != 1 ||
          !mm_maze_grid_equal (((MmParsedMaze *) mazes->pdata[0])->grid, grid))
        {
          g_test_message ("%s\n%s", error != NULL ? error->message : "Misread:", text->str);
          g_test_fail ();
        }
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[N_STYLES] = { "posts",       "joined-posts", "no-posts", "box",
                                               "compact-box", "underscores",  "room-list" };

  g_test_init (&argc, &argv, NULL);

  for (Style style = 0; style < N_STYLES; style++)
    {
      g_autofree char *path = g_strconcat ("/drawing/reads-back/", names[style], NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (style), test_reads_back);
    }

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-help-topic.h"
#include "mm-maze-choice.h"
#include "mm-maze-painter.h"
#include "mm-maze-search.h"
#include "mm-maze-shortest.h"

#define ROWS 7
#define COLUMNS 9

static const char blocks[ROWS][COLUMNS + 1] = {
  "111111111", "120000001", "111011101", "100000101", "101110111", "100010031", "111111111",
};

static const MmPitch thin_pitch = { .even = 4, .odd = 24 };
static const MmPitch block_pitch = { .even = 13, .odd = 13 };
static const MmPitch tiling_pitch = { .even = 24, .odd = 24 };

/* An illustration of the maze above, with the ball some moves along its shortest path, or else of a
 * maze of hexagons. */
typedef struct
{
  guint moves;
  gboolean hint;
  gboolean solution;
  gboolean search;
  gboolean hexagons;
} Picture;

static const Picture underway = { .moves = 2 };
static const Picture hinted = { .moves = 2, .hint = TRUE };
static const Picture solved = { .moves = 6, .solution = TRUE };
static const Picture searched = { .search = TRUE };
static const Picture shaped = { .hexagons = TRUE };

static const MmHelpTopic topics[] = {
  { N_("Reach the Exit"),
    N_("Move the red ball with the arrow keys, or click and drag. Hold Shift to run to the next junction."),
    &underway },
  { N_("When You Are Lost"), N_("Press H to see the next few steps of the way out."), &hinted },
  { N_("Watch It Solved"),
    N_("Solve walks the ball to the exit. You can pause, step back and forward, or take over with an arrow key."),
    &solved },
  { N_("Look Inside"),
    N_("Press F9 for the panel. There you can watch different methods search, draw a maze of your own and check a path."),
    &searched },
  { N_("Other Shapes"),
    N_("The arrow beside New offers hexagons, triangles, circles and more. The arrow keys take the nearest door, and Q, E, Z and X take the slanting ones."),
    &shaped },
  { N_("A Puzzle Every Day"),
    N_("The arrow beside New offers today’s puzzle, which is the same for everyone. Win one each day to build a streak."),
    &underway },
  { N_("Print a Book of Mazes"),
    N_("Choose Worksheets in the main menu to print pages of mazes, followed by their answers."),
    &solved },
  { N_("Run Your Own Solver"),
    N_("Choose Python in the main menu to watch your own program drive the ball, or to mark a class."),
    &searched },
  { N_("With a Screen Reader"),
    N_("Each step tells you the open ways, a dead end, and whether you have been there. N reads how far each way leads, R the row and C the column. I gives the moves, the direction of the exit and the time. Shift+I repeats the message.") },
};

static MmMazeGrid *
create_grid (void)
{
  MmMazeGrid *grid = mm_maze_grid_new (ROWS, COLUMNS, MM_BLOCK_WALL);

  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++)
      grid->blocks[row * COLUMNS + column] = g_ascii_digit_value (blocks[row][column]);

  return grid;
}

static void
paint_search (cairo_t *cr, MmMazeScene scene, MmMazeGrid *grid, MmMazeCell start)
{
  g_autoptr (MmMazeSearch) search =
      mm_maze_search_new (grid, &mm_maze_method_depth_first, start, MM_ORDER_CLASSROOM, NULL, NULL);
  g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
  MmMazeCell ball;

  mm_maze_search_seek (search, mm_maze_search_get_length (search) - 3);
  mm_maze_line_set (line, mm_maze_search_get_path (search), G_MAXUINT);
  scene.marks = mm_maze_search_get_marks (search);
  scene.path = line;
  ball = mm_maze_search_get_cell (search);

  mm_maze_paint (cr, &scene, NULL);
  mm_maze_paint_ball (cr, &scene, ball.row, ball.column);
}

static void
paint_walk (cairo_t *cr, MmMazeScene scene, const Picture *picture, MmMazeCell start)
{
  g_autoptr (MmMazeLine) line = mm_maze_line_new (scene.grid);
  g_autoptr (MmMazePath) path = NULL;
  g_autoptr (MmMazePath) rest = NULL;
  MmMazeCell ball;

  mm_maze_find_shortest (scene.grid, start, &path, NULL, NULL);
  ball = mm_maze_path_get_cell (path, picture->moves);
  mm_maze_find_shortest (scene.grid, ball, &rest, NULL, NULL);
  mm_maze_path_truncate (rest, mm_maze_path_get_moves (rest) - 2);
  mm_maze_line_set (line, picture->solution ? path : NULL, G_MAXUINT);
  scene.solution = line;

  mm_maze_paint (cr, &scene, NULL);
  if (picture->hint)
    mm_maze_paint_hint (cr, &scene, rest);
  mm_maze_paint_ball (cr, &scene, ball.row, ball.column);
}

static void
draw_hexagons (cairo_t *cr, MmTheme theme)
{
  MmMazeRecipe recipe = mm_maze_shape_get_recipe (MM_MAZE_SHAPE_HEX, 5, 4);
  g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);
  MmMazeScene scene = { .grid = grid,
                        .palette = mm_maze_palette_get (theme),
                        .pitch = tiling_pitch };
  double width = mm_pitch_offset (tiling_pitch, mm_maze_get_canvas (grid).columns);
  double height = mm_pitch_offset (tiling_pitch, mm_maze_get_canvas (grid).rows);
  double scale = MIN (MM_HELP_PICTURE_WIDTH / width, MM_HELP_PICTURE_HEIGHT / height);

  cairo_translate (cr, (MM_HELP_PICTURE_WIDTH - scale * width) / 2,
                   (MM_HELP_PICTURE_HEIGHT - scale * height) / 2);
  cairo_scale (cr, scale, scale);
  mm_maze_paint (cr, &scene, NULL);
}

static void
draw_squares (cairo_t *cr, MmTheme theme, const Picture *picture)
{
  g_autoptr (MmMazeGrid) grid = create_grid ();
  MmMazeScene scene = { .grid = grid,
                        .palette = mm_maze_palette_get (theme),
                        .pitch = picture->search ? block_pitch : thin_pitch };
  int left = (MM_HELP_PICTURE_WIDTH - mm_pitch_offset (scene.pitch, COLUMNS)) / 2;
  int top = (MM_HELP_PICTURE_HEIGHT - mm_pitch_offset (scene.pitch, ROWS)) / 2;
  MmMazeCell start;

  cairo_translate (cr, left, top);
  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  if (picture->search)
    paint_search (cr, scene, grid, start);
  else
    paint_walk (cr, scene, picture, start);
}

static void
draw (cairo_t *cr, MmTheme theme, gconstpointer data)
{
  const Picture *picture = data;

  if (picture->hexagons)
    draw_hexagons (cr, theme);
  else
    draw_squares (cr, theme, picture);
}

const MmHelpGuide mm_help_guide_maze = { topics, G_N_ELEMENTS (topics), draw };

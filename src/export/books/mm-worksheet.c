/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-worksheet.h"

#include <glib/gi18n.h>

#include "mm-maze-difficulty.h"
#include "mm-maze-figure.h"
#include "mm-maze-rooms.h"
#include "mm-maze-shortest.h"
#include "mm-topology.h"

/* Past this many rooms, rounded walls cost far more time and space than they add in looks. */
#define MAX_ROUNDED_ROOMS 400

/* The search for a new maze ends after this many repeats in a row. */
#define MAX_ATTEMPTS 10000

#define BLANK_MARGIN 0.25 /* of a room */

/* The sides of the first maze of a growing book, as a fraction of the last one's. A silhouette
 * needs more rooms to keep its shape. */
#define FIRST_SCALE 0.4
#define FIRST_SILHOUETTE_SCALE 0.6
#define LEAST_GROWN_SIDE 4

static int
count_own (const MmWorksheet *self)
{
  return self->own != NULL ? (int) self->own->len : 0;
}

static int
scale_side (int side, double scale)
{
  return MAX ((int) lround (side * scale), MIN (side, LEAST_GROWN_SIDE));
}

/* Returns the recipe of generated maze number @index, without its stream. */
static MmMazeRecipe
get_recipe (const MmWorksheet *self, int index)
{
  MmMazeRecipe recipe = self->recipe;
  double first = recipe.mask != NULL ? FIRST_SILHOUETTE_SCALE : FIRST_SCALE;
  double share = self->count > 1 ? (double) index / (self->count - 1) : 1;

  if (self->grow)
    {
      recipe.width = scale_side (recipe.width, first + (1 - first) * share);
      recipe.height = scale_side (recipe.height, first + (1 - first) * share);
      if (recipe.difficulty == MM_DIFFICULTY_ANY)
        recipe.difficulty = MM_DIFFICULTY_EASY + MIN ((int) (3 * share), 2);
    }

  return recipe;
}

/* Adds @grid to the set @seen, and returns whether it is new. */
static gboolean
add_maze (GHashTable *seen, const MmMazeGrid *grid)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (checksum, grid->blocks, (gssize) mm_maze_grid_get_size (grid));
  if (grid->tiling != NULL)
    g_checksum_update (checksum, grid->doors, (gssize) mm_maze_grid_get_size (grid));

  return g_hash_table_add (seen, g_strdup (g_checksum_get_string (checksum)));
}

/* Gives generated maze number @index the maze of @stream, and sets *@is_new. */
static gboolean
try_stream (MmWorksheet *self,
            int index,
            guint64 stream,
            GHashTable *seen,
            gboolean *is_new,
            GError **error)
{
  MmMazeRecipe recipe = get_recipe (self, index);
  g_autoptr (MmMazeGrid) grid = NULL;

  recipe.stream = stream;
  if (!mm_maze_settle_difficulty (&recipe, NULL, error) ||
      (grid = mm_maze_generate (&recipe, NULL, error)) == NULL)
    return FALSE;

  *is_new = add_maze (seen, grid);
  if (*is_new || stream < MM_WORKSHEET_MAX_COUNT)
    self->streams[index] = recipe.stream;

  return TRUE;
}

/* Returns maze number @index of the whole set. Only the painter of tilings can vary its walls. */
static MmMazeGrid *
get_maze (const MmWorksheet *self, int index)
{
  g_autoptr (MmMazeGrid) grid = NULL;
  MmMazeGrid *rooms;

  if (index < count_own (self))
    grid = mm_maze_grid_ref (self->own->pdata[index]);
  else
    {
      MmMazeRecipe recipe = get_recipe (self, index - count_own (self));

      recipe.stream = self->streams[index - count_own (self)];
      recipe.difficulty = MM_DIFFICULTY_ANY;
      grid = mm_maze_generate (&recipe, NULL, NULL);
    }

  rooms = self->wall_width > 0 ? mm_maze_lattice_to_rooms (grid) : NULL;
  return rooms != NULL ? rooms : g_steal_pointer (&grid);
}

static gboolean
has_usual_ends (const MmMazeGrid *grid)
{
  return grid->tiling == NULL && mm_maze_grid_get (grid, (MmMazeCell){ 1, 0 }) == MM_BLOCK_START &&
         mm_maze_grid_get (grid, (MmMazeCell){ grid->rows - 2, grid->columns - 1 }) ==
             MM_BLOCK_EXIT;
}

/* Ends at the top left and the bottom right are named. Any others are known by their symbols. */
static void
draw_captions (const MmWorksheet *self,
               cairo_t *cr,
               int index,
               const MmMazeGrid *grid,
               cairo_rectangle_t area)
{
  MmDifficulty difficulty = index >= count_own (self)
                                ? get_recipe (self, index - count_own (self)).difficulty
                                : MM_DIFFICULTY_ANY;
  g_autofree char *number = g_strdup_printf ("%d", index + 1);

  /* A lattice has a blank margin, which in a small maze would keep the captions far from it. */
  double blank = has_usual_ends (grid) ? 2 * BLANK_MARGIN * area.height / (grid->rows + 1) : 0;
  double above = area.y + blank - 2;
  double below = area.y + area.height - blank + 8;

  mm_book_draw_text (cr, MM_BOOK_TEXT_CAPTION, number, area.x + area.width / 2, above, 0.5);
  if (difficulty != MM_DIFFICULTY_ANY)
    mm_book_draw_text (cr, MM_BOOK_TEXT_SMALL, mm_difficulty_get_name (difficulty),
                       area.x + area.width, above, 1);
  if (!has_usual_ends (grid))
    return;

  mm_book_draw_text (cr, MM_BOOK_TEXT_SMALL, _("Start"), area.x, above, 0);
  mm_book_draw_text (cr, MM_BOOK_TEXT_SMALL, _("Exit"), area.x + area.width, below, 1);
}

static void
draw_maze (gconstpointer data, int index, gboolean answer, cairo_t *cr, cairo_rectangle_t slot)
{
  const MmWorksheet *self = data;
  g_autoptr (MmMazeGrid) grid = get_maze (self, index);
  g_autoptr (MmMazePath) solution = NULL;
  int rooms = (grid->rows / 2) * (grid->columns / 2);
  MmMazeFigure figure;
  cairo_rectangle_t area;
  MmMazeCell start;

  if (answer && mm_maze_grid_find (grid, MM_BLOCK_START, &start))
    mm_maze_find_shortest (grid, start, &solution, NULL, NULL);

  figure = (MmMazeFigure){
    .grid = grid,
    .thin_walls = TRUE,
    .solution = solution,
    .square_walls = rooms > MAX_ROUNDED_ROOMS &&
                    MAX (grid->rows, grid->columns) / 2 <= MM_WORKSHEET_MAX_ROOMS &&
                    mm_maze_grid_is_lattice (grid),
    .monochrome = self->style.monochrome,
    .wall_width = self->wall_width,
  };
  area = mm_book_fit (slot, mm_maze_figure_get_aspect (&figure));

  draw_captions (self, cr, index, grid, area);
  mm_maze_figure_draw (&figure, cr, area);
}

static char *
describe_recipe (const MmWorksheet *self)
{
  const MmMazeRecipe *recipe = &self->recipe;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, recipe->seed);

  if (self->count == 0)
    return g_strdup ("");
  if (recipe->tiling == &mm_tiling_circle)
    return g_strdup_printf (ngettext ("%d ring, seed %s", "%d rings, seed %s", recipe->width),
                            recipe->width, seed);

  /* Translators: at the foot of a printed page: the size of its mazes, and the number that makes
   * the same ones again. */
  return g_strdup_printf (_("%d × %d rooms, seed %s"), recipe->width, recipe->height, seed);
}

/* Returns the book, which borrows @self and @footer. Without a footer, it can only be counted. */
static MmBook
get_book (const MmWorksheet *self, const char *footer)
{
  int count = count_own (self) + self->count;
  g_autoptr (MmMazeGrid) last = footer != NULL ? get_maze (self, count - 1) : NULL;

  return (MmBook){
    .style = &self->style,
    /* Translators: the title of printed pages of mazes. */
    .usual_title = _("Find the Way Out"),
    .footer = footer,
    .count = count,
    .per_page = self->per_page,
    .aspect = last != NULL
                  ? mm_maze_figure_get_aspect (&(MmMazeFigure){ .grid = last, .thin_walls = TRUE })
                  : 1,
    .draw = draw_maze,
    .data = self,
  };
}

gboolean
mm_worksheet_choose_mazes (MmWorksheet *self, MmProgress *progress, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int repeats[MM_WORKSHEET_MAX_COUNT];
  int n_repeats = 0;
  guint32 spare = MM_WORKSHEET_MAX_COUNT;
  gboolean is_new;

  for (int i = 0; i < count_own (self); i++)
    add_maze (seen, self->own->pdata[i]);

  for (int i = 0; i < self->count; i++)
    {
      if (!mm_progress_check (progress, error) ||
          !try_stream (self, i, (guint64) i, seen, &is_new, error))
        return FALSE;
      if (!is_new)
        repeats[n_repeats++] = i;
    }

  for (int replaced = 0, attempts = 0; replaced < n_repeats && attempts < MAX_ATTEMPTS; spare++)
    {
      if (!mm_progress_check (progress, error) ||
          !try_stream (self, repeats[replaced], spare, seen, &is_new, error))
        return FALSE;

      replaced += is_new;
      attempts = is_new ? 0 : attempts + 1;
    }

  self->n_different = (int) g_hash_table_size (seen);
  return TRUE;
}

char *
mm_worksheet_describe_repeats (const MmWorksheet *self)
{
  if (self->n_different == count_own (self) + self->count)
    return NULL;

  return g_strdup_printf (
      ngettext ("Only %d maze of this size was found, so it is repeated.",
                "Only %d different mazes of this size were found, so some are repeated.",
                self->n_different),
      self->n_different);
}

int
mm_worksheet_count_pages (const MmWorksheet *self)
{
  MmBook book = get_book (self, NULL);

  return mm_book_count_pages (&book);
}

void
mm_worksheet_draw_page (const MmWorksheet *self, int page, cairo_t *cr, cairo_rectangle_t sheet)
{
  g_autofree char *footer = describe_recipe (self);
  MmBook book;

  g_return_if_fail (self->n_different > 0);

  book = get_book (self, footer);
  mm_book_draw_page (&book, page, cr, sheet);
}

GBytes *
mm_worksheet_write_pdf (const MmWorksheet *self,
                        MmPaper paper,
                        MmProgress *progress,
                        GError **error)
{
  g_autofree char *footer = describe_recipe (self);
  MmBook book = get_book (self, footer);

  return mm_book_write_pdf (&book, paper, progress, error);
}

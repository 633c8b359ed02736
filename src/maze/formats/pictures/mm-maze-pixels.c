/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the maze in a picture, in steps that each have a file in this folder: separate ink from
 * paper, find the regions that may be a maze, fit a lattice to one, read its blocks, place its ends
 * and check the result. Any step may reject a region. This file tries the assumptions that the
 * steps need, the most usual first, and chooses between the readings that pass. */

#include "mm-maze-pixels.h"

#include <glib/gi18n.h>

#include "mm-picture-blocks.h"
#include "mm-picture-ends.h"
#include "mm-picture-regions.h"
#include "mm-read-error.h"
#include "mm-text.h"

#define MAX_FRAMES 3
#define MAX_SOLVED_BLOCKS 250000 /* a larger reading is not solved merely to check it */

/* How far a failed attempt came. The user is told about the one that came farthest. */
typedef enum
{
  STAGE_NONE,
  STAGE_LATTICE,
  STAGE_OUTLINE,
  STAGE_BLOCKS,
  STAGE_ENDS,
} Stage;

typedef struct
{
  const MmPixels *pixels;
  MmProgress *progress;
  MmInk ink;
  GArray *marks; /* of the ink; NULL until they are needed */
  Stage stage;
  GError *failure;
} Reader;

typedef struct
{
  MmParsedMaze *maze;
  guint n_gaps;
  gboolean is_joined;        /* a way leads from the start to an exit */
  gboolean is_trimmed;       /* ink that touches the outer wall was cut off */
  gboolean has_overhang;     /* its region reaches well beyond the outer wall */
  gboolean has_surroundings; /* the picture has ink outside the maze */
  int doubt;                 /* 0 for a reading with nothing odd about it */
} Reading;

static void
reading_free (Reading *self)
{
  g_clear_pointer (&self->maze, mm_parsed_maze_free);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reading, reading_free)

/* Takes over @error. Returns NULL. */
static Reading *
reject_with (Reader *self, Stage stage, GError *error)
{
  if (stage > self->stage)
    {
      g_clear_error (&self->failure);
      self->failure = g_steal_pointer (&error);
      self->stage = stage;
    }

  g_clear_error (&error);
  return NULL;
}

static Reading *
reject (Reader *self, Stage stage, const char *message)
{
  return reject_with (self, stage,
                      g_error_new_literal (MM_READ_ERROR, MM_READ_ERROR_INVALID, message));
}

static Reading *
reject_block (Reader *self, const MmLattice *lattice, MmMazeCell cell)
{
  return reject_with (
      self, STAGE_BLOCKS,
      g_error_new (
          MM_READ_ERROR, MM_READ_ERROR_INVALID,
          /* Translators: the numbers are a place in the picture, from its top left corner. */
          _("The picture is neither clearly wall nor clearly floor at %d pixels from the left and %d from the top. Paint that place in one colour, or use a sharper picture."),
          MAX ((int) mm_lattice_get_edge (&lattice->axes[MM_AXIS_X], cell.column), 0),
          MAX ((int) mm_lattice_get_edge (&lattice->axes[MM_AXIS_Y], cell.row), 0)));
}

/* A margin or a frame that was mistaken for the outer wall leaves a free ring just inside it. */
static gboolean
looks_like_frame (const MmOuterWall *wall)
{
  return wall->n_open == 0 && (wall->n_inner_walls <= 2 || wall->inner_floor >= 0.95);
}

static int
rate_doubt (const Reading *reading, const MmOuterWall *wall, gboolean thin_ways)
{
  int doubt = !reading->is_joined + reading->has_overhang + 2 * thin_ways;

  if (reading->maze->ends == MM_MAZE_ENDS_FREE_CELLS)
    doubt += 2;
  doubt += (reading->n_gaps > 2) + (wall->n_open > 2 * reading->n_gaps);
  if (looks_like_frame (wall))
    doubt += wall->n_inner_walls == 0 ? 4 : 3;

  return doubt;
}

static gboolean
has_overhang (const MmLattice *lattice, const MmPixelBox *box)
{
  for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
    {
      const MmLatticeAxis *blocks = &lattice->axes[axis];

      if (MAX (blocks->origin - box->start[axis],
               box->end[axis] - mm_lattice_get_edge (blocks, blocks->count)) > blocks->odd / 2 + 1)
        return TRUE;
    }

  return FALSE;
}

/* Reads the maze whose outer wall runs along @box and has at most @max_open free blocks. */
static Reading *
read_box (Reader *self, MmPixelBox box, guint max_open)
{
  gboolean fills_picture =
      mm_pixel_box_get_area (&box) == (gint64) self->pixels->width * self->pixels->height;
  g_autoptr (Reading) reading = NULL;
  g_auto (MmOuterWall) wall = { 0 };
  GError *error = NULL;
  MmBlockReport report;
  MmLattice lattice;
  MmMazeGrid *grid;
  gboolean thin_ways;

  if (!mm_lattice_fit (&lattice, &self->ink, &box) ||
      MIN (lattice.axes[MM_AXIS_X].count, lattice.axes[MM_AXIS_Y].count) < 3)
    return reject (
        self, STAGE_LATTICE,
        _("No rectangular maze was found in the picture. Its walls must be level, upright and evenly spaced."));
  if (!mm_maze_grid_check_size ((guint64) lattice.axes[MM_AXIS_Y].count,
                                (guint64) lattice.axes[MM_AXIS_X].count, &error))
    return reject_with (self, STAGE_ENDS, error);

  grid = mm_blocks_read (&self->ink, &lattice, NULL, &report);
  if (grid == NULL)
    return reject_block (self, &lattice, report.unclear);

  reading = g_new (Reading, 1);
  *reading = (Reading){ .maze = mm_parsed_maze_new (grid) };
  mm_outer_wall_measure (&wall, grid);
  if (self->marks == NULL)
    self->marks = mm_marks_find (&self->ink);

  /* Marks show the ends better than notches do, and would also shorten the floor beside them. */
  if (wall.n_open == 0 && self->marks->len == 0 &&
      mm_blocks_open_notches (grid, &self->ink, &lattice))
    {
      mm_outer_wall_clear (&wall);
      mm_outer_wall_measure (&wall, grid);
    }
  thin_ways = lattice.axes[MM_AXIS_X].odd * 1.5 < lattice.axes[MM_AXIS_X].even;

  /* Only the edge of the picture can stand in for an outer wall. */
  if (wall.n_open > max_open || wall.least_wall < (fills_picture ? 0.15 : 0.5) ||
      !mm_grid_looks_like_maze (grid) || (thin_ways && looks_like_frame (&wall)))
    return reject (
        self, STAGE_OUTLINE,
        _("No maze was found in the picture. It must have an outer wall, and inner walls with ways between them."));

  if (!mm_picture_place_ends (reading->maze, &self->ink, &lattice, self->marks, &wall, &error))
    return reject_with (self, STAGE_ENDS, error);

  reading->n_gaps = wall.gaps->len;
  reading->is_joined =
      (mm_maze_grid_get_size (grid) > MAX_SOLVED_BLOCKS && wall.least_wall >= 0.9) ||
      mm_grid_ends_are_joined (grid);
  if (!reading->is_joined && (wall.least_wall < 0.5 || reading->n_gaps > 4))
    return reject (
        self, STAGE_OUTLINE,
        _("No maze was found in the picture. It must have an outer wall, and inner walls with ways between them."));

  if (report.n_drawn_on > 0)
    mm_text_append (
        &reading->maze->left_out,
        _("Letters or signs in the maze were left out. A green and a red dot would mark its ends."));
  reading->maze->thin_walls =
      mm_lattice_has_thin_walls (&lattice) && mm_maze_grid_is_lattice (grid);
  reading->has_surroundings = reading->has_overhang = has_overhang (&lattice, &box);
  reading->doubt = rate_doubt (reading, &wall, thin_ways);
  return g_steal_pointer (&reading);
}

static Reading *read_within (Reader *self, MmPixelBox within, int n_frames);

static Reading *
read_inside_frame (Reader *self, MmPixelBox frame, int n_frames)
{
  Reading *reading = NULL;

  if (n_frames < MAX_FRAMES && mm_region_enter_frame (&self->ink, &frame))
    reading = read_within (self, frame, n_frames + 1);
  if (reading != NULL)
    reading->has_surroundings = TRUE;

  return reading;
}

/* Reads @region as a maze, as a maze with words or arrows that touch it, or as a frame. */
static Reading *
read_region (Reader *self, MmRegion region, int n_frames)
{
  MmPixelBox box = region.box;
  g_autoptr (Reading) outer = read_box (self, box, region.joined ? 2 : G_MAXUINT);
  g_autoptr (Reading) inner = NULL;

  if (region.joined || (outer != NULL && outer->doubt == 0) || !mm_region_trim (&self->ink, &box))
    return g_steal_pointer (&outer);

  if (mm_pixel_box_get_area (&box) < mm_pixel_box_get_area (&region.box))
    {
      Reading *trimmed;

      /* A frame may lack some sides, as a shadow does. Trimming would join it to the maze. */
      trimmed = read_inside_frame (self, region.box, n_frames);
      if (trimmed == NULL)
        trimmed = read_box (self, box, 4);

      if (trimmed != NULL && (outer == NULL || trimmed->doubt < outer->doubt))
        {
          g_clear_pointer (&outer, reading_free);
          outer = g_steal_pointer (&trimmed);
          outer->is_trimmed = outer->has_surroundings = TRUE;
        }
      g_clear_pointer (&trimmed, reading_free);
    }

  if (outer == NULL || outer->n_gaps == 0)
    inner = read_inside_frame (self, box, n_frames);

  /* With one gap, the inner wall is a ring of the maze itself, and an end lies outside it. */
  if (inner == NULL || (outer != NULL && (inner->doubt >= outer->doubt || inner->n_gaps == 1)))
    return g_steal_pointer (&outer);

  return g_steal_pointer (&inner);
}

static int
count_shared_sides (const MmPixelBox *a, const MmPixelBox *b)
{
  return (a->start[0] == b->start[0]) + (a->start[1] == b->start[1]) + (a->end[0] == b->end[0]) +
         (a->end[1] == b->end[1]);
}

static Reading *
read_within (Reader *self, MmPixelBox within, int n_frames)
{
  guint n_parts;
  g_autoptr (GArray) regions = mm_regions_find (&self->ink, within, &n_parts);
  Reading *first = NULL;

  for (guint i = 0; i < regions->len; i++)
    {
      MmRegion region = g_array_index (regions, MmRegion, i);
      g_autoptr (Reading) reading = NULL;

      /* Ink that joins a frame on several sides is the inner walls of a maze. */
      if (n_frames > 0 && count_shared_sides (&region.box, &within) > 1)
        {
          if (first == NULL && !region.joined)
            break;
          continue;
        }

      reading = read_region (self, region, n_frames);
      if (reading == NULL)
        continue;

      if (first != NULL)
        {
          mm_text_append (
              &first->maze->left_out,
              _("The picture holds several mazes, and only one was read. Crop it to open another."));
          break;
        }

      first = g_steal_pointer (&reading);
      first->has_surroundings |= n_parts > (region.joined ? 2U : 1U);
      if (region.joined)
        break;
    }

  return first;
}

/* Tries the colours that dark walls, or light ones, may have. Sets @error only if reading cannot go
 * on at all. */
static Reading *
read_walls (Reader *self, gboolean light_walls, GError **error)
{
  /* The second suits pale or blurred lines, and the third a grey floor. */
  static const int thresholds[] = { MM_INK_HALF, MM_INK_HALF / 2, MM_INK_HALF * 3 / 2 };
  MmPixelBox whole = { .end = { self->pixels->width, self->pixels->height } };
  gboolean has_hue[MM_N_HUES + 1] = { [MM_N_HUES] = TRUE };

  for (int wall_hue = MM_N_HUES; wall_hue >= 0; wall_hue--)
    {
      if (!has_hue[wall_hue])
        continue;

      g_clear_pointer (&self->marks, g_array_unref);
      if (!mm_ink_measure (&self->ink, self->pixels,
                           (MmInkStyle){ .light_walls = light_walls, .wall_hue = wall_hue },
                           self->progress, error))
        return NULL;

      for (gsize i = 0; i < G_N_ELEMENTS (thresholds); i++)
        {
          Reading *reading;

          if (!mm_progress_check (self->progress, error))
            return NULL;

          self->ink.threshold = thresholds[i];
          reading = read_within (self, whole, 0);
          if (reading != NULL)
            return reading;

          /* The walls are clear, so other colours could only turn the marks into walls. */
          if (self->stage == STAGE_ENDS && !light_walls)
            return NULL;
        }

      for (MmHue hue = 0; hue < MM_N_HUES && wall_hue == MM_N_HUES; hue++)
        has_hue[hue] = mm_ink_find_hue (&self->ink, hue, 0) >= 0;
    }

  return NULL;
}

/* The ways of any maze can pass for the walls of another, so light walls need good evidence. */
static gboolean
prefers_light (const Reading *light, const Reading *dark)
{
  if (light == NULL || !(light->is_joined || (light->n_gaps == 2 && !light->is_trimmed)))
    return FALSE;

  return dark != NULL ? light->doubt < dark->doubt : light->doubt <= 2 || light->maze->thin_walls;
}

static MmParsedMaze *
finish (Reading *reading)
{
  if (reading->has_surroundings)
    mm_text_append (&reading->maze->left_out,
                    _("What lies outside the maze’s outer wall was left out."));

  return g_steal_pointer (&reading->maze);
}

static MmParsedMaze *
read_any_picture (Reader *self, GError **error)
{
  g_autoptr (Reading) dark = NULL;
  g_autoptr (Reading) light = NULL;
  g_autoptr (GError) failure = NULL;
  GError *fatal = NULL;

  dark = read_walls (self, FALSE, &fatal);
  failure = g_steal_pointer (&self->failure);
  if (fatal == NULL && (dark == NULL || dark->doubt > 0))
    light = read_walls (self, TRUE, &fatal);

  if (fatal != NULL)
    {
      g_propagate_error (error, fatal);
      return NULL;
    }

  if (prefers_light (light, dark))
    {
      mm_text_append (&light->maze->left_out,
                      _("The light parts of the picture were read as the walls."));
      return finish (light);
    }
  if (dark != NULL)
    return finish (dark);

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                         _("The picture shows no walls that stand out from their background."));
  return NULL;
}

MmParsedMaze *
mm_maze_read_pixels (const MmPixels *pixels,
                     const MmPictureOriginal *original,
                     MmProgress *progress,
                     GError **error)
{
  Reader self = { .pixels = pixels, .progress = progress };
  MmParsedMaze *maze = NULL;
  MmMazeGrid *grid = NULL;

  if (original == NULL ||
      mm_ink_measure (&self.ink, pixels, (MmInkStyle){ .wall_hue = MM_N_HUES, .full_range = TRUE },
                      progress, error))
    {
      if (original != NULL)
        grid = mm_picture_original_reread (original, &self.ink);
      maze = grid != NULL ? mm_parsed_maze_new (grid) : read_any_picture (&self, error);
    }

  mm_ink_clear (&self.ink);
  g_clear_pointer (&self.marks, g_array_unref);
  g_clear_error (&self.failure);
  return maze;
}

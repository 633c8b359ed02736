/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws mazes as other programs and people do, and reads them back. */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "mm-maze-file.h"
#include "mm-maze-generator.h"
#include "mm-maze-picture.h"
#include "mm-maze-shortest.h"
#include "mm-read-error.h"
#include "mm-test-reading.h"

#define N_SEEDS 12
#define BLACK 0x000000
#define WHITE 0xffffff
#define GREEN 0x10b020
#define RED 0xe01010

typedef enum
{
  FRAME = 1 << 0,
  CAPTION = 1 << 1,
  CAPTION_ON_FRAME = 1 << 2,
  CAPTION_ON_WALL = 1 << 3,
  TRANSPARENT = 1 << 4,
  LOOPS = 1 << 5,
  FILLED_ENDS = 1 << 6,
  DOTS = 1 << 7,
  ARROWS = 1 << 8,
  BLACK_ARROWS = 1 << 9,
  CLOSED = 1 << 10, /* the ends are rooms, and the outer wall has no gap */
  SOLUTION = 1 << 11,
  JPEG = 1 << 12,
  HEAVY_BORDER = 1 << 13,
  SHADOW = 1 << 14,
  SEALED = 1 << 15, /* the margin has the colour of the walls, and so closes the gaps */
} Feature;

typedef struct
{
  const char *name;
  double wall; /* pixels */
  double way;
  double margin;
  Feature features;
  double zoom; /* by which the finished picture is resized; or 0 */
  guint32 ink;
  guint32 shade; /* the paper is white less this colour */
} Look;

static const Look looks[] = {
  { "pixels-in-a-margin", 1, 1, 3 },
  { "pixels-in-a-frame", 1, 1, 12, FRAME },
  { "pixels-with-ends", 1, 1, 0, FILLED_ENDS | CLOSED },
  { "pixels-with-solution", 1, 1, 0, SOLUTION },
  { "blocks-in-a-frame", 8, 8, 30, FRAME | LOOPS },
  { "blocks-with-caption", 10, 10, 40, CAPTION },
  { "blocks-with-ends", 9, 9, 0, FILLED_ENDS | CLOSED },
  { "blocks-with-ends-in-gaps", 12, 12, 6, FILLED_ENDS | JPEG, 1.3 },
  { "blocks-with-dots", 14, 14, 14, DOTS | CLOSED | JPEG },
  { "blocks-shrunk", 10, 10, 10, JPEG, 0.43 },
  { "blocks-enlarged", 2, 2, 4, JPEG, 4.7 },
  { "blocks-with-solution", 10, 10, 10, SOLUTION | JPEG },
  { "lines-with-caption", 2, 16, 40, CAPTION | LOOPS },
  { "lines-in-a-frame", 2, 16, 48, FRAME | CAPTION | JPEG, 1.21 },
  { "caption-touches-frame", 3, 20, 48, FRAME | CAPTION_ON_FRAME },
  { "caption-touches-wall", 2, 18, 40, CAPTION_ON_WALL },
  { "frame-on-the-lattice", 2, 16, 20, FRAME },
  { "antialiased-hairlines", 1, 12.37, 30.5, CAPTION },
  { "antialiased-lines", 2.6, 17.7, 9.3, JPEG },
  { "lines-shrunk", 2, 14, 10, JPEG, 0.62 },
  { "lines-enlarged", 1, 7, 3, JPEG, 3.3 },
  { "thick-lines", 6, 10, 12, JPEG, 1.17 },
  { "shadow-on-the-lattice", 2, 18, 20, SHADOW },
  { "heavy-border", 2, 18, 20, HEAVY_BORDER },
  { "sealed-by-a-hairline", 2, 16, 1, SEALED },
  { "sealed-by-a-border", 2, 16, 4, SEALED },
  { "dots", 2, 20, 10, DOTS | CLOSED | JPEG, 0.9 },
  { "dots-in-gaps", 2, 20, 20, DOTS },
  { "filled-rooms", 3, 15, 40, FILLED_ENDS | CLOSED | FRAME | CAPTION },
  { "arrows", 2, 20, 40, ARROWS | JPEG },
  { "black-arrows", 2, 20, 40, BLACK_ARROWS },
  { "solution", 2, 14, 8, SOLUTION | JPEG },
  { "solution-between-dots", 2, 18, 8, SOLUTION | DOTS | CLOSED },
  { "transparent", 2.5, 14, 6, TRANSPARENT | DOTS | CLOSED },
  { "green-on-cream", 4, 16, 10, JPEG, 0, 0x207020, 0x000820 },
  { "red-on-white", 3, 16, 10, 0, 0, 0xc01010 },
  { "blue-with-dots", 3, 18, 10, DOTS | CLOSED, 0, 0x1030c0 },
  { "grey-on-tint", 2, 15, 10, JPEG, 0, 0x909090, 0x201008 },
  { "white-lines-on-black", 2, 16, 12, 0, 0, WHITE, WHITE },
  { "white-lines-with-dots", 2, 16, 16, DOTS | CLOSED, 0, WHITE, 0xe0e0d0 },
  { "white-blocks-on-black", 8, 8, 8, 0, 0, WHITE, WHITE },
  { "white-blocks-without-margin", 6, 6, 0, 0, 0, WHITE, WHITE },
  { "white-on-transparent", 2, 14, 6, TRANSPARENT, 0, WHITE },
};

static void
set_colour (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                        (colour & 255) / 255.0);
}

static double
get_edge (const Look *look, int index)
{
  return look->margin + (index >> 1) * (look->wall + look->way) + (index & 1) * look->wall;
}

static double
get_middle (const Look *look, int index)
{
  return (get_edge (look, index) + get_edge (look, index + 1)) / 2;
}

static void
add_block (cairo_t *cr, const Look *look, MmMazeCell cell)
{
  cairo_rectangle (cr, get_edge (look, cell.column), get_edge (look, cell.row),
                   cell.column % 2 ? look->way : look->wall, cell.row % 2 ? look->way : look->wall);
}

/* Writes @text with its baseline at @y. */
static void
write_text (cairo_t *cr, double x, double y, const char *font_name, const char *text)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  cairo_move_to (cr, x, y - (double) pango_layout_get_baseline (layout) / PANGO_SCALE);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

static void
draw_end (cairo_t *cr, const Look *look, const MmMazeGrid *grid, MmBlock end)
{
  MmMazeCell cell;
  double x;
  double y;

  mm_maze_grid_find (grid, end, &cell);
  x = get_middle (look, cell.column);
  y = get_middle (look, cell.row);
  set_colour (cr, look->features & BLACK_ARROWS ? BLACK : end == MM_BLOCK_START ? GREEN : RED);
  if (look->features & FILLED_ENDS)
    add_block (cr, look, cell);
  if (look->features & DOTS)
    cairo_arc (cr, x, y, look->way * 0.36, 0, 2 * G_PI);
  if (look->features & (ARROWS | BLACK_ARROWS))
    {
      x += cell.column == 0 ? 2 : 28;
      cairo_rectangle (cr, x - 26, y - 1.5, 18, 3);
      cairo_move_to (cr, x, y);
      cairo_line_to (cr, x - 10, y + 6);
      cairo_line_to (cr, x - 10, y - 6);
    }
  cairo_fill (cr);
}

static void
draw_solution (cairo_t *cr, const Look *look, MmMazeGrid *grid)
{
  g_autoptr (MmMazePath) path = NULL;
  MmMazeCell cell;

  mm_maze_grid_find (grid, MM_BLOCK_START, &cell);
  mm_maze_find_shortest (grid, cell, &path, NULL, NULL);
  for (guint i = 0; i <= mm_maze_path_get_moves (path); i++)
    {
      cell = mm_maze_path_get_cell (path, i);
      cairo_line_to (cr, get_middle (look, cell.column), get_middle (look, cell.row));
    }
  set_colour (cr, RED);
  cairo_set_line_width (cr, MAX (look->way / 4, 1));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);
}

static cairo_status_t
append_bytes (void *array, const guint8 *data, guint size)
{
  g_byte_array_append (array, data, size);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_t *
begin_picture (double width, double height, const Look *look)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width), (int) ceil (height));
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  set_colour (cr, WHITE - look->shade);
  if (!(look->features & TRANSPARENT))
    cairo_paint (cr);
  set_colour (cr, look->ink);
  return cr;
}

static GdkPixbuf *
decode (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return gdk_pixbuf_new_from_stream (stream, NULL, NULL);
}

static GBytes *
finish_picture (cairo_t *cr, const Look *look)
{
  GByteArray *file = g_byte_array_new ();
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GdkPixbuf) drawn = NULL;
  g_autoptr (GdkPixbuf) resized = NULL;
  double zoom = look->zoom > 0 ? look->zoom : 1;
  char *data;
  gsize size;

  cairo_surface_write_to_png_stream (cairo_get_target (cr), append_bytes, file);
  cairo_destroy (cr);
  png = g_byte_array_free_to_bytes (file);
  if (!(look->features & JPEG))
    return g_steal_pointer (&png);

  drawn = decode (png);
  resized =
      gdk_pixbuf_scale_simple (drawn, (int) (gdk_pixbuf_get_width (drawn) * zoom),
                               (int) (gdk_pixbuf_get_height (drawn) * zoom), GDK_INTERP_BILINEAR);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (resized, &data, &size, "jpeg", NULL, "quality", "55", NULL));
  return g_bytes_new_take (data, size);
}

static GBytes *
draw (MmMazeGrid *grid, const Look *look)
{
  double width = get_edge (look, grid->columns) + look->margin;
  double height = get_edge (look, grid->rows) + look->margin;
  cairo_t *cr = begin_picture (width, height, look);

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      MmMazeCell cell = mm_maze_grid_cell (grid, i);

      if (grid->blocks[i] != MM_BLOCK_WALL)
        continue;

      add_block (cr, look, cell);
      if (look->features & HEAVY_BORDER)
        {
          cairo_save (cr);
          cairo_translate (cr, 2 * ((cell.column == grid->columns - 1) - (cell.column == 0)),
                           2 * ((cell.row == grid->rows - 1) - (cell.row == 0)));
          add_block (cr, look, cell);
          cairo_restore (cr);
        }
    }
  cairo_fill (cr);

  if (look->features & SEALED)
    {
      cairo_rectangle (cr, 0, 0, width, look->margin);
      cairo_rectangle (cr, 0, 0, look->margin, height);
      cairo_rectangle (cr, 0, height - look->margin, width, look->margin);
      cairo_rectangle (cr, width - look->margin, 0, look->margin, height);
      cairo_fill (cr);
    }
  if (look->features & SHADOW)
    {
      cairo_rectangle (cr, 0, height - 2, width, 2);
      cairo_rectangle (cr, width - 2, 0, 2, height);
      cairo_fill (cr);
    }
  if (look->features & FRAME)
    {
      cairo_rectangle (cr, 3, 3, width - 6, height - 6);
      cairo_stroke (cr);
    }
  if (look->features & (CAPTION | CAPTION_ON_WALL))
    write_text (cr, look->margin + 3, look->margin - (look->features & CAPTION ? 6 : -0.5),
                "Sans Bold 14px", "Maze no. 7");
  if (look->features & (CAPTION | CAPTION_ON_FRAME))
    write_text (cr, 20, height - (look->features & CAPTION ? 12 : 3), "Serif 12px",
                "Find the exit");

  if (look->features & SOLUTION)
    draw_solution (cr, look, grid);
  draw_end (cr, look, grid, MM_BLOCK_EXIT);
  draw_end (cr, look, grid, MM_BLOCK_START);
  return finish_picture (cr, look);
}

/* Marked ends are put where no guess would find them. */
static MmMazeGrid *
generate (const Look *look, guint seed)
{
  MmMazeGrid *grid = mm_maze_generate (&(MmMazeRecipe){ .generator = mm_maze_generators[seed % 3],
                                                        .width = 5 + (int) (seed * 7 % 16),
                                                        .height = 4 + (int) (seed * 5 % 13),
                                                        .loops = look->features & LOOPS ? 60 : 0,
                                                        .seed = seed },
                                       NULL, NULL);
  MmMazeCell start;
  MmMazeCell exit;

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  mm_maze_grid_find (grid, MM_BLOCK_EXIT, &exit);
  if (look->features & CLOSED)
    {
      mm_maze_grid_set (grid, start, MM_BLOCK_WALL);
      mm_maze_grid_set (grid, exit, MM_BLOCK_WALL);
      mm_maze_grid_set (grid, (MmMazeCell){ grid->rows - 2, 3 }, MM_BLOCK_START);
      mm_maze_grid_set (grid, (MmMazeCell){ 3, grid->columns - 4 }, MM_BLOCK_EXIT);
    }
  else if (look->features & (FILLED_ENDS | DOTS | ARROWS))
    {
      mm_maze_grid_set (grid, start, MM_BLOCK_EXIT);
      mm_maze_grid_set (grid, exit, MM_BLOCK_START);
    }

  return grid;
}

static MmParsedMaze *
assert_reads_as (GBytes *bytes, const MmMazeGrid *grid)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, &error);
  g_autofree char *expected = mm_test_spell_grid (grid);
  g_autofree char *found = NULL;

  g_assert_no_error (error);
  found = mm_test_spell_grid (((MmParsedMaze *) mazes->pdata[0])->grid);
  g_assert_cmpstr (found, ==, expected);
  return g_ptr_array_steal_index (mazes, 0);
}

static void
assert_refused (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_maze_file_parse (bytes, NULL, NULL, &error));
  g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID);
}

static void
test_reads_look (gconstpointer data)
{
  const Look *look = data;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (MmMazeGrid) grid = generate (look, seed);
      g_autoptr (GBytes) bytes = draw (grid, look);
      g_autoptr (MmParsedMaze) maze = NULL;

      g_test_message ("seed %u", seed);
      maze = assert_reads_as (bytes, grid);
      g_assert_cmpint (maze->ends, ==,
                       look->features & (FILLED_ENDS | DOTS | ARROWS) ? MM_MAZE_ENDS_STATED
                                                                      : MM_MAZE_ENDS_OPENINGS);
      if (look->features & (FRAME | CAPTION | SOLUTION) || look->ink == WHITE)
        g_assert_nonnull (maze->left_out);
    }
}

/* Lines of half a pixel are so pale that a threshold loses some of them. */
static void
test_faded_walls_are_not_lost (void)
{
  const Look look = { .wall = 1, .way = 11, .margin = 8, .features = JPEG, .zoom = 0.51 };

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (MmMazeGrid) grid = generate (&look, seed);
      g_autoptr (GBytes) bytes = draw (grid, &look);
      g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, NULL);

      g_test_message ("seed %u", seed);
      if (mazes != NULL)
        mm_parsed_maze_free (assert_reads_as (bytes, grid));
      else
        assert_refused (bytes);
    }
}

static void
test_reads_unusual_mazes (void)
{
  static const char *const texts[] = {
    "#########\n#   #   #\n# ### # #\n#     # #\n### #####\nS       E\n# ##### #\n#   #   #\n#########",
    "#S#######\n#   #   #\n# ### # #\n#     # #\n#########\n#       #\n# ##### #\n#   #   #\n#######E#",
    "#S#########\n#         #\n# ### ### #\n# #     # #\n# # ### # #\n# #     # #\n# ##### # #\n#         #\n#########E#",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MmParsedMaze) maze = mm_test_read_maze_text (texts[i / 2]);
      g_autoptr (GBytes) bytes =
          draw (maze->grid, &(Look){ .wall = i % 2 ? 2 : 12, .way = 12, .margin = 12 });

      mm_parsed_maze_free (assert_reads_as (bytes, maze->grid));
    }
}

static void
test_other_pictures_are_refused (void)
{
  const Look look = { 0 };

  for (int kind = 0; kind < 6; kind++)
    {
      cairo_t *cr = begin_picture (300, 300, &look);
      g_autoptr (GRand) random = g_rand_new_with_seed (1);
      g_autoptr (GBytes) bytes = NULL;

      for (int i = 1; i < 10; i++)
        {
          double angle = g_rand_double_range (random, 0, 6);

          cairo_new_sub_path (cr);
          if (kind == 0 || kind == 1)
            cairo_arc (cr, 150, 150, 14 * i, angle, angle + 5.8);
          if (kind == 1 || kind == 2)
            cairo_rectangle (cr, 10, 10, 280, 280);
          if (kind == 3)
            {
              cairo_rectangle (cr, 10, 10, 30 * i, 270);
              cairo_rectangle (cr, 10, 10, 270, 30 * i);
            }
          cairo_stroke (cr);
          if (kind == 4)
            write_text (cr, 8, 30 * i, "Sans Bold 20px", "THE HELL OF 8 BOXES");
        }

      for (int i = 0; kind == 5 && i < 900; i++)
        {
          set_colour (cr, g_rand_int (random) & WHITE);
          cairo_arc (cr, g_rand_int_range (random, 0, 300), g_rand_int_range (random, 0, 300),
                     g_rand_int_range (random, 2, 20), 0, 2 * G_PI);
          cairo_fill (cr);
        }

      g_test_message ("kind %d", kind);
      bytes = finish_picture (cr, &look);
      assert_refused (bytes);
    }
}

static void
test_text_is_no_picture (void)
{
  static const char *const texts[] = {
    "BMW\n###\n", "GIF89a\n###\n", "P1\n1 1 1\n2 0 3\n", "P1\n#####\nS   E\n",
    "MM\n",       "II*\n",         "#define W 3\n",      "# <svg>\nlab = [[2, 3]]\n"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (texts[i], strlen (texts[i]));

      g_assert_false (mm_maze_is_picture (bytes));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      g_autofree char *path = g_strconcat ("/pixels/reads/", looks[i].name, NULL);

      g_test_add_data_func (path, &looks[i], test_reads_look);
    }

  g_test_add_func ("/pixels/faded-walls-are-not-lost", test_faded_walls_are_not_lost);
  g_test_add_func ("/pixels/reads-unusual-mazes", test_reads_unusual_mazes);
  g_test_add_func ("/pixels/other-pictures-are-refused", test_other_pictures_are_refused);
  g_test_add_func ("/pixels/text-is-no-picture", test_text_is_no_picture);

  return g_test_run ();
}

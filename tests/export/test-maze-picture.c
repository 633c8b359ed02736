/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "mm-maze-export.h"
#include "mm-maze-file.h"
#include "mm-maze-generator.h"
#include "mm-maze-shortest.h"
#include "mm-read-error.h"
#include "mm-test-reading.h"
#include "mm-test.h"

/* How another program might draw a maze. Colours are 0xRRGGBBAA. */
typedef struct
{
  const char *name;
  const char *type;
  MmPitch pitch;
  int margin;
  guint32 wall;
  guint32 floor;
} Look;

static const Look looks[] = {
  { "a-pixel-a-block", "png", { 1, 1 }, 0, 0x000000ff, 0xffffffff },
  { "two-pixels-a-block", "png", { 2, 2 }, 0, 0x000000ff, 0xffffffff },
  { "blocks-in-a-margin", "bmp", { 5, 5 }, 7, 0x000000ff, 0xffffffff },
  { "hairline-walls", "png", { 1, 9 }, 1, 0x000000ff, 0xffffffff },
  { "narrow-ways", "png", { 1, 2 }, 0, 0x000000ff, 0xffffffff },
  { "uneven-scale", "png", { 7.4, 7.4 }, 0, 0x000000ff, 0xffffffff },
  { "transparent-ground", "png", { 2, 14 }, 5, 0x000000ff, 0x00000000 },
  { "blue-on-cream", "png", { 3, 10 }, 4, 0x2050ffff, 0xfff8e0ff },
  { "grey-on-grey", "png", { 4, 4 }, 0, 0x101010ff, 0x707070ff },
  { "tiff", "tiff", { 2, 8 }, 3, 0x000000ff, 0xffffffff },
  { "jpeg", "jpeg", { 3, 14 }, 10, 0x000000ff, 0xffffffff },
};

static MmMazeGrid *
generate (int width, int height, guint64 seed)
{
  return mm_maze_generate (&(MmMazeRecipe){ .width = width, .height = height, .seed = seed }, NULL,
                           NULL);
}

static GBytes *
draw (const MmMazeGrid *grid, const Look *look)
{
  int width = mm_pitch_offset (look->pitch, grid->columns) + 2 * look->margin;
  int height = mm_pitch_offset (look->pitch, grid->rows) + 2 * look->margin;
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, (look->floor & 0xff) == 0, 8, width, height);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixbuf, look->floor);
  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      MmMazeCell cell = mm_maze_grid_cell (grid, i);
      int x = mm_pitch_offset (look->pitch, cell.column);
      int y = mm_pitch_offset (look->pitch, cell.row);
      g_autoptr (GdkPixbuf) block =
          gdk_pixbuf_new_subpixbuf (pixbuf, look->margin + x, look->margin + y,
                                    mm_pitch_offset (look->pitch, cell.column + 1) - x,
                                    mm_pitch_offset (look->pitch, cell.row + 1) - y);

      if (grid->blocks[i] == MM_BLOCK_WALL)
        gdk_pixbuf_fill (block, look->wall);
    }

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, look->type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static void
assert_reads_as (GBytes *bytes, const MmMazeGrid *grid)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, &error);
  g_autofree char *expected = mm_test_spell_grid (grid);
  g_autofree char *found = NULL;

  g_assert_no_error (error);
  found = mm_test_spell_grid (((MmParsedMaze *) mazes->pdata[0])->grid);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_reads_drawing (gconstpointer look)
{
  for (guint64 seed = 0; seed < 8; seed++)
    {
      g_autoptr (MmMazeGrid) grid = generate (6 + (int) seed, 7, seed);
      g_autoptr (GBytes) bytes = draw (grid, look);

      assert_reads_as (bytes, grid);
    }
}

static void
test_alike_rows_stay_apart (void)
{
  g_autoptr (MmParsedMaze) reading = mm_test_read_maze_text (
      "#S#######\n# #     #\n# # ### #\n# # # # #\n# # # # #\n# # # # #\n# # # # #\n#     # #\n#######E#");

  for (gsize i = 0; i < 4; i++)
    {
      g_autoptr (GBytes) bytes = draw (reading->grid, &looks[i]);

      assert_reads_as (bytes, reading->grid);
    }
}

static void
test_cut_file_is_refused (gconstpointer look)
{
  g_autoptr (MmMazeGrid) grid = generate (20, 20, 1);
  g_autoptr (GBytes) whole = draw (grid, look);

  for (gsize eighths = 1; eighths < 8; eighths++)
    {
      g_autoptr (GBytes) bytes =
          g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) * eighths / 8);
      g_autoptr (GError) error = NULL;

      g_assert_null (mm_maze_file_parse (bytes, NULL, NULL, &error));
      g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID);
    }
}

static void
test_jpeg_ends_at_its_own_marker (void)
{
  static const guint8 start_and_comment[] = { 0xff, 0xd8, 0xff, 0xfe, 0, 4, 0xff, 0xd9 };
  static const guint8 film[] = { 'm', 'p', '4', 0xff, 0xda, 0 };
  g_autoptr (MmMazeGrid) grid = generate (20, 20, 1);
  g_autoptr (GBytes) plain = draw (grid, &looks[G_N_ELEMENTS (looks) - 1]);
  GByteArray *file = g_byte_array_new ();
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GBytes) cut = NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (plain, &size);

  g_byte_array_append (file, start_and_comment, sizeof start_and_comment);
  g_byte_array_append (file, data + 2, (guint) size - 2);
  g_byte_array_append (file, film, sizeof film);
  whole = g_byte_array_free_to_bytes (file);
  cut = g_bytes_new_from_bytes (whole, 0, size - 20);

  assert_reads_as (whole, grid);
  g_assert_null (mm_maze_file_parse (cut, NULL, NULL, NULL));
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = mm_test_read_fixture ("mazes/pixels.png");
  g_autoptr (MmMazeGrid) grid = generate (2, 2, 1);
  g_autoptr (GError) reading = NULL;
  g_autoptr (GError) writing = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (mm_maze_file_parse (bytes, NULL, &(MmProgress){ cancellable }, &reading));
  g_assert_error (reading, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (mm_maze_file_encode (&(MmMazeFigure){ grid }, "a.png",
                                      &(MmProgress){ cancellable }, &writing));
  g_assert_error (writing, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static GdkPixbuf *
decode (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return gdk_pixbuf_new_from_stream (stream, NULL, NULL);
}

static void
test_exported_png_opens_again (void)
{
  g_autoptr (MmParsedMaze) odd = mm_test_read_maze_text ("00030\n01100\n01120\n30000");
  g_autoptr (MmMazeGrid) single = mm_maze_grid_new (1, 1, MM_BLOCK_WALL);
  g_autoptr (MmMazeGrid) empty = mm_maze_grid_new (4, 6, MM_BLOCK_FREE);
  g_autoptr (MmMazeGrid) widest = generate (MM_MAZE_MAX_ROOMS, 1, 1);
  MmMazeGrid *grids[] = { odd->grid, single, empty, widest };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (GBytes) bytes =
          mm_maze_file_encode (&(MmMazeFigure){ grids[i], NULL, TRUE }, "a.PNG", NULL, NULL);
      g_autoptr (GdkPixbuf) pixbuf = decode (bytes);

      g_assert_cmpint (gdk_pixbuf_get_width (pixbuf), >, grids[i]->columns);
      assert_reads_as (bytes, grids[i]);
    }
}

/* Saves @pixbuf as a paint program might, keeping the text chunk of the file @exported. */
static GBytes *
save_with_text_of (GdkPixbuf *pixbuf, GBytes *exported)
{
  const gsize header_size = 33; /* the signature and IHDR, which the text follows */
  const guint8 *chunk = (const guint8 *) g_bytes_get_data (exported, NULL) + header_size;
  GByteArray *file = g_byte_array_new ();
  g_autofree char *data = NULL;
  gsize size;

  g_assert_cmpmem (chunk + 4, 4, "zTXt", 4);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, "compression", "1", NULL));
  g_byte_array_append (file, (const guint8 *) data, header_size);
  g_byte_array_append (file, chunk, 12 + (guint) (chunk[1] << 16 | chunk[2] << 8 | chunk[3]));
  g_byte_array_append (file, (const guint8 *) data + header_size, (guint) (size - header_size));
  return g_byte_array_free_to_bytes (file);
}

/* Makes @cell a @block, both in @grid and in its exported picture. */
static void
paint_block (GdkPixbuf *pixbuf, MmMazeGrid *grid, MmMazeCell cell, MmBlock block)
{
  static const guint32 colours[] = { 0xffffffff, 0x000000ff, 0x00c000ff, 0xff0000ff };
  g_autoptr (GdkPixbuf) part = NULL;
  MmPictureOriginal original;
  const MmLatticeAxis *axis = original.lattice.axes;

  g_assert_true (mm_maze_export_find_original (grid, gdk_pixbuf_get_width (pixbuf),
                                               gdk_pixbuf_get_height (pixbuf), &original));
  part = gdk_pixbuf_new_subpixbuf (pixbuf, (int) mm_lattice_get_edge (axis, cell.column),
                                   (int) mm_lattice_get_edge (axis, cell.row),
                                   (int) (cell.column % 2 ? axis->odd : axis->even),
                                   (int) (cell.row % 2 ? axis->odd : axis->even));
  gdk_pixbuf_fill (part, colours[block]);
  mm_maze_grid_set (grid, cell, block);
}

static void
test_edited_export_is_read_from_its_pixels (void)
{
  for (guint style = 0; style < 16; style++)
    {
      g_autoptr (MmMazeGrid) grid = generate (style & 8 ? 700 : 9, 7, style);
      g_autoptr (MmMazePath) path = NULL;
      g_autoptr (GBytes) exported = NULL;
      g_autoptr (GBytes) resaved = NULL;
      g_autoptr (GBytes) edited = NULL;
      g_autoptr (GdkPixbuf) pixbuf = NULL;

      g_test_message ("seed %u", style);
      if (style & 1)
        mm_maze_find_shortest (grid, (MmMazeCell){ 1, 0 }, &path, NULL, NULL);
      exported = mm_maze_file_encode (&(MmMazeFigure){ .grid = grid,
                                                       .solution = path,
                                                       .thin_walls = style >> 1 & 1,
                                                       .values = style >> 2 & 1 },
                                      "a.png", NULL, NULL);
      assert_reads_as (exported, grid);

      pixbuf = decode (exported);
      resaved = save_with_text_of (pixbuf, exported);
      assert_reads_as (resaved, grid);

      for (MmMazeCell cell = { 7, 6 }; cell.column <= 12; cell.column += 2)
        paint_block (pixbuf, grid, cell,
                     mm_maze_grid_is_open (grid, cell) ? MM_BLOCK_WALL : MM_BLOCK_FREE);
      edited = save_with_text_of (pixbuf, exported);
      assert_reads_as (edited, grid);
    }
}

static void
test_export_without_its_text_keeps_its_ends (void)
{
  for (int thin_walls = 0; thin_walls < 2; thin_walls++)
    {
      g_autoptr (MmMazeGrid) grid = generate (9, 7, 1);
      g_autoptr (GBytes) exported = NULL;
      g_autoptr (GBytes) bare = NULL;
      g_autoptr (GdkPixbuf) pixbuf = NULL;
      char *data;
      gsize size;

      mm_maze_grid_move_end (grid, MM_BLOCK_START, (MmMazeCell){ 9, 5 });
      exported = mm_maze_file_encode (&(MmMazeFigure){ .grid = grid, .thin_walls = thin_walls },
                                      "a.png", NULL, NULL);
      pixbuf = decode (exported);
      g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, NULL));
      bare = g_bytes_new_take (data, size);
      assert_reads_as (bare, grid);
    }
}

static gsize
count_red_pixels (const MmMazeFigure *figure)
{
  g_autoptr (GBytes) bytes = mm_maze_file_encode (figure, "a.png", NULL, NULL);
  g_autoptr (GdkPixbuf) pixbuf = decode (bytes);
  gsize count = 0;

  for (gsize y = 0; y < (gsize) gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *row =
          gdk_pixbuf_read_pixels (pixbuf) + y * (gsize) gdk_pixbuf_get_rowstride (pixbuf);

      for (gsize x = 0; x < (gsize) gdk_pixbuf_get_width (pixbuf); x++)
        count += row[3 * x] > 2 * row[3 * x + 1] + 20;
    }

  return count;
}

static void
test_solution_shows_only_if_given (void)
{
  g_autoptr (MmMazeGrid) grid = generate (10, 10, 3);
  g_autoptr (MmMazePath) path = NULL;

  mm_maze_find_shortest (grid, (MmMazeCell){ 1, 0 }, &path, NULL, NULL);
  g_assert_cmpuint (count_red_pixels (&(MmMazeFigure){ grid, NULL, TRUE }), ==, 0);
  g_assert_cmpuint (count_red_pixels (&(MmMazeFigure){ grid, NULL, TRUE, path }), >,
                    (gsize) 10 * mm_maze_path_get_moves (path));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      g_autofree char *reads = g_strconcat ("/picture/reads/", looks[i].name, NULL);
      g_autofree char *cut = g_strconcat ("/picture/cut-file-is-refused/", looks[i].type, NULL);

      g_test_add_data_func (reads, &looks[i], test_reads_drawing);
      if (i == 0 || !g_str_equal (looks[i].type, "png"))
        g_test_add_data_func (cut, &looks[i], test_cut_file_is_refused);
    }

  g_test_add_func ("/picture/alike-rows-stay-apart", test_alike_rows_stay_apart);
  g_test_add_func ("/picture/jpeg-ends-at-its-own-marker", test_jpeg_ends_at_its_own_marker);
  g_test_add_func ("/picture/can-be-cancelled", test_can_be_cancelled);
  g_test_add_func ("/picture/exported-png-opens-again", test_exported_png_opens_again);
  g_test_add_func ("/picture/edited-export-is-read-from-its-pixels",
                   test_edited_export_is_read_from_its_pixels);
  g_test_add_func ("/picture/export-without-its-text-keeps-its-ends",
                   test_export_without_its_text_keeps_its_ends);
  g_test_add_func ("/picture/solution-shows-only-if-given", test_solution_shows_only_if_given);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#include "mm-read-error.h"
#include "mm-test-folder.h"
#include "mm-tile-pictures.h"

#define RED 0xffff0000

static GBytes *
convert (const void *data, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (mm_test_get_folder (), "picture", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *png;

  g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
  png = mm_tile_pictures_convert (file, NULL, error);
  g_assert_true (g_file_delete (file, NULL, NULL));

  return png;
}

static char *
encode_red (const char *format, int width, int height, gsize *size)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data;

  gdk_pixbuf_fill (pixbuf, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, size, format, NULL, NULL));

  return data;
}

static cairo_surface_t *
get_flag (MmTilePictures *pictures)
{
  return mm_tile_pictures_get_style (pictures, &mm_pictures_theme, MM_THEME_LIGHT)
      .pictures[MM_PICTURE_FLAG];
}

/* Checks that a red picture is stored, and is still there in a later run without its file. */
static void
assert_kept (const void *data, gsize size, int width, int height)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = convert (data, size, &error);
  g_autoptr (MmTilePictures) first = g_object_new (MM_TYPE_TILE_PICTURES, NULL);
  g_autoptr (MmTilePictures) later = g_object_new (MM_TYPE_TILE_PICTURES, NULL);
  cairo_surface_t *flag;

  g_assert_no_error (error);
  g_assert_null (get_flag (first));
  g_assert_true (mm_tile_pictures_set (first, MM_PICTURE_FLAG, png, NULL));

  flag = get_flag (later);
  g_assert_cmpint (cairo_image_surface_get_width (flag), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (flag), ==, height);
  g_assert_cmphex (*(guint32 *) cairo_image_surface_get_data (flag) & 0xfff0f0f0, ==,
                   RED & 0xfff0f0f0);

  g_assert_true (mm_tile_pictures_set (later, MM_PICTURE_FLAG, NULL, NULL));
  g_assert_null (get_flag (later));
}

static void
assert_refused (const void *data, gsize size, MmReadError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (convert (data, size, &error));
  g_assert_error (error, MM_READ_ERROR, (int) code);
}

static void
test_raster_formats_are_copied (void)
{
  static const char gif[] = "GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
  gsize png_size;
  gsize jpeg_size;
  g_autofree char *png = encode_red ("png", 30, 30, &png_size);
  g_autofree char *jpeg = encode_red ("jpeg", 800, 400, &jpeg_size);

  assert_kept (png, png_size, 240, 240);
  assert_kept (jpeg, jpeg_size, 256, 128);
  assert_kept (gif, sizeof gif - 1, 256, 256);
}

static void
test_svg_is_rendered_at_full_size (void)
{
  static const char svg[] =
      "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='10'><rect width='20' height='10' fill='red'/></svg>";

  assert_kept (svg, sizeof svg - 1, 256, 128);
}

static void
test_bad_and_huge_files_are_refused (void)
{
  const gsize huge = 21 * (gsize) 1024 * 1024;
  gsize size;
  g_autofree char *wide = encode_red ("png", 10001, 1, &size);
  g_autofree char *zeros = g_malloc0 (huge);
  g_autofree char *jpeg = NULL;

  assert_refused (wide, size, MM_READ_ERROR_TOO_LARGE);
  assert_refused (zeros, huge, MM_READ_ERROR_TOO_LARGE);
  assert_refused ("", 0, MM_READ_ERROR_INVALID);
  assert_refused ("A shopping list\n", 16, MM_READ_ERROR_INVALID);
  jpeg = encode_red ("jpeg", 300, 300, &size);
  assert_refused (jpeg, size * 2 / 3, MM_READ_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_autofree char *data = g_dir_make_tmp (NULL, NULL);
  g_autofree char *program = g_build_filename (data, "mines-and-mazes", NULL);
  g_autofree char *pictures = g_build_filename (program, "pictures", NULL);
  int status;

  /* G_TEST_OPTION_ISOLATE_DIRS would hide the MIME database, through which SVG is recognised. */
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tile-pictures/raster-formats-are-copied", test_raster_formats_are_copied);
  g_test_add_func ("/tile-pictures/svg-is-rendered-at-full-size",
                   test_svg_is_rendered_at_full_size);
  g_test_add_func ("/tile-pictures/bad-and-huge-files-are-refused",
                   test_bad_and_huge_files_are_refused);

  status = g_test_run ();
  g_rmdir (pictures);
  g_rmdir (program);
  g_rmdir (data);
  return status;
}

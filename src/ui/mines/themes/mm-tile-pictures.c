/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-tile-pictures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mm-file.h"
#include "mm-picture-decoder.h"
#include "mm-read-error.h"

#define MAX_FILE_SIZE (20 * MM_MEBIBYTE)
#define STORED_SIDE 256

struct _MmTilePictures
{
  GObject parent_instance;

  gboolean loaded;
  cairo_surface_t *images[MM_N_PICTURES];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MmTilePictures, mm_tile_pictures, G_TYPE_OBJECT)

static char *
get_path (MmPictureRole role)
{
  static const char *const names[MM_N_PICTURES] = {
    [MM_PICTURE_COVERED] = "covered.png", [MM_PICTURE_OPEN] = "open.png",
    [MM_PICTURE_FLAG] = "flag.png",       [MM_PICTURE_QUESTION] = "question-mark.png",
    [MM_PICTURE_MINE] = "mine.png",       [MM_PICTURE_HIT] = "hit-mine.png",
  };

  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "pictures", names[role], NULL);
}

/* A stored picture that cannot be read counts as missing. */
static void
load (MmTilePictures *self, MmPictureRole role)
{
  g_autofree char *path = get_path (role);
  cairo_status_t status;

  g_clear_pointer (&self->images[role], cairo_surface_destroy);
  self->images[role] = cairo_image_surface_create_from_png (path);
  status = cairo_surface_status (self->images[role]);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_debug ("No picture is read from %s: %s", path, cairo_status_to_string (status));
      g_clear_pointer (&self->images[role], cairo_surface_destroy);
    }
}

static void
mm_tile_pictures_finalize (GObject *object)
{
  for (MmPictureRole role = 0; role < MM_N_PICTURES; role++)
    g_clear_pointer (&MM_TILE_PICTURES (object)->images[role], cairo_surface_destroy);

  G_OBJECT_CLASS (mm_tile_pictures_parent_class)->finalize (object);
}

static void
mm_tile_pictures_class_init (MmTilePicturesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_tile_pictures_finalize;
  changed_signal = g_signal_new ("changed", MM_TYPE_TILE_PICTURES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_tile_pictures_init (MmTilePictures *self)
{
}

MmTilePictures *
mm_tile_pictures_get_default (void)
{
  static MmTilePictures *pictures;

  if (pictures == NULL)
    pictures = g_object_new (MM_TYPE_TILE_PICTURES, NULL);

  return pictures;
}

MmBoardStyle
mm_tile_pictures_get_style (MmTilePictures *self, const MmBoardTheme *theme, MmTheme variant)
{
  if (theme == &mm_pictures_theme && !self->loaded)
    {
      for (MmPictureRole role = 0; role < MM_N_PICTURES; role++)
        load (self, role);
      self->loaded = TRUE;
    }

  return mm_board_style_get (theme, variant, self->images);
}

static GBytes *
encode_small_copy (GdkPixbuf *pixbuf, GError **error)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int side = MAX (width, height);

  /* A tiny picture is pixel art, which stays sharp if it is enlarged by a whole factor. */
  double scale =
      side > STORED_SIDE ? (double) STORED_SIDE / side : floor ((double) STORED_SIDE / side);
  g_autoptr (GdkPixbuf) copy = gdk_pixbuf_scale_simple (
      pixbuf, MAX (1, (int) lround (width * scale)), MAX (1, (int) lround (height * scale)),
      scale < 1 ? GDK_INTERP_BILINEAR : GDK_INTERP_NEAREST);
  char *data;
  gsize size;

  if (!gdk_pixbuf_save_to_buffer (copy, &data, &size, "png", error, NULL))
    return NULL;

  return g_bytes_new_take (data, size);
}

GBytes *
mm_tile_pictures_convert (GFile *file, MmProgress *progress, GError **error)
{
  static const MmPictureLimits limits = { .max_megapixels = 50,
                                          .max_side = 10000,
                                          .vector_side = STORED_SIDE };
  g_autoptr (GBytes) bytes = mm_file_read (file, MAX_FILE_SIZE, NULL, error);
  g_autofree char *format = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  if (bytes == NULL)
    return NULL;

  format = mm_picture_find_format (bytes);
  if (format == NULL)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                         _("It is not a PNG, GIF, JPEG or SVG picture."));
  else if (mm_picture_check (bytes, &limits, error))
    pixbuf = mm_picture_decode (bytes, &limits, progress, error);

  return pixbuf != NULL ? encode_small_copy (pixbuf, error) : NULL;
}

gboolean
mm_tile_pictures_set (MmTilePictures *self, MmPictureRole role, GBytes *png, GError **error)
{
  g_autofree char *path = get_path (role);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mm_file_fail_with_errno (error);
  if (png != NULL ? !mm_file_write (file, png, error) : !g_file_delete (file, NULL, error))
    return FALSE;

  load (self, role);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-opener.h"

#include <glib/gi18n.h>

#include "mm-file.h"
#include "mm-maze-grid.h"
#include "mm-mines-format.h"
#include "mm-read-error.h"

struct _MmOpener
{
  GObject parent_instance;

  GtkStack *games;
  MmJob *job;
  GCancellable *pasting;
};

typedef struct
{
  /* One of these three. */
  GFile *file;
  GBytes *text;
  GdkTexture *picture;

  char *name;
  gboolean prefer_maze;
  gboolean from_mines; /* that game is showing */
  MmPageClass *mines;
  MmPageClass *maze;
} Request;

typedef struct
{
  const char *game;
  gpointer document;
  GDestroyNotify free_document;
} Reading;

G_DEFINE_FINAL_TYPE (MmOpener, mm_opener, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_clear_pointer (&request->text, g_bytes_unref);
  g_clear_object (&request->picture);
  g_free (request->name);
  g_free (request);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  reading->free_document (reading->document);
  g_free (reading);
}

static MmPage *
get_visible_page (MmOpener *self)
{
  return MM_PAGE (gtk_stack_get_visible_child (self->games));
}

static gboolean
belongs_to_mines (GBytes *bytes, gboolean prefer_maze)
{
  const MmMinesFormat *format = mm_mines_format_recognize (bytes);

  return format != NULL && !(prefer_maze && g_str_equal (format->name, "text"));
}

static GBytes *
load (const Request *request, MmProgress *progress, GError **error)
{
  if (request->file != NULL)
    return mm_file_read (request->file, 256 * MM_MEBIBYTE, progress->cancellable, error);

  return request->picture != NULL ? gdk_texture_save_to_png_bytes (request->picture)
                                  : g_bytes_ref (request->text);
}

static gpointer
read_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  const Request *request = input;
  g_autoptr (GBytes) bytes = load (request, progress, error);
  MmPageClass *page;
  Reading reading;

  if (bytes == NULL)
    return NULL;

  page = belongs_to_mines (bytes, request->prefer_maze) ? request->mines : request->maze;
  reading = (Reading){ page == request->mines ? "mines" : "maze",
                       page->read (bytes, progress, error), page->free_document };

  /* The maze's reader is only the last resort for someone who is playing Minesweeper. */
  if (request->from_mines && g_error_matches (*error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED))
    g_prefix_error (error, "%s ", _ ("It is not a board, a position or a replay."));

  return reading.document != NULL ? g_memdup2 (&reading, sizeof reading) : NULL;
}

static void
report (MmOpener *self, const char *name, const char *cause)
{
  g_autofree char *text = NULL;

  if (name != NULL)
    /* Translators: a file's name, then a sentence that gives the cause. */
    text = g_strdup_printf (_ ("Could not open “%s”. %s"), name, cause);
  else
    /* Translators: %s is a sentence that gives the cause. */
    text = g_strdup_printf (_ ("Could not paste. %s"), cause);

  mm_bar_say (mm_page_get_bar (get_visible_page (self)), MM_BAR_ERROR, text);
}

static void
on_read (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmOpener *self = owner;
  const Request *request = input;
  g_autofree Reading *reading = result;
  MmPage *page;

  if (reading == NULL)
    {
      report (self, request->name, error->message);
      return;
    }

  gtk_stack_set_visible_child_name (self->games, reading->game);
  page = get_visible_page (self);
  gtk_widget_grab_focus (GTK_WIDGET (page));
  MM_PAGE_GET_CLASS (page)->open (page, reading->document, request->name);
}

static void
start (MmOpener *self, Request request)
{
  static const MmJobKind kind = { read_in_thread, on_read, request_free, reading_free };

  request.mines = MM_PAGE_GET_CLASS (gtk_stack_get_child_by_name (self->games, "mines"));
  request.maze = MM_PAGE_GET_CLASS (gtk_stack_get_child_by_name (self->games, "maze"));

  request.from_mines = MM_PAGE_GET_CLASS (get_visible_page (self)) == request.mines;
  mm_job_start (self->job, &kind, g_memdup2 (&request, sizeof request));
  mm_bar_watch_job (mm_page_get_bar (get_visible_page (self)), self->job, _ ("Opening…"));
}

/* Opens a file, a text or a picture that was pasted or dropped. */
static void
open_value (MmOpener *self, const GValue *value)
{
  MmPage *page = get_visible_page (self);
  Request request = { .prefer_maze =
                          g_str_equal (gtk_stack_get_visible_child_name (self->games), "maze") };

  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    {
      mm_opener_open (self, g_value_get_object (value), FALSE);
      return;
    }

  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    request.picture = g_value_dup_object (value);
  else
    {
      const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

      if (text == NULL)
        text = "";
      if (MM_PAGE_GET_CLASS (page)->paste != NULL && MM_PAGE_GET_CLASS (page)->paste (page, text))
        return;

      request.text = g_bytes_new (text, strlen (text));
    }

  start (self, request);
}

static gboolean
on_drop (MmOpener *self, const GValue *value)
{
  open_value (self, value);
  return TRUE;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    open_value (data, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report (data, NULL, _ ("The clipboard holds no text, picture or file."));
}

static GType
choose_clipboard_type (GdkClipboard *clipboard)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));

  if (gdk_content_formats_contain_gtype (formats, G_TYPE_FILE))
    return G_TYPE_FILE;

  /* A spreadsheet offers its cells both as text and as a picture, and the text is exact. */
  if (!gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) &&
      gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE))
    return GDK_TYPE_TEXTURE;

  return G_TYPE_STRING;
}

static void
mm_opener_dispose (GObject *object)
{
  MmOpener *self = MM_OPENER (object);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_clear_object (&self->job);

  G_OBJECT_CLASS (mm_opener_parent_class)->dispose (object);
}

static void
mm_opener_class_init (MmOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_opener_dispose;
}

static void
mm_opener_init (MmOpener *self)
{
  self->job = mm_job_new (self);
  self->pasting = g_cancellable_new ();
}

MmOpener *
mm_opener_new (GtkStack *games, GtkWidget *target)
{
  MmOpener *self = g_object_new (MM_TYPE_OPENER, NULL);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING, GDK_TYPE_TEXTURE };

  self->games = games;
  gtk_drop_target_set_gtypes (drop, types, G_N_ELEMENTS (types));
  g_signal_connect_object (drop, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (drop));

  return self;
}

void
mm_opener_open (MmOpener *self, GFile *file, gboolean prefer_maze)
{
  g_autofree char *name = g_file_get_basename (file);

  start (self, (Request){ .file = g_object_ref (file),
                          .name = g_filename_display_name (name != NULL ? name : ""),
                          .prefer_maze = prefer_maze });
}

void
mm_opener_paste (MmOpener *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->games));

  gdk_clipboard_read_value_async (clipboard, choose_clipboard_type (clipboard), G_PRIORITY_DEFAULT,
                                  self->pasting, on_clipboard_read, self);
}

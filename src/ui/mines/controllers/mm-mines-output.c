/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-output.h"

#include <glib/gi18n.h>

#include "mm-board-picture.h"
#include "mm-board-scene.h"
#include "mm-file-writer.h"
#include "mm-mines-format.h"
#include "mm-prompts.h"

struct _MmMinesOutput
{
  MmPageController parent_instance;
};

/* What to save. It owns the document. */
typedef struct
{
  MmMinesDocument *document;
  const MmMinesFormat *format;
} SaveRequest;

G_DEFINE_FINAL_TYPE (MmMinesOutput, mm_mines_output, MM_TYPE_PAGE_CONTROLLER)

static gboolean
is_position_format (const MmMinesFormat *format)
{
  return g_str_equal (format->extensions[0], "mine");
}

/* Returns @record's layout, to be begun where the record began if that cell was safe. */
static MmLayout *
copy_layout_with_start (const MmRecord *record)
{
  for (guint i = 0; i < record->moves->len && !mm_layout_has_start (record->layout); i++)
    {
      const MmMove *move = mm_record_get_move (record, i);

      if (move->kind == MM_MOVE_REVEAL && !move->wasted)
        {
          if (mm_layout_has_mine (record->layout, move->cell))
            break;
          return mm_layout_with_start (record->layout, move->cell);
        }
    }

  return mm_layout_ref (record->layout);
}

/* Returns the board that shows, for writing in @format. On failure it says why and returns NULL. */
static MmMinesDocument *
capture (MmPageController *controller, const MmMinesFormat *format)
{
  const MmRecord *record = mm_mines_session_get_record (controller->session);
  g_autoptr (MmMinesDocument) document = g_new0 (MmMinesDocument, 1);

  if (record == NULL || is_position_format (format))
    {
      document->position = mm_mines_session_copy_position (controller->session);
    }
  else if (record->layout != NULL)
    {
      document->layout = copy_layout_with_start (record);
      document->record = mm_record_copy (record);
      /* Whoever has the file can see where the mines are. */
      mm_mines_session_assist (controller->session);
    }
  else
    {
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO,
                         _("The mines are not laid until the first click."));
      return NULL;
    }

  return g_steal_pointer (&document);
}

/* Returns a sentence if copying or saving @document made the game assisted, or else NULL. */
static const char *
describe_assistance (MmPageController *controller, const MmMinesDocument *document)
{
  MmGame *game = mm_mines_session_get_shown_game (controller->session);

  if (game != NULL && document->layout != NULL && mm_game_get_assisted (game) &&
      !mm_board_is_finished (mm_game_get_board (game)))
    return _("It shows the mines, so this game sets no best time.");

  return NULL;
}

static void
copy (MmPageController *controller, const MmMinesFormat *format)
{
  gboolean is_position = is_position_format (format);
  g_autoptr (MmMinesDocument) document = capture (controller, format);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  const char *cost;

  if (document == NULL)
    return;

  bytes = mm_mines_document_write (document, format, &error);
  if (bytes == NULL)
    {
      mm_mines_say (controller, MM_STATUS_BAR_ERROR, error->message);
      return;
    }

  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (controller->page)), text);
  mm_mines_say (controller, MM_STATUS_BAR_INFO,
                is_position ? _("Position copied.")
                            : _("Board copied. Whoever pastes it plays the same mines."));
  cost = describe_assistance (controller, document);
  if (cost != NULL)
    mm_status_bar_set_detail (controller->bar, cost, NULL);
}

static void
activate_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  gboolean is_position = mm_mines_session_get_mode (controller->session) == MM_MINES_MODE_ANALYSING;

  copy (controller, mm_mines_format_find (is_position ? "mine" : "text"));
}

static void
activate_copy_plateau (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  copy (data, mm_mines_format_find ("plateau"));
}

static void
free_request (gpointer data)
{
  SaveRequest *request = data;

  mm_mines_document_free (request->document);
  g_free (request);
}

static GBytes *
encode_in_thread (gpointer data, const char *file_name, MmProgress *progress, GError **error)
{
  const SaveRequest *request = data;

  return mm_mines_document_write (request->document, request->format, error);
}

static void
on_written (gpointer owner, gpointer data, gboolean saved, const char *message)
{
  MmPageController *controller = owner;
  const SaveRequest *request = data;

  if (saved)
    mm_status_bar_post_notice (controller->bar, controller, message,
                               describe_assistance (controller, request->document));
  else
    mm_status_bar_post_error (controller->bar, controller, message);
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  static const MmFileWriterKind kind = { encode_in_thread, on_written, free_request };
  MmPageController *controller = owner;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  SaveRequest request = { .format = mm_mines_format_for_output (name, &error) };

  if (request.format == NULL)
    {
      mm_mines_say (controller, MM_STATUS_BAR_ERROR, error->message);
      return;
    }

  request.document = capture (controller, request.format);
  if (request.document != NULL)
    mm_file_writer_start (&kind, file, g_memdup2 (&request, sizeof request), controller,
                          controller->bar);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  const MmRecord *record = mm_mines_session_get_record (controller->session);
  gboolean has_layout = record != NULL && record->layout != NULL;
  const MmMinesFormat *text = mm_mines_format_find ("text");
  g_autoptr (GArray) types = g_array_new (FALSE, FALSE, sizeof (MmFileType));

  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    if ((*format)->write != NULL && (has_layout || is_position_format (*format)))
      {
        MmFileType type = { _((*format)->title), (*format)->extensions[0] };

        g_array_insert_val (types, *format == text ? 0 : types->len, type);
      }

  /* The user has seen the errors that show by now, and is trying again. */
  mm_status_bar_withdraw (controller->bar, controller);

  /* Translators: the name suggested for a saved board's file. */
  mm_prompt_save (GTK_WIDGET (controller->page), _("Save Board"), C_("file name", "board"),
                  (const MmFileType *) types->data, types->len, on_file_chosen, controller);
}

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int number,
              MmSpriteBlock *block)
{
  mm_sprite_block_print (block, gtk_print_context_get_cairo_context (context),
                         gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context));
}

static void
free_block (gpointer data, GClosure *closure)
{
  MmSpriteBlock *block = data;

  g_free ((gpointer) block->sprites);
  g_free (block);
}

static void
on_print_done (MmPageController *controller,
               GtkPrintOperationResult result,
               GtkPrintOperation *operation)
{
  g_autofree char *failure = mm_prompt_describe_print_failure (operation, result);

  if (failure != NULL)
    mm_status_bar_post_error (controller->bar, controller, failure);
}

static void
activate_print (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  MmBoardScene look = { .board = mm_mines_session_get_board (controller->session) };
  MmBoardSize size = mm_board_get_size (look.board);
  MmSpriteBlock block = { { 0, 0, size.width, size.height },
                          mm_board_scene_list (&look,
                                               (MmCellRect){ 0, 0, size.width, size.height }) };
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  if (size.width > size.height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  g_object_set (operation, "n-pages", 1, "unit", GTK_UNIT_POINTS, "default-page-setup", setup,
                "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page),
                         g_memdup2 (&block, sizeof block), free_block, 0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), controller,
                           G_CONNECT_SWAPPED);

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (controller->page))), NULL);
}

static const GActionEntry actions[] = {
  { "copy", activate_copy },
  { "copy-plateau", activate_copy_plateau },
  { "save-as", activate_save_as },
  { "print", activate_print },
};

static void
mm_mines_output_class_init (MmMinesOutputClass *klass)
{
  klass->parent_class.actions = actions;
  klass->parent_class.n_actions = G_N_ELEMENTS (actions);
}

static void
mm_mines_output_init (MmMinesOutput *self)
{
}

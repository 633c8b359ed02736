/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-autosave.h"

#include <glib/gi18n.h>

#include "mm-save-slot.h"

/* Half of the two seconds that a crash may cost; the rest is left for the disk. */
#define DELAY_MS 1000

struct _MmAutosave
{
  MmPage *page;
  MmSaveSlot *slot; /* NULL if writing would destroy a file that could not be read */
  guint timeout_id;
  GThread *writer;
  MmSave *save;   /* what the writer has in hand */
  GSource *done;  /* woken by the writer */
  gboolean dirty; /* changed since that save was taken */
  gboolean failing;
};

/* One disk that is full is one message, although both games notice; but one that was put on a
 * hidden page does not count. */
static gboolean failure_reported;

static void
say (MmAutosave *self, const char *first, const char *second)
{
  g_autofree char *text = g_strjoin (" ", first, second, NULL);

  mm_bar_warn (mm_page_get_bar (self->page), text);
}

static gpointer
write_in_thread (gpointer data)
{
  MmAutosave *self = data;
  GError *error = NULL;

  mm_save_slot_write (self->slot, self->save, &error);
  g_source_set_ready_time (self->done, 0);

  return error;
}

static void
start_writing (MmAutosave *self)
{
  self->dirty = FALSE;
  self->save = MM_PAGE_GET_CLASS (self->page)->save (self->page);
  if (self->save != NULL)
    self->writer = g_thread_new ("autosave", write_in_thread, self);
}

static void
finish_writing (MmAutosave *self)
{
  g_autoptr (GError) error = NULL;

  if (self->writer == NULL)
    return;

  error = g_thread_join (g_steal_pointer (&self->writer));
  g_source_set_ready_time (self->done, -1);
  g_clear_pointer (&self->save, mm_save_free);

  self->failing = error != NULL;
  if (self->failing && !failure_reported)
    {
      failure_reported = gtk_widget_get_child_visible (GTK_WIDGET (self->page));
      say (self, _ ("The game cannot be saved for later."), error->message);
    }
}

static gboolean
on_written (GSource *source, GSourceFunc callback, gpointer data)
{
  MmAutosave *self = data;

  finish_writing (self);
  if (self->dirty && self->timeout_id == 0)
    start_writing (self);

  return G_SOURCE_CONTINUE;
}

static gboolean
on_timeout (gpointer data)
{
  MmAutosave *self = data;

  self->timeout_id = 0;
  if (self->writer == NULL)
    start_writing (self);

  return G_SOURCE_REMOVE;
}

static void
schedule_in (MmAutosave *self, guint delay_ms)
{
  self->dirty = TRUE;
  if (self->timeout_id == 0 && self->slot != NULL)
    self->timeout_id = g_timeout_add (delay_ms, on_timeout, self);
}

static void
schedule (MmAutosave *self)
{
  schedule_in (self, DELAY_MS);
}

static void
give_up_on_save (MmAutosave *self, const GError *cause)
{
  g_autofree char *kept = mm_save_slot_set_aside (self->slot, NULL);
  g_autofree char *text = NULL;

  if (kept != NULL)
    /* Translators: %s is a folder. A sentence that gives the cause follows. */
    text = g_strdup_printf (_ ("The saved game could not be resumed, and is kept in “%s”."), kept);
  else
    {
      text = g_strdup (_ (
          "The saved game could not be resumed. It is left as it is, so this game will not be saved."));
      g_clear_pointer (&self->slot, mm_save_slot_free);
      self->failing = TRUE;
    }

  say (self, text, cause->message);
}

MmAutosave *
mm_autosave_start (MmPage *page, const char *name)
{
  static GSourceFuncs done_funcs = { .dispatch = on_written };
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, name, NULL);
  MmAutosave *self = g_new0 (MmAutosave, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmSave) save = NULL;

  self->page = page;
  self->slot = mm_save_slot_new (folder);
  self->done = g_source_new (&done_funcs, sizeof (GSource));
  g_source_set_callback (self->done, NULL, self, NULL);
  g_source_attach (self->done, NULL);

  save = mm_save_slot_read (self->slot, &error);
  if (save == NULL || !MM_PAGE_GET_CLASS (page)->start (page, save, &error))
    MM_PAGE_GET_CLASS (page)->start (page, NULL, NULL);
  if (error != NULL)
    give_up_on_save (self, error);

  g_signal_connect_swapped (page, "changed", G_CALLBACK (schedule), self);
  return self;
}

void
mm_autosave_hurry (MmAutosave *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  schedule_in (self, 0);
}

gboolean
mm_autosave_flush (MmAutosave *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  finish_writing (self);

  /* Even a game that has not changed has a clock that ran. */
  if (self->slot != NULL)
    start_writing (self);
  finish_writing (self);

  return !self->failing;
}

void
mm_autosave_free (MmAutosave *self)
{
  g_signal_handlers_disconnect_by_data (self->page, self);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  finish_writing (self);

  g_source_destroy (self->done);
  g_source_unref (self->done);
  g_clear_pointer (&self->slot, mm_save_slot_free);
  g_free (self);
}

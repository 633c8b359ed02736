/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-autosave.h"

#include <glib/gi18n.h>

#include "mm-prompts.h"
#include "mm-save-slot.h"

/* Half of the two seconds that a crash may cost; the rest is left for the disk. */
#define DELAY_MS 1000
#define RETRY_DELAY_MS 5000

/* A game that is read within this time shows from the window's first frame. */
#define READ_WAIT_US (100 * G_TIME_SPAN_MILLISECOND)

#define AUTOSAVE_KEY "mm-autosave"

/* What was read from a slot. */
typedef struct
{
  MmSave *save;
  gpointer game; /* if the page has read_save() */
  GError *error;
} Reading;

struct _MmAutosave
{
  MmPage *page;
  MmPageClass *page_class;
  MmSaveSlot *slot; /* NULL if writing would destroy a file that could not be read */
  guint timeout_id;

  /* At most one of the two threads runs, and the slot is then that thread's. */
  GThread *reader;
  GAsyncQueue *readings;
  GThread *writer;
  GSource *done; /* wakes the main loop when either thread ends */

  MmSave *save;      /* the save that is being written */
  gboolean is_final; /* whether the program is waiting for it in order to end */
  gboolean dirty;    /* changed since that save was taken */
  MmSave *unchanged; /* the game as last written, or as it started; it needs no writing */
  gboolean failing;
};

static void schedule_in (MmAutosave *self, guint delay_ms);

static void
post_error (MmAutosave *self, gconstpointer owner, const char *text, const GError *cause)
{
  g_autofree char *both = g_strjoin (" ", text, cause->message, NULL);

  mm_status_bar_post_error (mm_page_get_bar (self->page), owner, both);
}

/* Warns when writing begins to fail, and withdraws the warning when it works again. */
static void
set_write_error (MmAutosave *self, const GError *error)
{
  if (error != NULL && !self->failing)
    post_error (self, self, _("The game cannot be saved for later."), error);
  else if (error == NULL && self->failing)
    mm_status_bar_withdraw (mm_page_get_bar (self->page), self);

  g_debug ("Autosave: %s", error != NULL ? error->message : "written");
  self->failing = error != NULL;
  if (self->failing)
    schedule_in (self, RETRY_DELAY_MS);
}

static gpointer
write_in_thread (gpointer data)
{
  MmAutosave *self = data;
  GError *error = NULL;

  if (self->is_final)
    mm_save_slot_write_final (self->slot, self->save, &error);
  else
    mm_save_slot_write (self->slot, self->save, &error);
  g_source_set_ready_time (self->done, 0);

  return error;
}

static void
start_writing (MmAutosave *self, gboolean is_final)
{
  g_autoptr (MmSave) save = self->page_class->save (self->page);

  self->dirty = FALSE;
  if (save == NULL || (self->unchanged != NULL && mm_save_equal (save, self->unchanged)))
    return;

  g_clear_pointer (&self->unchanged, mm_save_free);
  self->save = g_steal_pointer (&save);
  self->is_final = is_final;
  self->writer = g_thread_new ("autosave", write_in_thread, self);
}

/* This blocks until the writer ends. At exit that is the point: the main loop may not run again,
 * and the process must not end before the save is on disk. */
static void
finish_writing (MmAutosave *self)
{
  g_autoptr (GError) error = NULL;

  if (self->writer == NULL)
    return;

  error = g_thread_join (g_steal_pointer (&self->writer));
  g_source_set_ready_time (self->done, -1);
  if (error == NULL)
    self->unchanged = g_steal_pointer (&self->save);
  g_clear_pointer (&self->save, mm_save_free);
  set_write_error (self, error);
}

static gboolean
on_timeout (gpointer data)
{
  MmAutosave *self = data;

  self->timeout_id = 0;
  if (self->writer == NULL)
    start_writing (self, FALSE);

  return G_SOURCE_REMOVE;
}

static void
schedule_in (MmAutosave *self, guint delay_ms)
{
  self->dirty = TRUE;
  if (self->timeout_id == 0 && self->reader == NULL && self->slot != NULL)
    self->timeout_id = g_timeout_add (delay_ms, on_timeout, self);
}

static void
schedule (MmAutosave *self)
{
  schedule_in (self, DELAY_MS);
}

static Reading *
read_slot (MmAutosave *self)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->save = mm_save_slot_read (self->slot, &reading->error);
  if (reading->save != NULL && self->page_class->read_save != NULL)
    reading->game = self->page_class->read_save (reading->save, &reading->error);

  return reading;
}

static void
free_reading (MmAutosave *self, Reading *reading)
{
  if (reading->game != NULL)
    self->page_class->free_game (reading->game);
  g_clear_pointer (&reading->save, mm_save_free);
  g_clear_error (&reading->error);
  g_free (reading);
}

static gpointer
read_in_thread (gpointer data)
{
  MmAutosave *self = data;

  g_async_queue_push (self->readings, read_slot (self));
  g_source_set_ready_time (self->done, 0);
  return NULL;
}

static void
join_reader (MmAutosave *self)
{
  g_thread_join (g_steal_pointer (&self->reader));
  g_source_set_ready_time (self->done, -1);
}

static void
give_up_on_save (MmAutosave *self, const GError *cause)
{
  g_autofree char *kept = mm_save_slot_set_aside (self->slot, NULL);
  g_autofree char *text = NULL;

  if (kept != NULL)
    /* Translators: %s is a folder. A sentence that gives the cause follows. */
    text = g_strdup_printf (_("The saved game could not be resumed, and is kept in “%s”."), kept);
  else
    {
      text = g_strdup (_(
          "The saved game could not be resumed. It is left as it is, so this game will not be saved."));
      g_clear_pointer (&self->slot, mm_save_slot_free);
      self->failing = TRUE;
    }

  post_error (self, NULL, text, cause);
}

/* Returns the slot of a game that another instance left, or NULL. */
static MmSaveSlot *
open_other_slot (MmAutosave *self)
{
  finish_writing (self);
  return self->slot != NULL ? mm_save_slot_open_other (self->slot) : NULL;
}

static void
offer_other_game (MmAutosave *self)
{
  g_autoptr (MmSaveSlot) other = open_other_slot (self);
  MmStatusBar *bar = mm_page_get_bar (self->page);

  mm_page_enable_action (self->page, "other-game", other != NULL);
  mm_page_enable_action (self->page, "discard-other-game", other != NULL);
  if (other == NULL)
    {
      if (mm_status_bar_get_owner (bar) == self)
        mm_status_bar_clear (bar);
      return;
    }

  mm_status_bar_say (bar, MM_STATUS_BAR_INFO,
                     _("Another game is saved too, from a second window."));
  mm_status_bar_set_owner (bar, self);
  mm_status_bar_add_button (bar, _("Switch to It"), "win.other-game");
  mm_status_bar_add_button (bar, _("Discard It…"), "win.discard-other-game");
}

/* Starts the page with @reading, which it frees. */
static void
start_page (MmAutosave *self, Reading *reading)
{
  if (reading->game != NULL)
    self->page_class->resume (self->page, g_steal_pointer (&reading->game));
  else if (reading->save == NULL || reading->error != NULL ||
           !self->page_class->start (self->page, reading->save, &reading->error))
    self->page_class->start (self->page, NULL, NULL);

  if (reading->error != NULL)
    give_up_on_save (self, reading->error);
  free_reading (self, reading);
  offer_other_game (self);
}

static gboolean
on_thread_done (GSource *source, GSourceFunc callback, gpointer data)
{
  MmAutosave *self = data;

  if (self->reader != NULL)
    {
      join_reader (self);
      start_page (self, g_async_queue_pop (self->readings));
    }

  finish_writing (self);
  if (self->dirty && self->timeout_id == 0 && self->slot != NULL)
    start_writing (self, FALSE);

  return G_SOURCE_CONTINUE;
}

/* The game that shows stays in its own slot, and is then the one that is offered. */
static void
switch_to_other_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmAutosave *self = data;
  MmSaveSlot *other;

  self->page_class->leave (self->page);
  if (!mm_autosave_flush (self))
    {
      mm_status_bar_say (mm_page_get_bar (self->page), MM_STATUS_BAR_ERROR,
                         _("This game could not be saved, so it stays open."));
      return;
    }

  other = open_other_slot (self);
  if (other == NULL)
    {
      offer_other_game (self);
      return;
    }

  mm_save_slot_free (self->slot);
  self->slot = other;
  start_page (self, read_slot (self));

  /* Saving it again makes it the newest, which the next start resumes. */
  g_clear_pointer (&self->unchanged, mm_save_free);
  schedule (self);
}

static void
discard_other_game (gpointer page)
{
  MmAutosave *self = g_object_get_data (page, AUTOSAVE_KEY);
  g_autoptr (MmSaveSlot) other = self != NULL ? open_other_slot (self) : NULL;
  g_autoptr (GError) error = NULL;

  if (other != NULL && !mm_save_slot_delete (other, &error))
    post_error (self, NULL, _("The other game could not be discarded."), error);
  else if (self != NULL)
    offer_other_game (self);
}

static void
ask_to_discard_other_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmAutosave *self = data;

  mm_prompt_confirm (
      GTK_WIDGET (self->page), _("Discard the Other Game?"),
      _("It will be deleted for good, with any edits. The game that shows is kept."),
      _("_Discard"), discard_other_game, self->page);
}

static const GActionEntry actions[] = {
  { .name = "other-game", .activate = switch_to_other_game },
  { .name = "discard-other-game", .activate = ask_to_discard_other_game },
};

static void
disable_actions (MmAutosave *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    mm_page_enable_action (self->page, actions[i].name, FALSE);
}

/* Returns NULL if the save takes long to read; on_thread_done() then gets it. */
static Reading *
read_slot_or_defer (MmAutosave *self)
{
  Reading *reading;

  if (self->page_class->read_save == NULL || !mm_save_slot_has_save (self->slot))
    return read_slot (self);

  self->reader = g_thread_new ("resume", read_in_thread, self);
  reading = g_async_queue_timeout_pop (self->readings, READ_WAIT_US);
  if (reading != NULL)
    join_reader (self);

  return reading;
}

MmAutosave *
mm_autosave_start (MmPage *page, const char *name)
{
  static GSourceFuncs done_funcs = { .dispatch = on_thread_done };
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, name, NULL);
  MmAutosave *self = g_new0 (MmAutosave, 1);
  Reading *reading;

  self->page = page;
  self->page_class = MM_PAGE_GET_CLASS (page);
  self->slot = mm_save_slot_open (folder);
  self->readings = g_async_queue_new ();
  self->done = g_source_new (&done_funcs, sizeof (GSource));
  g_source_set_callback (self->done, NULL, self, NULL);
  g_source_attach (self->done, NULL);

  g_object_set_data (G_OBJECT (page), AUTOSAVE_KEY, self);
  g_action_map_add_action_entries (G_ACTION_MAP (page), actions, G_N_ELEMENTS (actions), self);
  disable_actions (self);

  reading = read_slot_or_defer (self);
  if (reading != NULL)
    {
      start_page (self, reading);
      self->unchanged = self->page_class->save (page);
    }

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
  if (self->reader != NULL)
    return TRUE;

  finish_writing (self);
  g_clear_handle_id (&self->timeout_id, g_source_remove);

  /* Even a game that has not said "changed" may have a clock that ran. */
  if (self->slot != NULL)
    start_writing (self, TRUE);
  finish_writing (self);

  return !self->failing;
}

void
mm_autosave_free (MmAutosave *self)
{
  g_signal_handlers_disconnect_by_data (self->page, self);
  g_object_set_data (G_OBJECT (self->page), AUTOSAVE_KEY, NULL);
  disable_actions (self);
  if (self->reader != NULL)
    {
      join_reader (self);
      free_reading (self, g_async_queue_pop (self->readings));
    }
  finish_writing (self);
  g_clear_handle_id (&self->timeout_id, g_source_remove);

  g_source_destroy (self->done);
  g_source_unref (self->done);
  g_async_queue_unref (self->readings);
  g_clear_pointer (&self->unchanged, mm_save_free);
  g_clear_pointer (&self->slot, mm_save_slot_free);
  g_free (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-page-controller.h"

#define GET_CLASS(self)                                                                            \
  G_TYPE_INSTANCE_GET_CLASS (self, MM_TYPE_PAGE_CONTROLLER, MmPageControllerClass)

G_DEFINE_ABSTRACT_TYPE (MmPageController, mm_page_controller, G_TYPE_OBJECT)

static void
mm_page_controller_dispose (GObject *object)
{
  MmPageController *self = MM_PAGE_CONTROLLER (object);

  if (self->job != NULL)
    mm_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mm_page_controller_parent_class)->dispose (object);
}

static void
mm_page_controller_class_init (MmPageControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_page_controller_dispose;
}

static void
mm_page_controller_init (MmPageController *self)
{
  self->job = mm_job_new (self);
}

static void
connect_handler (MmPageController *self,
                 const char *signal,
                 void (*handler) (MmPageController *self))
{
  if (handler != NULL)
    g_signal_connect_object (self->session, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

gpointer
mm_page_controller_new (GType type, MmPage *page, gpointer session)
{
  MmPageController *self = g_object_new (type, NULL);
  MmPageControllerClass *klass = GET_CLASS (self);

  self->page = page;
  self->session = g_object_ref (session);
  self->view = mm_page_get_view (page);
  self->bar = mm_page_get_bar (page);

  g_action_map_add_action_entries (G_ACTION_MAP (page), klass->actions, klass->n_actions, self);
  g_signal_connect_object (session, "replaced", G_CALLBACK (mm_job_cancel), self->job,
                           G_CONNECT_SWAPPED);
  connect_handler (self, "replaced", klass->replaced);
  connect_handler (self, "moved", klass->moved);
  connect_handler (self, "changed", klass->changed);
  if (klass->attached != NULL)
    klass->attached (self);

  return self;
}

void
mm_page_controller_leave (MmPageController *self)
{
  if (GET_CLASS (self)->leave != NULL)
    GET_CLASS (self)->leave (self);
}

void
mm_page_controller_cancel_job (MmPageController *self)
{
  mm_job_cancel (self->job);
}

void
mm_page_controller_set_state (MmPageController *self, const char *name, GVariant *state)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->page), name);

  g_simple_action_set_state (G_SIMPLE_ACTION (action), state);
}

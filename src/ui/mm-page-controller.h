/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page.h"

/* The base class for one concern of a game's page, such as hints or replays. A controller adds its
 * actions to the page, follows the page's session, and has a job for its background work.
 *
 * The session is any object with the signals "replaced" (another board or maze shows), "moved" and
 * "changed". Only the signals that a controller handles need to exist, besides "replaced". */
#define MM_TYPE_PAGE_CONTROLLER (mm_page_controller_get_type ())
#define MM_PAGE_CONTROLLER(object)                                                                 \
  G_TYPE_CHECK_INSTANCE_CAST (object, MM_TYPE_PAGE_CONTROLLER, MmPageController)

typedef struct
{
  GObject parent_instance;

  /* Subclasses may read these. The page outlives its controllers. */
  MmPage *page;
  gpointer session; /* an MmMinesSession or an MmMazeSession */
  gpointer view;    /* an MmBoardView or an MmMazeView */
  MmStatusBar *bar;
  MmJob *job; /* cancelled whenever the session emits "replaced" */
} MmPageController;

typedef struct
{
  GObjectClass parent_class;

  /* These are added to the page, with the controller as their user data. */
  const GActionEntry *actions;
  int n_actions;

  /* All of these are optional. The first three handle the session's signals. */
  void (*replaced) (MmPageController *self);
  void (*moved) (MmPageController *self);
  void (*changed) (MmPageController *self);
  void (*attached) (MmPageController *self); /* the fields are set, but no game has started yet */
  void (*leave) (MmPageController *self);    /* the other game is about to show */
} MmPageControllerClass;

GType mm_page_controller_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPageController, g_object_unref)

/* Returns a new controller of the subclass @type. @page must already have its view. */
gpointer mm_page_controller_new (GType type, MmPage *page, gpointer session);

/* Tells the controller that the other game is about to show. */
void mm_page_controller_leave (MmPageController *self);

/* Cancels the background work. It can serve as the "moved" or "leave" function. */
void mm_page_controller_cancel_job (MmPageController *self);

/* Sets the state of the page's action @name to @state, which may be floating. */
void mm_page_controller_set_state (MmPageController *self, const char *name, GVariant *state);

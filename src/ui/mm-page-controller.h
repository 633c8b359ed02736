/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"
#include "mm-page.h"

G_BEGIN_DECLS

/* One concern of the Minesweeper page, such as hints or replays. A part brings its own actions,
 * follows the table, and has a job for its background work. Parts meet only through the table
 * and the actions. */
#define MM_TYPE_PAGE_CONTROLLER (mm_page_controller_get_type ())
#define MM_PAGE_CONTROLLER(object)                                                                 \
  G_TYPE_CHECK_INSTANCE_CAST (object, MM_TYPE_PAGE_CONTROLLER, MmPageController)

typedef struct
{
  GObject parent_instance;

  /* For subclasses to read. The page outlives its parts. */
  MmPage *page;
  MmMinesSession *table;
  MmBoardView *view;
  MmStatusBar *bar;
  MmJob *job; /* cancelled whenever another board shows */
} MmPageController;

typedef struct
{
  GObjectClass parent_class;

  /* They are added to the page, with the part as their data. */
  const GActionEntry *actions;
  int n_actions;

  /* All optional. The first three are the table's signals. */
  void (*switched) (MmPageController *self);
  void (*moved) (MmPageController *self);
  void (*updated) (MmPageController *self);
  void (*attached) (MmPageController *self); /* the fields are set, and the table is still empty */
  void (*leave) (MmPageController *self);    /* the other game is about to show */
} MmPageControllerClass;

GType mm_page_controller_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPageController, g_object_unref)

/* Creates a part of the subclass @type. Parts hear of the table in the order of their creation. */
MmPageController *mm_page_controller_new (GType type, MmPage *page, MmMinesSession *table);

void mm_page_controller_leave (MmPageController *self);

/* Shows @text on the bar, with a way out if a replay or a position lies over the game. */
void mm_page_controller_say (MmPageController *self, MmStatusBarKind kind, const char *text);

/* Sets the state of the page's action @name to @state, which may be floating. */
void mm_page_controller_set_state (MmPageController *self, const char *name, GVariant *state);

G_END_DECLS

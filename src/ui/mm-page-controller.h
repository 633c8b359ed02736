/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"
#include "mm-page.h"

G_BEGIN_DECLS

/* One concern of the Minesweeper page, such as hints or replays. A part brings its own actions,
 * follows the table, and has a job for its background work. Parts meet only through the table
 * and the actions. */
#define MM_TYPE_MINES_PART (mm_mines_part_get_type ())
#define MM_MINES_PART(object) G_TYPE_CHECK_INSTANCE_CAST (object, MM_TYPE_MINES_PART, MmMinesPart)

typedef struct
{
  GObject parent_instance;

  /* For subclasses to read. The page outlives its parts. */
  MmPage *page;
  MmMinesTable *table;
  MmBoardView *view;
  MmBar *bar;
  MmJob *job; /* cancelled whenever another board shows */
} MmMinesPart;

typedef struct
{
  GObjectClass parent_class;

  /* They are added to the page, with the part as their data. */
  const GActionEntry *actions;
  int n_actions;

  /* All optional. The first three are the table's signals. */
  void (*switched) (MmMinesPart *self);
  void (*moved) (MmMinesPart *self);
  void (*updated) (MmMinesPart *self);
  void (*attached) (MmMinesPart *self); /* the fields are set, and the table is still empty */
  void (*leave) (MmMinesPart *self);    /* the other game is about to show */
} MmMinesPartClass;

GType mm_mines_part_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMinesPart, g_object_unref)

/* Creates a part of the subclass @type. Parts hear of the table in the order of their creation. */
MmMinesPart *mm_mines_part_new (GType type, MmPage *page, MmMinesTable *table);

void mm_mines_part_leave (MmMinesPart *self);

/* Shows @text on the bar, with a way out if a replay or a position lies over the game. */
void mm_mines_part_say (MmMinesPart *self, MmBarKind kind, const char *text);

/* Sets the state of the page's action @name to @state, which may be floating. */
void mm_mines_part_set_state (MmMinesPart *self, const char *name, GVariant *state);

G_END_DECLS

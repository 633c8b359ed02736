/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-mines-session.h"

G_BEGIN_DECLS

/* A copy of what the player sees, for the solver to work on in a thread. */
typedef struct
{
  MmPosition *position;
  guint8 *flags; /* an MmHintMark a cell */
  MmCell cursor;
} MmMinesQuestion;

MmMinesQuestion *mm_mines_question_new (MmBoard *board, MmCell cursor);

/* Asks about whatever shows on @table. */
MmMinesQuestion *mm_mines_question_new_for_table (MmMinesTable *table, MmCell cursor);

void mm_mines_question_free (MmMinesQuestion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMinesQuestion, mm_mines_question_free)

G_END_DECLS

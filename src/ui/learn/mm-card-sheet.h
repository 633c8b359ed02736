/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-card-grid.h"

/* A scrolling page of cards under headings. When it is given the focus, that goes back to the card
 * that was used last, or at first to the first card. */
#define MM_TYPE_CARD_SHEET (mm_card_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MmCardSheet, mm_card_sheet, MM, CARD_SHEET, GtkWidget)

typedef struct
{
  GtkBox *header; /* holds the heading and the note, and takes a control at either end */
  GtkLabel *note;
  MmCardGrid *cards;
} MmCardSection;

MmCardSheet *mm_card_sheet_new (void);

/* Adds a section with @note under its @title. */
MmCardSection mm_card_sheet_add_section (MmCardSheet *self, const char *title, const char *note);

/* Adds @child under the sections so far. */
void mm_card_sheet_append (MmCardSheet *self, GtkWidget *child);

/* Adds to @section a card that activates @action with @target, which may be floating. It shows
 * @rows, which it takes, as for mm_board_picture_draw(). */
GtkWidget *mm_card_sheet_add_card (MmCardSheet *self,
                                   const MmCardSection *section,
                                   const char *title,
                                   GStrv rows,
                                   const char *action,
                                   GVariant *target);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page.h"

/* Keeps one page's game on disk: a second after it changes, a thread writes it. A game that
 * has not changed is not written, and one that could not be is tried again.
 *
 * If another instance of the program has left a second game, the bar offers it through two actions
 * that the page is given: "other-game" shows it, and "discard-other-game" deletes it. */
typedef struct _MmAutosave MmAutosave;

/* Starts @page with the game that was last saved under @name, or a fresh one, and saves it from
 * then on. Trouble with the files is told in the page's bar. @page must outlive the result. */
MmAutosave *mm_autosave_start (MmPage *page, const char *name);

/* Starts saving as soon as the present change is complete, instead of a second later. */
void mm_autosave_hurry (MmAutosave *self);

/* Saves the game as it stands, and waits for that. Returns FALSE if it could not be written. */
gboolean mm_autosave_flush (MmAutosave *self);

void mm_autosave_free (MmAutosave *self);

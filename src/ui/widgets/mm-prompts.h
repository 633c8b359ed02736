/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Questions put to the user above the window that holds @parent. The callback runs only on a yes,
 * and only if @owner, which is passed to it, still exists. */

typedef void (*MmConfirmFunc) (gpointer owner);
typedef void (*MmFileFunc) (gpointer owner, GFile *file);

/* Asks before something is lost. The buttons are Cancel and @verb, such as "_Discard", which calls
 * @discard. Unless @save is NULL there is also Save, which is the default and calls it. */
void mm_prompt_save_or_discard (GtkWidget *parent,
                                const char *question,
                                const char *detail,
                                const char *verb,
                                MmConfirmFunc save,
                                MmConfirmFunc discard,
                                gpointer owner);

#define mm_prompt_confirm(parent, question, detail, verb, callback, owner)                         \
  mm_prompt_save_or_discard (parent, question, detail, verb, NULL, callback, owner)

/* Asks for a file to open. */
void mm_prompt_open (GtkWidget *parent, const char *title, MmFileFunc callback, gpointer owner);

/* Asks for a folder. */
void
mm_prompt_open_folder (GtkWidget *parent, const char *title, MmFileFunc callback, gpointer owner);

typedef struct
{
  const char *name;      /* translated */
  const char *extension; /* without the dot */
} MmFileType;

/* Asks where to save, suggesting @stem with the first of @types. The file passed to @callback ends
 * in the extension that the user typed if that is one of @types', else in that of the chosen type;
 * but in a sandbox it is always the name that was typed. */
void mm_prompt_save (GtkWidget *parent,
                     const char *title,
                     const char *stem,
                     const MmFileType *types,
                     gsize n_types,
                     MmFileFunc callback,
                     gpointer owner);

/* Returns a sentence on how the saving of @file went: well, or badly with @error. Free it with
 * g_free(). */
char *mm_prompt_describe_save (GFile *file, const GError *error);

/* Returns a sentence on why @operation failed, or NULL if its @result is no failure. Free it with
 * g_free(). */
char *mm_prompt_describe_print_failure (GtkPrintOperation *operation,
                                        GtkPrintOperationResult result);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-symbols-dialog.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"
#include "mm-row.h"

enum
{
  ROLE_WALL,
  ROLE_START,
  ROLE_EXIT,
  N_ROLES,
};

struct _MmMazeSymbolsDialog
{
  MmDialog parent_instance;

  GtkWidget *symbols_form;
  GtkWidget *wall_row;
  GtkDropDown *lists[N_ROLES]; /* the alphabet, then "none" */
  GtkWidget *swap_form;
  GtkSwitch *swap;

  GStrv alphabet;
  gboolean guesses_ends; /* an end that is not chosen is left to the reader */
  guint original[N_ROLES];
  guint selected[N_ROLES];
};

G_DEFINE_FINAL_TYPE (MmMazeSymbolsDialog, mm_maze_symbols_dialog, MM_TYPE_DIALOG)

/* A symbol has only one role, so choosing a symbol that another list holds swaps the two lists. */
static void
on_selected (MmMazeSymbolsDialog *self, GParamSpec *pspec, GtkDropDown *list)
{
  guint choice = gtk_drop_down_get_selected (list);
  guint given_up = choice;

  for (int role = 0; role < N_ROLES; role++)
    if (self->lists[role] == list)
      {
        given_up = self->selected[role];
        self->selected[role] = choice;
      }

  for (int role = 0; role < N_ROLES && self->alphabet[choice] != NULL; role++)
    if (self->lists[role] != list && self->selected[role] == choice)
      gtk_drop_down_set_selected (self->lists[role], given_up);
}

static void
fill_list (MmMazeSymbolsDialog *self, int role, const char *symbol)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint count = g_strv_length (self->alphabet);
  guint index = 0;

  for (guint i = 0; i <= count; i++)
    if (i == count && self->guesses_ends)
      /* Translators: in a list of symbols, the choice that leaves it to the program. */
      gtk_string_list_append (labels, _("automatic"));
    else
      gtk_string_list_take (labels, mm_label_text_new (mm_maze_symbol_get_label (self->alphabet[i]),
                                                       MM_LABEL_NAME_LENGTH));
  while (index < count && g_strcmp0 (self->alphabet[index], symbol) != 0)
    index++;

  self->original[role] = self->selected[role] = index;
  gtk_drop_down_set_model (self->lists[role], G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->lists[role], index);
  g_signal_connect_object (self->lists[role], "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

static char *
dup_symbol (MmMazeSymbolsDialog *self, int role)
{
  const char *symbol = self->alphabet[self->selected[role]];

  return g_strdup (symbol != NULL || self->guesses_ends ? symbol : "");
}

static void
mm_maze_symbols_dialog_finalize (GObject *object)
{
  g_strfreev (MM_MAZE_SYMBOLS_DIALOG (object)->alphabet);

  G_OBJECT_CLASS (mm_maze_symbols_dialog_parent_class)->finalize (object);
}

static void
mm_maze_symbols_dialog_class_init (MmMazeSymbolsDialogClass *klass)
{
  static const char *const lists[N_ROLES] = { "wall", "start", "exit" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_maze_symbols_dialog_finalize;

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/dialogs/mm-maze-symbols-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeSymbolsDialog, symbols_form);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSymbolsDialog, wall_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSymbolsDialog, swap_form);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSymbolsDialog, swap);
  for (gsize role = 0; role < N_ROLES; role++)
    gtk_widget_class_bind_template_child_full (
        widget_class, lists[role], FALSE,
        (gssize) (offsetof (MmMazeSymbolsDialog, lists) + role * sizeof (GtkDropDown *)));
}

static void
mm_maze_symbols_dialog_init (MmMazeSymbolsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmMazeSymbolsDialog *
mm_maze_symbols_dialog_new (const MmParsedMaze *parsed, gboolean swapped)
{
  MmMazeSymbolsDialog *self = g_object_new (MM_TYPE_MAZE_SYMBOLS_DIALOG, NULL);
  MmMazeCell exit;

  self->alphabet = parsed->alphabet != NULL ? g_strdupv (parsed->alphabet) : g_new0 (char *, 1);
  fill_list (self, ROLE_WALL, parsed->symbols.wall);
  fill_list (self, ROLE_START, parsed->symbols.start);
  fill_list (self, ROLE_EXIT, parsed->symbols.exit);
  gtk_widget_set_visible (self->symbols_form, parsed->alphabet != NULL);
  gtk_widget_set_visible (self->wall_row, !parsed->thin_walls);

  /* Several exits cannot all become the start. */
  gtk_switch_set_active (self->swap, swapped);
  gtk_widget_set_sensitive (GTK_WIDGET (self->swap),
                            !mm_maze_grid_find (parsed->grid, MM_BLOCK_EXIT, &exit) ||
                                !mm_maze_grid_find_next (parsed->grid, MM_BLOCK_EXIT, &exit));
  return self;
}

MmMazeSymbolsDialog *
mm_maze_symbols_dialog_new_for_alphabet (GStrv alphabet)
{
  MmMazeSymbolsDialog *self = g_object_new (MM_TYPE_MAZE_SYMBOLS_DIALOG, NULL);

  self->alphabet = g_strdupv (alphabet);
  self->guesses_ends = TRUE;
  fill_list (self, ROLE_WALL, alphabet[0]);
  fill_list (self, ROLE_START, NULL);
  fill_list (self, ROLE_EXIT, NULL);
  gtk_widget_set_visible (self->swap_form, FALSE);

  return self;
}

gboolean
mm_maze_symbols_dialog_get_symbols (MmMazeSymbolsDialog *self, MmMazeSymbols *symbols)
{
  *symbols = (MmMazeSymbols){ .wall = dup_symbol (self, ROLE_WALL),
                              .start = dup_symbol (self, ROLE_START),
                              .exit = dup_symbol (self, ROLE_EXIT) };

  return memcmp (self->original, self->selected, sizeof self->selected) != 0;
}

gboolean
mm_maze_symbols_dialog_get_swapped (MmMazeSymbolsDialog *self)
{
  return gtk_switch_get_active (self->swap);
}

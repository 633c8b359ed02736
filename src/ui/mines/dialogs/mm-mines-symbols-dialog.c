/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-symbols-dialog.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"
#include "mm-parsed-maze.h"
#include "mm-row.h"

#define MAX_NAME_LENGTH 24

enum
{
  ROLE_MINE,
  ROLE_COVERED,
  N_ROLES,
};

struct _MmMinesSymbolsDialog
{
  MmDialog parent_instance;

  GtkDropDown *board;
  GtkDropDown *lists[N_ROLES]; /* the alphabet, then "none" */
  GtkSpinButton *count;
  GtkWidget *count_row;

  GPtrArray *documents;
  guint first_index;
  guint original[N_ROLES];
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (MmMinesSymbolsDialog, mm_mines_symbols_dialog, MM_TYPE_DIALOG)

static const MmMinesDocument *
get_document (MmMinesSymbolsDialog *self)
{
  return self->documents->pdata[gtk_drop_down_get_selected (self->board)];
}

/* Returns the chosen symbol, or NULL for none. */
static const char *
get_symbol (MmMinesSymbolsDialog *self, int role)
{
  return get_document (self)->alphabet[gtk_drop_down_get_selected (self->lists[role])];
}

static gboolean
needs_count (MmMinesSymbolsDialog *self)
{
  const MmMinesDocument *document = get_document (self);

  return !document->states_mine_count && document->position != NULL &&
         (get_symbol (self, ROLE_COVERED) != NULL || document->covered == NULL);
}

/* Suggests the count of the level that has this size, or else a fifth of the covered cells. */
static int
suggest_count (const MmPosition *position)
{
  int n_flags = 0;
  int n_covered = 0;

  if (position->mine_count != MM_MINES_UNKNOWN_COUNT)
    return position->mine_count;

  for (int i = 0; i < MM_N_LEVELS; i++)
    if (mm_levels[i].size.width == position->width && mm_levels[i].size.height == position->height)
      return mm_levels[i].size.mines;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      n_flags += position->cells[cell] == MM_POSITION_MINE;
      n_covered += position->cells[cell] == MM_POSITION_COVERED;
    }

  return n_flags + (n_covered + 4) / 5;
}

/* A symbol has one meaning, so the other list gives up the one that is now chosen. */
static void
on_symbol_selected (MmMinesSymbolsDialog *self, GParamSpec *pspec, GtkDropDown *list)
{
  GtkDropDown *other = self->lists[list == self->lists[ROLE_MINE] ? ROLE_COVERED : ROLE_MINE];

  if (self->is_filling)
    return;

  if (gtk_drop_down_get_selected (other) == gtk_drop_down_get_selected (list))
    gtk_drop_down_set_selected (other, g_strv_length (get_document (self)->alphabet));
  gtk_widget_set_visible (self->count_row, needs_count (self));
}

static void
fill_list (MmMinesSymbolsDialog *self, int role, const char *symbol)
{
  GStrv alphabet = get_document (self)->alphabet;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint index = 0;

  for (guint i = 0; i <= g_strv_length (alphabet); i++)
    gtk_string_list_take (
        labels, mm_label_text_new (mm_maze_symbol_get_label (alphabet[i]), MAX_NAME_LENGTH));
  while (alphabet[index] != NULL && g_strcmp0 (alphabet[index], symbol) != 0)
    index++;

  self->original[role] = index;
  gtk_drop_down_set_model (self->lists[role], G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->lists[role], index);
}

static void
show_document (MmMinesSymbolsDialog *self)
{
  const MmMinesDocument *document = get_document (self);

  self->is_filling = TRUE;
  fill_list (self, ROLE_MINE, document->mine);
  fill_list (self, ROLE_COVERED, document->covered);
  self->is_filling = FALSE;

  gtk_widget_set_visible (self->count_row, needs_count (self));
  if (document->position != NULL)
    {
      gtk_spin_button_set_range (self->count, 0, mm_position_get_size (document->position) - 1);
      gtk_spin_button_set_value (self->count, suggest_count (document->position));
    }
}

/* GtkSpinButton of GTK 4.8 has no way to activate the default button. */
static void
on_count_activated (MmMinesSymbolsDialog *self)
{
  gtk_widget_activate_default (GTK_WIDGET (self->count));
}

static GtkWidget *
add_row (GtkWidget *form, const char *title, gpointer control, gboolean visible)
{
  GtkWidget *row = mm_row_new (title, control);

  gtk_widget_set_visible (row, visible);
  gtk_box_append (GTK_BOX (form), row);
  return row;
}

static void
build_form (MmMinesSymbolsDialog *self)
{
  const MmMinesDocument *document = self->documents->pdata[self->first_index];
  gboolean only_count = mm_mines_document_lacks_count (document) && document->guesses == NULL &&
                        self->documents->len == 1;
  GtkWidget *form = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "margin-top", 18, "margin-bottom", 18, "margin-start", 18,
                                  "margin-end", 18, "valign", GTK_ALIGN_START, NULL);
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->documents->len; i++)
    gtk_string_list_take (
        names,
        mm_label_text_new (((MmMinesDocument *) self->documents->pdata[i])->name, MAX_NAME_LENGTH));

  self->board = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  self->lists[ROLE_MINE] = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  self->lists[ROLE_COVERED] = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  self->count = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, 1, 1));

  gtk_widget_add_css_class (form, "form");
  add_row (form, _("_Board"), self->board, self->documents->len > 1);
  add_row (form, _("_Mine"), self->lists[ROLE_MINE], !only_count);
  add_row (form, _("Co_vered cell"), self->lists[ROLE_COVERED], !only_count);
  self->count_row = add_row (form, _("_Number of mines"), self->count, TRUE);
  g_object_set (self->count_row, "subtitle", _("On the whole board, flagged ones included"), NULL);

  g_object_set (self, "content", form, "default-width", 360, "accept-label", _("_Open"), "title",
                mm_mines_document_lacks_count (document) ? _("How Many Mines?") : _("Read As"),
                NULL);
}

static void
mm_mines_symbols_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (MM_MINES_SYMBOLS_DIALOG (object)->documents);

  G_OBJECT_CLASS (mm_mines_symbols_dialog_parent_class)->finalize (object);
}

static void
mm_mines_symbols_dialog_class_init (MmMinesSymbolsDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_mines_symbols_dialog_finalize;
}

static void
mm_mines_symbols_dialog_init (MmMinesSymbolsDialog *self)
{
}

MmMinesSymbolsDialog *
mm_mines_symbols_dialog_new (GPtrArray *documents, guint index)
{
  MmMinesSymbolsDialog *self = g_object_new (MM_TYPE_MINES_SYMBOLS_DIALOG, NULL);

  self->documents = g_ptr_array_ref (documents);
  self->first_index = index;
  build_form (self);
  gtk_drop_down_set_selected (self->board, index);
  show_document (self);

  g_signal_connect_object (self->board, "notify::selected", G_CALLBACK (show_document), self,
                           G_CONNECT_SWAPPED);
  for (int role = 0; role < N_ROLES; role++)
    g_signal_connect_object (self->lists[role], "notify::selected", G_CALLBACK (on_symbol_selected),
                             self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->count)), "activate",
                           G_CALLBACK (on_count_activated), self, G_CONNECT_SWAPPED);

  if (mm_mines_document_lacks_count (documents->pdata[index]))
    gtk_window_set_focus (GTK_WINDOW (self),
                          GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->count))));

  return self;
}

const char *
mm_mines_symbols_dialog_get_name (MmMinesSymbolsDialog *self)
{
  return get_document (self)->name;
}

void
mm_mines_symbols_dialog_update_options (MmMinesSymbolsDialog *self, MmMinesReadOptions *options)
{
  char **symbols[N_ROLES] = { &options->mine, &options->covered };
  gboolean is_changed = get_document (self)->error != NULL;

  for (int role = 0; role < N_ROLES; role++)
    is_changed |= gtk_drop_down_get_selected (self->lists[role]) != self->original[role];

  for (int role = 0; role < N_ROLES && is_changed; role++)
    {
      const char *symbol = get_symbol (self, role);

      g_free (*symbols[role]);
      *symbols[role] = g_strdup (symbol != NULL ? symbol : "");
    }

  gtk_spin_button_update (self->count);
  options->has_mine_count = needs_count (self);
  options->mine_count = gtk_spin_button_get_value_as_int (self->count);
}

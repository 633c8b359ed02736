/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-view.h"
#include "mm-save.h"
#include "mm-status-bar.h"

/* One game in the window: a status row, the grid in its tray, the bar, and a panel beside or under
 * them.
 *
 * A subclass sets the properties "toolbar" (a widget), "view" (an MmGridView) and "new-menu" (a
 * GMenuModel), most easily in its template, and may set "overlay", a widget laid over the grid.
 * "narrow" (the panel is under the grid; drop labels that do not fit 360 px) and "show-panel" are
 * there to bind and to watch.
 *
 * The page is a GActionMap. While it shows, its actions are the window's, as "win.NAME". The window
 * has keys or menu items for these, where the page has them: new, restart, undo, redo, hint, pause,
 * solve, copy, save-as, print, worksheets. Open, paste, zoom and the panel are the window's own. */
#define MM_TYPE_PAGE (mm_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmPage, mm_page, MM, PAGE, GtkWidget)

struct _MmPageClass
{
  GtkWidgetClass parent_class;

  /* Sets up the first game: the one in @save, or a fresh one for NULL. It is called before the page
   * first shows or opens anything; after a failure, once more with NULL. It may be called again
   * later, with a save that another instance left. */
  gboolean (*start) (MmPage *self, const MmSave *save, GError **error);

  /* These three are optional, for a game whose save can take long to read. read_save() runs in a
   * thread, and returns the game or NULL with @error. resume() then takes that game, in place of
   * start() with a save. The page may show before either resume() or start() is called. */
  gpointer (*read_save) (const MmSave *save, GError **error);
  void (*resume) (MmPage *self, gpointer game);
  GDestroyNotify free_game;

  /* Returns a snapshot of the game, from which start() can resume it. */
  MmSave *(*save) (MmPage *self);

  GDestroyNotify free_document;

  /* Takes a @document, with the page already showing. @name is the file's, or NULL for a paste. */
  void (*open) (MmPage *self, gpointer document, const char *name);

  /* Optional. Returns TRUE to keep pasted @text that is not a document. */
  gboolean (*paste) (MmPage *self, const char *text);

  /* Builds the panel's content when it is first shown. It gets 276 px of width, and as little
   * as 200 px of height. */
  GtkWidget *(*create_panel) (MmPage *self);

  /* Builds the content of the chooser beside New, each time that it opens. See mm_chooser_new(). */
  GtkWidget *(*create_chooser) (MmPage *self);

  /* The other game is about to show: pause, and stop whatever plays by itself. */
  void (*leave) (MmPage *self);

  /* The window has lost the focus. */
  void (*focus_lost) (MmPage *self);

  /* Optional. Returns TRUE if the user has made something that exists nowhere but in the save. */
  gboolean (*has_unsaved_edits) (MmPage *self);

  /* Goes with has_unsaved_edits(). Asks for a file and saves the edits in it, and calls @then with
   * @owner only if that succeeded. */
  void (*save_edits) (MmPage *self, void (*then) (gpointer owner), gpointer owner);
};

MmStatusBar *mm_page_get_bar (MmPage *self);
MmGridView *mm_page_get_view (MmPage *self);
GMenuModel *mm_page_get_new_menu (MmPage *self);
GActionGroup *mm_page_get_actions (MmPage *self);

/* Makes @self the page that shows, and raises its window. */
void mm_page_present (MmPage *self);

/* Shows the window's page called @name in place of @self, and returns it. */
MmPage *mm_page_switch_to (MmPage *self, const char *name);

/* Shows @sheet in place of the status row and the grid, or those again for NULL. */
void mm_page_set_sheet (MmPage *self, GtkWidget *sheet);

/* These enable or disable the GSimpleAction called @name. */
void mm_action_map_enable (GActionMap *map, const char *name, gboolean enabled);
void mm_page_enable_action (MmPage *self, const char *name, gboolean enabled);

gboolean mm_page_get_show_panel (MmPage *self);
void mm_page_set_show_panel (MmPage *self, gboolean show_panel);

/* Returns a new widget that scrolls @content, for a panel or a part of one. */
GtkWidget *mm_page_panel_scroller_new (GtkWidget *content);

/* Says that the game would now be saved differently, by emitting "changed". The window then saves
 * it within two seconds, so this is cheap enough for every move. */
void mm_page_changed (MmPage *self);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-new-game.h"

#include <glib/gi18n.h>

#include "mm-daily-controller.h"
#include "mm-maze-choice.h"
#include "mm-maze-classroom.h"
#include "mm-maze-custom-dialog.h"
#include "mm-maze-generator.h"
#include "mm-maze-session.h"
#include "mm-maze-size.h"
#include "mm-random.h"
#include "mm-settings.h"
#include "mm-topology.h"

/* A generated maze scrolls if its rooms would be smaller than this many logical pixels. */
#define MIN_ROOM 8

struct _MmMazeNewGame
{
  MmPageController base;

  /* The request that waits while the user is asked about their edits. */
  char *choice;
  guint64 seed;
  MmDay day;
  gboolean watch; /* the maze is to be shown being built */
  MmConfirmFunc waiting;
  gpointer waiting_owner;
  gboolean waits_for_resume;
  guint ready_source;

  /* The last maze that was generated, and how. */
  MmMazeRecipe *recipe;
  MmMazeGrid *generated;
};

G_DEFINE_FINAL_TYPE (MmMazeNewGame, mm_maze_new_game, MM_TYPE_PAGE_CONTROLLER)

/* Returns a new recipe for @size, which is "custom" or a standard size in the current shape. */
static MmMazeRecipe *
create_recipe (const char *size, GError **error)
{
  for (gsize i = 0; i < MM_MAZE_N_SIZES; i++)
    if (g_str_equal (size, mm_maze_sizes[i].id))
      {
        MmMazeRecipe recipe = mm_maze_shape_get_recipe (
            mm_maze_shape_get_current (), mm_maze_sizes[i].width, mm_maze_sizes[i].height);

        return mm_maze_recipe_copy (&recipe);
      }

  return mm_maze_custom_recipe_new (mm_settings_get (), error);
}

static gpointer
generate (gpointer recipe, MmProgress *progress, GError **error)
{
  return mm_maze_generate (recipe, progress, error);
}

static gpointer
record (gpointer recipe, MmProgress *progress, GError **error)
{
  return mm_maze_generate_recorded (recipe, progress, error);
}

/* A custom maze says how to make it again, under the message that teaches the controls. */
static void
describe_recipe (MmMazeNewGame *self, const MmMazeRecipe *recipe)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, recipe->seed);
  g_autofree char *text = NULL;

  if (recipe->tiling == &mm_tiling_circle)
    text = g_strdup_printf (ngettext ("%d ring, seed %s", "%d rings, seed %s", recipe->width),
                            recipe->width, seed);
  else
    /* Translators: a maze's generator, its width and height in rooms, and its seed. */
    text = g_strdup_printf (_("%s, %d × %d, seed %s"), _(recipe->generator->name), recipe->width,
                            recipe->height, seed);

  mm_status_bar_set_detail (self->base.bar, text, NULL);
}

static void
load (MmMazeNewGame *self, const MmMazeRecipe *recipe, MmMazeGrid *grid)
{
  g_clear_pointer (&self->recipe, mm_maze_recipe_free);
  g_clear_pointer (&self->generated, mm_maze_grid_unref);
  self->recipe = mm_maze_recipe_copy (recipe);
  self->generated = mm_maze_grid_ref (grid);

  mm_maze_session_load (self->base.session, grid, NULL, grid->tiling == NULL);
  mm_grid_view_zoom_to_fit (self->base.view, MIN_ROOM);
  if (recipe->generator != NULL)
    describe_recipe (self, recipe);
}

static void
report_failure (MmMazeNewGame *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mm_status_bar_say (self->base.bar, MM_STATUS_BAR_ERROR, error->message);
}

static void
on_generated (gpointer owner, gpointer recipe, gpointer result, const GError *error)
{
  g_autoptr (MmMazeGrid) grid = result;

  if (grid != NULL)
    load (owner, recipe, grid);
  else
    report_failure (owner, error);
}

static void
on_recorded (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeNewGame *self = owner;
  const MmMazeRecipe *recipe = input;
  MmMazeBuild *build = result;

  if (build == NULL)
    {
      report_failure (self, error);
      return;
    }

  load (self, recipe, build->finished);
  mm_maze_session_show_demo (
      self->base.session,
      mm_maze_demo_new_for_build (build, recipe->generator ?: mm_maze_generators[0]), TRUE);
}

/* Takes over @recipe. */
static void
start_job (MmMazeNewGame *self, MmMazeRecipe *recipe, gboolean watch)
{
  static const MmJobKind plain = { .work = generate,
                                   .done = on_generated,
                                   .free_input = (GDestroyNotify) mm_maze_recipe_free,
                                   .free_result = (GDestroyNotify) mm_maze_grid_unref };
  static const MmJobKind recorded = { .work = record,
                                      .done = on_recorded,
                                      .free_input = (GDestroyNotify) mm_maze_recipe_free,
                                      .free_result = (GDestroyNotify) mm_maze_build_free };

  mm_job_start (self->base.job, watch ? &recorded : &plain, recipe);
  mm_status_bar_watch_job (self->base.bar, self->base.job, _("Making a maze…"));
}

static void
start_choice (gpointer owner)
{
  MmMazeNewGame *self = owner;
  g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load (self->choice);
  g_autoptr (GError) error = NULL;
  MmMazeRecipe *recipe;

  if (grid != NULL)
    {
      mm_maze_session_load (self->base.session, grid, self->choice, FALSE);
      return;
    }

  recipe = create_recipe (self->choice, &error);
  if (recipe == NULL)
    {
      report_failure (self, error);
      return;
    }

  recipe->seed = self->seed;
  g_settings_set_string (mm_settings_get (), "maze-size",
                         recipe->generator != NULL ? "custom" : self->choice);
  start_job (self, recipe, self->watch);
}

static void
choose (MmMazeNewGame *self, const char *choice, guint64 seed, gboolean watch)
{
  g_free (self->choice);
  self->choice = g_strdup (choice);
  self->seed = seed;
  self->watch = watch;
  mm_maze_new_game_confirm (self, start_choice, self);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *size = g_settings_get_string (mm_settings_get (), "maze-size");

  choose (self, size, mm_random_fresh_seed (), FALSE);
}

static void
activate_choice (GSimpleAction *action, GVariant *choice, gpointer self)
{
  choose (self, g_variant_get_string (choice, NULL), mm_random_fresh_seed (), FALSE);
}

static void
activate_shape (GSimpleAction *action, GVariant *shape, gpointer self)
{
  g_autofree char *size = g_settings_get_string (mm_settings_get (), "maze-size");

  g_settings_set_string (
      mm_settings_get (), "maze-shape",
      mm_maze_shape_get_id (mm_maze_shape_find (g_variant_get_string (shape, NULL))));
  choose (self, g_str_equal (size, "custom") ? "medium" : size, mm_random_fresh_seed (), FALSE);
}

static void
rebuild (gpointer owner)
{
  MmMazeNewGame *self = owner;

  start_job (self, mm_maze_recipe_copy (self->recipe), TRUE);
}

/* Only a maze that was generated since the window opened can be built again; else a new one is. */
static void
activate_watch_build (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeNewGame *self = data;
  g_autofree char *size = g_settings_get_string (mm_settings_get (), "maze-size");

  if (self->generated == mm_maze_session_get_grid (self->base.session))
    mm_maze_new_game_confirm (self, rebuild, self);
  else
    choose (self, size, mm_random_fresh_seed (), TRUE);
}

static void
start_daily (gpointer owner)
{
  MmMazeNewGame *self = owner;

  mm_job_cancel (self->base.job);
  mm_maze_session_play_daily (self->base.session, self->day);
  mm_grid_view_zoom_to_fit (self->base.view, MIN_ROOM);
}

static void
activate_daily_date (GSimpleAction *action, GVariant *date, gpointer data)
{
  MmMazeNewGame *self = data;
  MmDay day = mm_daily_read_parameter (date, self->base.bar);

  if (day == 0)
    return;

  self->day = day;
  mm_maze_new_game_confirm (self, start_daily, self);
}

static void
on_custom_accepted (MmMazeNewGame *self, MmMazeCustomDialog *dialog)
{
  choose (self, "custom", mm_maze_custom_dialog_get_seed (dialog),
          mm_maze_custom_dialog_get_watch (dialog));
}

static void
activate_custom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeNewGame *self = data;
  GtkWidget *dialog = mm_maze_custom_dialog_new ();

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_custom_accepted), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  mm_dialog_present (MM_DIALOG (dialog), GTK_WIDGET (self->base.page));
}

/* Returns the size in the chooser that the maze was made in, or "" if it came another way. */
static const char *
find_size (MmMazeNewGame *self, const char *last_choice)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->base.session);
  g_autoptr (MmMazeRecipe) recipe = create_recipe (last_choice, NULL);

  if (recipe == NULL || mm_maze_session_get_name (self->base.session) != NULL ||
      grid->tiling != mm_maze_recipe_get_tiling (recipe))
    return "";
  if (mm_topology_has_rings (grid))
    return grid->rows == recipe->width + 1 ? last_choice : "";
  if (grid->tiling != NULL)
    return grid->rows == recipe->height && grid->columns == recipe->width ? last_choice : "";

  return grid->rows == 2 * recipe->height + 1 && grid->columns == 2 * recipe->width + 1
             ? last_choice
             : "";
}

/* Returns the name of the classroom's maze that shows, or "". */
static const char *
find_classroom_maze (MmMazeNewGame *self)
{
  const char *name = mm_maze_session_get_name (self->base.session);
  g_autoptr (MmMazeGrid) grid = name != NULL ? mm_maze_classroom_load (name) : NULL;

  return grid != NULL && mm_maze_grid_equal (grid, mm_maze_session_get_grid (self->base.session))
             ? name
             : "";
}

/* The chooser ticks the maze that shows, if it has a card for it. */
static void
update_ticks (MmMazeNewGame *self)
{
  g_autofree char *last_choice = g_settings_get_string (mm_settings_get (), "maze-size");

  const char *size = find_size (self, last_choice);
  gboolean is_standard = *size != '\0' && !g_str_equal (size, "custom");

  mm_page_controller_set_state (&self->base, "size", g_variant_new_string (size));
  mm_page_controller_set_state (
      &self->base, "shape",
      g_variant_new_string (is_standard ? mm_maze_shape_get_id (mm_maze_shape_get_current ())
                                        : ""));
  mm_page_controller_set_state (&self->base, "classroom",
                                g_variant_new_string (find_classroom_maze (self)));
}

static void
run_waiting (gpointer data)
{
  MmMazeNewGame *self = data;
  MmConfirmFunc callback = self->waiting;

  self->waiting = NULL;
  if (callback != NULL)
    callback (self->waiting_owner);
}

static void ask_about_edits (gpointer data);

/* The question comes again if the maze was edited further while it was being written. */
static void
save_edits (gpointer data)
{
  MmMazeNewGame *self = data;

  MM_PAGE_GET_CLASS (self->base.page)->save_edits (self->base.page, ask_about_edits, self);
}

static void
ask_about_edits (gpointer data)
{
  MmMazeNewGame *self = data;

  if (self->waiting == NULL)
    return;

  if (!mm_maze_session_has_unsaved_edits (self->base.session))
    run_waiting (self);
  else
    mm_prompt_save_or_discard (GTK_WIDGET (self->base.page), _("Save your changes to this maze?"),
                               _("They will be lost unless they are saved to a file."),
                               _("_Discard"), save_edits, run_waiting, self);
}

static void
on_ready (gpointer data)
{
  MmMazeNewGame *self = data;

  self->ready_source = 0;
  ask_about_edits (self);
}

/* A waiting request runs in an idle, because every controller must have seen the resumed maze
 * before another maze replaces it. */
static void
mm_maze_new_game_replaced (MmPageController *controller)
{
  MmMazeNewGame *self = MM_MAZE_NEW_GAME (controller);

  update_ticks (self);
  if (self->waits_for_resume)
    self->ready_source = g_idle_add_once (on_ready, self);
  self->waits_for_resume = FALSE;
}

static void
mm_maze_new_game_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->session, "edited", G_CALLBACK (update_ticks), controller,
                           G_CONNECT_SWAPPED);

  /* A maze that is still being generated must not replace one that the user has edited since. */
  g_signal_connect_object (controller->session, "edited", G_CALLBACK (mm_job_cancel),
                           controller->job, G_CONNECT_SWAPPED);
}

static void
mm_maze_new_game_finalize (GObject *object)
{
  MmMazeNewGame *self = MM_MAZE_NEW_GAME (object);

  g_clear_handle_id (&self->ready_source, g_source_remove);
  g_clear_pointer (&self->recipe, mm_maze_recipe_free);
  g_clear_pointer (&self->generated, mm_maze_grid_unref);
  g_free (self->choice);

  G_OBJECT_CLASS (mm_maze_new_game_parent_class)->finalize (object);
}

static void
mm_maze_new_game_class_init (MmMazeNewGameClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "new", .activate = activate_new },
    { .name = "size", .activate = activate_choice, .parameter_type = "s", .state = "''" },
    { .name = "classroom", .activate = activate_choice, .parameter_type = "s", .state = "''" },
    { .name = "daily-date", .activate = activate_daily_date, .parameter_type = "s" },
    { .name = "shape", .activate = activate_shape, .parameter_type = "s", .state = "''" },
    { .name = "watch-build", .activate = activate_watch_build },
    { .name = "custom", .activate = activate_custom },
  };
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_maze_new_game_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_maze_new_game_attached;
  controller_class->replaced = mm_maze_new_game_replaced;
}

static void
mm_maze_new_game_init (MmMazeNewGame *self)
{
}

void
mm_maze_new_game_confirm (MmMazeNewGame *self, MmConfirmFunc callback, gpointer owner)
{
  g_clear_handle_id (&self->ready_source, g_source_remove);
  self->waiting = callback;
  self->waiting_owner = owner;
  self->waits_for_resume = mm_maze_session_get_mode (self->base.session) == MM_MAZE_MODE_LOADING;

  if (!self->waits_for_resume)
    ask_about_edits (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-probabilities.h"

#include <glib/gi18n.h>

#include "mm-odds.h"
#include "mm-sprite.h"

typedef struct
{
  GBytes *sprites;
  gboolean exact;
  int n_safe;
  int inner_percent; /* the risk of the cells that touch no number, or -1 if there are none */
} OddsMap;

struct _MmMinesProbabilities
{
  MmPageController parent_instance;

  gboolean active;
  MmPosition *position;    /* the one whose odds show or are awaited */
  OddsMap *map;            /* NULL while they are awaited */
  gboolean must_answer;    /* the user has switched them on, and the bar has not yet said so */
  gboolean cost_best_time; /* that made the game assisted */
};

G_DEFINE_FINAL_TYPE (MmMinesProbabilities, mm_mines_probabilities, MM_TYPE_PAGE_CONTROLLER)

static void
free_map (gpointer data)
{
  OddsMap *map = data;

  g_bytes_unref (map->sprites);
  g_free (map);
}

static gboolean
touches_number (const MmPosition *position, int index)
{
  MmCell cell = { index % position->width, index / position->width };
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (cell, position->width, position->height, neighbors);

  for (int i = 0; i < count; i++)
    if (mm_position_is_open (position, neighbors[i].y * position->width + neighbors[i].x))
      return TRUE;

  return FALSE;
}

static gpointer
compute_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmPosition *position = data;
  g_autoptr (MmOdds) odds = mm_odds_new ();
  int count = mm_position_get_size (position);
  guint8 *sprites;
  OddsMap *map;

  if (!mm_odds_compute (odds, position, progress, error))
    return NULL;

  map = g_new0 (OddsMap, 1);
  map->inner_percent = -1;
  map->exact = mm_odds_is_exact (odds);
  sprites = g_malloc (count);
  for (int cell = 0; cell < count; cell++)
    {
      double risk = mm_odds_get (odds, cell);

      /* Even among estimates, 0 and 1 are proved. */
      sprites[cell] = mm_sprite_for_probability (risk, map->exact || risk <= 0 || risk >= 1);
      if (position->cells[cell] != MM_POSITION_COVERED)
        continue;

      map->n_safe += risk <= 0;
      if (map->inner_percent < 0 && !touches_number (position, cell))
        map->inner_percent = mm_sprite_get_percentage (sprites[cell]);
    }
  map->sprites = g_bytes_new_take (sprites, count);

  return map;
}

static void
note_certain_mines (MmPageController *controller, const MmPosition *position, const OddsMap *map)
{
  const guint8 *sprites = g_bytes_get_data (map->sprites, NULL);
  MmSprite certain = mm_sprite_for_probability (1, TRUE);

  for (int i = 0; i < mm_position_get_size (position); i++)
    if (sprites[i] == certain)
      mm_mines_session_note_shown_mine (controller->session,
                                        (MmCell){ i % position->width, i / position->width });
}

static char *
describe_safe_cells (const OddsMap *map)
{
  if (map->n_safe == 0)
    return g_strdup (map->exact ? _("No cell is certainly safe.") : _("No safe cell was found."));

  return g_strdup_printf (
      ngettext ("%d cell is certainly safe.", "%d cells are certainly safe.", map->n_safe),
      map->n_safe);
}

static char *
describe_other_cells (MmMinesProbabilities *self)
{
  GString *text = g_string_new (NULL);

  if (self->map->inner_percent >= 0)
    g_string_printf (text, _("Each cell that touches no number has a risk of %d%%."),
                     self->map->inner_percent);
  if (!self->map->exact)
    g_string_append_printf (
        text, " %s", _("This position is too tangled to work out fully: “~” marks an estimate."));
  if (self->must_answer && self->cost_best_time)
    g_string_append_printf (text, " %s",
                            _("That counts as help, so this game will not set a best time."));

  return g_strchug (g_string_free (text, FALSE));
}

/* Sums up the odds on the bar. In a game, the summary replaces another message only as the answer
 * to switching them on. For a position or a paused replay, it goes under the message. */
static void
say_summary (MmPageController *controller)
{
  MmMinesProbabilities *self = MM_MINES_PROBABILITIES (controller);
  MmMinesMode mode = mm_mines_session_get_mode (controller->session);
  gboolean is_idle = mm_status_bar_get_owner (controller->bar) == MM_MINES_IDLE_OWNER (controller);
  gboolean has_mines =
      mm_board_get_layout (mm_mines_session_get_board (controller->session)) != NULL;
  g_autofree char *headline = NULL;
  g_autofree char *detail = NULL;

  if (self->map == NULL)
    return;

  headline = describe_safe_cells (self->map);
  detail = describe_other_cells (self);
  if (mode == MM_MINES_MODE_PLAYING && has_mines && (is_idle || self->must_answer))
    {
      mm_status_bar_say (controller->bar,
                         self->map->n_safe > 0 ? MM_STATUS_BAR_SAFE : MM_STATUS_BAR_INFO, headline);
      mm_status_bar_set_detail (controller->bar, detail, NULL);
      mm_status_bar_set_owner (controller->bar, self);
    }
  else if (mode == MM_MINES_MODE_ANALYSING ||
           (mode == MM_MINES_MODE_REPLAYING && mm_mines_session_is_paused (controller->session)))
    {
      mm_status_bar_post_notice (controller->bar, self, headline, detail);
    }
  self->must_answer = FALSE;
}

static void
drop_map (MmMinesProbabilities *self)
{
  g_clear_pointer (&self->map, free_map);
  mm_status_bar_withdraw (MM_PAGE_CONTROLLER (self)->bar, self);
}

static void
on_computed (gpointer owner, gpointer position, gpointer result, const GError *error)
{
  MmMinesProbabilities *self = owner;
  MmPageController *controller = owner;
  OddsMap *map = result;

  if (map == NULL)
    {
      mm_board_view_set_odds (controller->view, NULL);
      mm_mines_say (controller, MM_STATUS_BAR_ERROR, error->message);
      return;
    }

  note_certain_mines (controller, position, map);
  mm_board_view_set_odds (controller->view, map->sprites);
  self->map = map;
  say_summary (controller);
}

static const MmJobKind odds_job = { compute_in_thread, on_computed,
                                    (GDestroyNotify) mm_position_free, free_map };

static void
refresh (MmPageController *controller)
{
  MmMinesProbabilities *self = MM_MINES_PROBABILITIES (controller);
  g_autoptr (MmPosition) last = g_steal_pointer (&self->position);

  if (!self->active || mm_board_is_finished (mm_mines_session_get_board (controller->session)))
    {
      mm_job_cancel (controller->job);
      drop_map (self);
      mm_board_view_set_odds (controller->view, NULL);
      return;
    }

  mm_mines_session_assist (controller->session);
  self->position = mm_mines_session_copy_position (controller->session);

  /* A flag tells the solver nothing. */
  if (last != NULL && memcmp (last->cells, self->position->cells, mm_position_get_size (last)) == 0)
    return;

  drop_map (self);
  mm_board_view_expect_odds (controller->view);
  mm_job_start (controller->job, &odds_job, mm_position_copy (self->position));
}

static void
set_active (MmMinesProbabilities *self, gboolean active)
{
  self->active = active;

  g_clear_pointer (&self->position, mm_position_free);
  mm_page_controller_set_state (MM_PAGE_CONTROLLER (self), "probabilities",
                                g_variant_new_boolean (active));
  refresh (MM_PAGE_CONTROLLER (self));
}

static void
change_probabilities (GSimpleAction *action, GVariant *state, gpointer data)
{
  MmMinesProbabilities *self = data;

  self->must_answer = g_variant_get_boolean (state);
  self->cost_best_time = !mm_mines_session_is_assisted (MM_PAGE_CONTROLLER (self)->session);
  set_active (self, g_variant_get_boolean (state));
}

static const GActionEntry actions[] = {
  { "probabilities", NULL, NULL, "false", change_probabilities },
};

/* A position always shows its probabilities. They go off for a game that they would assist. */
static void
mm_mines_probabilities_replaced (MmPageController *controller)
{
  MmMinesProbabilities *self = MM_MINES_PROBABILITIES (controller);
  MmMinesMode mode = mm_mines_session_get_mode (controller->session);
  gboolean may_stay =
      mode == MM_MINES_MODE_REPLAYING || mm_mines_session_is_assisted (controller->session);

  set_active (self, mode == MM_MINES_MODE_ANALYSING || (self->active && may_stay));
}

/* The summary comes back after the message of the mode, which is written during "changed". */
static void
mm_mines_probabilities_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->session, "changed", G_CALLBACK (say_summary), controller,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
mm_mines_probabilities_finalize (GObject *object)
{
  g_clear_pointer (&MM_MINES_PROBABILITIES (object)->map, free_map);
  g_clear_pointer (&MM_MINES_PROBABILITIES (object)->position, mm_position_free);

  G_OBJECT_CLASS (mm_mines_probabilities_parent_class)->finalize (object);
}

static void
mm_mines_probabilities_class_init (MmMinesProbabilitiesClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_mines_probabilities_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_mines_probabilities_attached;
  controller_class->replaced = mm_mines_probabilities_replaced;
  controller_class->moved = refresh;
}

static void
mm_mines_probabilities_init (MmMinesProbabilities *self)
{
}

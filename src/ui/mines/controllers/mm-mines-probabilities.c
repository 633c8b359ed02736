/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-probabilities.h"

#include <glib/gi18n.h>

#include "mm-odds.h"
#include "mm-sprite.h"

struct _MmMinesProbabilities
{
  MmPageController parent_instance;

  gboolean active;
  MmPosition *position; /* the one whose odds show or are awaited */
  gboolean was_exact;
};

typedef struct
{
  GBytes *sprites;
  gboolean exact;
} OddsMap;

G_DEFINE_FINAL_TYPE (MmMinesProbabilities, mm_mines_probabilities, MM_TYPE_PAGE_CONTROLLER)

static void
free_map (gpointer data)
{
  OddsMap *map = data;

  g_bytes_unref (map->sprites);
  g_free (map);
}

static gpointer
compute_in_thread (gpointer position, MmProgress *progress, GError **error)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();
  int count = mm_position_get_size (position);
  guint8 *sprites;
  OddsMap *map;

  if (!mm_odds_compute (odds, position, progress, error))
    return NULL;

  map = g_new (OddsMap, 1);
  map->exact = mm_odds_is_exact (odds);
  sprites = g_malloc (count);
  for (int cell = 0; cell < count; cell++)
    {
      double risk = mm_odds_get (odds, cell);

      /* Even among estimates, 0 and 1 are proved. */
      sprites[cell] = mm_sprite_for_probability (risk, map->exact || risk <= 0 || risk >= 1);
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
  if (self->was_exact && !map->exact &&
      mm_mines_session_get_mode (controller->session) != MM_MINES_MODE_AUTOPLAYING)
    mm_mines_say (controller, MM_STATUS_BAR_INFO,
                  _("This position is too tangled to work out fully: “~” marks an estimate."));
  self->was_exact = map->exact;
  free_map (map);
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
      mm_board_view_set_odds (controller->view, NULL);
      return;
    }

  mm_mines_session_assist (controller->session);
  self->position = mm_mines_session_copy_position (controller->session);

  /* A flag tells the solver nothing. */
  if (last != NULL && memcmp (last->cells, self->position->cells, mm_position_get_size (last)) == 0)
    return;

  mm_board_view_expect_odds (controller->view);
  mm_job_start (controller->job, &odds_job, mm_position_copy (self->position));
}

static void
set_active (MmMinesProbabilities *self, gboolean active)
{
  self->active = active;
  self->was_exact = TRUE;
  g_clear_pointer (&self->position, mm_position_free);
  mm_page_controller_set_state (MM_PAGE_CONTROLLER (self), "probabilities",
                                g_variant_new_boolean (active));
  refresh (MM_PAGE_CONTROLLER (self));
}

static void
change_probabilities (GSimpleAction *action, GVariant *state, gpointer self)
{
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

static void
mm_mines_probabilities_finalize (GObject *object)
{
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
  controller_class->replaced = mm_mines_probabilities_replaced;
  controller_class->moved = refresh;
}

static void
mm_mines_probabilities_init (MmMinesProbabilities *self)
{
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-guesses.h"

#include <glib/gi18n.h>

#include "mm-guess-judge.h"

struct _MmMinesGuesses
{
  MmPageController parent_instance;

  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (MmMinesGuesses, mm_mines_guesses, MM_TYPE_PAGE_CONTROLLER)

static void
warn (MmPageController *controller, const MmGuess *guess)
{
  mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, _("Coach took that move back"));
  mm_status_bar_set_icon_name (controller->bar, "dialog-warning-symbolic");
  mm_status_bar_set_detail (
      controller->bar,
      guess->forced ? _("The numbers leave no way for it to be safe.")
                    : _("The numbers do not prove it safe, but they do prove another cell safe."),
      NULL);
  mm_status_bar_add_button (controller->bar, _("Hint"), "win.hint");
}

static void
report (MmPageController *controller, const MmGuess *guess)
{
  MmMinesMode mode = mm_mines_session_get_mode (controller->session);

  if (guess->outcome == MM_GUESS_UNDECIDED)
    {
      mm_status_bar_post_error (
          controller->bar, controller,
          _("The position was too tangled for the solver to move that mine, so it stayed."));
    }
  else if (guess->outcome == MM_GUESS_REFUSED && mode == MM_MINES_MODE_PLAYING)
    {
      warn (controller, guess);
    }
  else if (guess->outcome == MM_GUESS_FORGIVEN && mode == MM_MINES_MODE_PLAYING)
    {
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_SAFE, _("That guess was forgiven"));
      mm_status_bar_set_detail (controller->bar,
                                _("No cell was certainly safe, so the mine moved away."), NULL);
    }
}

static gpointer
judge_in_thread (gpointer guess, MmProgress *progress, GError **error)
{
  return mm_guess_judge (guess, progress, error) ? guess : NULL;
}

/* Judging fails only when it is cancelled, and then nothing is delivered. */
static void
on_judged (gpointer owner, gpointer guess, gpointer result, const GError *error)
{
  MmPageController *controller = owner;

  mm_game_provide_judgement (mm_mines_session_get_game (controller->session), guess);
  report (controller, guess);
}

static const MmJobKind judge_job = { judge_in_thread, on_judged, (GDestroyNotify) mm_guess_free };

/* There is no Cancel button, since a wait can itself give away that the cell holds a mine. */
static void
on_judgement_requested (MmPageController *controller, MmGame *game)
{
  mm_job_start (controller->job, &judge_job, mm_game_copy_guess (game));
}

/* The job has been cancelled, so a move that waits for it would wait for ever. */
static void
mm_mines_guesses_replaced (MmPageController *controller)
{
  MmMinesGuesses *self = MM_MINES_GUESSES (controller);
  g_autoptr (MmGame) last = g_signal_group_dup_target (self->game_signals);

  mm_status_bar_withdraw (controller->bar, controller);
  g_signal_group_set_target (self->game_signals, mm_mines_session_get_game (controller->session));
  if (last != NULL)
    mm_game_drop_waiting (last);
}

static void
mm_mines_guesses_dispose (GObject *object)
{
  g_clear_object (&MM_MINES_GUESSES (object)->game_signals);

  G_OBJECT_CLASS (mm_mines_guesses_parent_class)->dispose (object);
}

static void
mm_mines_guesses_class_init (MmMinesGuessesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_mines_guesses_dispose;
  klass->parent_class.replaced = mm_mines_guesses_replaced;
}

static void
mm_mines_guesses_init (MmMinesGuesses *self)
{
  self->game_signals = g_signal_group_new (MM_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "judgement-requested",
                                  G_CALLBACK (on_judgement_requested), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-messages.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-hint-places.h"
#include "mm-mines-messages.h"
#include "mm-review-text.h"

struct _MmLearnMessages
{
  MmPageController parent_instance;

  MmLearnSession *learn;
  const MmLearnState *state;
};

G_DEFINE_FINAL_TYPE (MmLearnMessages, mm_learn_messages, MM_TYPE_PAGE_CONTROLLER)

static void
say (MmLearnMessages *self, MmStatusBarKind kind, const char *headline, const char *detail)
{
  MmStatusBar *bar = self->parent_instance.bar;

  mm_status_bar_say (bar, kind, headline);
  if (kind == MM_STATUS_BAR_INFO)
    mm_status_bar_set_icon_name (bar, "mm-learn-symbolic");
  mm_status_bar_set_detail (bar, detail, NULL);
}

static void
add_button (MmLearnMessages *self, const char *label, const char *action)
{
  mm_status_bar_add_button (self->parent_instance.bar, label, action);
}

static void
add_main_button (MmLearnMessages *self, const char *label, const char *action)
{
  gtk_widget_add_css_class (mm_status_bar_add_button (self->parent_instance.bar, label, action),
                            "suggested-action");
}

/* Marks @hint, which it takes. Unlike a hint that was asked for, it does not turn a click on its
 * mine into a flag. */
static void
mark (MmLearnMessages *self, MmHint *hint)
{
  mm_board_view_take_hint (self->parent_instance.view, hint);
  mm_mines_speak_hint (&self->parent_instance, hint);
}

static void
say_overview (MmLearnMessages *self)
{
  const MmLesson *next =
      mm_learn_progress_get_next_lesson (mm_learn_session_get_progress (self->learn));
  g_autofree char *headline = NULL;

  if (next == NULL)
    {
      say (self, MM_STATUS_BAR_INFO, _("You have finished every lesson"), NULL);
      add_button (self, _("Play with Coach"), "win.coach");
      add_main_button (self, _("Drills"), "win.new");
      return;
    }

  /* Translators: %s is a lesson's title. */
  headline = g_strdup_printf (_("Next lesson: %s"), _(next->title));
  say (self, MM_STATUS_BAR_INFO, headline, NULL);
  add_main_button (self, C_("lesson", "Start"), "win.new");
}

static void
say_task (MmLearnMessages *self)
{
  const MmLearnState *state = self->state;
  g_autofree char *detail = NULL;

  if (state->mode == MM_LEARN_MODE_LESSON)
    detail = g_strdup (_(state->lesson->steps[state->step].text));
  else if (state->mode == MM_LEARN_MODE_DRILL && state->is_mixed)
    detail = g_strdup (_("One of the patterns that you have met is the simplest way forward."));
  else
    detail =
        g_strdup_printf (_("Look for the pattern: %s"), mm_pattern_get_title (state->pattern));

  say (self, MM_STATUS_BAR_INFO,
       state->mode == MM_LEARN_MODE_DRILL && state->is_mixed
           ? _("Find the pattern, and play all that it proves")
           : mm_exercise_describe_goal (state->exercise),
       detail);
  if (state->mode != MM_LEARN_MODE_LESSON)
    add_button (self, _("Skip"), "win.next");
  mm_status_bar_set_owner (self->parent_instance.bar, self);
}

/* A lesson shows where to look, and so does a mistake, since its board may have much else to do. */
static void
start_exercise (MmLearnMessages *self)
{
  g_autoptr (MmHint) answer = mm_exercise_find_hint (self->state->exercise);
  MmHint *clue =
      answer != NULL && self->state->mode != MM_LEARN_MODE_DRILL ? mm_hint_new_clue (answer) : NULL;

  say_task (self);
  if (clue != NULL)
    mark (self, clue);
}

static void
say_review (MmLearnMessages *self)
{
  g_autofree char *count = mm_review_text_count (self->state->review);

  if (self->state->review->items->len == 0)
    {
      say (self, MM_STATUS_BAR_SAFE, count, _("This game has nothing to review."));
      add_button (self, _("Drills"), "win.drill::mixed");
      add_main_button (self, _("Play with Coach"), "win.coach");
      return;
    }

  say (self, MM_STATUS_BAR_INFO, _("Choose a finding to go to that moment"), count);
  if (mm_learn_session_can_practice (self->learn))
    add_button (self, _("Drill These"), "win.practice");
  add_main_button (self, _("Go Through"), "win.next");
}

/* Returns what to mark for a finding, or NULL. */
static MmHint *
create_finding_hint (const MmReviewItem *item)
{
  MmHint *hint;

  if (item->hint != NULL)
    return mm_hint_copy (item->hint);
  if (item->cell.x < 0)
    return NULL;

  hint = mm_hint_new (item->has_risk ? MM_HINT_GUESS : MM_HINT_CLUE, item->cell);
  hint->risk = item->risk;
  hint->exact = item->exact;
  return hint;
}

static void
say_finding (MmLearnMessages *self)
{
  const MmReviewItem *item = mm_review_get_item (self->state->review, self->state->finding);
  g_autofree char *brief = mm_review_text_brief (item);
  g_autofree char *headline = g_strjoin (" · ", mm_review_text_title (item), brief, NULL);
  g_autofree char *detail = mm_review_text_explain (item);
  MmHint *hint = create_finding_hint (item);

  say (self, MM_STATUS_BAR_INFO, headline, detail);
  if (mm_learn_session_can_practice (self->learn))
    add_button (self, _("Drill This"), "win.practice");
  add_main_button (self, C_("lesson", "Next"), "win.next");

  /* The cursor shows the move that was made, and the hint shows the one that was waiting. */
  if (hint != NULL)
    mark (self, hint);
  if (item->cell.x >= 0)
    mm_board_view_go_to (self->parent_instance.view, item->cell);
  mm_grid_view_set_cursor_visible (self->parent_instance.view, item->cell.x >= 0);
}

static void
on_started (MmLearnMessages *self)
{
  mm_page_enable_action (self->parent_instance.page, "hint", self->state->exercise != NULL);

  if (self->state->exercise != NULL)
    start_exercise (self);
  else if (self->state->mode == MM_LEARN_MODE_FINDING)
    say_finding (self);
  else if (self->state->mode == MM_LEARN_MODE_REVIEW)
    say_review (self);
  else
    say_overview (self);
}

static void
on_refused (MmLearnMessages *self, MmRefusal *refusal)
{
  g_autofree char *detail = g_strjoin (" ", _("Your move was taken back."), refusal->reason, NULL);

  say (self, MM_STATUS_BAR_FAILURE, refusal->headline, detail);
  if (refusal->hint != NULL)
    mark (self, g_steal_pointer (&refusal->hint));
}

static void
say_lesson_solved (MmLearnMessages *self)
{
  const MmLesson *lesson = self->state->lesson;
  MmPattern pattern = lesson->steps[0].pattern;
  g_autofree char *drill = g_strconcat ("win.drill::", mm_pattern_get_key (pattern), NULL);
  g_autofree char *next = NULL;

  if (self->state->step + 1 < mm_lesson_count_steps (lesson))
    {
      say (self, MM_STATUS_BAR_SAFE, _("That is right"), _("Press Enter to go on."));
      add_main_button (self, C_("lesson", "Next"), "win.next");
    }
  else if (lesson + 1 < mm_lessons + MM_N_LESSONS)
    {
      next = g_strdup_printf (_("Next lesson: %s"), _(lesson[1].title));
      say (self, MM_STATUS_BAR_SUCCESS, _("Lesson done"), next);
      if (mm_lesson_for_pattern (pattern) == lesson && pattern != MM_PATTERN_NONE)
        add_button (self, _("Drill This"), drill);
      add_main_button (self, C_("lesson", "Next"), "win.next");
    }
  else
    {
      say (self, MM_STATUS_BAR_SUCCESS, _("That was the last lesson"),
           _("Now play a whole game. Coach takes back any guess that you did not need to make."));
      add_button (self, _("Drills"), "win.drill::mixed");
      add_main_button (self, _("Play with Coach"), "win.coach");
    }
}

static void
say_drill_solved (MmLearnMessages *self)
{
  const MmLearnState *state = self->state;
  g_autofree char *time = mm_clock_format_precise (mm_learn_session_get_elapsed (self->learn));
  /* Translators: the first %s is a pattern's name, and the second a time such as "2.41 s". */
  g_autofree char *headline =
      g_strdup_printf (_("%s: solved in %s"), mm_pattern_get_title (state->pattern), time);

  say (self, state->is_record ? MM_STATUS_BAR_SUCCESS : MM_STATUS_BAR_SAFE, headline,
       state->is_record ? _("That is your best time for this pattern.")
       : state->missed  ? _("This position will come back.")
                        : _("Press Enter to go on."));
  if (state->missed)
    mm_mines_offer_lesson (&self->parent_instance, state->pattern);
  add_main_button (self, C_("lesson", "Next"), "win.next");
}

static void
on_solved (MmLearnMessages *self)
{
  mm_page_enable_action (self->parent_instance.page, "hint", FALSE);

  if (self->state->exercise->goal == MM_GOAL_GUESS)
    mark (self, mm_exercise_find_hint (self->state->exercise));

  if (self->state->mode == MM_LEARN_MODE_LESSON)
    say_lesson_solved (self);
  else
    say_drill_solved (self);
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmLearnMessages *self = data;
  MmHint *hint = mm_learn_session_take_hint (self->learn);

  if (hint != NULL && hint->kind == MM_HINT_CLUE)
    mm_mines_give_clue (data, hint);
  else if (hint != NULL)
    mm_mines_explain_hint (data, hint);
}

static const GActionEntry actions[] = {
  { "hint", activate_hint },
};

/* After a hint or a refusal, the next move brings the task back. */
static void
mm_learn_messages_moved (MmPageController *controller)
{
  MmLearnMessages *self = MM_LEARN_MESSAGES (controller);

  if (self->state->exercise != NULL && !mm_exercise_is_solved (self->state->exercise) &&
      mm_status_bar_get_owner (controller->bar) != self)
    say_task (self);
}

static void
mm_learn_messages_dispose (GObject *object)
{
  g_clear_object (&MM_LEARN_MESSAGES (object)->learn);

  G_OBJECT_CLASS (mm_learn_messages_parent_class)->dispose (object);
}

static void
mm_learn_messages_class_init (MmLearnMessagesClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_learn_messages_dispose;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->moved = mm_learn_messages_moved;
}

static void
mm_learn_messages_init (MmLearnMessages *self)
{
}

MmPageController *
mm_learn_messages_new (MmPage *page, MmLearnSession *session)
{
  MmLearnMessages *self =
      mm_page_controller_new (MM_TYPE_LEARN_MESSAGES, page, mm_learn_session_get_mines (session));

  self->learn = g_object_ref (session);
  self->state = mm_learn_session_get_state (session);
  g_signal_connect_object (session, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);

  return MM_PAGE_CONTROLLER (self);
}

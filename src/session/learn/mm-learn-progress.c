/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-progress.h"

#define URGENCY_OF_MISS 3
#define MAX_URGENCY 9

gboolean
mm_learn_progress_add_drill (MmLearnProgress *self,
                             MmPattern pattern,
                             gboolean missed,
                             guint32 time_ms)
{
  MmPatternProgress *entry = &self->patterns[pattern];
  gboolean is_record = !missed && entry->n_solved > 0 && time_ms < entry->best_ms;

  if (missed)
    {
      entry->n_missed++;
      entry->urgency = MIN (entry->urgency + URGENCY_OF_MISS, MAX_URGENCY);
      return FALSE;
    }

  if (is_record || entry->n_solved == 0)
    entry->best_ms = time_ms;
  entry->n_solved++;
  entry->total_ms += time_ms;
  entry->urgency -= entry->urgency > 0;
  return is_record;
}

static guint
get_weight (const MmLearnProgress *self, MmPattern pattern)
{
  const MmPatternProgress *entry = &self->patterns[pattern];
  gboolean is_met = pattern <= MM_PATTERN_1_2 || entry->n_solved > 0 || entry->n_missed > 0 ||
                    self->lessons_done[mm_lesson_for_pattern (pattern) - mm_lessons];

  return is_met ? 1 + entry->urgency : 0;
}

MmPattern
mm_learn_progress_draw_pattern (const MmLearnProgress *self, MmRandom *random)
{
  MmPattern pattern;
  guint total = 0;
  guint ticket;

  for (pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    total += get_weight (self, pattern);

  ticket = mm_random_below (random, total);
  for (pattern = MM_PATTERN_FIRST; ticket >= get_weight (self, pattern); pattern++)
    ticket -= get_weight (self, pattern);

  return pattern;
}

const MmLesson *
mm_learn_progress_get_next_lesson (const MmLearnProgress *self)
{
  for (int i = 0; i < MM_N_LESSONS; i++)
    if (!self->lessons_done[i])
      return &mm_lessons[i];

  return NULL;
}

MmSave *
mm_learn_progress_save (const MmLearnProgress *self)
{
  GVariantBuilder lessons = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("as"));
  GVariantBuilder patterns = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{s(uutuu)}"));
  GVariantDict dict = G_VARIANT_DICT_INIT (NULL);

  for (int i = 0; i < MM_N_LESSONS; i++)
    if (self->lessons_done[i])
      g_variant_builder_add (&lessons, "s", mm_lessons[i].key);

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    {
      const MmPatternProgress *entry = &self->patterns[pattern];

      if (entry->n_solved > 0 || entry->n_missed > 0)
        g_variant_builder_add (&patterns, "{s(uutuu)}", mm_pattern_get_key (pattern),
                               entry->n_solved, entry->n_missed, entry->total_ms, entry->best_ms,
                               entry->urgency);
    }

  g_variant_dict_insert_value (&dict, "lessons", g_variant_builder_end (&lessons));
  g_variant_dict_insert_value (&dict, "patterns", g_variant_builder_end (&patterns));
  return mm_save_new (NULL, g_variant_dict_end (&dict));
}

void
mm_learn_progress_restore (MmLearnProgress *self, const MmSave *save)
{
  g_autoptr (GVariant) patterns =
      g_variant_lookup_value (save->progress, "patterns", G_VARIANT_TYPE ("a{s(uutuu)}"));
  g_autofree const char **lessons = NULL;

  *self = (MmLearnProgress){ 0 };
  if (g_variant_lookup (save->progress, "lessons", "^a&s", &lessons))
    for (int i = 0; i < MM_N_LESSONS; i++)
      self->lessons_done[i] = g_strv_contains (lessons, mm_lessons[i].key);

  for (MmPattern pattern = MM_PATTERN_FIRST; patterns != NULL && pattern < MM_N_PATTERNS; pattern++)
    {
      MmPatternProgress *entry = &self->patterns[pattern];

      g_variant_lookup (patterns, mm_pattern_get_key (pattern), "(uutuu)", &entry->n_solved,
                        &entry->n_missed, &entry->total_ms, &entry->best_ms, &entry->urgency);
      entry->urgency = MIN (entry->urgency, MAX_URGENCY);
    }
}

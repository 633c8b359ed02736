/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-lessons.h"

#include <glib/gi18n.h>

#define DEALT_SEED 1

/* clang-format off */
#define FIND_IT_AGAIN N_("Here is the same pattern in a real game. It may be turned, mirrored or beside flags.")

const MmLesson mm_lessons[MM_N_LESSONS] = {
  { "first", N_("Open a Cell"), {
    { N_("Mines hide under some cells, and you win by opening all the others. Click the ticked cell, or press Space."),
      "#*#####/*######/###o###/######*/#####*#" } } },
  { "numbers", N_("What a Number Means"), {
    { N_("A number counts the mines in the eight cells around it. The outlined 1 touches only one covered cell: right-click that cell, or move to it with the arrow keys and press F."),
      "...../...../...m#/...#*", MM_PATTERN_ALL_MINES },
    { N_("When a number touches only as many covered cells as it shows, they are all mines."),
      "...m#/...m*/...m#", MM_PATTERN_ALL_MINES } } },
  { "safe", N_("Find Safe Cells"), {
    { N_("A 1 that touches a flagged mine has all the mines it needs. Its other neighbours are safe."),
      "...../...../...Fs/...s*", MM_PATTERN_ALL_SAFE },
    { N_("Look for a number that already has all its flags."), NULL, MM_PATTERN_ALL_SAFE } } },
  { "chord", N_("Open Several at Once"), {
    { N_("Click a number that has all its flags, with the left or the middle button, or press Space on it. This is a chord: it opens all the other neighbours."),
      "....s*/..F.s#/....s*", MM_PATTERN_ALL_SAFE, MM_TECHNIQUE_CHORD } } },
  { "1-1", N_("The 1-1"), {
    { N_("The 1 at each edge has its mine in two cells, and the next 1 touches both. So that 1’s third cell is safe."),
      "*##*##/#*ss*#/....../......", MM_PATTERN_1_1 },
    { FIND_IT_AGAIN, NULL, MM_PATTERN_1_1 } } },
  { "1-2", N_("The 1-2"), {
    { N_("A 1 allows only one mine in the two cells that it shares with a 2. So the 2’s third cell is a mine."),
      "#*##*#/*#mm#*/....../......", MM_PATTERN_1_2 },
    { N_("Away from an edge it proves more: the 1’s mine is in the shared cells, so its third cell is safe."),
      NULL, MM_PATTERN_1_2_C } } },
  { "1-2-1", N_("The 1-2-1"), {
    { N_("This is a 1-2 from both sides. The mines lie opposite the 1s, and the other three cells are safe."),
      "*##*#/smsms/...../.....", MM_PATTERN_1_2_1 },
    { FIND_IT_AGAIN, NULL, MM_PATTERN_1_2_1 } } },
  { "1-2-2-1", N_("The 1-2-2-1"), {
    { N_("This is a 1-2 from both sides too. The mines lie opposite the 2s, and the two cells on either side are safe."),
      "#*####*#/*ssmmss*/......../........", MM_PATTERN_1_2_2_1 },
    { FIND_IT_AGAIN, NULL, MM_PATTERN_1_2_2_1 } } },
  { "reduce", N_("Take Off Known Mines"), {
    { N_("Take the flagged mines off each number first. This 2-3-2 touches one flag, so it is really a 1-2-1."),
      "*##*#/smsms/...../..F../.....", MM_PATTERN_1_2_1 },
    { N_("Beside a flag, the 2-2 at each edge is really a 1-1."),
      "*##*##/#*ss*#/....../F....F/......", MM_PATTERN_1_1 } } },
  { "holes", N_("Holes and Triangles"), {
    { N_("The 1 below the hole has its mine on one side of it. That mine serves the 1 in the hole too, so the three cells beyond are safe."),
      "#*#*#/#sss#/#*.#*/...../.....", MM_PATTERN_HOLE_1 },
    { N_("A triangle works in the same way, with three shared cells in place of two."),
      NULL, MM_PATTERN_TRIANGLE_1 },
    { N_("If one number needs more mines than the shared cells can hold, the rest lie in its own cells."),
      NULL, MM_PATTERN_TRIANGLE_2 } } },
  { "chains", N_("Corners and Chains"), {
    { N_("Each 1 gives the 3 one mine at most. So the corner is a mine, and the far cell of each 1 is safe."),
      NULL, MM_PATTERN_1_3_1_CORNER },
    { N_("Each outer 2 gives the middle 2 at least one mine. So the corner is safe, and the far cell of each outer 2 is a mine."),
      NULL, MM_PATTERN_2_2_2_CORNER },
    { N_("The 2 needs one mine from each 1. So the other cells of both 1s are safe."),
      NULL, MM_PATTERN_2_BETWEEN_1S },
    { N_("When no pattern fits, suppose that a cell is a mine, and follow the numbers until one of them cannot be right."),
      NULL, MM_PATTERN_CHAIN } } },
  { "counting", N_("Count the Mines"), {
    { N_("Five of the six mines are flagged, and the 1 needs the last. So the cells that touch no number are safe."),
      "ss#../ss*../FFFFF/.....", MM_PATTERN_MINE_COUNT },
    { N_("Near the end of a game, compare the mines that are left with those that the numbers still need."),
      NULL, MM_PATTERN_MINE_COUNT } } },
  { "fifty-fifty", N_("Spot a Fifty-Fifty"), {
    { N_("Two cells here share one mine, and no number will ever tell them apart. Waiting cannot help, so find them and take the guess now."),
      "g..F###/G..F#*#/FF.F###" } } },
  { "guessing", N_("Choose a Guess"), {
    { N_("Nothing is certain here. Divide each number by its covered cells, do the same for the three mines elsewhere, and take the lowest risk."),
      ".*#g.g/*##gGg/#*#*#*" } } },
  { "stroke", N_("Flag and Chord in One Stroke"), {
    { N_("Flag the mine with the right button and keep it down, slide to the 1 beyond it, and click the left. By keyboard, press F, an arrow and Space."),
      "....s*/..m.s#/....s*", MM_PATTERN_ALL_MINES, MM_TECHNIQUE_CHORD } } },
  { "no-flags", N_("When Not to Flag"), {
    { N_("A flag and a chord cost two clicks, so they pay only when they open several cells. Here, keep the mine in mind and open the safe cells directly."),
      "...../...../...*s/...s*", MM_PATTERN_ALL_SAFE, MM_TECHNIQUE_NO_FLAGS } } },
};
/* clang-format on */

const MmLesson *
mm_lesson_find (const char *key)
{
  for (int i = 0; i < MM_N_LESSONS; i++)
    if (g_str_equal (key, mm_lessons[i].key))
      return &mm_lessons[i];

  return NULL;
}

const MmLesson *
mm_lesson_for_pattern (MmPattern pattern)
{
  /* Each lesson teaches the patterns after those of the row before, up to its last. */
  static const struct
  {
    MmPattern last;
    const char *key;
  } rows[] = {
    { MM_PATTERN_NONE, "guessing" },   { MM_PATTERN_ALL_MINES, "numbers" },
    { MM_PATTERN_ALL_SAFE, "safe" },   { MM_PATTERN_1_1_PLUS, "1-1" },
    { MM_PATTERN_1_2_C_PLUS, "1-2" },  { MM_PATTERN_1_2_1, "1-2-1" },
    { MM_PATTERN_1_2_2_1, "1-2-2-1" }, { MM_PATTERN_PAIR, "holes" },
    { MM_PATTERN_CHAIN, "chains" },    { MM_PATTERN_MINE_COUNT, "counting" },
  };
  gsize row = 0;

  while (rows[row].last < pattern)
    row++;

  return mm_lesson_find (rows[row].key);
}

int
mm_lesson_count_steps (const MmLesson *self)
{
  int count = 0;

  while (count < MM_LESSON_MAX_STEPS && self->steps[count].text != NULL)
    count++;

  return count;
}

/* A lesson's drill is not reduced, so that its numbers are those of the text. */
static MmExercise *
deal_exercise (MmPattern pattern)
{
  for (guint stream = 0;; stream++)
    {
      g_autoptr (MmDrill) drill = NULL;
      g_autoptr (MmExercise) exercise = NULL;
      g_autoptr (MmHint) hint = NULL;
      MmRandom random;

      mm_random_init (&random, DEALT_SEED, stream);
      drill = mm_drill_new (pattern, FALSE, &random);
      exercise = mm_exercise_new_for_drill (drill, TRUE);
      hint = mm_exercise_find_hint (exercise);
      if (!hint->reduced && hint->pattern == pattern)
        return g_steal_pointer (&exercise);
    }
}

static MmLayout *
read_layout (const char *symbols, int width, int height)
{
  const char *start = strchr (symbols, 'o');
  int index = start != NULL ? (int) (start - symbols) : 0;
  g_autofree guint8 *mines = g_malloc_n (width, height);

  for (int i = 0; i < width * height; i++)
    mines[i] = strchr ("*FmG", symbols[i]) != NULL;

  return mm_layout_new (width, height, mines,
                        start != NULL ? (MmCell){ index % width, index / width } : MM_NO_CELL);
}

static MmExercise *
read_exercise (const char *picture)
{
  g_auto (GStrv) rows = g_strsplit (picture, "/", -1);
  g_autofree char *symbols = g_strjoinv ("", rows);
  int width = (int) strlen (rows[0]);
  int height = (int) g_strv_length (rows);
  g_autoptr (MmLayout) layout = read_layout (symbols, width, height);
  g_autoptr (MmPosition) position = mm_position_new (width, height, layout->size.mines);
  MmExercise *exercise;

  for (int i = 0; i < width * height; i++)
    if (symbols[i] == '.' || symbols[i] == 'F')
      position->cells[i] = symbols[i] == 'F' ? MM_POSITION_MINE : layout->cells[i];

  exercise = mm_exercise_new (layout, position, TRUE);
  exercise->goal = strchr (symbols, 'g') != NULL ? MM_GOAL_GUESS : MM_GOAL_TARGETS;
  for (int i = 0; i < width * height; i++)
    if (strchr ("smogG", symbols[i]) != NULL)
      g_array_append_vals (exercise->targets, &(MmCell){ i % width, i / width }, 1);

  return exercise;
}

MmExercise *
mm_lesson_step_create_exercise (const MmLessonStep *step)
{
  MmExercise *exercise =
      step->rows != NULL ? read_exercise (step->rows) : deal_exercise (step->pattern);

  exercise->technique = step->technique;
  return exercise;
}

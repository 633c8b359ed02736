/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define MM_BOARD_MAX_SIDE 1000
#define MM_BOARD_MIN_NEW_SIDE 2 /* for a new game; a file's board may be 1 cell wide */

typedef struct
{
  int width;
  int height;
  int mines;
} MmBoardSize;

/* Checks @size against the limits. Fails with MM_READ_ERROR, naming the limit. */
gboolean mm_board_size_check (MmBoardSize size, GError **error);

static inline gboolean
mm_board_size_equal (MmBoardSize a, MmBoardSize b)
{
  return a.width == b.width && a.height == b.height && a.mines == b.mines;
}

/* Returns the level's title, or a text such as "20 × 20, 60 mines". Free it with g_free(). */
char *mm_board_size_describe (MmBoardSize size);

/* A standard size. */
typedef struct
{
  const char *name;  /* on the command line and in settings */
  const char *title; /* marked with N_() */
  MmBoardSize size;
} MmLevel;

#define MM_N_LEVELS 3

/* Beginner, Intermediate and Expert. */
extern const MmLevel mm_levels[MM_N_LEVELS];

/* Return the level with that name or that size, or NULL. */
const MmLevel *mm_level_find (const char *name);
const MmLevel *mm_level_for_size (MmBoardSize size);

/* What is guaranteed about the first click, and what becomes of a guess. The numbers are stored in
 * files. */
typedef enum
{
  MM_RULE_SAFE = 0,     /* no mine */
  MM_RULE_OPENING = 1,  /* a zero, where the density leaves room */
  MM_RULE_NO_GUESS = 2, /* a board that logic alone clears */
  MM_RULE_GIVEN = 3,    /* nothing: the layout came from a file */
  MM_RULE_FORGIVEN = 4, /* a zero, and MM_GUESSES_FORGIVEN */
  MM_RULE_STRICT = 5,   /* a zero, and MM_GUESSES_STRICT */
  MM_RULE_COACH = 6,    /* a zero, and MM_GUESSES_COACHED; the game is assisted */
  MM_RULE_DAILY = 7,    /* the day's puzzle, which logic alone clears from its start */
} MmRule;

#define MM_N_RULES 8

/* What becomes of a guess. A guess is forced when no cell is provably safe, and otherwise needless.
 */
typedef enum
{
  MM_GUESSES_NORMAL,   /* the mines stay where they are */
  MM_GUESSES_FORGIVEN, /* a forced guess is safe, unless its cell is provably a mine */
  MM_GUESSES_STRICT,   /* likewise, and a needless guess is a mine */
  MM_GUESSES_COACHED,  /* likewise, but a needless guess or a provable mine is refused */
} MmGuessRule;

MmGuessRule mm_rule_get_guesses (MmRule rule);

/* Tells whether @rule promises nothing beyond the first click. */
static inline gboolean
mm_rule_is_classic (MmRule rule)
{
  return rule == MM_RULE_SAFE || rule == MM_RULE_OPENING;
}

/* Tells whether a game under @rule is handed its layout, and does not deal one. */
static inline gboolean
mm_rule_has_fixed_layout (MmRule rule)
{
  return rule == MM_RULE_GIVEN || rule == MM_RULE_DAILY;
}

/* Returns the rule's name in settings and output, such as "no-guess". */
const char *mm_rule_get_name (MmRule rule);

/* Returns the rule's translated title. */
const char *mm_rule_get_title (MmRule rule);

/* Returns a translated line on what a rule that the player can choose promises. */
const char *mm_rule_get_description (MmRule rule);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-fuzz.h"
#include "mm-maze-answer.h"
#include "mm-maze-check.h"
#include "mm-maze-generator.h"
#include "mm-text.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (MmMazeGrid) grid = NULL;
  g_autoptr (MmMazeCheck) check = NULL;
  g_autoptr (MmMazeAnswer) answer = NULL;
  g_autoptr (GError) error = NULL;
  gsize length;
  g_autofree char *text = mm_text_decode (bytes, &length, NULL);

  if (text == NULL)
    return 0;

  mm_maze_answer_recognize (text, TRUE);
  grid = mm_maze_generate (&(MmMazeRecipe){ .width = 2, .height = 2 }, NULL, NULL);
  answer = mm_maze_answer_read (text, grid, &error);
  g_assert_true ((answer == NULL) == (error != NULL));
  if (answer == NULL)
    return 0;

  check = mm_maze_check_new (grid, answer->cells);
  g_assert_cmpuint (check->step, <, answer->cells->len);
  if (check->fault != MM_PATH_FAULT_NONE)
    g_free (mm_maze_check_describe (check));

  return 0;
}

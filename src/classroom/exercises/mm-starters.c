/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that pupils start from. The names of the functions are the exercises' own in every
 * language; the comments are translated. */

#include <glib/gi18n.h>

#include "mm-exercise.h"
#include "mm-maze-classroom.h"

#define LINE_WIDTH 70

/* A wide character, such as a Chinese one, takes two columns. */
static glong
count_columns (const char *word)
{
  glong columns = 0;

  for (const char *at = word; *at != '\0'; at = g_utf8_next_char (at))
    columns += g_unichar_iswide (g_utf8_get_char (at)) ? 2 : 1;

  return columns;
}

/* Appends @text in lines that each begin with @prefix. */
static void
append_wrapped (GString *file, const char *prefix, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  glong width = 0;

  for (char **word = words; *word != NULL; word++)
    {
      glong length = count_columns (*word);

      if (width > 0 && width + length >= LINE_WIDTH)
        {
          g_string_append_c (file, '\n');
          width = 0;
        }
      g_string_append_printf (file, "%s%s", width == 0 ? prefix : " ", *word);
      width += length + 1;
    }

  g_string_append_c (file, '\n');
}

/* Appends a function that is still to be written, at @depth levels of indentation. Its docstring
 * holds @task and the lines of @examples. */
static void
append_function (GString *file,
                 int depth,
                 const char *header,
                 const char *task,
                 const char *examples)
{
  g_autofree char *indent = g_strnfill ((gsize) 4 * (depth + 1), ' ');
  g_auto (GStrv) lines = g_strsplit (examples, "\n", -1);

  g_string_append_printf (file, "%s\n%sdef %s:\n%s\"\"\"\n", depth == 0 ? "\n" : "", indent + 4,
                          header, indent);
  append_wrapped (file, indent, task);
  g_string_append_c (file, '\n');
  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (file, "%s%s\n", indent, *line);
  g_string_append_printf (file, "%s\"\"\"\n%sraise NotImplementedError  # %s\n", indent, indent,
                          _("Write your code in place of this line."));
}

static GString *
begin (const char *conventions)
{
  GString *file = g_string_new (NULL);

  append_wrapped (file, "# ", conventions);
  g_string_append (file, "#\n");
  append_wrapped (
      file, "# ",
      _("Run this file to try the examples. To see your code at work, choose “Watch My "
         "Program” in Mines & Mazes."));
  return file;
}

static char *
finish (GString *file)
{
  g_string_append (file, "\n\nif __name__ == \"__main__\":\n"
                         "    import doctest\n"
                         "    print(doctest.testmod())\n");
  return g_string_free (file, FALSE);
}

static void
append_maze (GString *file, const char *name)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load (name);

  g_string_append_printf (file, "\n%s = [[%d", name, grid->blocks[0]);
  for (gsize i = 1; i < mm_maze_grid_get_size (grid); i++)
    g_string_append_printf (file, "%s%d", i % grid->columns > 0 ? ", " : "],\n        [",
                            grid->blocks[i]);
  g_string_append (file, "]]\n");
}

char *
mm_maze_starter_write (void)
{
  GString *file = begin (_("A maze is a list of rows, and a cell is (row, column). 0 is a free "
                            "cell, 1 a wall, 2 the start, 3 the exit and 4 a visited cell."));

  append_maze (file, "lab1");
  append_maze (file, "lab2");
  append_function (file, 0, "depart(lab)", _("Return the row and the column of the start."),
                   ">>> depart(lab1)\n(5, 0)\n>>> depart([[1, 3, 1], [1, 0, 2]])\n(1, 2)");
  append_function (file, 0, "voisines(i, j, lab)",
                   _("Return the list of the cells that share a side with (i, j) and are neither "
                      "walls nor visited."),
                   ">>> sorted(voisines(1, 1, [[1, 1, 1], [4, 0, 0], [1, 0, 1]]))\n"
                   "[(1, 2), (2, 1)]\n"
                   ">>> voisines(0, 0, [[0, 1, 0], [3, 1, 0]])\n[(1, 0)]");
  append_function (file, 0, "solution(lab)",
                   _("Return the list of the cells of a path from the start to the exit. You may "
                      "write 4 in the cells that you visit."),
                   ">>> solution([[1, 1, 1, 1], [2, 0, 0, 1], [1, 1, 3, 1]])\n"
                   "[(1, 0), (1, 1), (1, 2), (2, 2)]");
  return finish (file);
}

char *
mm_minesweeper_starter_write (void)
{
  GString *file =
      begin (_("A board is a list of columns, so plateau[x][y] is the cell of column x "
                "and row y. In a cell, “mine” is True or False, and “etat” is INCONNU "
                "until the cell is opened."));

  g_string_append (file,
                   "\nimport random\n\nINCONNU = -1\nPERDU = -2\nDRAPEAU = -3\nQUESTION = -4\n"
                   "\n\ndef exemple():\n    \"\"\"\n");
  append_wrapped (file, "    ",
                  _("Return a board of 4 columns and 2 rows, with a mine at (2, 0)."));
  g_string_append (file, "    \"\"\"\n"
                         "    return [[{\"mine\": (x, y) == (2, 0), \"etat\": INCONNU} "
                         "for y in range(2)]\n            for x in range(4)]\n");
  append_function (
      file, 0, "genere_plateau(largeur, hauteur, probabilite_mine)",
      _("Return a new board in which each cell has that probability of being a mine."),
      ">>> plateau = genere_plateau(3, 2, 0)\n>>> len(plateau), len(plateau[0])\n"
      "(3, 2)\n>>> plateau[2][1] == {\"mine\": False, \"etat\": INCONNU}\nTrue\n"
      ">>> plateau[0][0] is plateau[0][1]\nFalse");
  append_function (file, 0, "dans_plateau(plateau, x, y)",
                   _("Return True if the cell (x, y) exists, and False otherwise."),
                   ">>> dans_plateau(exemple(), 3, 1)\nTrue\n"
                   ">>> dans_plateau(exemple(), -1, 0)\nFalse");
  append_function (file, 0, "cases_voisines(plateau, x, y)",
                   _("Return the list of the cells that touch (x, y), diagonals included."),
                   ">>> sorted(cases_voisines(exemple(), 0, 0))\n[(0, 1), (1, 0), (1, 1)]");
  append_function (file, 0, "compte_mines_voisines(plateau, x, y)",
                   _("Return the number of mines among the neighbours of (x, y)."),
                   ">>> compte_mines_voisines(exemple(), 1, 1)\n1\n"
                   ">>> compte_mines_voisines(exemple(), 2, 0)\n0");
  append_function (file, 0, "composante_connexe(plateau, x, y)",
                   _("Set the “etat” of (x, y) to its number of neighbouring mines. If that is 0, "
                      "do the same for its neighbours."),
                   ">>> plateau = exemple()\n>>> composante_connexe(plateau, 0, 0)\n"
                   ">>> [[case[\"etat\"] for case in colonne] for colonne in plateau]\n"
                   "[[0, 0], [1, 1], [-1, -1], [-1, -1]]");
  append_function (file, 0, "total_mines(plateau)", _("Return the number of mines on the board."),
                   ">>> total_mines(exemple())\n1");
  return finish (file);
}

char *
mm_minesweeper_ai_starter_write (void)
{
  GString *file = begin (_("Write a player for Minesweeper. A cell is (row, column). Keep in "
                            "“mines” and “safes” the cells that the numbers prove."));

  g_string_append (file, "\nimport random\n\n\nclass MinesweeperAI:\n\n"
                         "    def __init__(self, height=8, width=8):\n"
                         "        self.height = height\n        self.width = width\n"
                         "        self.moves_made = set()\n        self.mines = set()\n"
                         "        self.safes = set()\n");
  append_function (file, 1, "add_knowledge(self, cell, count)",
                   _("Learn that a cell was opened and has that many neighbouring mines. Conclude "
                      "all you can, also where one number’s cells lie within another’s."),
                   ">>> ai = MinesweeperAI(1, 3)\n>>> ai.add_knowledge((0, 0), 1)\n"
                   ">>> ai.mines\n{(0, 1)}");
  append_function (file, 1, "make_safe_move(self)",
                   _("Return a cell that is known to be safe and is not open yet, or None."),
                   ">>> ai = MinesweeperAI(1, 3)\n>>> ai.safes.add((0, 1))\n"
                   ">>> ai.make_safe_move()\n(0, 1)");
  append_function (file, 1, "make_random_move(self)",
                   _("Return a cell that is neither open nor a known mine, or None."),
                   ">>> ai = MinesweeperAI(1, 2)\n>>> ai.mines.add((0, 0))\n"
                   ">>> ai.make_random_move()\n(0, 1)");
  return finish (file);
}

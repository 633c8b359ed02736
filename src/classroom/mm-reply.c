/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-reply.h"

#include "mm-printable.h"

#define MAX_DEPTH 8
#define MAX_NUMBER 100000000

/* JSON-GLib recurses once for each level, without a limit. */
static gboolean
is_shallow (const char *line)
{
  gboolean in_string = FALSE;
  int depth = 0;

  for (const char *next = line; *next != '\0' && depth <= MAX_DEPTH; next++)
    if (in_string && next[0] == '\\' && next[1] != '\0')
      next++;
    else if (*next == '"')
      in_string = !in_string;
    else if (!in_string && (*next == '\'' || *next == '/'))
      return FALSE; /* The parser would take these for a string or a comment. */
    else if (!in_string)
      depth += (*next == '[' || *next == '{') - (*next == ']' || *next == '}');

  return depth == 0;
}

JsonObject *
mm_reply_parse (const char *line)
{
  g_autoptr (JsonNode) root = is_shallow (line) ? json_from_string (line, NULL) : NULL;

  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_dup_object (root) : NULL;
}

JsonNode *
mm_reply_get (JsonObject *self, const char *name)
{
  return self != NULL ? json_object_get_member (self, name) : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static gboolean
read_int (JsonNode *node, int *value)
{
  if (!holds (node, G_TYPE_INT64))
    return FALSE;

  *value = (int) CLAMP (json_node_get_int (node), -MAX_NUMBER, MAX_NUMBER);
  return TRUE;
}

static JsonNode *
get_item (JsonNode *list, guint index)
{
  if (!holds (list, JSON_TYPE_ARRAY) || index >= json_array_get_length (json_node_get_array (list)))
    return NULL;

  return json_array_get_element (json_node_get_array (list), index);
}

static gboolean
read_cell (JsonNode *node, MmMazeCell *cell)
{
  return read_int (get_item (node, 0), &cell->row) && read_int (get_item (node, 1), &cell->column);
}

static JsonObject *
read_object (JsonNode *node)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

int
mm_reply_get_int (JsonObject *self, const char *name, int fallback)
{
  JsonNode *node = mm_reply_get (self, name);

  if (holds (node, G_TYPE_BOOLEAN))
    return json_node_get_boolean (node);

  read_int (node, &fallback);
  return fallback;
}

const char *
mm_reply_get_string (JsonObject *self, const char *name)
{
  JsonNode *node = mm_reply_get (self, name);
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

JsonObject *
mm_reply_get_object (JsonObject *self, const char *name)
{
  return read_object (mm_reply_get (self, name));
}

char *
mm_reply_dup_line (JsonObject *self, const char *name)
{
  const char *text = mm_reply_get_string (self, name);
  g_autofree char *start = text != NULL ? g_strndup (text, 1000) : NULL;

  return start != NULL && *start != '\0' ? mm_text_make_printable (start) : NULL;
}

gboolean
mm_reply_is (JsonObject *self, const char *name, const char *value)
{
  return g_strcmp0 (mm_reply_get_string (self, name), value) == 0;
}

guint
mm_reply_count (JsonObject *self, const char *name)
{
  JsonNode *list = mm_reply_get (self, name);

  return holds (list, JSON_TYPE_ARRAY) ? json_array_get_length (json_node_get_array (list)) : 0;
}

JsonObject *
mm_reply_get_element (JsonObject *self, const char *name, guint index)
{
  return read_object (get_item (mm_reply_get (self, name), index));
}

gboolean
mm_reply_get_cell (JsonObject *self, const char *name, MmMazeCell *cell)
{
  return read_cell (mm_reply_get (self, name), cell);
}

GArray *
mm_reply_get_cells (JsonObject *self, const char *name)
{
  JsonNode *list = mm_reply_get (self, name);
  GArray *cells;
  MmMazeCell cell;

  if (!holds (list, JSON_TYPE_ARRAY))
    return NULL;

  cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  while (read_cell (get_item (list, cells->len), &cell))
    g_array_append_val (cells, cell);

  return cells;
}

gboolean
mm_reply_get_change (JsonObject *self, const char *name, guint index, MmMazeCell *cell, int *value)
{
  JsonNode *change = get_item (mm_reply_get (self, name), index);

  return read_cell (change, cell) && read_int (get_item (change, 2), value);
}

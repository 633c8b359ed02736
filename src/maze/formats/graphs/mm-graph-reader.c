/* SPDX-License-Identifier: GPL-3.0-or-later */

/* JSON-GLib parses the file. Its tree would take over 600 bytes a room, so each pair of numbers is
 * taken out of the tree as soon as the parser announces it. */

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "mm-graph-format.h"
#include "mm-read-error.h"
#include "mm-room-graph.h"

#define VERSION 1

/* JSON-GLib recurses once for each level, without a limit of its own. */
#define MAX_DEPTH 64

/* The levels of nesting, counting the file's object as 1. */
#define MEMBER_DEPTH 1
#define LIST_DEPTH 2

/* The pairs are kept as MmPoint. An element that is no pair of numbers is kept as NAN. */
typedef struct
{
  int depth;
  GArray *pairs; /* of the member that is being parsed */
  GArray *rooms;
  GArray *doors;
} Lists;

static void
clear_lists (Lists *self)
{
  g_clear_pointer (&self->pairs, g_array_unref);
  g_clear_pointer (&self->rooms, g_array_unref);
  g_clear_pointer (&self->doors, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lists, clear_lists)

/* Returns the value of @node, which may be NULL, or NAN if it is not a number. */
static double
get_number (JsonNode *node)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;
}

static const char *
get_string (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;
}

static void
on_opened (Lists *self)
{
  self->depth++;
}

static void
on_closed (Lists *self)
{
  self->depth--;
}

static void
on_element (Lists *self, JsonArray *list)
{
  MmPoint pair = { NAN, NAN };
  JsonNode *node;

  if (self->depth != LIST_DEPTH)
    return;

  node = json_array_get_element (list, 0);
  if (JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node)) == 2)
    pair = (MmPoint){ get_number (json_array_get_element (json_node_get_array (node), 0)),
                      get_number (json_array_get_element (json_node_get_array (node), 1)) };

  g_array_append_val (self->pairs, pair);
  json_array_remove_element (list, 0);
}

static void
on_member (Lists *self, JsonObject *object, const char *name)
{
  GArray **list = g_str_equal (name, "rooms") ? &self->rooms : &self->doors;

  if (self->depth != MEMBER_DEPTH)
    return;

  if ((g_str_equal (name, "rooms") || g_str_equal (name, "doors")) &&
      JSON_NODE_HOLDS_ARRAY (json_object_get_member (object, name)))
    {
      g_clear_pointer (list, g_array_unref);
      *list = g_array_ref (self->pairs);
    }

  g_array_unref (self->pairs);
  self->pairs = g_array_new (FALSE, FALSE, sizeof (MmPoint));
}

/* Refuses, before the slow parsing, a file that is nested too deeply or is far too long. Comments
 * and single quotes are no JSON, but JSON-GLib accepts them and they could hide brackets. */
static gboolean
check_limits (MmTextSource *source, GError **error)
{
  gboolean in_string = FALSE;
  gsize n_commas = 0;
  int depth = 0;

  for (const char *at = source->text; at < source->end; at++)
    if (*at == '"')
      in_string = !in_string;
    else if (in_string)
      at += *at == '\\';
    else if (*at == '/' || *at == '#' || *at == '\'' || ((*at == ']' || *at == '}') && --depth < 0))
      return mm_text_source_fail (source, at, error, _("This is not valid JSON."));
    else if ((*at == '[' || *at == '{') && ++depth > MAX_DEPTH)
      return mm_text_source_fail (source, at, error, _("The lists are nested more than %d deep."),
                                  MAX_DEPTH);
    else if (*at == ',' && ++n_commas > 8 * MM_TILING_MAX_CELLS)
      return mm_read_fail (
          error, MM_READ_ERROR_TOO_LARGE,
          _("The maze is too large for a JSON file, which holds about four million rooms."));

  if (depth > 0 || in_string)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The JSON file is cut short: a list or an object is not closed."));

  return TRUE;
}

static JsonObject *
parse (MmTextSource *source, Lists *lists, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *reason = NULL;
  JsonNode *root;

  g_signal_connect_swapped (parser, "object-start", G_CALLBACK (on_opened), lists);
  g_signal_connect_swapped (parser, "array-start", G_CALLBACK (on_opened), lists);
  g_signal_connect_swapped (parser, "object-end", G_CALLBACK (on_closed), lists);
  g_signal_connect_swapped (parser, "array-end", G_CALLBACK (on_closed), lists);
  g_signal_connect_swapped (parser, "array-element", G_CALLBACK (on_element), lists);
  g_signal_connect_swapped (parser, "object-member", G_CALLBACK (on_member), lists);

  if (json_parser_load_from_data (parser, source->text, source->end - source->text, &cause) &&
      (root = json_parser_get_root (parser)) != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);

  reason = g_utf8_make_valid (cause != NULL ? cause->message : "", -1);
  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, "%s %s", _("This is not valid JSON."),
               reason);
  return NULL;
}

static gboolean
read_header (JsonObject *object, MmRoomGraph *graph, GError **error)
{
  if (g_strcmp0 (get_string (object, "format"), MM_GRAPH_FORMAT_NAME) != 0)
    /* Translators: the word "format" stays in English. */
    return mm_read_fail (error, MM_READ_ERROR_INVALID, _("The key “format” must be “%s”."),
                         MM_GRAPH_FORMAT_NAME);
  if (get_number (json_object_get_member (object, "version")) != VERSION)
    /* Translators: the word "version" stays in English. */
    return mm_read_fail (
        error, MM_READ_ERROR_UNSUPPORTED,
        _("The key “version” must be %d, the only version that this program reads."), VERSION);

  graph->tiling = mm_tiling_find (get_string (object, "shape"));
  if (graph->tiling == NULL)
    /* Translators: the word "shape" and the four values stay in English. */
    return mm_read_fail (error, MM_READ_ERROR_UNSUPPORTED,
                         _("The key “shape” must be square, hex, triangle or circle."));

  return TRUE;
}

static gboolean
read_rooms (const GArray *rooms, MmRoomGraph *graph, GError **error)
{
  if (rooms == NULL || rooms->len < 2)
    /* Translators: the word "rooms" between quotes stays in English. */
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The key “rooms” must list at least two rooms."));

  graph->rooms = &g_array_index (rooms, MmPoint, 0);
  graph->n_rooms = rooms->len;
  for (guint i = 0; i < rooms->len; i++)
    if (!isfinite (graph->rooms[i].x) || !isfinite (graph->rooms[i].y))
      return mm_read_fail (error, MM_READ_ERROR_INVALID, _("Room %u is not a pair of numbers."),
                           i);

  return TRUE;
}

static gboolean
is_room (const MmRoomGraph *graph, double number)
{
  return number >= 0 && number < graph->n_rooms && number == floor (number);
}

/* Stores the doors' room numbers in a new array at *@numbers, which @graph borrows. */
static gboolean
read_doors (const GArray *doors, MmRoomGraph *graph, guint32 **numbers, GError **error)
{
  if (doors == NULL)
    /* Translators: the word "doors" between quotes stays in English. */
    return mm_read_fail (error, MM_READ_ERROR_INVALID, _("The key “doors” must be a list."));

  graph->doors = *numbers = g_new0 (guint32, 2 * (gsize) doors->len + 1);
  graph->n_doors = doors->len;
  for (gsize i = 0; i < doors->len; i++)
    {
      MmPoint pair = g_array_index (doors, MmPoint, i);

      if (!is_room (graph, pair.x) || !is_room (graph, pair.y) || pair.x == pair.y)
        return mm_read_fail (error, MM_READ_ERROR_INVALID,
                             _("Door %u must be a pair of different room numbers from 0 to %u."),
                             (guint) i, graph->n_rooms - 1);

      (*numbers)[2 * i] = (guint32) pair.x;
      (*numbers)[2 * i + 1] = (guint32) pair.y;
    }

  return TRUE;
}

static gboolean
read_ends (JsonObject *object, MmRoomGraph *graph, GError **error)
{
  double start = get_number (json_object_get_member (object, "start"));
  double exit = get_number (json_object_get_member (object, "exit"));

  if (!is_room (graph, start) || !is_room (graph, exit))
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The key “%s” must be a room number from 0 to %u."),
                         is_room (graph, start) ? "exit" : "start", graph->n_rooms - 1);
  if (start == exit)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The start and the exit are the same room."));

  graph->start = (guint) start;
  graph->exit = (guint) exit;

  return TRUE;
}

gboolean
mm_graph_format_recognize (const MmTextSource *source)
{
  const char *text = source->text + strspn (source->text, " \t\n");

  return *text == '{' &&
         (strstr (text, "\"" MM_GRAPH_FORMAT_NAME "\"") != NULL ||
          (strstr (text, "\"rooms\"") != NULL && strstr (text, "\"doors\"") != NULL));
}

MmMazeGrid *
mm_graph_format_read (MmTextSource *source, GError **error)
{
  g_auto (Lists) lists = { .pairs = g_array_new (FALSE, FALSE, sizeof (MmPoint)) };
  g_autoptr (JsonObject) object = NULL;
  g_autofree guint32 *doors = NULL;
  MmRoomGraph graph = { 0 };

  if (!check_limits (source, error) || (object = parse (source, &lists, error)) == NULL ||
      !read_header (object, &graph, error) || !read_rooms (lists.rooms, &graph, error) ||
      !read_doors (lists.doors, &graph, &doors, error) || !read_ends (object, &graph, error))
    return NULL;

  return mm_room_graph_lay_out (&graph, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-runner.h"

#include "mm-runner-resources.h"

/* The runner enforces the time limits itself. This margin only catches one that is stuck. */
#define PATIENCE (45 * G_TIME_SPAN_SECOND)

struct _MmRunner
{
  const MmSubmission *submission;
  const char *exercise;
  const MmRunOptions *options;
  GCancellable *cancellable;

  MmSandbox *sandbox; /* NULL once it has failed, until the next check starts it again */
  JsonObject *loading;
  gboolean skips_top_level;
  gboolean has_called; /* since the last reset */
};

/* Each module comes after those that it imports. */
static const char *const modules[] = {
  "mm_stubs",  "mm_loader", "mm_values",      "mm_finder",         "mm_exercise",
  "mm_tracer", "mm_maze",   "mm_minesweeper", "mm_minesweeper_ai", "mm_server",
};

static gpointer
load_resource (gpointer unused)
{
  return mm_runner_get_resource ();
}

static char *
read_module (const char *name)
{
  /* GLib loads a resource at its first use, and gives NULL to a second thread that asks meanwhile.
   */
  static GOnce resource = G_ONCE_INIT;
  g_autofree char *path = g_strconcat ("/runner/", name, ".py", NULL);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (g_once (&resource, load_resource, NULL), path, 0, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
to_line (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  char *line = json_to_string (node, FALSE);

  /* JSON-GLib 1.6 leaves this one control character unescaped, which is not JSON. */
  return g_strdelimit (line, "\x1f", ' ');
}

static char *
write_greeting (void)
{
  g_autoptr (JsonObject) greeting = json_object_new ();
  JsonArray *list = json_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (modules); i++)
    {
      g_autofree char *source = read_module (modules[i]);
      JsonObject *module = json_object_new ();

      json_object_set_string_member (module, "name", modules[i]);
      json_object_set_string_member (module, "source", source);
      json_array_add_object_element (list, module);
    }

  json_object_set_array_member (greeting, "modules", list);
  return to_line (greeting);
}

static JsonObject *
ask (MmRunner *self, const char *kind, JsonObject *request, gint64 timeout)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;
  g_autofree char *answer = NULL;
  JsonObject *reply;

  json_object_set_string_member (request, "request", kind);
  line = to_line (request);
  if (self->sandbox != NULL)
    answer = mm_sandbox_exchange (self->sandbox, line, timeout + PATIENCE, &error);

  reply = answer != NULL ? mm_reply_parse (answer) : NULL;
  if (reply != NULL)
    return reply;

  g_clear_pointer (&self->sandbox, mm_sandbox_free);
  reply = json_object_new ();
  json_object_set_int_member (reply, "ended", TRUE);
  json_object_set_string_member (
      reply, "status",
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT) ? "timeout" : "error");
  return reply;
}

static JsonObject *
load (MmRunner *self)
{
  g_autoptr (JsonObject) request = json_object_new ();
  JsonObject *siblings = json_object_new ();
  GHashTableIter iter;
  gpointer name, source;

  g_hash_table_iter_init (&iter, self->submission->siblings);
  while (g_hash_table_iter_next (&iter, &name, &source))
    json_object_set_string_member (siblings, name, source);

  json_object_set_string_member (request, "exercise", self->exercise);
  json_object_set_string_member (request, "source", self->submission->source);
  json_object_set_object_member (request, "siblings", siblings);
  json_object_set_boolean_member (request, "top_level", !self->skips_top_level);
  json_object_set_boolean_member (request, "sandboxed", !self->options->unconfined);
  return ask (self, "load", request, 0);
}

static gboolean
start (MmRunner *self, GError **error)
{
  g_autofree char *script = read_module ("boot");
  g_autofree char *greeting = write_greeting ();

  self->sandbox =
      mm_sandbox_start (script, greeting, !self->options->unconfined, self->cancellable, error);
  if (self->sandbox == NULL)
    return FALSE;

  g_clear_pointer (&self->loading, json_object_unref);
  self->loading = load (self);
  self->has_called = FALSE;
  if (self->sandbox != NULL || self->skips_top_level)
    return TRUE;

  /* The top level has killed Python, and the functions may still be right. */
  self->skips_top_level = TRUE;
  return start (self, error);
}

MmRunner *
mm_runner_new (const MmSubmission *submission,
               const char *exercise,
               const MmRunOptions *options,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (MmRunner) self = g_new0 (MmRunner, 1);

  *self = (MmRunner){ submission, exercise, options, cancellable };
  return start (self, error) ? g_steal_pointer (&self) : NULL;
}

void
mm_runner_free (MmRunner *self)
{
  g_clear_pointer (&self->sandbox, mm_sandbox_free);
  g_clear_pointer (&self->loading, json_object_unref);
  g_free (self);
}

const MmRunOptions *
mm_runner_get_options (MmRunner *self)
{
  return self->options;
}

JsonObject *
mm_runner_get_loading (MmRunner *self)
{
  return self->loading;
}

JsonObject *
mm_runner_find (MmRunner *self, const char *check)
{
  g_autoptr (JsonObject) request = json_object_new ();
  GHashTable *functions = self->options->functions;
  const char *function = functions != NULL ? g_hash_table_lookup (functions, check) : NULL;

  mm_runner_reset (self);
  if (self->sandbox == NULL && !g_cancellable_is_cancelled (self->cancellable))
    start (self, NULL);

  json_object_set_string_member (request, "check", check);
  if (function != NULL)
    json_object_set_string_member (request, "function", function);
  return ask (self, "find", request, 0);
}

JsonObject *
mm_runner_call (MmRunner *self, const char *check, guint binding, JsonObject *request, int timeout)
{
  JsonObject *reply;

  json_object_set_string_member (request, "check", check);
  json_object_set_int_member (request, "binding", binding);
  json_object_set_int_member (request, "milliseconds", timeout);
  reply = ask (self, "call", request, 5 * G_TIME_SPAN_MILLISECOND * timeout);
  self->has_called = !mm_reply_get_int (reply, "ended", FALSE);
  return reply;
}

gboolean
mm_runner_reset (MmRunner *self)
{
  g_autoptr (JsonObject) request = json_object_new ();

  if (!self->has_called)
    return FALSE;

  json_object_unref (ask (self, "reset", request, 0));
  self->has_called = FALSE;
  return TRUE;
}

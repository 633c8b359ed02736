/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE

#include "mm-sandbox.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "mm-file.h"
#include "mm-printable.h"

#define MAX_LINE (16 * MM_MEBIBYTE)
#define START_TIMEOUT (60 * G_TIME_SPAN_SECOND)

struct _MmSandbox
{
  GSubprocess *process;
  GSocket *socket; /* the child's standard input, output and error */
  GCancellable *cancellable;
  char *scratch; /* the working folder of a child that is not confined */
};

G_DEFINE_QUARK (MmSandboxError, mm_sandbox_error)

static const char confinement[] =
    "--unshare-all --die-with-parent --new-session --cap-drop ALL --ro-bind /usr /usr "
    "--ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 "
    "--ro-bind-try /etc/ld.so.cache /etc/ld.so.cache "
    "--ro-bind-try /etc/alternatives /etc/alternatives "
    "--dev /dev --remount-ro /dev --size 16777216 --tmpfs /tmp --remount-ro / --chdir /tmp";

/* A Python in the home folder, such as pyenv's, would not exist inside the sandbox. */
static char *
find_python (GError **error)
{
  const char *path = g_getenv ("PATH");
  g_auto (GStrv) folders = g_strsplit (path != NULL ? path : "/usr/bin", ":", -1);

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *link = g_build_filename (*folder, "python3", NULL);
      g_autofree char *target = realpath (link, NULL);

      if (target != NULL && g_str_has_prefix (target, "/usr/"))
        return g_steal_pointer (&target);
    }

  g_set_error_literal (
      error, MM_SANDBOX_ERROR, MM_SANDBOX_ERROR_NO_PYTHON,
      _("Running a program needs Python 3.9 or newer. Install the package “python3”."));
  return NULL;
}

static void
fail_to_confine (const char *message, GError **error)
{
  const char *remedy = _("Ask your administrator to allow user namespaces for bubblewrap.");
  g_autofree char *cause = NULL;

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    remedy = _("A Flatpak cannot start a sandbox of its own. Install the Debian package instead.");
  else if (message == NULL)
    remedy = _("Install the package “bubblewrap”.");
  else if (strstr (message, "uid map") != NULL || strstr (message, "RTM_NEWADDR") != NULL)
    remedy = _("AppArmor forbids it, as on Ubuntu 24.04. Ask your administrator to enable the "
                "profile “bwrap-userns-restrict”.");

  cause = g_strdup_printf (_("The sandbox cannot start (%s)."),
                           message != NULL ? message : _("bwrap was not found"));
  g_set_error (error, MM_SANDBOX_ERROR, MM_SANDBOX_ERROR_UNAVAILABLE, "%s %s", cause, remedy);
}

static GStrv
build_command (const char *script, gboolean confined, GError **error)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autofree char *python = find_python (error);

  if (python == NULL)
    return NULL;

  if (confined)
    {
      g_autofree char *bwrap = g_find_program_in_path ("bwrap");
      g_auto (GStrv) options = g_strsplit (confinement, " ", -1);

      if (bwrap == NULL)
        {
          fail_to_confine (NULL, error);
          return NULL;
        }
      g_strv_builder_add (command, bwrap);
      g_strv_builder_addv (command, (const char **) options);
    }

  g_strv_builder_add_many (command, python, "-I", "-B", "-X", "utf8", "-c", script, NULL);
  return g_strv_builder_end (command);
}

/* In a process group of its own, the child can be killed together with its descendants. */
static void
set_up_child (gpointer data)
{
  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static gboolean
spawn (MmSandbox *self, const char *const *command, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_MERGE);
  char *empty[] = { NULL };
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return mm_file_fail_with_errno (error);

  g_subprocess_launcher_take_stdin_fd (launcher, ends[1]);
  g_subprocess_launcher_take_stdout_fd (launcher, fcntl (ends[1], F_DUPFD_CLOEXEC, 3));
  g_subprocess_launcher_set_environ (launcher, empty);
  g_subprocess_launcher_set_cwd (launcher, self->scratch != NULL ? self->scratch : "/");
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, NULL, NULL);

  self->socket = g_socket_new_from_fd (ends[0], error);
  if (self->socket == NULL)
    return FALSE;

  self->process = g_subprocess_launcher_spawnv (launcher, command, error);
  return self->process != NULL;
}

static gboolean
wait_for (MmSandbox *self, GIOCondition condition, gint64 deadline, GError **error)
{
  return g_socket_condition_timed_wait (self->socket, condition,
                                        MAX (deadline - g_get_monotonic_time (), 0),
                                        self->cancellable, error);
}

/* A child that has ended may have left a message, so a failure shows only when receiving. */
static void
send_line (MmSandbox *self, const char *line, gint64 deadline)
{
  g_autofree char *text = g_strconcat (line, "\n", NULL);
  gsize length = strlen (text);
  gssize count = 0;

  for (gsize sent = 0; sent < length && count >= 0; sent += (gsize) count)
    count = wait_for (self, G_IO_OUT, deadline, NULL)
                ? g_socket_send_with_blocking (self->socket, text + sent, length - sent, FALSE,
                                               NULL, NULL)
                : -1;
}

char *
mm_sandbox_exchange (MmSandbox *self, const char *line, gint64 timeout, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + timeout;
  g_autoptr (GString) answer = g_string_new (NULL);

  send_line (self, line, deadline);
  while (answer->len == 0 || answer->str[answer->len - 1] != '\n')
    {
      char buffer[16384];
      gssize count;

      if (!wait_for (self, G_IO_IN, deadline, error))
        return NULL;

      count = g_socket_receive (self->socket, buffer, sizeof buffer, self->cancellable, NULL);
      if (count <= 0 || answer->len > MAX_LINE)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CLOSED,
                               _("Python stopped unexpectedly."));
          return NULL;
        }
      g_string_append_len (answer, buffer, count);
    }

  return g_strchomp (g_string_free (g_steal_pointer (&answer), FALSE));
}

MmSandbox *
mm_sandbox_start (const char *script,
                  const char *greeting,
                  gboolean confined,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (MmSandbox) self = g_new0 (MmSandbox, 1);
  g_auto (GStrv) command = build_command (script, confined, error);
  g_autoptr (GError) silence = NULL;
  g_autofree char *answer = NULL;
  g_autofree char *message = NULL;

  g_set_object (&self->cancellable, cancellable);
  if (command == NULL ||
      (!confined && (self->scratch = g_dir_make_tmp ("mines-and-mazes-XXXXXX", error)) == NULL) ||
      !spawn (self, (const char *const *) command, error))
    return NULL;

  answer = mm_sandbox_exchange (self, greeting, START_TIMEOUT, &silence);
  if (answer != NULL && answer[0] == '{')
    return g_steal_pointer (&self);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  message = mm_text_make_printable (answer != NULL ? answer : silence->message);
  if (confined && !g_str_has_prefix (message, "Python "))
    fail_to_confine (message, error);
  else
    g_set_error (error, MM_SANDBOX_ERROR, MM_SANDBOX_ERROR_NO_PYTHON,
                 _("Python cannot start (%s). Install Python 3.9 or newer."), message);

  return NULL;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  return remove (path);
}

void
mm_sandbox_free (MmSandbox *self)
{
  if (self->process != NULL)
    {
      const char *identifier = g_subprocess_get_identifier (self->process);
      pid_t group = identifier != NULL ? (pid_t) g_ascii_strtoll (identifier, NULL, 10) : 0;

      if (group > 1)
        kill (-group, SIGKILL);
      g_subprocess_wait (self->process, NULL, NULL);
    }
  if (self->scratch != NULL)
    nftw (self->scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);

  g_clear_object (&self->process);
  g_clear_object (&self->socket);
  g_clear_object (&self->cancellable);
  g_free (self->scratch);
  g_free (self);
}

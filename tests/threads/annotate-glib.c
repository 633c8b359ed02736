/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib synchronises with futexes and atomics in code that ThreadSanitizer did not compile, so the
 * sanitizer would take every guarded access for a race. Linked into a program, these functions take
 * the place of GLib's, call them, and tell the sanitizer what order they guarantee. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <gio/gio.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

/* GLib's own version of a function. Racing to look it up is harmless: this file is not checked. */
#define REAL(name)                                                                                 \
  ({                                                                                               \
    static __typeof__ (name) *real;                                                                \
    real != NULL ? real : (real = dlsym (RTLD_NEXT, #name));                                       \
  })

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean signalled;

  __tsan_release (mutex);
  signalled = REAL (g_cond_wait_until) (cond, mutex, end_time);
  __tsan_acquire (mutex);
  return signalled;
}

gboolean (g_once_init_enter) (volatile void *location)
{
  gboolean first = REAL (g_once_init_enter) (location);

  __tsan_acquire ((void *) location);
  return first;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

/* A task's thread sees what came before its start, and its callback sees what the thread did. */

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "annotated-func");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc task_func)
{
  g_object_set_data (G_OBJECT (task), "annotated-func", task_func);
  __tsan_release (task);
  REAL (g_task_run_in_thread) (task, run_task);
}

static void
finish_task (GObject *source, GAsyncResult *task, gpointer data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "annotated-callback");

  __tsan_acquire (task);
  if (callback != NULL)
    callback (source, task, data);
  __tsan_release (task);
}

GTask *
g_task_new (gpointer source_object,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer callback_data)
{
  GTask *task = REAL (g_task_new) (source_object, cancellable, finish_task, callback_data);

  g_object_set_data (G_OBJECT (task), "annotated-callback", callback);
  return task;
}

/* A pool's job sees what came before it was pushed, and whoever waits for the pool sees what the
 * jobs did. A pool of one thread also runs its jobs in order, though not always on one thread. */

typedef struct
{
  GFunc func;
  gpointer user_data;
  gboolean is_serial;
  char finished; /* only its address is used */
} Pool;

static void
run_pool_job (gpointer job, gpointer data)
{
  Pool *pool = data;

  __tsan_acquire (job);
  if (pool->is_serial)
    __tsan_acquire (&pool->finished);
  pool->func (job, pool->user_data);
  __tsan_release (&pool->finished);
}

GThreadPool *
g_thread_pool_new (GFunc func,
                   gpointer user_data,
                   int max_threads,
                   gboolean exclusive,
                   GError **error)
{
  Pool pool = { .func = func, .user_data = user_data, .is_serial = max_threads == 1 };

  return REAL (g_thread_pool_new) (run_pool_job, g_memdup2 (&pool, sizeof pool), max_threads,
                                   exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  __tsan_release (data);
  return REAL (g_thread_pool_push) (pool, data, error);
}

void
g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait_)
{
  Pool *annotated = pool->func == run_pool_job ? pool->user_data : NULL;

  REAL (g_thread_pool_free) (pool, immediate, wait_);
  if (annotated != NULL && wait_)
    {
      __tsan_acquire (&annotated->finished);
      g_free (annotated);
    }
}

/* Whoever is left with the only reference sees what the other holders did. */

gboolean (g_atomic_ref_count_dec) (gatomicrefcount *arc)
{
  gboolean last;

  __tsan_release (arc);
  last = REAL (g_atomic_ref_count_dec) (arc);
  if (last)
    __tsan_acquire (arc);
  return last;
}

gboolean (g_atomic_ref_count_compare) (gatomicrefcount *arc, int val)
{
  gboolean equal = REAL (g_atomic_ref_count_compare) (arc, val);

  if (equal)
    __tsan_acquire (arc);
  return equal;
}

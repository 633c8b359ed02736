/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Returns the path of @name under the corpus that MM_CORPUS_DIR names, to free with g_free(). If
 * that is unset, marks the test as skipped and returns NULL. */
char *mm_test_corpus_path (const char *name);

/* Returns the path of @name under tests/fixtures, to free with g_free(). */
char *mm_test_fixture_path (const char *name);

/* Returns the content of the file at @path, which must be readable. */
GBytes *mm_test_read (const char *path);

/* Returns the content of @name under tests/fixtures. */
GBytes *mm_test_read_fixture (const char *name);

/* Returns a copy of @text, less its NUL. */
GBytes *mm_test_bytes (const char *text);

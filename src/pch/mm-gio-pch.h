/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is only precompiled, to shorten the build. Every file still includes what it uses. */

#include <gio/gio.h>

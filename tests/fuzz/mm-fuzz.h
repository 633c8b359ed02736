/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stddef.h>
#include <stdint.h>

/* What each fuzz-NAME.c defines: gives @data to a reader, and returns 0. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

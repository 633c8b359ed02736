/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cli.h"

G_BEGIN_DECLS

G_END_DECLS

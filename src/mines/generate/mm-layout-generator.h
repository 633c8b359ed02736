/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grade.h"
#include "mm-layout.h"
#include "mm-progress.h"

#define MM_LAYOUT_GENERATOR_ERROR (mm_layout_generator_error_quark ())

typedef enum
{
  MM_LAYOUT_GENERATOR_ERROR_NOT_FOUND, /* no such layout turned up within the work budget */
} MmLayoutGeneratorError;

GQuark mm_layout_generator_error_quark (void);

/* The kind of layout that is wanted. */
typedef struct
{
  MmBoardSize size; /* within the limits */
  MmRule rule;      /* not MM_RULE_GIVEN */
  MmGrade grade;    /* counts only with MM_RULE_NO_GUESS */
  MmCell start;     /* the first click */
} MmLayoutGeneratorRequest;

/* Returns a new layout, which depends on @request and @random alone. Only MM_RULE_NO_GUESS can take
 * long or fail, with MM_LAYOUT_GENERATOR_ERROR or G_IO_ERROR_CANCELLED. @progress may be NULL. */
MmLayout *mm_layout_generate (const MmLayoutGeneratorRequest *request,
                              MmRandom *random,
                              MmProgress *progress,
                              GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-record.h"

/* These functions store an MmRecord as an a{sv}, for saved games and for the history's replays. The
 * mines are stored apart, by mm_layout_pack(). docs/internals/stored-files.md lists the keys. */

/* Adds the keys of @record, whose board has @size, to @dict. */
void mm_record_encode (const MmRecord *record, MmBoardSize size, GVariantDict *dict);

/* Reads a record and checks it by playing it. @mines is NULL if they are not laid. Returns NULL if
 * anything is missing or wrong. */
MmRecord *mm_record_decode (GVariantDict *dict, GBytes *mines, MmBoardSize *size);

/* Returns the MmMove array @moves, on a board of @size, as a floating byte array. */
GVariant *mm_moves_encode (const GArray *moves, MmBoardSize size);

/* Appends the moves under @key to @moves. Returns FALSE if they are missing or malformed. */
gboolean mm_moves_decode (GVariantDict *dict, const char *key, MmBoardSize size, GArray *moves);

/* Returns @record, which has a layout, as a floating a{sv} that holds its mines and player too. */
GVariant *mm_record_encode_replay (const MmRecord *record);

/* Reads such an a{sv}. Returns NULL if it is incomplete or inconsistent. */
MmRecord *mm_record_decode_replay (GVariant *value);

/* These write and read a byte array. The lookup returns NULL if there is none under @key. */
void mm_dict_insert_bytes (GVariantDict *dict, const char *key, GBytes *bytes);
GBytes *mm_dict_lookup_bytes (GVariantDict *dict, const char *key);

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is kept between launches. The schema turns values that are out of range into defaults. */
#pragma once

#include "game/coach/records.h"

#include <gio/gio.h>

#define MK_WORKSHEET_SCHEMA "org.make24.Make24.Worksheet"

/* Where nothing can be written, as in a locked school profile, these start from what is stored and
 * keep changes in memory. @path is NULL unless the schema is relocatable. */
GSettings *mk_settings_new (void);
GSettings *mk_settings_new_for (const char *schema_id, const char *path);

/* These write only what differs, since each write goes to disk. A floating @value is taken over. */
void mk_settings_store (GSettings *settings, const char *key, GVariant *value);
void mk_settings_store_enum (GSettings *settings, const char *key, int value);

/* For Solve's settings, or Play's. */
MkPuzzle mk_settings_load_puzzle (GSettings *settings);
void mk_settings_save_puzzle (GSettings *settings, const MkPuzzle *puzzle);

/* Those of format 1, which is when they were last written. */
MkRecords mk_settings_load_records (GSettings *settings);

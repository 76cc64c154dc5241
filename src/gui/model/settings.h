/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is kept between launches. The schema turns values that are out of range into defaults. */
#pragma once

#include "game/records.h"

#include <gio/gio.h>

GSettings *mk_settings_new (void);

MkPuzzle mk_settings_load_puzzle (GSettings *settings);
void mk_settings_save_puzzle (GSettings *settings, const MkPuzzle *puzzle);

MkRecords mk_settings_load_records (GSettings *settings);
void mk_settings_save_records (GSettings *settings, const MkRecords *records);

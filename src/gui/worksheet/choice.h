/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the forms share: the actions behind their rows of buttons, and where choices are kept. */
#pragma once

#include <gio/gio.h>

#define MK_WORKSHEET_SCHEMA "org.make24.Make24.Worksheet"

/* @changed is called with @owner, for as long as that lives. */
void mk_choice_add (GActionMap *actions, const char *name, int value, GCallback changed,
                    gpointer owner);

int mk_choice_get (GActionMap *actions, const char *name);

/* These write only what differs, since each write goes to disk. A floating @value is taken over. */
void mk_choice_store (GSettings *settings, const char *key, GVariant *value);
void mk_choice_store_enum (GSettings *settings, const char *key, int value);

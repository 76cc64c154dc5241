/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which hands to deal: a stage, a level and a technique. It remembers them, and emits "changed". */
#pragma once

#include "game/dealing/set.h"

#include <gtk/gtk.h>

#define MK_TYPE_DEAL_FORM (mk_deal_form_get_type ())
G_DECLARE_FINAL_TYPE (MkDealForm, mk_deal_form, MK, DEAL_FORM, GtkBox)

typedef enum
{
  MK_ASK_NO_MORE,
  MK_ASK_COUNT,
  MK_ASK_COUNT_AND_NUMBER,
} MkDealQuestions;

/* @settings have the schema Hands. */
MkDealForm *mk_deal_form_new (GSettings *settings, MkDealQuestions questions, int usual_count);

/* A set that is still to be dealt, with @seed unless a sheet number was typed; or NULL. */
MkSet *mk_deal_form_read (MkDealForm *self, guint32 seed, GError **error);

/* What such settings ask for now. */
MkDealRequest mk_load_request (GSettings *settings);

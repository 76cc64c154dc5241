/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Play page, which shows one screen at a time, and has the actions that lead between them. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_PLAY_PAGE (mk_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MkPlayPage, mk_play_page, MK, PLAY_PAGE, GtkBox)

GtkWidget *mk_play_page_new (MkStore *store);

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Class page, which shows one screen at a time, and has the actions that lead between them. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_CLASS_PAGE (mk_class_page_get_type ())
G_DECLARE_FINAL_TYPE (MkClassPage, mk_class_page, MK, CLASS_PAGE, GtkBox)

GtkWidget *mk_class_page_new (MkStore *store);

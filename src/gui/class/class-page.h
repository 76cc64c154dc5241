/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Class page: the set-up, a contest on the projector, and its results. */
#pragma once

#include "game/class/classroom.h"
#include "gui/widgets/page.h"

#define MK_TYPE_CLASS_PAGE (mk_class_page_get_type ())
G_DECLARE_FINAL_TYPE (MkClassPage, mk_class_page, MK, CLASS_PAGE, MkPage)

/* @settings are the application's. */
MkPage *mk_class_page_new (MkClassroom *classroom, GSettings *settings);

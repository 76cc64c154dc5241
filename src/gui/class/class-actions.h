/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the teacher can do in class, as actions. */
#pragma once

#include "game/class/classroom.h"

#include <gio/gio.h>

void mk_class_actions_add (GActionMap *actions, MkClassroom *classroom);

/* Enables those that @state allows. */
void mk_class_actions_update (GActionMap *actions, const MkClassState *state);

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Short forms of what nearly every GObject here does. */
#pragma once

#include <glib-object.h>

/* A final type whose constructor does all its setting up, so that it needs no NAME_init(). */
#define MK_DEFINE_TYPE(Name, name, PARENT)                                                         \
  G_DEFINE_FINAL_TYPE (Name, name, PARENT)                                                         \
  static void name##_init (Name *self) /* NOLINT(bugprone-macro-parentheses) */ {}

/* A signal that returns nothing. After its name come the number of its arguments, and their types.
 */
#define mk_signal_new(klass, name, ...)                                                            \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)

/* Calls @handler with @owner as its first argument, for as long as @owner lives. */
#define mk_follow(object, signal, handler, owner)                                                  \
  g_signal_connect_object (object, signal, G_CALLBACK (handler), owner, G_CONNECT_SWAPPED)

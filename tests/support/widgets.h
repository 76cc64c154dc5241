/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works a real window from inside its process. Needs a display: see tests/with-display. */
#pragma once

#include "gui/app/window.h"
#include "support/test-clock.h"
#include "support/waiting.h"

typedef struct
{
  GSettings *settings;
  char *folder;
  TestClock clock;

  /* While it is open: */
  MkStore *store;
  GtkWidget *window;
} WindowFixture;

/* Starts GTK, the test framework and the application. */
void widgets_init (int *argc, char ***argv);

/* @test starts with default settings and no window. */
void widgets_add_test (const char *path, void (*test) (WindowFixture *fixture, gconstpointer data));

/* Opens on @hand for 24 or, for NULL, on what is stored. */
void widgets_open (WindowFixture *fixture, const char *hand);

/* Asserts that the window and all in it are finalized. */
void widgets_close (WindowFixture *fixture);
void widgets_reset_settings (GSettings *settings);

/* These see only what is on the screen. Texts are patterns, with * and ?. */
gpointer widgets_find (gpointer root, GType type, int index);
GtkLabel *widgets_find_label (gpointer root, const char *text);
GtkLabel *widgets_wait_for_label (gpointer root, const char *text);

/* Returns once the window has been laid out and drawn again. */
void widgets_wait_for_frame (GtkWidget *window);

/* Clicks the button that has this label, once it is there and sensitive. */
void widgets_press (gpointer root, const char *text);

/* Replaces the text one character at a time, and presses Enter. */
void widgets_type (gpointer editable, const char *text);

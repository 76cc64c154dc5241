/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/mode-chooser.h"

#include "gui/widgets/announcer.h"
#include "gui/widgets/widget-utils.h"
#include "wording/coaching.h"
#include "wording/playing.h"

#include <glib/gi18n.h>

struct _MkModeChooser
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GMenu *first;
  GMenu *techniques;
  GMenu *others;

  MkPlayModel *model;
};

G_DEFINE_FINAL_TYPE (MkModeChooser, mk_mode_chooser, GTK_TYPE_BOX)

static const MkSitting *
get_sitting (MkModeChooser *self)
{
  return &mk_session_get_state (mk_play_model_get_session (self->model))->sitting;
}

static void
show_mode (MkModeChooser *self)
{
  const MkPurpose purpose = get_sitting (self)->purpose;
  MkPlayChoice game = mk_play_model_get_game (self->model);
  g_autofree char *mode = NULL;
  g_autofree char *name = NULL;

  if (purpose == MK_PURPOSE_THIS_HAND)
    game.mode = MK_MODE_THIS_HAND;
  mode = purpose == MK_PURPOSE_TUTORIAL ? g_strdup (_ ("How to Play")) : mk_word_game (&game);
  if (g_str_equal (mode, gtk_label_get_text (self->label)))
    return;
  name = g_strdup_printf (_ ("Way to play: %s"), mode);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mk_announce_surely (self, name);
  gtk_label_set_text (self->label, mode);
  mk_widget_set_accessible_name (self->button, name);
}

/* @note may be NULL. */
static void
append_game (GMenu *menu, const MkPlayChoice *game, const char *note)
{
  g_autofree char *words = mk_word_game (game);
  g_autofree char *label = g_strjoin ("  ", words, note, NULL);
  g_autofree char *name = mk_play_choice_get_mode_name (game);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "options.mode", "s", name);
  g_menu_append_item (menu, item);
}

static void
list_techniques (MkModeChooser *self, const MkProgress *progress)
{
  static const char *const stars[MK_MAX_STARS + 1] = { NULL, "★☆☆", "★★☆", "★★★" };
  MkPlayChoice game = mk_play_model_get_game (self->model);
  const MkTechniques techniques = mk_techniques_for (game.request.target, &game.request.rules);

  game.mode = MK_MODE_DRILL;
  g_menu_remove_all (self->techniques);
  for (int i = 0; i < techniques.count; i++)
    {
      game.request.technique = techniques.at[i];
      append_game (self->techniques, &game,
                   stars[mk_progress_get_stars (progress, techniques.at[i])]);
    }
}

/* Just before the menu opens. */
static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  MkModeChooser *self = data;
  const MkProgress *progress = mk_roster_get_progress (mk_play_model_get_roster (self->model));
  const MkSitting *sitting = get_sitting (self);
  g_autoptr (GMenu) for_you = g_menu_new ();
  g_autofree char *misses = NULL;
  gboolean risks_streak;

  if (progress == NULL)
    return;
  risks_streak = mk_session_is_playing (mk_play_model_get_session (self->model))
                 && sitting->purpose == MK_PURPOSE_GAME
                 && mk_progress_get_records (progress)->streak > 0;
  append_game (for_you, &(MkPlayChoice){ MK_MODE_FOR_YOU }, NULL);
  g_menu_remove_all (self->first);
  g_menu_append_section (self->first,
                         risks_streak ? _ ("Leaving this hand ends your streak") : NULL,
                         G_MENU_MODEL (for_you));

  list_techniques (self, progress);
  if (mk_progress_count_misses (progress) > 0)
    misses = g_strdup_printf ("(%u)", mk_progress_count_misses (progress));
  g_menu_remove_all (self->others);
  append_game (self->others, &(MkPlayChoice){ MK_MODE_REVIEW }, misses);
  append_game (self->others, &(MkPlayChoice){ MK_MODE_SPRINT }, NULL);
}

void
mk_mode_chooser_bind (MkModeChooser *self, MkPlayModel *model)
{
  g_return_if_fail (MK_IS_MODE_CHOOSER (self) && self->model == NULL);
  self->model = g_object_ref (model);
  gtk_menu_button_set_create_popup_func (self->button, fill_menu, self, NULL);
  g_signal_connect_object (model, "changed", G_CALLBACK (show_mode), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mk_play_model_get_session (model), "changed", G_CALLBACK (show_mode),
                           self, G_CONNECT_SWAPPED);
  show_mode (self);
}

static void
mk_mode_chooser_finalize (GObject *object)
{
  g_clear_object (&MK_MODE_CHOOSER (object)->model);
  G_OBJECT_CLASS (mk_mode_chooser_parent_class)->finalize (object);
}

static void
mk_mode_chooser_class_init (MkModeChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_mode_chooser_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/mode-chooser"));
  gtk_widget_class_bind_template_child (widget_class, MkModeChooser, button);
  gtk_widget_class_bind_template_child (widget_class, MkModeChooser, label);
  gtk_widget_class_bind_template_child (widget_class, MkModeChooser, first);
  gtk_widget_class_bind_template_child (widget_class, MkModeChooser, techniques);
  gtk_widget_class_bind_template_child (widget_class, MkModeChooser, others);
}

static void
mk_mode_chooser_init (MkModeChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

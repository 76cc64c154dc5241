/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/technique-row.h"

#include "gui/widgets/widget-utils.h"
#include "wording/coaching.h"
#include "wording/numbers.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

struct _MkTechniqueRow
{
  GtkButton parent_instance;

  GtkLabel *name;
  GtkLabel *tally;
  GtkProgressBar *bar;
  GtkBox *stars;

  MkTechnique technique;
};

G_DEFINE_FINAL_TYPE (MkTechniqueRow, mk_technique_row, GTK_TYPE_BUTTON)

void
mk_technique_row_show (MkTechniqueRow *self, const MkSkill *skill)
{
  g_autofree char *name = NULL;
  g_autofree char *tally = NULL;
  g_autofree char *stars = NULL;
  g_autofree char *spoken = NULL;
  int place = 0;

  g_return_if_fail (MK_IS_TECHNIQUE_ROW (self) && skill != NULL);
  name = mk_word_technique (skill->technique);
  tally = mk_word_tally (skill->tally);
  stars = mk_word_stars (skill->stars);
  self->technique = skill->technique;
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->tally, tally);
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) skill->tally.wins / MAX (skill->tally.tries, 1));
  for (GtkWidget *star = gtk_widget_get_first_child (GTK_WIDGET (self->stars)); star != NULL;
       star = gtk_widget_get_next_sibling (star), place++)
    {
      gtk_label_set_text (GTK_LABEL (star), place < skill->stars ? "★" : "☆");
      mk_widget_set_css_class (star, "earned", place < skill->stars);
    }
  mk_widget_set_css_class (GTK_WIDGET (self), "weak", skill->doubt.is_weak);
  spoken = mk_word_list (
      (char *[]){ name, tally, stars, skill->doubt.is_weak ? _ ("Needs practice") : NULL, NULL });
  mk_widget_set_accessible_name (self, spoken);
}

MkTechnique
mk_technique_row_get_technique (MkTechniqueRow *self)
{
  g_return_val_if_fail (MK_IS_TECHNIQUE_ROW (self), (MkTechnique){ 0 });
  return self->technique;
}

static void
mk_technique_row_class_init (MkTechniqueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MK_TEMPLATE ("progress/technique-row"));
  gtk_widget_class_bind_template_child (widget_class, MkTechniqueRow, name);
  gtk_widget_class_bind_template_child (widget_class, MkTechniqueRow, tally);
  gtk_widget_class_bind_template_child (widget_class, MkTechniqueRow, bar);
  gtk_widget_class_bind_template_child (widget_class, MkTechniqueRow, stars);
}

static void
mk_technique_row_init (MkTechniqueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MK_MAX_STARS; i++)
    gtk_box_append (self->stars, gtk_label_new (NULL));
}

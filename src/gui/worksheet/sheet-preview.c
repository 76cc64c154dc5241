/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/sheet-preview.h"

#include "game/job.h"
#include "gui/widgets/widget-utils.h"
#include "print/sheet-layout.h"

#include <glib/gi18n.h>

struct _MkSheetPreview
{
  GtkBox parent_instance;

  GtkDrawingArea *page;
  GtkLabel *caption;

  MkWorksheet *sheet;
  MkJob job;
};

G_DEFINE_FINAL_TYPE (MkSheetPreview, mk_sheet_preview, GTK_TYPE_BOX)

/* Takes over @sheet, which may be NULL. */
static void
show (MkSheetPreview *self, MkWorksheet *sheet, const char *caption)
{
  g_clear_pointer (&self->sheet, mk_worksheet_free);
  self->sheet = sheet;
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_vexpand (GTK_WIDGET (self->caption), sheet == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->page), sheet != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->page));
}

static gpointer
deal_in_thread (gpointer options, const MkStop *stop, GError **error)
{
  return mk_worksheet_deal (options, mk_sheet_count_on_first_page (options), NULL, stop, error);
}

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  MkWorksheet *sheet = result;
  int n_pages = sheet != NULL ? mk_sheet_count_pages (&sheet->options) : 0;
  g_autofree char *length = g_strdup_printf (
      ngettext ("%d page, with the answer key", "%d pages, with the answer key", (gulong) n_pages),
      n_pages);

  show (owner, sheet, sheet != NULL ? length : error->message);
}

static void
on_deal_slow (gpointer owner)
{
  show (owner, NULL, _ ("Dealing…"));
}

void
mk_sheet_preview_show (MkSheetPreview *self, const MkSheetOptions *options)
{
  static const MkJobKind dealing = { deal_in_thread, g_free, (GDestroyNotify) mk_worksheet_free,
                                     on_dealt, on_deal_slow };

  mk_job_start (&self->job, &dealing, self, g_memdup2 (options, sizeof *options));
}

void
mk_sheet_preview_show_message (MkSheetPreview *self, const char *message)
{
  mk_job_cancel (&self->job);
  show (self, NULL, message);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MkWorksheet *sheet = MK_SHEET_PREVIEW (data)->sheet;
  MkPageSize size;
  double scale;

  if (sheet == NULL)
    return;
  size = mk_paper_get_size (sheet->options.paper);
  scale = MIN ((width - 2) / size.width, (height - 2) / size.height);
  size = (MkPageSize){ floor (size.width * scale), floor (size.height * scale) };

  cairo_translate (cr, floor ((width - size.width) / 2), floor ((height - size.height) / 2));
  cairo_rectangle (cr, 0, 0, size.width, size.height);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.3);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  mk_sheet_draw_page (sheet, 0, cr, size);
}

static void
mk_sheet_preview_dispose (GObject *object)
{
  MkSheetPreview *self = MK_SHEET_PREVIEW (object);

  mk_job_cancel (&self->job);
  g_clear_pointer (&self->sheet, mk_worksheet_free);
  G_OBJECT_CLASS (mk_sheet_preview_parent_class)->dispose (object);
}

static void
mk_sheet_preview_class_init (MkSheetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_sheet_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MK_TEMPLATE ("worksheet/sheet-preview"));
  gtk_widget_class_bind_template_child (widget_class, MkSheetPreview, page);
  gtk_widget_class_bind_template_child (widget_class, MkSheetPreview, caption);
}

static void
mk_sheet_preview_init (MkSheetPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->page, draw, self, NULL);
}

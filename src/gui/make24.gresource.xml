<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/make24/Make24">
    <file preprocess="xml-stripblanks">goal-bar.ui</file>
    <file preprocess="xml-stripblanks">hand-editor.ui</file>
    <file preprocess="xml-stripblanks">number-field.ui</file>
    <file preprocess="xml-stripblanks">play-board.ui</file>
    <file preprocess="xml-stripblanks">play-page.ui</file>
    <file preprocess="xml-stripblanks">records-button.ui</file>
    <file preprocess="xml-stripblanks">round-outcome.ui</file>
    <file preprocess="xml-stripblanks">rules-panel.ui</file>
    <file preprocess="xml-stripblanks">sheet-preview.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">solution-row.ui</file>
    <file preprocess="xml-stripblanks">solutions-view.ui</file>
    <file preprocess="xml-stripblanks">solve-page.ui</file>
    <file preprocess="xml-stripblanks">target-grid.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">worksheet-form.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.make24.Make24.svg">icons/org.make24.Make24.svg</file>
  </gresource>
</gresources>

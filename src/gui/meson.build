gui_deps = [print_dep, gtk_dep]

resources = static_library(
  'make24-resources',
  gnome.compile_resources('resources', 'make24.gresource.xml', source_dir: ['.', data_source_dir]),
  dependencies: gtk_dep,
  c_args: '-w',
)

gui_lib = static_library(
  'make24-gui',
  'application.c',
  'bubble-host.c',
  'card-layout.c',
  'card.c',
  'clock.c',
  'goal-bar.c',
  'hand-editor.c',
  'job.c',
  'launch.c',
  'number-field.c',
  'play-board.c',
  'play-jobs.c',
  'play-page.c',
  'play-session.c',
  'printing.c',
  'puzzle-model.c',
  'records-button.c',
  'round-outcome.c',
  'rules-panel.c',
  'settings.c',
  'sheet-preview.c',
  'shrink-layout.c',
  'solution-item.c',
  'solution-list.c',
  'solution-row.c',
  'solutions-view.c',
  'solve-page.c',
  'target-grid.c',
  'widget-utils.c',
  'window.c',
  'worksheet-dialog.c',
  'worksheet-form.c',
  dependencies: gui_deps,
)

# Nothing refers to the resources by name: they register themselves.
gui_dep = declare_dependency(link_with: gui_lib, link_whole: resources, dependencies: gui_deps)

make24 = executable('make24', 'main.c', dependencies: gui_dep, install: true)

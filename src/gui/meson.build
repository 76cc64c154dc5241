sources = files(
  'app/application.c',
  'app/launch.c',
  'app/sheet-command.c',
  'app/window.c',
  'model/puzzle-model.c',
  'model/settings.c',
  'play/clock.c',
  'play/play-board.c',
  'play/play-page.c',
  'play/records-button.c',
  'play/round-outcome.c',
  'progress/avatar.c',
  'progress/course-card.c',
  'progress/player-button.c',
  'progress/player-panel.c',
  'progress/progress-page.c',
  'progress/rating-chart.c',
  'progress/records-card.c',
  'progress/summary.c',
  'progress/take-home.c',
  'progress/technique-row.c',
  'solve/hand-editor.c',
  'solve/solution-item.c',
  'solve/solution-list.c',
  'solve/solution-row.c',
  'solve/solutions-view.c',
  'solve/solve-page.c',
  'solve/target-grid.c',
  'widgets/announcer.c',
  'widgets/bubble.c',
  'widgets/card-layout.c',
  'widgets/card.c',
  'widgets/file-chooser.c',
  'widgets/goal-bar.c',
  'widgets/number-field.c',
  'widgets/rules-panel.c',
  'widgets/shrink-layout.c',
  'widgets/tab-group.c',
  'widgets/widget-utils.c',
  'worksheet/choice.c',
  'worksheet/hand-list.c',
  'worksheet/hands-form.c',
  'worksheet/list-editor.c',
  'worksheet/list-report.c',
  'worksheet/list-work.c',
  'worksheet/output-bar.c',
  'worksheet/printing.c',
  'worksheet/sheet-form.c',
  'worksheet/sheet-preview.c',
  'worksheet/sheet-task.c',
  'worksheet/technique-button.c',
  'worksheet/worksheet-dialog.c',
)
gui_deps = [print_dep, options_dep, gtk_dep]

resources = static_library(
  'make24-resources',
  gnome.compile_resources('resources', 'make24.gresource.xml', source_dir: ['.', data_source_dir]),
  dependencies: gtk_dep,
  c_args: '-w',
)

gui_lib = static_library('make24-gui', sources, dependencies: gui_deps)

# Nothing refers to the resources by name: they register themselves.
gui_dep = declare_dependency(link_with: gui_lib, link_whole: resources, dependencies: gui_deps)

make24 = executable('make24', 'app/main.c', dependencies: gui_dep, install: true)

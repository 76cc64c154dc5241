sources = files(
  'clock.c',
  'file.c',
  'i18n.c',
  'job.c',
)
deps = [text_dep, gio_dep]

system_dep = declare_dependency(
  link_with: static_library('make24-system', sources, dependencies: deps),
  dependencies: deps,
)

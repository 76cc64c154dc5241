sources = files(
  'change.c',
  'clock.c',
  'file.c',
  'job.c',
  'start.c',
  'stored.c',
  'writer.c',
)
sources += files(is_windows ? 'os-windows.c' : 'os-posix.c')
deps = [text_dep, gio_dep]

system_dep = declare_dependency(
  link_with: static_library('make24-system', sources, dependencies: deps),
  dependencies: deps,
)

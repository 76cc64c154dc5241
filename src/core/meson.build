sources = files(
  'expression.c',
  'fraction.c',
  'operator.c',
  'puzzle.c',
  'rules.c',
)
deps = [declare_dependency(include_directories: includes), glib_dep]

core_dep = declare_dependency(
  link_with: static_library('make24-core', sources, dependencies: deps),
  dependencies: deps,
)

sources = files(
  'arguments.c',
  'options.c',
)
deps = [wording_dep]

options_dep = declare_dependency(
  link_with: static_library('make24-options', sources, dependencies: deps),
  dependencies: deps,
)

sources = files(
  'advice.c',
  'difficulty.c',
  'effort.c',
  'groups.c',
  'node.c',
  'search.c',
  'solutions.c',
  'solver.c',
  'spares.c',
  'spelling.c',
)
deps = [core_dep]

solver_dep = declare_dependency(
  link_with: static_library('make24-solver', sources, dependencies: deps),
  dependencies: deps,
)

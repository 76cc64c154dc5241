sources = files(
  'advice.c',
  'attempt.c',
  'difficulty.c',
  'effort.c',
  'explain.c',
  'form-listing.c',
  'form-set.c',
  'forms.c',
  'forward.c',
  'groups.c',
  'hashing.c',
  'leaves.c',
  'listing.c',
  'node.c',
  'outline.c',
  'reorderings.c',
  'search.c',
  'signs.c',
  'solutions.c',
  'solver.c',
  'spares.c',
  'spelling.c',
  'sweep.c',
  'tables.c',
  'targets.c',
  'technique.c',
)
deps = [core_dep]

solver_dep = declare_dependency(
  link_with: static_library('make24-solver', sources, dependencies: deps),
  dependencies: deps,
)

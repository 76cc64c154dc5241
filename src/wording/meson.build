sources = files(
  'coaching.c',
  'judging.c',
  'numbers.c',
  'playing.c',
  'rules.c',
  'solving.c',
)
deps = [game_dep]

wording_dep = declare_dependency(
  link_with: static_library('make24-wording', sources, dependencies: deps),
  dependencies: deps,
)

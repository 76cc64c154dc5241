sources = files(
  'coaching.c',
  'contest.c',
  'judging.c',
  'numbers.c',
  'playing.c',
  'rules.c',
  'sets.c',
  'solving.c',
  'teaching.c',
)
deps = [game_dep]

wording_dep = declare_dependency(
  link_with: static_library('make24-wording', sources, dependencies: deps),
  dependencies: deps,
)

game_lib = static_library(
  'make24-game',
  'dealer.c',
  'hint.c',
  'judge.c',
  'options.c',
  'records.c',
  'round.c',
  'supply.c',
  dependencies: core_dep,
)

game_dep = declare_dependency(link_with: game_lib, dependencies: core_dep)

make24_cli = executable(
  'make24-cli',
  'check.c',
  'command.c',
  'deal.c',
  'line-reader.c',
  'main.c',
  'output.c',
  'solve.c',
  'targets.c',
  dependencies: game_dep,
  install: true,
)

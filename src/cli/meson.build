sources = files(
  'check.c',
  'command.c',
  'deal.c',
  'line-reader.c',
  'main.c',
  'output.c',
  'solve.c',
  'targets.c',
)

make24_cli = executable('make24-cli', sources, program_resources, dependencies: options_dep, install: true)

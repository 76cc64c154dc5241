sources = files(
  'arguments.c',
  'options.c',
)

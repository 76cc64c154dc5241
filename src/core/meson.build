sources = files(
  'expression.c',
  'fraction.c',
  'operator.c',
  'puzzle.c',
  'rules.c',
)

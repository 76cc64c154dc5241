sources = files(
  'answer-parser.c',
  'ascii.c',
  'cards-parser.c',
  'hand-parser.c',
  'list-hands.c',
  'list-header.c',
  'list-line.c',
  'list-numbering.c',
  'list-reader.c',
  'list-rows.c',
  'list-words.c',
  'notation.c',
  'pattern.c',
  'plain-line.c',
  'sum-parser.c',
  'table.c',
  'typed.c',
  'words.c',
  'written-sum.c',
)
deps = [solver_dep]

text_dep = declare_dependency(
  link_with: static_library('make24-text', sources, dependencies: deps),
  dependencies: deps,
)

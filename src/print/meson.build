sources = files(
  'card-art.c',
  'lettering.c',
  'pdf.c',
  'pen.c',
  'portrait.c',
  'sheet-cell.c',
  'sheet-layout.c',
  'sheet-options.c',
  'sheet-plan.c',
  'sheet-words.c',
  'suit.c',
  'table-page.c',
  'worksheet.c',
)
deps = [wording_dep, pango_dep, cairo_pdf_dep]

print_dep = declare_dependency(
  link_with: static_library('make24-print', sources, dependencies: deps),
  dependencies: deps,
)

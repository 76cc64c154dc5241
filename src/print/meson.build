print_deps = [game_dep, pango_dep, cairo_pdf_dep, m_dep]

print_lib = static_library(
  'make24-print',
  'card-art.c',
  'pdf.c',
  'sheet-layout.c',
  'suit.c',
  'type.c',
  'worksheet.c',
  dependencies: print_deps,
)

print_dep = declare_dependency(link_with: print_lib, dependencies: print_deps)

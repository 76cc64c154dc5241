# Each layer is a library, which may use those before it. Beside it is what it adds from outside.
layers = {
  'core': [glib_dep],
  'solver': [m_dep],
  'text': [],
  'system': [gio_dep],
  'game': [],
  'wording': [],
  'options': [],
  'print': [pango_dep, cairo_pdf_dep],
}
below = declare_dependency(include_directories: includes)
foreach name, outside : layers
  subdir(name)
  library = static_library('make24-' + name, sources, dependencies: [below, outside])
  below = declare_dependency(link_with: library, dependencies: [below, outside])
  set_variable(name + '_dep', below)
endforeach

subdir('cli')
subdir('gui')

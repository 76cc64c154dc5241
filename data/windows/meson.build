# The Windows build has no SVG loader.
pictures = []
foreach size : ['16', '24', '32', '48', '64', '256']
  pictures += custom_target(
    input: '..' / 'icons' / app_id + '.svg',
    output: size == '256' ? app_id + '.png' : size + '.png',
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
    # In no theme, since an index.theme of ours would hide GTK's own icons.
    install: size == '256',
    install_dir: datadir / 'icons',
  )
endforeach

icon = custom_target(
  input: pictures,
  output: 'make24.ico',
  command: [
    find_program('icotool'), '--create', '--output', '@OUTPUT@',
    '@INPUT0@', '@INPUT1@', '@INPUT2@', '@INPUT3@', '@INPUT4@', '--raw=@INPUT5@',
  ],
)

version = meson.project_version()
program_resources = import('windows').compile_resources(
  configure_file(
    input: 'make24.rc.in',
    output: 'make24.rc',
    configuration: {'version': version, 'numbers': version.replace('.', ',')},
  ),
  depends: icon,
  depend_files: 'make24.manifest',
  include_directories: include_directories('.'),
)

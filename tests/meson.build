support_lib = static_library(
  'test-support',
  'support/fixtures.c',
  'support/plain-search.c',
  'support/shell.c',
  dependencies: game_dep,
)
support_dep = declare_dependency(link_with: support_lib, include_directories: '.', dependencies: game_dep)

test_env = {
  'CLI': make24_cli.full_path(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

foreach name : ['cli', 'dealer', 'difficulty', 'hand-parser', 'judge', 'notation', 'round', 'solver']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    depends: make24_cli,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

executable('fit-difficulty', 'tools/fit-difficulty.c', dependencies: [game_dep, m_dep])

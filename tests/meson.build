test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'MM_CLI': cli.full_path(),
}

support_sources = files(
  'support/mm-test-contrast.c',
  'support/mm-test-folder.c',
  'support/mm-test-grids.c',
  'support/mm-test-logic.c',
  'support/mm-test-memory.c',
  'support/mm-test-mines.c',
  'support/mm-test-odds.c',
  'support/mm-test-reading.c',
  'support/mm-test-settings.c',
  'support/mm-test.c',
)
support_dep = declare_dependency(
  link_with: static_library('mm-test-support', support_sources, dependencies: [mines_dep, maze_dep]),
  include_directories: 'support',
)

# A program sees only the layer that its folder is named after.
layers = {
  'core': core_dep,
  'mines': mines_dep,
  'maze': maze_dep,
  'store': store_dep,
  'session': session_dep,
  'draw': draw_dep,
  'export': export_dep,
  'ui': ui_dep,
}

unit_tests = [
  'core/test-clock',
  'core/test-file',
  'core/test-job',
  'core/test-parallel',
  'core/test-printable',
  'core/test-random',
  'core/test-text',
  'core/table/test-table-reader',
  'core/table/literals/test-literals',
  'mines/test-board',
  'mines/test-game',
  'mines/test-layout',
  'mines/test-metrics',
  'mines/test-mouse',
  'mines/test-numbers',
  'mines/test-rating',
  'mines/formats/test-mines-formats',
  'mines/formats/test-mines-reader',
  'mines/formats/test-position-format',
  'mines/formats/replays/test-replay-corpus',
  'mines/generate/test-layout-generator',
  'mines/generate/test-pencil-puzzle',
  'mines/solver/deduce/test-deducer',
  'mines/solver/explain/test-hint',
  'mines/solver/explain/test-verdict',
  'mines/solver/guess/test-advisor',
  'mines/solver/guess/test-guess-judge',
  'mines/solver/odds/test-layout-sampler',
  'mines/solver/odds/test-odds',
  'mines/solver/patterns/test-patterns',
  'mines/training/test-drill',
  'mines/training/test-review',
  'mines/training/test-risky-moves',
  'maze/test-maze',
  'maze/check/test-maze-check',
  'maze/edit/test-maze-editor',
  'maze/formats/test-maze-reader',
  'maze/formats/test-maze-writers',
  'maze/formats/drawings/test-line-drawing',
  'maze/formats/symbols/test-symbol-conventions',
  'maze/generators/test-generators',
  'maze/play/test-maze-walk',
  'maze/solvers/test-maze-search',
  'maze/solvers/test-methods',
  'store/history/test-history-players',
  'store/history/test-history-top',
  'store/history/test-history',
  'store/saves/test-maze-save',
  'store/saves/test-mines-save',
  'store/saves/test-save-slot',
  'session/test-daily-text',
  'session/test-playback',
  'session/test-ranking',
  'session/learn/test-learn-session',
  'session/maze/test-maze-session',
  'session/mines/test-first-steps',
  'session/mines/test-mines-session',
  'draw/maze/test-maze-painter',
  'draw/mines/test-board-animation',
  'draw/mines/test-board-painter',
  'draw/mines/test-board-scene',
  'export/test-maze-corpus',
  'export/test-maze-picture',
  'export/test-maze-pixels',
  'export/test-shapes',
  'export/test-worksheet',
  'ui/files/test-file-writer',
  'ui/grid/test-chunk-cache',
  'ui/grid/test-grid-view',
  'ui/grid/test-viewport',
  'ui/maze/test-ball-animation',
  'ui/maze/test-maze-view',
  'ui/maze/controllers/test-maze-results',
  'ui/mines/themes/test-tile-pictures',
  'ui/widgets/test-label-text',
  'ui/widgets/test-status-bar',
]

foreach path : unit_tests
  layer = path.split('/')[0]
  program = executable(path.underscorify(), path + '.c', dependencies: [layers[layer], support_dep])
  test(
    path.split('/')[-1].replace('test-', ''),
    program,
    env: test_env,
    protocol: 'tap',
    suite: ['unit', layer],
    timeout: 300,
  )
endforeach

# Debian's modules are seen only by Debian's Python, which need not come first on the PATH.
python = find_program('/usr/bin/python3', 'python3', required: false)
here = meson.current_source_dir()
monkey_test = here / 'e2e/test_monkey.py'
window_tests = [here / 'e2e', '--ignore', monkey_test, '--numprocesses=4']
pytest_suites = {
  'cli': [here / 'cli'],
  'data': [here / 'data'],
  'docs': [here / 'docs'],
  'smoke': [window_tests, '-m', 'smoke'],
  'e2e': [window_tests, '-m', 'not smoke'],
  'wayland': [here / 'wayland'],
  'monkey': [monkey_test, '--numprocesses=2'],
}

# The two long suites run only when `--setup=all` or `--suite` asks for them.
add_test_setup('quick', exclude_suites: ['e2e', 'monkey'], is_default: true)
add_test_setup('all')

foreach suite, arguments : python.found() ? pytest_suites : {}
  test(
    suite,
    python,
    args: [
      files('run-pytest.py'),
      arguments,
      '--junitxml=@0@/meson-logs/pytest-@1@.xml'.format(meson.project_build_root(), suite),
    ],
    env: {
      'MM_BUILD_DIR': meson.project_build_root(),
      'MM_CLI': cli.full_path(),
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    suite: ['pytest', suite],
    priority: suite in ['e2e', 'smoke', 'monkey'] ? 2 : 1,
    timeout: 0,
  )
endforeach

subdir('fuzz')
subdir('bench')

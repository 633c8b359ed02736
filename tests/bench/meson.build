c_benchmarks = [
  'bench-board-painter',
  'bench-deduction',
  'bench-guesses',
  'bench-drills',
  'bench-maze-large',
  'bench-maze-painter',
  'bench-maze-readers',
  'bench-maze-shapes',
  'bench-maze',
  'bench-mines-model',
  'bench-mines-readers',
  'bench-odds',
  'bench-win-rate',
]

bench_lib = static_library('mm-bench', 'mm-bench.c', dependencies: gio_dep)

foreach name : c_benchmarks
  benchmark(
    name.replace('bench-', ''),
    executable(
      name,
      name + '.c',
      link_with: bench_lib,
      dependencies: [export_dep, store_dep, support_dep],
    ),
    env: {'G_TEST_SRCDIR': test_env['G_TEST_SRCDIR'], 'MM_CLI': cli.full_path()},
    depends: cli,
    timeout: 0,
  )
endforeach

empty_window = executable('empty-window', 'empty-window.c', dependencies: gtk_dep)

script_benchmarks = [
  'bench_click',
  'bench_flood',
  'bench_idle',
  'bench_launch',
  'bench_marking',
  'bench_maze_scipy',
  'bench_no_guess',
  'bench_scroll_board',
  'bench_scroll_maze',
]

foreach name : script_benchmarks
  benchmark(
    name.replace('bench_', '').replace('_', '-'),
    find_program(name + '.py'),
    env: {
      'MM_BUILD_DIR': meson.project_build_root(),
      'MM_CLI': cli.full_path(),
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: [cli, gui, empty_window],
    timeout: 0,
  )
endforeach

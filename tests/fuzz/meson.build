fuzz_targets = [
  'history',
  'literals',
  'maze-graph',
  'maze-path',
  'maze-pixels',
  'maze-png',
  'maze-state',
  'maze-text',
  'mines-file',
  'mines-save',
  'position',
  'save-file',
]

# Each target is an ordinary test, which replays every fixture. Past findings are fixtures too.
fuzz_replay = static_library('mm-fuzz-replay', 'replay.c', dependencies: [core_dep, support_dep])

foreach name : fuzz_targets
  fuzz_target = static_library(
    'fuzz-' + name,
    'fuzz-@0@.c'.format(name),
    c_args: ['-include', meson.current_source_dir() / 'mm-fuzz.h'],
    dependencies: [export_dep, store_dep, support_dep],
  )
  test(
    'fuzz-' + name,
    executable('replay-' + name, link_whole: [fuzz_replay, fuzz_target]),
    env: test_env,
    protocol: 'tap',
    suite: ['unit', 'fuzz'],
    timeout: 300,
  )
  if get_option('fuzzing')
    executable('fuzz-' + name, link_whole: fuzz_target, link_args: '-fsanitize=fuzzer')
  endif
endforeach

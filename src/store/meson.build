store_sources = files(
  'mm-envelope.c',
  'mm-file-lock.c',
  'mm-record-codec.c',
  'history/mm-daily-results.c',
  'history/mm-history-csv.c',
  'history/mm-history-entry.c',
  'history/mm-history-files.c',
  'history/mm-history-format.c',
  'history/mm-history-players.c',
  'history/mm-history-summary.c',
  'history/mm-history-top.c',
  'history/mm-history-version-1.c',
  'history/mm-history.c',
  'saves/mm-maze-save.c',
  'saves/mm-mines-save.c',
  'saves/mm-save-slot.c',
  'saves/mm-save.c',
)

store_inc = include_directories('.', 'history', 'saves')
store_deps = [mines_dep, maze_dep]
store_lib = static_library(
  'mm-store',
  store_sources,
  include_directories: store_inc,
  dependencies: store_deps,
)
store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: store_inc,
  dependencies: store_deps,
)

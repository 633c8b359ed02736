store_sources = files(
  'mm-envelope.c',
  'mm-file-lock.c',
  'mm-history-csv.c',
  'mm-history-entry.c',
  'mm-history-files.c',
  'mm-history-format.c',
  'mm-history-summary.c',
  'mm-history-version-1.c',
  'mm-history.c',
  'mm-maze-save.c',
  'mm-mines-save.c',
  'mm-record-codec.c',
  'mm-save-slot.c',
  'mm-save.c',
)

store_inc = include_directories('.')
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

maze_sources = files(
  'mm-maze-cell.c',
  'mm-maze-grid.c',
  'mm-maze-path.c',
)

maze_inc = include_directories('.', 'generators', 'solvers', 'formats')
maze_deps = [core_dep]
maze_lib = static_library(
  'mm-maze',
  maze_sources,
  include_directories: maze_inc,
  dependencies: maze_deps,
)
maze_dep = declare_dependency(
  link_with: maze_lib,
  include_directories: maze_inc,
  dependencies: maze_deps,
)

maze_sources = files(
  'mm-maze-cell.c',
  'mm-maze-check.c',
  'mm-maze-distances.c',
  'mm-maze-editor.c',
  'mm-maze-edits.c',
  'mm-maze-grid.c',
  'mm-maze-packing.c',
  'mm-maze-path.c',
  'mm-maze-search.c',
  'mm-maze-steering.c',
  'mm-maze-trail.c',
  'mm-maze-tuples.c',
  'mm-maze-walk.c',
  'mm-maze.c',
  'generators/mm-generator-backtracker.c',
  'generators/mm-generator-division.c',
  'generators/mm-generator-eller.c',
  'generators/mm-generator-hunt-and-kill.c',
  'generators/mm-generator-kruskal.c',
  'generators/mm-generator-prim.c',
  'generators/mm-generator-sidewinder.c',
  'generators/mm-generator-wilson.c',
  'generators/mm-maze-generator.c',
  'solvers/mm-explorer.c',
  'solvers/mm-maze-method.c',
  'solvers/mm-maze-shortest.c',
  'solvers/mm-method-a-star.c',
  'solvers/mm-method-breadth-first.c',
  'solvers/mm-method-dead-end-filling.c',
  'solvers/mm-method-depth-first.c',
  'solvers/mm-method-shortest.c',
  'solvers/mm-method-wall-follower.c',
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

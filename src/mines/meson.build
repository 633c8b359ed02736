mines_sources = files(
  'mm-layout.c',
  'mm-level.c',
  'solver/mm-position.c',
)

mines_inc = include_directories('.', 'solver', 'formats')
mines_deps = [core_dep]
mines_lib = static_library(
  'mm-mines',
  mines_sources,
  include_directories: mines_inc,
  dependencies: mines_deps,
)
mines_dep = declare_dependency(
  link_with: mines_lib,
  include_directories: mines_inc,
  dependencies: mines_deps,
)

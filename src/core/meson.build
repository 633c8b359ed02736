core_sources = files(
  'mm-clock.c',
  'mm-file.c',
  'mm-locale.c',
  'mm-parallel.c',
  'mm-progress.c',
  'mm-random.c',
  'mm-read-error.c',
  'mm-text.c',
)

core_inc = [config_inc, include_directories('.')]
core_deps = [gio_dep, math_dep]
core_lib = static_library(
  'mm-core',
  core_sources,
  include_directories: core_inc,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: core_inc,
  dependencies: core_deps,
)

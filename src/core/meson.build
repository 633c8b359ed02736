core_sources = files(
  'mm-clock.c',
  'mm-csv.c',
  'mm-day.c',
  'mm-file.c',
  'mm-job.c',
  'mm-locale.c',
  'mm-parallel.c',
  'mm-printable.c',
  'mm-progress.c',
  'mm-random.c',
  'mm-read-error.c',
  'mm-text.c',
  'table/mm-character-rows.c',
  'table/mm-delimited-rows.c',
  'table/mm-row-style.c',
  'table/mm-spoiler-rows.c',
  'table/mm-symbol-grid.c',
  'table/mm-symbol-list.c',
  'table/mm-table-heading.c',
  'table/mm-table-labels.c',
  'table/mm-table-lines.c',
  'table/mm-table-reader.c',
  'table/mm-text-source.c',
  'table/literals/mm-literal-edits.c',
  'table/literals/mm-literal-reader.c',
  'table/literals/mm-literal-table.c',
  'table/literals/mm-program-expressions.c',
  'table/literals/mm-program-lexer.c',
  'table/literals/mm-program-names.c',
  'table/literals/mm-program-statements.c',
)

core_inc = [config_inc, include_directories('.', 'table', 'table/literals')]
core_deps = [gio_dep, math_dep]
core_lib = static_library(
  'mm-core',
  core_sources,
  c_pch: '../pch/mm-gio-pch.h',
  include_directories: core_inc,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: core_inc,
  dependencies: core_deps,
)

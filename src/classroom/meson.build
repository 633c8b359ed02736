classroom_sources = files(
  'mm-grid-diagram-painter.c',
  'mm-grid-diagram.c',
  'mm-marker.c',
  'mm-program-report.c',
  'mm-reply.c',
  'mm-runner.c',
  'mm-sandbox.c',
  'mm-submission.c',
  'exercises/mm-bot-series.c',
  'exercises/mm-bot.c',
  'exercises/mm-exercise.c',
  'exercises/mm-function-check.c',
  'exercises/mm-lab-flood.c',
  'exercises/mm-maze-exercise.c',
  'exercises/mm-minesweeper-ai-exercise.c',
  'exercises/mm-minesweeper-exercise.c',
  'exercises/mm-starters.c',
  'reports/mm-mark-sheet-csv.c',
  'reports/mm-mark-sheet-pdf.c',
  'reports/mm-mark-sheet.c',
  'traces/mm-bot-recorder.c',
  'traces/mm-flood-recorder.c',
  'traces/mm-function-recorder.c',
  'traces/mm-program-trace.c',
)

classroom_resources = gnome.compile_resources(
  'mm-runner-resources',
  'runner/runner.gresource.xml',
  c_name: 'mm_runner',
  source_dir: 'runner',
)

classroom_inc = include_directories('.', 'exercises', 'reports', 'traces')
classroom_deps = [export_dep, session_dep, gio_unix_dep, json_dep]
classroom_lib = static_library(
  'mm-classroom',
  classroom_sources,
  classroom_resources,
  include_directories: classroom_inc,
  dependencies: classroom_deps,
)
classroom_dep = declare_dependency(
  link_with: classroom_lib,
  include_directories: classroom_inc,
  dependencies: classroom_deps,
)

cli_sources = files(
  'main.c',
  'mm-cli-progress-bar.c',
  'mm-cli.c',
  'classroom/mm-cli-mark.c',
  'classroom/mm-cli-maze-run.c',
  'classroom/mm-cli-program.c',
  'classroom/mm-cli-starter.c',
  'maze/mm-cli-maze-check.c',
  'maze/mm-cli-maze-convert.c',
  'maze/mm-cli-maze-input.c',
  'maze/mm-cli-maze-new.c',
  'maze/mm-cli-maze-solve.c',
  'maze/mm-cli-maze-worksheet.c',
  'mines/mm-cli-mines-analyze.c',
  'mines/mm-cli-mines-autoplay.c',
  'mines/mm-cli-mines-convert.c',
  'mines/mm-cli-mines-drill.c',
  'mines/mm-cli-mines-file.c',
  'mines/mm-cli-mines-hint.c',
  'mines/mm-cli-mines-info.c',
  'mines/mm-cli-mines-new.c',
  'mines/mm-cli-mines-options.c',
  'mines/mm-cli-mines-review.c',
)

cli_inc = include_directories('.', 'classroom', 'maze', 'mines')
cli = executable(
  'mines-and-mazes-cli',
  cli_sources,
  include_directories: cli_inc,
  dependencies: [classroom_dep],
  install: true,
)

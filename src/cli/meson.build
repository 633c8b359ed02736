cli_sources = files(
  'main.c',
  'mm-cli-maze-check.c',
  'mm-cli-maze-convert.c',
  'mm-cli-maze-input.c',
  'mm-cli-maze-new.c',
  'mm-cli-maze-solve.c',
  'mm-cli-maze-worksheet.c',
  'mm-cli-meter.c',
  'mm-cli-mines-analyze.c',
  'mm-cli-mines-autoplay.c',
  'mm-cli-mines-convert.c',
  'mm-cli-mines-file.c',
  'mm-cli-mines-info.c',
  'mm-cli-mines-new.c',
  'mm-cli-mines-options.c',
  'mm-cli.c',
)

cli = executable('mines-and-mazes-cli', cli_sources, dependencies: [draw_dep, gio_unix_dep], install: true)

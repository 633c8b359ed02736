cli_sources = files(
  'main.c',
  'mm-cli-meter.c',
  'mm-cli-mines-options.c',
  'mm-cli.c',
)

cli = executable('mines-and-mazes-cli', cli_sources, dependencies: [draw_dep, gio_unix_dep], install: true)

mines_sources = files(
  'mm-board.c',
  'mm-field.c',
  'mm-game-new.c',
  'mm-game.c',
  'mm-layout.c',
  'mm-level.c',
  'mm-metrics.c',
  'mm-mouse.c',
  'mm-record.c',
  'mm-regions.c',
  'mm-replay.c',
  'mm-zini.c',
  'formats/mm-avf-format.c',
  'formats/mm-evf-format.c',
  'formats/mm-mbf-format.c',
  'formats/mm-mine-format.c',
  'formats/mm-mines-format.c',
  'formats/mm-mines-reading.c',
  'formats/mm-rawvf-format.c',
  'formats/mm-rawvf-writer.c',
  'formats/mm-replay-import.c',
  'formats/mm-rmv-format.c',
  'formats/mm-text-board-format.c',
  'solver/mm-deal.c',
  'solver/mm-deducer.c',
  'solver/mm-facts.c',
  'solver/mm-position.c',
  'solver/mm-probe.c',
  'solver/mm-repair.c',
  'solver/mm-trial.c',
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

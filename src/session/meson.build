session_sources = files(
  'mm-daily-text.c',
  'mm-playback.c',
  'mm-ranking.c',
  'learn/mm-exercise.c',
  'learn/mm-learn-progress.c',
  'learn/mm-learn-session.c',
  'learn/mm-lessons.c',
  'learn/mm-mistakes.c',
  'learn/mm-recent-games.c',
  'maze/mm-begun-days.c',
  'maze/mm-maze-classroom.c',
  'maze/mm-maze-demo.c',
  'maze/mm-maze-query.c',
  'maze/mm-maze-saved-game.c',
  'maze/mm-maze-session.c',
  'maze/mm-maze-size.c',
  'maze/mm-visited-cells.c',
  'mines/mm-first-steps.c',
  'mines/mm-game-settings.c',
  'mines/mm-mines-progress.c',
  'mines/mm-mines-session.c',
  'mines/mm-solver-input.c',
)

session_inc = include_directories('.', 'learn', 'maze', 'mines')
session_deps = [store_dep]
session_lib = static_library(
  'mm-session',
  session_sources,
  c_pch: '../pch/mm-gio-pch.h',
  include_directories: session_inc,
  dependencies: session_deps,
)
session_dep = declare_dependency(
  link_with: session_lib,
  include_directories: session_inc,
  dependencies: session_deps,
)

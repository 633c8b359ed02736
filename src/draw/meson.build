draw_sources = files(
  'mm-theme.c',
  'maze/mm-maze-line.c',
  'maze/mm-maze-markers.c',
  'maze/mm-maze-numbers.c',
  'maze/mm-maze-outline.c',
  'maze/mm-maze-overview.c',
  'maze/mm-maze-painter.c',
  'maze/mm-maze-palette.c',
  'maze/mm-maze-scene.c',
  'maze/mm-maze-strokes.c',
  'maze/mm-maze-walls.c',
  'maze/mm-visit-order.c',
  'mines/mm-board-marks.c',
  'mines/mm-board-painter.c',
  'mines/mm-board-palette.c',
  'mines/mm-board-scene.c',
  'mines/mm-glyphs.c',
  'mines/mm-sprite.c',
)

draw_inc = include_directories('.', 'maze', 'mines')
draw_deps = [mines_dep, maze_dep, cairo_dep, pango_dep]
draw_lib = static_library(
  'mm-draw',
  draw_sources,
  include_directories: draw_inc,
  dependencies: draw_deps,
)
draw_dep = declare_dependency(
  link_with: draw_lib,
  include_directories: draw_inc,
  dependencies: draw_deps,
)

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
  'maze/mm-room-overview.c',
  'maze/mm-room-shapes.c',
  'maze/mm-visit-order.c',
  'mines/mm-board-animation.c',
  'mines/mm-board-marks.c',
  'mines/mm-board-painter.c',
  'mines/mm-board-picture.c',
  'mines/mm-board-scene.c',
  'mines/mm-board-style.c',
  'mines/mm-cell-cache.c',
  'mines/mm-glyphs.c',
  'mines/mm-sprite-block.c',
  'mines/mm-sprite.c',
  'mines/mm-symbols.c',
  'mines/themes/mm-classic-theme.c',
  'mines/themes/mm-lagoon-theme.c',
  'mines/themes/mm-pictures-theme.c',
  'mines/themes/mm-plain-themes.c',
  'mines/themes/mm-slate-theme.c',
)

draw_inc = include_directories('.', 'maze', 'mines', 'mines/themes')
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

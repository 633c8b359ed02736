draw_sources = files(
  'mm-board-look.c',
  'mm-board-marks.c',
  'mm-maze-palette.c',
  'mm-sprite.c',
  'mm-theme.c',
  'mm-tile-glyphs.c',
  'mm-tile-painter.c',
  'mm-tile-palette.c',
)

draw_inc = include_directories('.')
draw_deps = [mines_dep, maze_dep, cairo_dep, pango_dep, pixbuf_dep]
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

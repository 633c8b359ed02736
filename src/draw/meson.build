draw_sources = files(
  'mm-board-look.c',
  'mm-board-marks.c',
  'mm-maze-badges.c',
  'mm-maze-export.c',
  'mm-maze-figure.c',
  'mm-maze-file.c',
  'mm-maze-line.c',
  'mm-maze-outline.c',
  'mm-maze-overview.c',
  'mm-maze-painter.c',
  'mm-maze-palette.c',
  'mm-maze-picture.c',
  'mm-maze-scene.c',
  'mm-paper.c',
  'mm-picture-header.c',
  'mm-png.c',
  'mm-sprite.c',
  'mm-theme.c',
  'mm-tile-glyphs.c',
  'mm-tile-painter.c',
  'mm-tile-palette.c',
  'mm-worksheet.c',
)

draw_inc = include_directories('.')
png_dep = dependency('libpng', version: '>= 1.6', include_type: 'system')
draw_deps = [mines_dep, maze_dep, cairo_dep, pango_dep, pixbuf_dep, png_dep]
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

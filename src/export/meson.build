export_sources = files(
  'mm-maze-export.c',
  'mm-maze-figure.c',
  'mm-maze-file.c',
  'mm-maze-picture.c',
  'mm-paper.c',
  'mm-picture-decoder.c',
  'mm-picture-header.c',
  'mm-png.c',
  'mm-silhouette.c',
  'books/mm-book.c',
  'books/mm-mines-worksheet.c',
  'books/mm-worksheet.c',
)

export_inc = include_directories('.', 'books')
export_deps = [draw_dep, pixbuf_dep, png_dep]
export_lib = static_library(
  'mm-export',
  export_sources,
  c_pch: '../pch/mm-gio-pch.h',
  include_directories: export_inc,
  dependencies: export_deps,
)
export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: export_inc,
  dependencies: export_deps,
)

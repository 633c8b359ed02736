# The icons of the first screen and of a game's result are also built in as PNG files, which GTK
# prefers at their own sizes. The first SVG file loads librsvg, which takes 9 MB and several frames.
button_icons = ['chevron', 'clock', 'flag', 'hint', 'learn', 'maze', 'mines', 'panel', 'steps', 'tick']
result_icons = ['failure', 'mines', 'success']

# Each row has the names, their size in pixels, and the folder of the icon theme for that size.
symbolic_sizes = [
  [button_icons, '16', '16x16'],
  [button_icons, '32', '32x32'],
  [result_icons, '20', '22x22'],
  [result_icons, '40', '22x22@2'],
]

rsvg_convert = [find_program('rsvg-convert'), '-o', '@OUTPUT@', '@INPUT0@']
icon_files = []
icon_entries = []

foreach row : symbolic_sizes
  size = row[1]
  foreach icon : row[0]
    name = f'mm-@icon@-symbolic'
    icon_files += custom_target(
      input: [f'scalable/actions/@name@.svg', 'symbolic.css'],
      output: f'@name@-@size@.png',
      command: [rsvg_convert, '-w', size, '-h', size, '-s', '@INPUT1@'],
    )
    alias = row[2] / 'actions' / name + '.symbolic.png'
    icon_entries += f'<file alias="@alias@">@name@-@size@.png</file>'
  endforeach
endforeach

# GTK gives the window manager an icon of 48 pixels, times the screen's scale.
foreach size, folder : {'48': '48x48', '96': '48x48@2'}
  icon_files += custom_target(
    input: meson.project_source_root() / 'data/icons' / app_id + '.svg',
    output: f'window-@size@.png',
    command: [rsvg_convert, '-w', size, '-h', size],
  )
  icon_entries += f'<file alias="@folder@/apps/@app_id@.png">window-@size@.png</file>'
endforeach

icon_resources = gnome.compile_resources(
  'mm-icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: {'FILES': '\n    '.join(icon_entries)},
  ),
  c_name: 'mm_icon',
  dependencies: icon_files,
)

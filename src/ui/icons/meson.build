# The icons that a window shows at once are also built in as PNG files, which GTK prefers at their
# own sizes. The first SVG file would load librsvg, which takes a sixth of the launch and 9 MB.
launch_icons = ['chevron', 'clock', 'flag', 'hint', 'learn', 'maze', 'mines', 'panel', 'steps', 'tick']

rsvg_convert = find_program('rsvg-convert')
icon_files = []
icon_entries = []

foreach icon : launch_icons
  # The second size is for a screen at scale 2.
  foreach size : ['16', '32']
    name = f'mm-@icon@-symbolic'
    icon_files += custom_target(
      input: [f'scalable/actions/@name@.svg', 'symbolic.css'],
      output: f'@name@-@size@.png',
      command: [rsvg_convert, '-w', size, '-h', size, '-s', '@INPUT1@', '-o', '@OUTPUT@', '@INPUT0@'],
    )
    alias = f'@size@x@size@/actions/@name@.symbolic.png'
    icon_entries += f'<file alias="@alias@">@name@-@size@.png</file>'
  endforeach
endforeach

# GTK gives the window manager an icon of this size.
icon_files += custom_target(
  input: meson.project_source_root() / 'data/icons' / app_id + '.svg',
  output: 'window-icon.png',
  command: [rsvg_convert, '-w', '48', '-h', '48', '-o', '@OUTPUT@', '@INPUT@'],
)
icon_entries += f'<file alias="48x48/apps/@app_id@.png">window-icon.png</file>'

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

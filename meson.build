project(
  'mines-and-mazes',
  'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.mines_and_mazes.MinesAndMazes'

glib_floor = '2.74'
gtk_floor = '4.8'

gio_dep = dependency('gio-2.0', version: '>=' + glib_floor, include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
png_dep = dependency('libpng', version: '>= 1.6', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>=' + gtk_floor, include_type: 'system')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('MM_APP_ID', app_id)
config.set_quoted('MM_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('MM_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MM_DATA_DIR', get_option('prefix') / get_option('datadir'))
configure_file(output: 'config.h', configuration: config)
config_inc = include_directories('.')

# Pinning both bounds to the floor rejects newer API and silences later deprecations.
foreach library, floor : {'GLIB': glib_floor, 'GDK': gtk_floor}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(
      '-D@0@_VERSION_@1@=@0@_VERSION_@2@'.format(library, bound, floor.underscorify()),
      language: 'c',
    )
  endforeach
endforeach

add_project_arguments(
  cc.get_supported_arguments(
    # Fused multiply-add rounds differently, and a seed must play the same on every machine.
    '-ffp-contract=off',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

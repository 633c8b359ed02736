datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

# Also points `meson devenv` at the compiled schema.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# The whole path, because the prefix need not be on the PATH.
program_path = get_option('prefix') / get_option('bindir') / meson.project_name()

# Exec wants all but a plain path between quotes. An escape's backslash is itself escaped.
program = program_path.replace('%', '%%').replace('\\', '\\\\\\\\')
foreach character : ['"', '`', '$']
  program = program.replace(character, '\\\\' + character)
endforeach
letters = program_path.replace('/', '').replace('-', '').replace('.', '')
if letters != letters.underscorify()
  program = '"' + program + '"'
endif

i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'app_id': app_id, 'program': program},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_man('man/mines-and-mazes.6', 'man/mines-and-mazes-cli.6')
install_data(
  'completion/mines-and-mazes',
  'completion/mines-and-mazes-cli',
  install_dir: datadir / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

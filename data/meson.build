datadir = get_option('datadir')

# Also points `meson devenv` at the compiled schema.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

gnome.post_install(glib_compile_schemas: true)

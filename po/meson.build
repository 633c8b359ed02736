catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-location=file', '--copyright-holder=The Mines & Mazes contributors'],
)[0]

meson.add_devenv({'MM_LOCALE_DIR': meson.current_build_dir()})

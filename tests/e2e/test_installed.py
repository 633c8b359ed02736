# SPDX-License-Identifier: GPL-3.0-or-later
"""Both games played to the end: in French, and from an installed copy."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, games, wait_for
from harness.paths import APP_ID


@pytest.mark.smoke
def test_plays_both_games_in_french(app):
    app.set_locale('fr_FR')
    app.start()
    assert app.window.name == 'Mines & Labyrinthes'
    for game in games.GAMES:
        games.play(app, game)
        assert not any('Cleared in' in text for text in app.labels())


@pytest.fixture
def prefix():
    """Installs the build, provided that its prefix is the scratch one of build-aux/test."""
    options = json.loads((BUILD / 'meson-info/intro-buildoptions.json').read_text())
    path = Path(next(option['value'] for option in options if option['name'] == 'prefix'))
    if path.name != 'mines-and-mazes-test':
        pytest.skip('the prefix is not a scratch folder')
    subprocess.run(['meson', 'install', '--no-rebuild', '--quiet', '-C', BUILD], check=True)
    yield path
    shutil.rmtree(path)


def test_installed_copy_starts_from_its_desktop_entry(app, prefix):
    def launch():
        app.start(command=['gio', 'launch', prefix / f'share/applications/{APP_ID}.desktop'])
        try:
            assert Path(f'/proc/{app.pid}/exe').resolve().is_relative_to(prefix.resolve())
            for game in games.GAMES:
                games.play(app, game)
            return app.window.name
        finally:
            os.kill(app.pid, signal.SIGTERM)
            wait_for(lambda: not app.desktop.owner(APP_ID), 'the program to end')
            app.wait_exit()

    del app.env['GSETTINGS_SCHEMA_DIR'], app.env['MM_LOCALE_DIR']
    assert launch() == 'Mines & Mazes'
    app.set_locale('fr_FR')
    assert launch() == 'Mines & Labyrinthes'

# SPDX-License-Identifier: GPL-3.0-or-later
"""What the desktop reads: the entry, the metainfo, the schema, the icons and the MIME types."""

import configparser
import json
import os
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest
from gi.repository import GLib

from harness.paths import APP_ID, BUILD, SOURCE

ENTRY = BUILD / f'data/{APP_ID}.desktop'
METAINFO = BUILD / f'data/{APP_ID}.metainfo.xml'
MIME_PACKAGE = BUILD / f'data/{APP_ID}.xml'


def run(program, *arguments, **options):
    if shutil.which(program) is None:
        pytest.skip(f'{program} is not installed')
    result = subprocess.run([program, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            text=True, **options)
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture(scope='module')
def entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(ENTRY, encoding='utf-8')
    return parser


@pytest.fixture(scope='module', params=['user', 'system'])
def content_type(request, tmp_path_factory):
    """Returns what a file manager takes a file for, once our types are installed: in the user's
    folder, or in the same database as the system's types, as under /usr."""
    share = tmp_path_factory.mktemp('share')
    (share / 'mime/packages').mkdir(parents=True)
    shutil.copy(MIME_PACKAGE, share / 'mime/packages')
    env = {**os.environ, 'XDG_DATA_HOME': str(share), 'GIO_USE_VFS': 'local'}
    if request.param == 'system':
        shutil.copy('/usr/share/mime/packages/freedesktop.org.xml', share / 'mime/packages')
        env.update(XDG_DATA_DIRS=str(share), XDG_DATA_HOME=str(share / 'absent'))
    assert run('update-mime-database', share / 'mime', env=env) == ''

    def guess(name, content):
        (share / name).write_bytes(content)
        return run('gio', 'info', '-a', 'standard::content-type', share / name, env=env).split()[-1]
    return guess


def test_desktop_entry_is_valid():
    assert run('desktop-file-validate', ENTRY) == ''


@pytest.mark.parametrize('prefix', ['/opt/a b', "/home/o'hara/R&D(1)", '/opt/"$5`'])
def test_desktop_entry_finds_the_program_under_any_prefix(tmp_path, prefix):
    run('meson', 'setup', tmp_path, SOURCE, f'--prefix={prefix}', '-Dtests=false')
    copy = shutil.copy(tmp_path / f'data/{APP_ID}.desktop.in', tmp_path / f'{APP_ID}.desktop')
    assert run('desktop-file-validate', copy) == ''

    keys = GLib.KeyFile()
    keys.load_from_file(str(copy), GLib.KeyFileFlags.NONE)
    words = GLib.shell_parse_argv(keys.get_string('Desktop Entry', 'Exec'))[1]
    assert words == [f'{prefix}/bin/mines-and-mazes', '%f']


@pytest.mark.parametrize('game', ['mines', 'maze', 'learn'])
def test_desktop_entry_has_an_action_for_each_page(entry, game):
    assert game in entry['Desktop Entry']['Actions'].split(';')
    assert entry[f'Desktop Action {game}']['Exec'].endswith(f' --game {game}')


def test_metainfo_is_valid():
    # The project has no web site, which AppStream 1 objects to.
    old = run('appstreamcli', '--version').split()[-1].startswith('0.')
    run('appstreamcli', 'validate', '--no-net', METAINFO,
        *([] if old else ['--override=url-homepage-missing=info']))


def test_metainfo_names_this_release():
    version = json.loads((BUILD / 'meson-info/intro-projectinfo.json').read_text())['version']
    assert ElementTree.parse(METAINFO).find('releases/release').get('version') == version


def test_metainfo_lists_the_languages():
    listed = [element.text for element in ElementTree.parse(METAINFO).iterfind('languages/lang')]
    assert listed == sorted(['en', *(SOURCE / 'po/LINGUAS').read_text().split()])


def test_metainfo_and_desktop_entry_claim_the_same_types(entry):
    types = ElementTree.parse(METAINFO).iterfind('provides/mediatype')
    assert ''.join(f'{element.text};' for element in types) == entry['Desktop Entry']['MimeType']


def test_schema_is_valid():
    assert run('glib-compile-schemas', '--strict', '--dry-run', SOURCE / 'data') == ''


@pytest.mark.parametrize('suffix, size', [('', '128'), ('-symbolic', '16')])
def test_icon_has_its_nominal_size(suffix, size):
    icon = ElementTree.parse(SOURCE / f'data/icons/{APP_ID}{suffix}.svg').getroot()
    assert (icon.get('width'), icon.get('height')) == (size, size)


@pytest.mark.parametrize('name, content, ours', [
    ('a.mbf', b'\2\2\0\1\0\0', True),
    ('a.ABF', b'\2\2\0\1\0\0', True),
    ('a.avf', b'4\0\0\0\0\3', True),
    ('a.evf', b'\3\0\0', True),
    ('a.rmv', b'*rmv\0\1', True),
    ('unnamed-rmv', b'*rmv\0\1', True),
    ('a.rawvf', b'Width: 8\n', True),
    ('unnamed-rawvf', b'RawVF_Version: Rev6\n', True),
    ('a.mine', b'2x1x1\nHH\n', True),
    ('board.txt', b'*..\n...\n', False),
    ('maze.py', b'lab = [[2, 0, 3]]\n', False),
    ('maze.csv', b'2,0,3\n', False),
    ('maze.png', b'\x89PNG\r\n\x1a\n', False),
])
def test_claims_players_files_and_no_others(entry, content_type, name, content, ours):
    claimed = entry['Desktop Entry']['MimeType'].split(';')
    assert (content_type(name, content) in claimed) == ours


def test_flatpak_asks_only_for_the_display_sound_and_its_own_state_folder():
    """Before 1.13, Flatpak sets no XDG_STATE_HOME and would discard the saved games."""
    manifest = json.loads((SOURCE / f'build-aux/{APP_ID}.json').read_text())
    assert manifest['id'] == APP_ID
    assert set(manifest['finish-args']) == {
        '--socket=wayland', '--socket=fallback-x11', '--share=ipc', '--device=dri',
        '--socket=pulseaudio', '--persist=.local/state'}

# SPDX-License-Identifier: GPL-3.0-or-later
"""Where the focus goes, and letter keys in layouts that have no Latin letters."""

import re

import pytest

from harness import games, wait_until_equal
from harness.speech import Announcements

GRID = 'the grid'
# X key codes, which name a key by its place whatever the layout.
KEYCODES = {'r': 27, 'i': 31, 'p': 33, 'd': 40, 'f': 41, 'h': 43, 'j': 44, 'z': 52, 'n': 57,
            'm': 58}


def focused(app, likely=()):
    """Returns the name of what has the focus. Trying the `likely` controls first saves time."""
    def find(controls):
        return [each for each in controls if each.has('focused')]

    control = app.wait(lambda: find(likely) or find(app.window.walk()))[-1]
    return GRID if control.role == 'table cell' else control.name


def tab_round(app, key):
    """Returns the names of the controls that `key` visits on its way back to the grid."""
    names = []
    likely = [each for each in app.window.walk() if each.has('focusable')]
    while len(names) < 40 and (name := app.key(key) or focused(app, likely)) != GRID:
        names.append(name)
    return names


def tab_to(app, name):
    app.wait(lambda: app.key('Tab') or focused(app) == name, f'Tab to reach {name}')


def wait_for_menu(app):
    app.wait(lambda: [each for each in app.find_all() if each.role.endswith('menu item')], 'a menu')


def start_playing(app, game):
    app.start()
    games.load(app, game)
    games.begin(app, game)


@pytest.mark.parametrize('panel', [False, True])
@pytest.mark.parametrize('game', games.GAMES)
def test_tab_and_shift_tab_reach_every_control(app, game, panel):
    start_playing(app, game)
    if panel:
        app.key('F9')
    for key in ('Tab', 'shift+Tab'):
        names = tab_round(app, key)
        assert {'New', 'Kind of Game', 'Main Menu', 'Hint', 'Pause'} <= set(names), key
        assert focused(app) == GRID, key


@pytest.mark.smoke
def test_arrows_play_after_a_level_is_chosen_by_keyboard(app):
    app.start('--game', 'mines')
    tab_to(app, 'Kind of Game')
    app.key('space')
    wait_until_equal(lambda: focused(app), 'Beginner')
    app.key('Down', 'Return')
    wait_until_equal(lambda: app.action_state('win.level'), 'intermediate')
    wait_until_equal(lambda: focused(app), GRID)
    x, y = app.board.cursor
    app.key('Right')
    wait_until_equal(lambda: app.board.cursor, (x + 1, y))


@pytest.mark.parametrize('game', games.GAMES)
def test_closing_the_main_menu_returns_to_the_grid(app, game):
    app.start('--game', game)
    app.key('F10')
    wait_for_menu(app)
    app.key('Escape')
    wait_until_equal(lambda: focused(app), GRID)


@pytest.mark.parametrize('button', ['New', 'Hint'])
def test_a_button_that_acts_on_the_grid_returns_to_it(app, button):
    start_playing(app, 'mines')
    tab_to(app, button)
    app.key('space')
    wait_until_equal(lambda: focused(app), GRID)


@pytest.fixture(params=['ru', 'gr'])
def non_latin_layout(request, app):
    """Returns a function that makes Russian or Greek the only layout."""
    yield lambda: app.desktop.run('setxkbmap', request.param)
    app.desktop.run('setxkbmap', 'us')


def test_reading_keys_work_without_a_latin_layout(app, non_latin_layout):
    with Announcements(app) as speech:
        start_playing(app, 'mines')
        non_latin_layout()
        speech.press(KEYCODES['r'], 'Row 1: ')
        speech.press(KEYCODES['n'], 'empty: ')
        speech.press(KEYCODES['i'], '2 mines left')
        speech.press(f'shift+{KEYCODES["j"]}', 'Column 4, row 3: 1')


def test_letter_keys_play_mines_without_a_latin_layout(app, non_latin_layout):
    start_playing(app, 'mines')
    non_latin_layout()
    assert not app.find_all('assisted')
    app.key(KEYCODES['m'])
    app.find('assisted')
    app.key('End', KEYCODES['f'])
    app.board.wait_name('flag')
    app.key(f'ctrl+{KEYCODES["z"]}')
    app.wait(lambda: 'flag' not in app.board.name, 'the flag to be undone')
    app.key(KEYCODES['p'])
    app.find('Paused')
    app.key(KEYCODES['p'])
    app.wait_gone('Paused')
    app.key(KEYCODES['h'])
    app.wait_text(re.compile('[Pp]attern: |best guess'))


def test_letter_keys_play_the_maze_without_a_latin_layout(app, non_latin_layout):
    start_playing(app, 'maze')
    non_latin_layout()
    app.key(KEYCODES['d'])
    wait_until_equal(lambda: app.maze.cursor, (5, 1))
    app.key(KEYCODES['p'])
    app.find('Paused')

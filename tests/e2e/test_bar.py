# SPDX-License-Identifier: GPL-3.0-or-later
"""The bar in the real window: it keeps its buttons at every width, and never moves the board."""

import os

import pytest

from harness import games
from harness.paths import CLI

# The narrowest window, and both sides of each width at which the window or the bar changes.
WIDTHS = [360, 460, 470, 610, 620, 660, 680, 870, 880, 1110]
BUTTON_HEIGHT = 34


def board_place(app):
    return app.board.point(0, 0), app.board.cell.extents[2:]


def begin_losing_board(app):
    """Opens a board on which the cell (0, 5) is a mine with a long explanation."""
    app.open(app.write('7.txt', app.run(CLI, *'mines new --level beginner --seed 7'.split())))
    app.wait_text('Start at the ticked cell.')
    app.key('space')


def lose(app):
    app.board.click(0, 5)
    app.find('New Board', 'push button')
    app.wait_for_background_work()


@pytest.mark.parametrize('locale', [None, 'de_DE'])
@pytest.mark.parametrize('panel', [False, True])
def test_a_loss_has_its_buttons_at_every_width(app, panel, locale):
    if locale:
        app.set_locale(locale)
    app.set_settings(mines_show_panel=panel)
    app.start()
    begin_losing_board(app)
    lose(app)
    for width in WIDTHS:
        assert app.resize(width, 700) == (width, 700)
        for name in ('Undo', 'New Board'):
            x, y, button_width, height = app.find(name, 'push button').extents
            assert 0 <= x <= width - button_width and y + height <= 700, (width, name)
        app.find('Panel', 'push button')


@pytest.mark.parametrize('width', [360, 680, 860])
def test_a_verdict_does_not_move_the_board(app, width):
    app.set_locale('de_DE')
    app.start()
    app.resize(width, 560)
    begin_losing_board(app)
    before = board_place(app)
    lose(app)
    assert board_place(app) == before


def test_a_long_hint_takes_room_from_the_panel(app):
    app.set_locale('de_DE')
    app.set_settings(mines_show_panel=True)
    app.start(app.write('board.txt', '*...*\n.*.*.\n.....\n..o..\n'))
    app.wait_text('Start at the ticked cell.')
    app.resize(360, 640)
    app.key('space', 'h')
    app.find('Lesson', 'push button')
    app.key('h')
    reason = app.find(app.pattern_of_messages('Each 1 allows the 2'), 'label')
    app.settle()
    _, y, _, height = reason.extents
    assert y + height <= app.find('Lesson', 'push button').extents[1]


def test_a_narrow_replay_keeps_its_rows_apart(app):
    app.start()
    app.resize(360, 640)
    games.load(app, 'mines')
    games.begin(app, 'mines')
    games.finish(app, 'mines')
    app.activate('win.replay')
    # GTK 4.8 leaves a button's padding out of its extents, so this compares their middles.
    lower, upper = (y + height / 2 for name in ('Step Back', 'Review')
                    for _, y, _, height in [app.find(name, 'push button').extents])
    assert lower - upper >= BUTTON_HEIGHT + 8


@pytest.mark.parametrize('name', ['a\n' * 100, 'W' * 250, 'a\u202eb\x1b\u2028c\r\u0085'],
                         ids=['lines', 'long', 'controls'])
def test_a_file_name_does_not_stretch_the_bar(app, name):
    app.start()
    games.load(app, 'mines')
    app.resize(360, 500)
    before = app.size_of(app.window), board_place(app)
    app.open(app.write(name, 'hello'))
    assert app.wait_text('Could not open').isprintable()
    assert (app.size_of(app.window), board_place(app)) == before


@pytest.mark.smoke
def test_a_late_failure_to_open_leaves_the_result(app):
    app.start()
    games.load(app, 'mines')
    games.begin(app, 'mines')
    slow = app.home / 'slow.txt'
    os.mkfifo(slow)
    app.open(slow)
    with open(slow, 'w') as pipe:
        app.board.click(4, 1)
        app.wait(lambda: app.is_enabled('win.replay'), 'the win')
        pipe.write('hello')
    app.wait_text('Could not open')
    app.wait_text('Cleared in')

# SPDX-License-Identifier: GPL-3.0-or-later
"""Minesweeper played with the mouse and the keyboard."""

import re

import pytest

from harness import wait_until_equal
from harness.mines import wait_flags

LEFT, MIDDLE, RIGHT = 1, 2, 3

# A click at (4, 0) opens the three columns on the right.
BOARD = '*....\n.*...\n.....\n.*...\n'


def begin(app):
    app.start(app.write('board.txt', BOARD))
    wait_flags(app, 0, 3)
    app.board.click(4, 0)
    return app


@pytest.fixture
def game(app):
    return begin(app)


def content(app, x, y):
    """Walks the cursor to a cell, and returns what its name says of it."""
    column, row = app.board.cursor
    keys = (['Right'] * (x - column) + ['Left'] * (column - x)
            + ['Down'] * (y - row) + ['Up'] * (row - y))
    if keys:
        app.key(*keys)
    return re.match(r'[^:]*: ([^.]*)', app.board.wait_name(f'Column {x + 1}, row {y + 1}:'))[1]


@pytest.mark.smoke
def test_three_buttons_win(app):
    app.set_settings(mines_show_metrics=True)
    game = begin(app)
    game.board.click(1, 1, RIGHT)
    wait_flags(game, 1, 3)
    game.board.click(2, 0, MIDDLE)
    assert content(game, 1, 0) == '2'
    for cell in (1, 2), (0, 1), (0, 2), (0, 3):
        game.board.click(*cell)
    game.wait_text('Cleared in')
    wait_flags(game, 3, 3)
    game.wait_text('Clicks\u00a07')
    game.wait_text('Cleared in')


def test_chord_on_a_wrong_flag_loses_and_can_be_undone(game):
    game.board.click(1, 0, RIGHT)
    game.board.click(2, 0, MIDDLE)
    game.wait_text('A wrong flag set off the mine')
    assert [content(game, 1, 1), content(game, 1, 0), content(game, 0, 0)] == [
        'exploded mine, shared', 'wrong flag', 'mine']
    game.key('ctrl+z')
    assert content(game, 1, 1) == 'covered'
    game.wait_text('assisted')
    game.key('ctrl+shift+z')
    game.wait_text('A wrong flag set off the mine')


def test_marks_cycle_on_the_press(game):
    game.board.hover(0, 0)
    game.send('mousedown', RIGHT)
    game.board.wait_name('flag')
    game.send('mouseup', RIGHT)
    game.board.click(0, 0, LEFT)
    game.board.wait_name('flag')
    game.send('keydown', 'ctrl', 'click', LEFT, 'keyup', 'ctrl')
    game.board.wait_name('question mark')
    game.send('click', '--repeat', 4, '--delay', 1, RIGHT)
    game.board.wait_name('covered')


def test_left_reveals_where_it_is_released(game):
    game.board.hover(0, 0)
    game.send('mousedown', LEFT)
    game.move_pointer(*game.board.point(-1, 0))
    game.send('mouseup', LEFT)
    game.board.hover(0, 0)
    game.send('mousedown', LEFT)
    game.board.hover(0, 1)
    game.send('mouseup', LEFT)
    assert [content(game, 0, 1), content(game, 0, 0)] == ['2', 'covered']


def test_left_and_right_chord(app):
    app.set_settings(left_click_chords=False)
    app.start(app.write('board.txt', BOARD))
    wait_flags(app, 0, 3)
    app.board.click(4, 0)
    app.board.hover(1, 1)
    app.send('mousedown', RIGHT)
    app.board.click(2, 0)
    app.send('mouseup', RIGHT)
    assert content(app, 1, 0) == '2'

    app.board.click(2, 1)
    assert content(app, 1, 2) == 'covered'
    app.board.hover(2, 1)
    app.send('mousedown', LEFT, 'mousedown', RIGHT, 'mouseup', RIGHT)
    app.board.hover(0, 0)
    app.send('mouseup', LEFT)
    assert [content(app, 1, 2), content(app, 0, 0)] == ['2', 'covered']


def test_the_click_that_resumes_reveals_nothing(game):
    game.key('p')
    game.board.wait_name('hidden')
    game.board.click(0, 0)
    wait_until_equal(lambda: game.action_state('win.pause'), False)
    assert content(game, 0, 0) == 'covered'


def test_peek_assists_only_once_the_mines_are_laid(app):
    app.start()
    app.key('m')
    app.wait_text('not laid')
    assert 'assisted' not in app.labels()
    app.open(app.write('board.txt', BOARD))
    wait_flags(app, 0, 3)
    assert content(app, 0, 0) == 'covered'
    app.key('m')
    app.wait_text('assisted')


@pytest.mark.smoke
def test_keyboard_alone_wins(app):
    app.start(app.write('board.txt', BOARD))
    wait_flags(app, 0, 3)
    assert content(app, 4, 0) == 'covered'
    app.key('space')
    app.board.wait_name('empty')
    assert content(app, 1, 1) == 'covered'
    app.key('f', 'Right', 'Return')
    for row in 1, 2, 3:
        assert content(app, 0, row) == 'covered'
        app.key('Return')
    app.wait_text('Cleared in')


def test_custom_board_at_the_limit(app):
    app.start()
    app.activate('win.custom')
    app.wait_window('Custom Board')
    for field, value in ('Width', 1000), ('Height', 1000), ('Mines', 0):
        app.fill(re.compile(field), value, role='spin button')
    app.click('Play')
    app.wait_window()
    wait_flags(app, 0, 0)
    app.key('space')
    app.wait_text('Cleared in')
    assert app.get_setting('mines-width') == 1000


def is_paused(app):
    return app.action_state('win.pause')


def test_a_resumed_game_is_paused_and_hidden(game):
    game.board.wait_name('empty')
    game.restart()
    game.board.wait_name('hidden')
    game.board.click(0, 0)
    wait_until_equal(lambda: is_paused(game), False)
    assert content(game, 4, 0) == 'empty'


def test_a_replay_comes_back_at_its_moment(game):
    replay = ('RawVF_Version: Rev5\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n'
              '0.0 lc (8 8)\n0.0 lr (8 8)\n900.0 lc (40 8)\n900.0 lr (40 8)\n')
    game.board.wait_name('empty')
    game.open(game.write('long.rawvf', replay))
    game.click('Pause Playback')
    game.find('Play', 'push button')
    game.find('Position', role='slider').value = 65800
    game.wait_text('1:05')

    game.restart()
    game.wait_text('1:05')
    game.find('Play', 'push button')
    assert game.find('Position', role='slider').value == 65800
    game.key('Escape')
    wait_flags(game, 0, 3)
    game.board.wait_name('hidden')


def test_a_position_comes_back(game):
    game.board.wait_name('empty')
    game.open(game.write('position.mine', '3x2x1\n1HH\nHHH\n'))
    game.wait_text('A position to analyse')
    game.restart()
    game.wait_text('A position to analyse')
    game.key('Escape')
    wait_flags(game, 0, 3)
    game.board.wait_name('hidden')


@pytest.mark.parametrize('action', ['win.hint', 'win.probabilities'])
@pytest.mark.parametrize('by_key', [False, True])
def test_revealing_a_mine_that_the_solver_shows_flags_it(app, action, by_key):
    # The 1 proves its neighbour a mine, which leaves none for the other cells.
    app.start(app.write('board.txt', 'o.*..\n'))
    app.wait_text('Start at the ticked cell')
    app.key('space')
    assert content(app, 2, 0) == 'covered'
    app.activate(action)
    app.board.wait_name('covered, ')
    assert content(app, 2, 0) == 'covered, certain mine'
    if by_key:
        app.key('space')
    else:
        app.board.click(2, 0)
    wait_flags(app, 1, 1)


@pytest.mark.parametrize('size', [(860, 680), (680, 700), (360, 640)])
def test_a_loss_has_its_buttons_beside_the_panel(game, size):
    game.resize(*size)
    game.activate('win.show-panel')
    assert content(game, 0, 0) == 'covered'
    game.key('space')
    game.find('Undo', 'push button')
    game.click('New Board')
    wait_flags(game, 0, 10)


def test_a_loss_explains_the_mine_that_was_clicked(app):
    app.start(app.write('board.txt', 'o.*..\n'))
    app.wait_text('Start at the ticked cell')
    app.key('space')
    app.board.click(2, 0)
    app.wait_text('That was a certain mine')
    assert app.board.cursor == (2, 0)
    assert content(app, 1, 0) == '1, outlined'


def test_no_guessing_gives_back_the_earlier_rule(app):
    app.set_settings(mines_rule='safe')
    app.start()
    app.activate('win.no-guess')
    app.restart()
    assert app.get_setting('mines-rule') == 'no-guess'
    app.activate('win.no-guess')
    wait_until_equal(lambda: app.get_setting('mines-rule'), 'safe')


def test_undo_brings_back_the_game_and_its_level(app):
    app.set_settings(mines_level='expert')
    app.start()
    app.key('space')
    app.board.wait_name('empty')
    app.activate('win.level', 'beginner')
    app.wait_text('Undo brings back')
    app.click('Undo')
    wait_flags(app, 0, 99)
    assert is_paused(app)
    assert app.action_state('win.level') == 'expert'


def test_a_game_that_a_file_replaced_can_still_set_a_best_time(game):
    game.board.wait_name('empty')
    game.open(game.write('other.txt', '*..\n...\n..o\n'))
    wait_flags(game, 0, 1)
    game.key('ctrl+z')
    wait_flags(game, 0, 3)
    game.key('p')
    for cell in (1, 0), (1, 2), (0, 1), (0, 2), (0, 3):
        game.board.click(*cell)
    game.wait_text('best yet')


@pytest.mark.parametrize('key', ['m', 'ctrl+z'])
def test_a_stray_key_says_that_it_costs_the_best_time(game, key):
    game.key(key)
    game.wait_text('will not set a best time')


def test_the_speed_of_play_for_me_can_change_while_it_plays(app):
    app.set_settings(mines_rule='no-guess', mines_autoplay_speed='slow')
    app.start()
    app.key('F9')
    app.activate('win.autoplay')
    app.click('Fast')
    wait_until_equal(lambda: app.get_setting('mines-autoplay-speed'), 'fast')
    app.wait_text('Cleared in')

# SPDX-License-Identifier: GPL-3.0-or-later
"""Which game a file opens in, how a reading is corrected, and what a paste takes."""

import contextlib
import subprocess
import sys

import pytest

from harness import BUILD, FIXTURES, clipboard_source, wait_until_equal
from harness.desktop import spawn

BOARDS = FIXTURES / 'boards'
EITHER = '01000\n01010\n00010\n11010\n00000\n'


def wait_game(app, game):
    wait_until_equal(lambda: app.action_state('win.game'), game)


def wait_board(app, text):
    """Waits until Copy gives this board or position."""
    def copy():
        app.activate('win.copy')
        return app.desktop.get_clipboard()
    wait_until_equal(copy, text)


def choose(app, dialog, row, *keys):
    app.click(row, 'combo box', within=dialog)
    app.settle()
    app.key(*keys, 'Return')
    app.settle()


@contextlib.contextmanager
def offer(app, forms):
    arguments = []
    for index, (kind, content) in enumerate(forms.items()):
        path = app.home / f'form{index}'
        path.write_bytes(content)
        arguments += [kind, path]

    # GTK would add conversions of its own to a form of text.
    command = [sys.executable, '-I', clipboard_source.__file__] if len(forms) > 1 else [
        'xclip', '-quiet', '-selection', 'clipboard', '-target']
    with spawn([*command, *arguments], env=app.env, stderr=subprocess.DEVNULL) as source:
        try:
            app.wait(lambda: set(forms) <= set(app.desktop.run(
                'xclip', '-selection', 'clipboard', '-out', '-target', 'TARGETS',
                check=False).split()), 'the clipboard')
            app.settle()
            yield
        finally:
            source.terminate()


@pytest.fixture
def picture(app):
    path = app.home / 'maze.png'
    subprocess.run([BUILD / 'src/cli/mines-and-mazes-cli', 'maze', 'convert',
                    FIXTURES / 'mazes/digits.txt', '-o', path], check=True, env=app.env)
    return path.read_bytes()


@pytest.mark.parametrize('game, button, other', [('mines', 'Open as Maze', 'maze'),
                                                 ('maze', 'Open as Board', 'mines')])
def test_a_grid_that_could_be_either_opens_in_the_game_that_shows(app, game, button, other):
    app.start('--game', game)
    app.open(app.write('grid.txt', EITHER))
    app.wait_text('Opened “grid')
    assert app.action_state('win.game') == game
    app.click(button)
    wait_game(app, other)
    app.click('Open as Maze' if other == 'mines' else 'Open as Board')
    wait_game(app, game)


@pytest.mark.parametrize('last, arguments, game', [
    ('mines', [], 'mines'), ('maze', [], 'maze'),
    ('mines', ['--game', 'maze'], 'maze'), ('maze', ['--game', 'mines'], 'mines')])
def test_such_a_grid_on_the_command_line_opens_in_the_named_or_last_game(app, last, arguments,
                                                                         game):
    app.set_settings(game=last)
    app.start(*arguments, app.write('grid.txt', EITHER))
    app.wait_text('Opened “grid')
    assert app.action_state('win.game') == game


@pytest.mark.smoke
def test_a_file_that_shows_its_game_opens_there(app):
    app.start('--game', 'maze')
    app.open(BOARDS / 'numbers.txt')
    wait_game(app, 'mines')
    app.open(FIXTURES / 'mazes/digits.txt')
    wait_game(app, 'maze')


def test_a_stray_letter_is_named_and_can_be_overruled(app):
    app.start('--game', 'mines')
    app.open(app.write('board.txt', '*....\n..E..\n....*\n.....\n'))
    app.wait_text('Line 2, column 3: This cell holds “E”')
    assert app.action_state('win.game') == 'mines'
    app.click('Correct…')
    app.click('Open', 'push button', within=app.wait_window('Read As'))
    app.wait_text('Opened “board.txt”')
    wait_board(app, '*....\n.....\n....*\n.....\n')


@pytest.mark.smoke
def test_the_guessed_mine_is_told_and_corrected(app):
    app.start('--game', 'mines')
    app.open(app.write('board.txt', 'abb\nbbb\n'))
    app.wait_text('Read “a” as a mine and “b” as a safe cell.')
    app.click('Correct…')
    dialog = app.wait_window('Read As')
    choose(app, dialog, 'Mine', 'Home')
    app.click('Open', 'push button', within=dialog)
    wait_board(app, '.**\n***\n')


def test_a_second_board_is_told_and_chosen(app):
    app.start(app.write('boards.txt', '2 3\n*..\n...\n1 4\n*...\n0 0\n'))
    app.wait_text('The file holds 2 boards')
    app.click('Correct…')
    dialog = app.wait_window('Read As')
    choose(app, dialog, 'Board', 'End')
    app.click('Open', 'push button', within=dialog)
    wait_board(app, '*...\n')


def test_a_position_without_a_size_line_asks_for_its_mines(app):
    app.start('--game', 'maze')
    app.open(BOARDS / 'position-no-size.txt')
    app.wait_window('How Many Mines?')
    app.key('ctrl+a')
    app.type('3')
    app.key('Return')
    app.wait_text('A position to analyse')
    wait_board(app, '5x4x3\n0001H\n1101H\nH2011\nH2000\n')


@pytest.mark.parametrize('game, table', [('mines', "['*..', '...']"),
                                         ('maze', '[[1, 1, 1], [2, 0, 3], [1, 1, 1]]')])
def test_a_table_that_its_program_changes_opens_as_written(app, game, table):
    app.start('--game', 'mines')
    app.open(app.write('lesson.py', f'table = {table}\ntable.reverse()\n'))
    app.wait_text('Line 2 changes the table')
    app.click('Open as Written')
    app.wait_text('The change on line 2 was left out')
    assert app.action_state('win.game') == game


def test_a_maze_with_unknown_symbols_opens_once_its_wall_is_named(app):
    app.start('--game', 'maze')
    app.open(app.write('cave.txt', '#########\nS.qq.%%.#\n#.#####.#\n#.qq.%%.E\n#########\n'))
    app.click('Correct…')
    app.click('Apply', 'push button', within=app.wait_window('Read As'))
    app.wait_text('Opened “cave”')


@pytest.mark.parametrize('kind', ['text/uri-list', 'text/plain;charset=utf-8'])
def test_a_picture_is_pasted_rather_than_its_address(app, picture, kind):
    app.start('--game', 'mines')
    with offer(app, {kind: b'example:maze.png\r\n', 'image/png': picture}):
        app.key('ctrl+v')
        app.wait_text('Pasted a maze.')


def test_cells_are_pasted_rather_than_their_picture(app, picture):
    app.start('--game', 'mines')
    with offer(app, {'text/plain;charset=utf-8': b'1\t0\t0\n0\t0\t0\n', 'image/png': picture}):
        app.key('ctrl+v')
        app.wait_text('Pasted a board.')


def test_a_corrupt_picture_is_called_one(app, picture):
    app.start('--game', 'mines')
    with offer(app, {'image/png': picture[20:]}):
        app.key('ctrl+v')
        app.wait_text('The picture is damaged')


def test_utf8_is_pasted_as_plain_text(app):
    app.start('--game', 'mines')
    with offer(app, {'text/plain': '♥··\n···\n'.encode()}):
        app.key('ctrl+v')
        app.wait_text('Read “♥” as a mine')

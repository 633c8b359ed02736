# SPDX-License-Identifier: GPL-3.0-or-later
"""The Statistics window, over games played in the real window."""

import csv
import hashlib

import pytest

from harness import games

BOARD = '*..*\n'


def open_statistics(app):
    app.activate('win.statistics')
    app.wait_window('Statistics')


@pytest.fixture
def won(app):
    """The program, with one game won on a board whose file name looks like a formula."""
    def play():
        app.start(app.write('=<b>.txt', BOARD))
        app.board.click(1, 0)
        app.board.click(2, 0)
        app.wait_text('Cleared in')
    return play


def choose_from_menu(app, action):
    app.click('History')
    app.key(*['Down'] * ['export', 'clear'].index(action), 'Return')


def test_games_outlive_the_program_and_are_retried_and_sorted(app, won):
    won()
    app.restart()
    open_statistics(app)
    app.wait_text('100%')
    app.click('All Games')
    app.wait_text('=<b>')
    app.click('Play Again', within=app.active_window())
    app.wait_window()
    app.board.click(0, 0)
    app.find('Undo')
    open_statistics(app)
    app.wait(lambda: '50%' in app.labels(app.active_window()), 'the new win rate')

    def list_results():
        return [text for text in app.labels(app.active_window()) if text in ('Won', 'Lost')]
    app.click('All Games')
    app.wait(lambda: list_results() == ['Lost', 'Won'], 'the newest game first')
    app.click('Sort By')
    app.key('Down', 'Down', 'Return')
    app.wait(lambda: list_results() == ['Won', 'Lost'], 'the wins first')


def test_an_empty_history_invites_a_game(app):
    app.start()
    open_statistics(app)
    app.find('Play Mines')
    app.click('Maze', within=app.active_window())
    app.click('Play a Maze')
    app.wait_window()
    assert app.action_state('win.game') == 'maze'


@pytest.mark.smoke
def test_it_opens_on_the_chart_and_comes_back_to_it(app, won):
    won()
    open_statistics(app)
    app.find('Chart of times')
    app.click('All Games')
    app.wait_gone('Chart of times')
    app.key('alt+Left')
    app.find('Chart of times')


def test_a_resumed_board_keeps_its_name(app):
    app.start(app.write('garden.txt', BOARD))
    app.board.click(1, 0)
    app.restart()
    games.resume(app)
    app.board.click(2, 0)
    app.wait_text('Cleared in')
    open_statistics(app)
    app.click('All Games')
    app.wait_text('garden')


def test_a_game_is_replayed_from_a_narrow_window(app, won):
    won()
    app.activate('win.new')
    app.resize(360, 640)
    open_statistics(app)
    assert app.active_window().extents[2] <= 360
    app.click('All Games')
    app.click('Replay', within=app.active_window())
    app.wait_window()
    app.find(role='slider')


def test_the_history_is_exported_then_cleared_after_asking(app, portal, won):
    path = app.home / 'history.csv'
    portal.answer('SaveFile', path)
    won()
    open_statistics(app)
    choose_from_menu(app, 'export')
    app.wait_text('Saved “history.csv”')
    [row] = csv.DictReader(path.read_text(encoding='utf-8-sig').splitlines())
    assert (row['result'], row['left'], row['name'][:5]) == ('won', '2', "'=<b>")

    choose_from_menu(app, 'clear')
    app.wait_text('Clear the History?')
    assert (app.data_dir / 'mines-and-mazes/history/games-2').exists()
    app.key('alt+l')
    app.wait_text('No Games Yet')


def test_names_are_typed_in_the_bar_remembered_and_filtered_by(app, portal, won):
    # Its letters are keys of both games, and it looks like a formula and like markup.
    name = '=<i>wasd phfm_&'
    path = app.home / 'history.csv'
    portal.answer('SaveFile', path)
    won()
    app.fill('Your name', 'Ada')
    app.restart()
    games.play(app, 'maze')
    assert app.find('Your name').text == 'Ada'
    app.fill('Your name', name)
    app.key('Return')
    app.wait_text('Cleared in')
    app.key('Return')
    app.wait_gone('Your name')

    open_statistics(app)
    app.wait_text(name)
    app.key('alt+y', 'End', 'Return')
    app.wait_text('No Games Yet')
    app.click('Mines', within=app.active_window())
    app.wait_text('From a File · Ada')
    assert 'Win Rate' not in app.labels(app.active_window())

    choose_from_menu(app, 'export')
    app.wait_text('Saved “history.csv”')
    rows = csv.DictReader(path.read_text(encoding='utf-8-sig').splitlines())
    assert [row['player'] for row in rows] == ['Ada', "'" + name]


def test_mazes_are_counted_in_rooms_and_fog_has_its_own_best_time(app):
    rooms = '11111\n12003\n11111\n'
    app.set_settings(maze_fog=True)
    app.start(app.write('foggy.txt', rooms))
    for name in ('foggy', 'clear'):
        if name == 'clear':
            app.open(app.write('clear.txt', rooms))
            app.wait(lambda: app.maze.cursor == (1, 1), 'the next maze')
            app.activate('win.maze-fog')
            app.activate('win.maze-fog')
        app.key('Right', 'Right', 'Right')
        app.wait_text('best yet')
    open_statistics(app)
    app.wait(lambda: 'Fog' in app.labels(app.active_window()), 'a best time in the fog')
    app.click('All Games')
    app.wait_text('Fog · foggy')
    assert app.labels(app.active_window()).count('2 × 1 rooms') == 2
    assert app.wait_text('clear').startswith('clear')


def test_the_end_of_a_long_list_is_reached(app):
    def envelope(number):
        body = f'finished={number}\nresult=2\nwidth=9\nheight=9\nmines=10\nname=game {number}\n'
        digest = hashlib.md5(body.encode()).hexdigest()
        return f'mines-and-mazes-save 2 - {digest} {len(body)}\n{body}'

    app.write('.local/share/mines-and-mazes/history/games-2', ''.join(map(envelope, range(1, 301))))
    app.start()
    open_statistics(app)
    app.click('All Games')
    app.wait_for_background_work()
    app.click('game 300', 'label')
    app.key('End')
    app.find('game 1', 'label')


def test_a_write_error_goes_once_a_retry_works(app):
    def warned():
        return any('history could not be saved' in text for text in app.labels())

    app.start()
    games.play(app, 'maze')
    app.wait_for_background_work()
    folder = next(app.home.rglob('history*'))
    folder = folder if folder.is_dir() else folder.parent
    folder.rename(app.home / 'away')
    folder.write_text('a file where the folder should be')
    games.play(app, 'mines')
    app.wait(warned, 'a warning')
    folder.unlink()
    (app.home / 'away').rename(folder)
    app.wait(lambda: not warned(), 'the warning to go')

# SPDX-License-Identifier: GPL-3.0-or-later
"""What the announcer says for each action. These tests listen on the bus and need no Orca."""

import pytest

from harness import games
from harness.speech import Announcements

BOARD = '*....\n.....\n.....\n*.*..\n'
ROOMS = '1111111\n2000001\n1011101\n1010003\n1111111\n'


@pytest.fixture
def speech(app):
    with Announcements(app) as speech:
        yield speech


def check(speech, *steps):
    """Each step is some silent keys, a last key, and all that the last one makes the announcer
    say."""
    for *moves, key, expected in steps:
        if moves:
            speech.app.key(*moves)
        assert speech.press(key) == expected


@pytest.mark.smoke
def test_minesweeper_answers_every_key(app, speech):
    app.start(app.write('board.txt', BOARD))
    speech.hear('5 columns, 4 rows, 3 mines')
    check(speech,
          ('Up', 'Top edge'),
          ('j', 'No number touches a covered cell.'),
          ('End', 'space', '14 cells opened, in columns 2 to 5 and rows 1 to 4'),
          ('Right', 'Right edge'),
          ('r', 'Row 1: 1 covered, 1, 3 empty'),
          ('c', 'Column 5: 4 empty'),
          ('j', 'Column 2, row 2: 1. 3 covered: up left, left, down left'),
          ('n', '3 covered: up left, left, down left. Number 1: up, down right. Number 2: down. '
                '2 empty: up right, right'),
          ('space', 'Nothing opened: this 1 needs 1 more flag'),
          ('ctrl+Home', 'f', 'flag. 2 mines left'),
          ('space', 'Nothing opened: this cell has a flag'),
          ('Right', 'Down', 'space', '2 cells opened: left 1, down left 1'),
          ('space', 'Nothing left to open here'),
          ('b', 'Row 1: 1 flag, 1, 3 empty. Row 2: 1, 1, 3 empty. Row 3: 1, 2, 1, 1, 1 empty. '
                'Row 4: 3 covered, 1, 1 empty'))
    speech.press('i', r'^2 mines left. Time: \d+ .*Column 2, row 2: 1$')
    speech.press('p', '^Paused')
    check(speech, ('b', 'Paused'), ('p', 'Resumed'))
    speech.press('ctrl+z', '^Undone. 2 cells covered again')
    speech.press('m', '^No mine is here. Mines nearby: up left. .*Row 4: columns 1, 3')
    speech.press('ctrl+n', '^New Game. Beginner, 9 columns, 9 rows, 10 mines')


def test_a_result_comes_first_and_can_be_repeated(app, speech):
    app.start(app.write('board.txt', BOARD))
    speech.hear('3 mines')
    app.key('End')
    speech.press('space', 'cells opened')
    app.key('Home')
    assert speech.press('space', 'risk|safe').startswith('You hit a mine and lost')
    speech.press('shift+i', '^You hit a mine and lost.*(risk|safe)')
    speech.press('space', '^The game is over')

    app.activate('win.game', 'maze')
    speech.hear('^Maze, lab1')
    games.load(app, 'maze')
    games.begin(app, 'maze')
    games.finish(app, 'maze')
    speech.hear('Cleared in')
    speech.press('alt+1', '^Minesweeper.*You hit a mine and lost')


def test_the_maze_counts_rooms_and_remembers_the_walk(app, speech):
    app.start(app.write('rooms.txt', ROOMS))
    speech.hear('^Maze, rooms, 7 columns, 5 rows')
    app.key('F9')
    app.click('Thin Walls')
    speech.press('i', '^0 moves. Exit: 1 down, 4 right')
    for key, name in (('Right', 'Row 1, column 1. Open: right, down, left. Not tried: right, down'),
                      ('Down', 'Row 2, column 1: dead end. Open: up'),
                      ('Up', 'Row 1, column 1: been here. Open: right, down, left. '
                             'Not tried: right')):
        app.key(key)
        assert app.maze.wait_name(name) == name
    check(speech,
          ('Up', 'Wall'),
          ('n', 'right: 2 steps, not tried. Down: 1 step, been there. Left: 1 step, been there. '
                'Blocked: up'),
          ('r', 'Row 1: start, ball, 2 rooms, wall'),
          ('alt+c', 'Column 1: wall, ball, 1 room, wall'))
    speech.press('i', '^3 moves. Exit: 1 down, 3 right. Time')
    check(speech, ('p', 'Paused'), ('n', 'Paused'), ('p', 'Resumed'))


def test_each_shortcut_is_read_with_its_keys(app):
    app.start()
    app.activate('win.shortcuts')
    app.wait_window('Keyboard Shortcuts')
    first = app.find('New Game: Ctrl+N, F2', role='list item')
    app.wait(lambda: first.has('focused'), 'the first shortcut to have the focus')
    app.key('Down')
    assert app.find('Same Game Again: Ctrl+R', role='list item').has('focused')
    app.find('Read the Neighbours: N', role='list item')

# SPDX-License-Identifier: GPL-3.0-or-later
"""The maze in class: a pupil's file, the search, a checked path, the editor and worksheets."""

import re

import pytest

EXAM = '''\
lab1 = [[1, 1, 1, 1],
        [2, 0, 0, 3],
        [1, 1, 1, 1]]

lab2 = [[1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 0, 0, 1],
        [1, 1, 1, 1, 1, 0, 1],
        [1, 0, 1, 0, 0, 0, 1],
        [1, 0, 1, 0, 1, 0, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 1, 1, 1, 1, 3, 1]]
lab2[1][0] = 2
'''
FORK = '11111\n11011\n20003\n11111\n'


def wait_message(app, opening):
    return app.wait_text(app.pattern_of_messages(opening))


def wait_labels(app, *texts):
    app.wait(lambda: set(texts) <= set(app.labels()), lambda: f'{texts} among {app.labels()}')


def start_search(app):
    """Starts the search, which waits at its first step."""
    app.click('Search Step by Step')
    app.move_pointer(0, 0)
    app.find('Play')
    assert app.find('Position', 'slider').value == 0


def step(app, button, times):
    slider = app.find('Position', 'slider')
    for _ in range(times):
        before = slider.value
        app.click(button)
        app.wait(lambda: slider.value != before, f'{button} to act')
        app.move_pointer(0, 0)


@pytest.mark.parametrize('locale', [None, 'fr_FR'])
def test_a_lesson_from_the_file_to_the_worksheets(app, portal, locale):
    if locale:
        app.set_locale(locale)
    app.set_settings(maze_method='depth-first', maze_show_search=True)
    app.start('--game', 'maze')
    app.resize(1100, 800)

    portal.answer('OpenFile', app.write('exam.py', EXAM))
    app.key('ctrl+o')
    chooser = app.wait_window('Choose a Maze')
    app.click(re.compile('lab2'), within=chooser)
    app.wait_window()
    app.wait(lambda: app.maze.cursor == (0, 1), 'the start of lab2')

    app.key('F9')
    start_search(app)
    step(app, 'Step Forward', 3)
    step(app, 'Step Back', 1)
    wait_labels(app, '(1, 2)', '[(1, 3)]', '[(1, 0), (1, 1), (1, 2)]')

    app.desktop.set_clipboard('chemin = [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2)]')
    app.key('ctrl+v')
    assert '(2, 2)' in wait_message(app, '%s is a wall' if locale else 'is a wall')
    assert app.maze.cursor == (2, 1)

    app.click('Edit', 'page tab')
    app.wait_text(re.compile(r'\D 10\s\w'))
    app.maze.click(5, 2)
    app.wait_text('The exit cannot be reached.')
    app.key('ctrl+z')
    app.wait_text(re.compile(r'\D 10\s\w'))

    sheets = app.home / 'sheets.pdf'
    portal.answer('SaveFile', sheets)
    app.activate('win.worksheets')
    app.wait_window('Worksheets')
    app.fill(app.find_all(role='spin button')[0], 8)
    app.click('Save as PDF…')
    app.wait(sheets.exists, 'the worksheets')
    assert 'Pages:           4' in app.run('pdfinfo', sheets)


def test_the_neighbour_order_steers_depth_first(app):
    app.set_settings(maze_method='depth-first', maze_show_search=True,
                     maze_order='right,up,down,left')
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('F9')
    app.wait_text('→ ↑ ↓ ←')

    start_search(app)
    step(app, 'Step Forward', 2)
    wait_labels(app, '(2, 2)', '[(2, 3), (1, 2)]')
    app.activate('win.copy-path')
    assert app.desktop.get_clipboard() == '[(2, 0), (2, 1), (2, 2)]'


def test_the_methods_are_compared(app):
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('F9')
    app.click('Compare the Methods')
    app.wait(lambda: '|Depth-first|6|4|Breadth-first|6|4|A*|5|4|' in '|'.join(app.labels()),
             lambda: f'the table among {app.labels()}')

    app.activate('win.size', 'small')
    app.activate('win.solve')
    # The first sentence lasts only until the ball arrives.
    sentence = app.wait_text(re.compile(r'This way out takes|moves: no way is shorter'))
    moves = re.search(r'\d+', sentence)[0]
    app.wait(lambda: re.search(rf'Breadth-first\|\d+\|{moves}\|', '|'.join(app.labels())),
             'the table to count in rooms, as the bar does')
    app.set_settings(maze_show_values=True)
    app.wait(lambda: not re.search(rf'Breadth-first\|\d+\|{moves}\|', '|'.join(app.labels())),
             'the table to count in blocks again')


def test_edits_are_not_dropped_without_asking(app):
    app.start(app.write('fork.txt', FORK))
    app.wait_text('Opened')
    app.resize(1100, 800)
    app.key('F9')
    app.click('Edit', 'page tab')
    app.maze.click(3, 2)
    app.wait_text('The exit cannot be reached.')

    app.restart()
    app.wait_text('The exit cannot be reached.')
    app.activate('win.new')
    app.wait_text('Discard your changes to this maze?')
    app.key('Escape')
    app.wait_window()
    app.activate('win.undo')
    app.wait_text('The exit can be reached in 4 moves.')

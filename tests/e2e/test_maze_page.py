# SPDX-License-Identifier: GPL-3.0-or-later
"""The maze page's own widgets: the status row, the bar, the panel and the picture chooser."""

import re

import pytest

from harness import wait_until_equal

CORRIDOR = '11111\n20003\n11111\n'


def open_corridor(app):
    app.start(app.write('corridor.txt', CORRIDOR))
    app.wait_text('Opened')


def test_the_row_names_the_maze_and_the_bar_teaches_the_controls(app):
    app.start('--game', 'maze')
    app.wait_text('11 × 11 blocks')
    app.key('Right', 'h')
    app.wait_text('11 × 11 blocks · assisted')
    assert {'lab1', '1', 'move'} <= set(app.labels())

    app.activate('win.size', 'small')
    app.wait_text('Small Maze')
    app.wait_text('12 × 9 rooms')
    app.wait_text('Roll the ball to the flag')


@pytest.mark.smoke
def test_try_again_is_one_click_and_enter_starts_the_next_maze(app):
    app.set_settings(maze_size='small')
    open_corridor(app)
    app.key('Return', *['Right'] * 4)
    app.wait_text('Your first win of this kind')
    assert 'corridor' in app.labels()

    app.click('Try Again')
    wait_until_equal(lambda: app.maze.cursor, (0, 1))
    app.key(*['Right'] * 4)
    app.wait_text('The game was assisted')

    app.key('Return')
    app.wait_text('Small Maze')


def test_a_method_and_a_tile_leave_the_arrows_to_the_ball(app):
    open_corridor(app)
    app.resize(1100, 800)
    app.key('F9')
    app.click('Depth-first')
    app.wait_text('Neighbour Order')
    app.click('Values')
    app.wait(lambda: not app.find('Thin Walls').has('sensitive'), 'thin walls to be suspended')
    app.key('Right')
    wait_until_equal(lambda: app.maze.cursor, (1, 1))


def test_a_huge_maze_is_compared_only_when_asked(app):
    app.set_settings(maze_width=501, maze_height=501, maze_size='custom')
    app.start('--game', 'maze')
    app.resize(1100, 800)
    app.activate('win.new')
    app.wait_text('seed')
    app.key('F9')
    app.click('Compare the Methods')
    app.wait(lambda: re.search(r'Breadth-first\|\d', '|'.join(app.labels())), 'the figures')


def test_the_chooser_shows_best_times_and_starts_a_maze(app):
    row = '2' + '0' * 2 + '3' + '1' * 21
    app.start(app.write('small.txt', '\n'.join(['1' * 25, row] + ['1' * 25] * 17) + '\n'))
    app.wait_text('Opened')
    app.key('shift+Right')
    time = app.wait_text('Cleared in').removeprefix('Cleared in ')

    app.click('Kind of Game')
    app.wait_text(f'12 × 9 rooms\nBest {time}')
    app.wait_text('24 × 16 rooms\nNo best time yet')
    app.click('Fog')
    app.wait_text('12 × 9 rooms\nNo best time yet')
    app.click('lab2')
    wait_until_equal(lambda: app.action_state('win.classroom'), 'lab2')


@pytest.mark.parametrize('tab', ['Solve', 'Edit', 'Check'])
def test_the_panel_fits_a_narrow_window_in_large_german_text(app, tab):
    app.set_locale('de_DE')
    app.set_gtk_settings(gtk_font_name='Cantarell 14')
    app.set_settings(maze_method='depth-first')
    app.start('--game', 'maze')
    app.resize(360, 740)
    app.key('F9')
    app.click(tab, 'page tab')
    left, _, width, _ = app.window.extents

    assert width == 360
    for label in app.find_all(role='label'):
        assert label.extents[0] + label.extents[2] <= left + width, label.text

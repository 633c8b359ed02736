# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing a maze: the ball, hints, Solve and new mazes."""

import os
import re

import pytest

from harness import BUILD, wait_until_equal

STEPS = {'up': (0, -1), 'right': (1, 0), 'down': (0, 1), 'left': (-1, 0)}
LAB1_WAY = (['Right'] + ['Up'] * 4 + ['Right'] * 2 + ['Down'] * 4 + ['Right'] * 2 + ['Up'] * 5
            + ['Right'] * 4 + ['Down'] * 5 + ['Right'])
CLI = os.environ.get('MM_CLI', BUILD / 'src/cli/mines-and-mazes-cli')


def wait_ball(app, row, column):
    app.wait(lambda: app.maze.cursor == (column, row), lambda: f'the ball, at {app.maze.name}')


def copy_maze(app):
    app.activate('win.copy')
    app.wait_text('The maze was copied')
    return [re.sub(r'\D', '', row)
            for row in re.findall(r'\[([\d, ]+)\]', app.desktop.get_clipboard())]


@pytest.mark.smoke
def test_lab1_is_walked_with_the_arrows(app):
    app.start('--game', 'maze')
    assert app.maze.name.startswith('Row 5, column 0: start. Open: right')
    app.key('Left', 'Up', 'Down')
    wait_ball(app, 5, 0)

    app.key(*LAB1_WAY)
    wait_ball(app, 5, 10)
    app.wait_text('Cleared in')
    assert 'assisted' not in app.wait_text('28 moves')


def test_lab1_is_finished_from_the_names_of_its_cells(app):
    app.start('--game', 'maze')
    seen = {app.maze.cursor}
    way_back = []

    while ': exit' not in (name := app.maze.name):
        x, y = app.maze.cursor
        ways = re.findall('up|right|down|left', name.partition('Open:')[2].partition('.')[0])
        fresh = [way for way in ways if (x + STEPS[way][0], y + STEPS[way][1]) not in seen]
        way = fresh[0] if fresh else way_back.pop()
        dx, dy = STEPS[way]
        if fresh:
            way_back.append(next(back for back in STEPS if STEPS[back] == (-dx, -dy)))
        seen.add((x + dx, y + dy))
        app.key(way.capitalize())
        wait_ball(app, y + dy, x + dx)

    app.wait_text('Cleared in')


def test_run_click_undo_and_hint(app):
    app.start('--game', 'maze')
    app.key('shift+Right')
    wait_ball(app, 0, 7)
    app.key('ctrl+z')
    wait_ball(app, 5, 0)
    app.maze.click(3, 2)
    wait_ball(app, 2, 3)

    app.click('Hint')
    app.wait_text('Next steps: down, down, down, right, right.')
    app.key('Down')
    wait_ball(app, 3, 3)


@pytest.mark.smoke
def test_solve_plays_to_the_exit(app):
    app.start('--game', 'maze')
    app.key('Right', 'Up')
    app.click('Solve')
    app.wait_text('Cleared in')
    app.wait_text('· assisted')
    wait_ball(app, 5, 10)

    app.click('Step Back')
    wait_ball(app, 5, 9)
    app.click('Step Back')
    wait_ball(app, 4, 9)
    app.click('Step Forward')
    wait_ball(app, 5, 9)
    app.key('Down')
    wait_ball(app, 6, 9)
    app.wait_gone('Step Back')


@pytest.mark.parametrize('method, maze, sentence', [
    ('shortest', '11111\n20103\n11111\n', 'There is no way out.'),
    ('wall-follower', '1111111\n1000001\n1002001\n1001001\n1000001\n1111131\n', 'in circles'),
])
def test_solve_says_when_it_finds_no_path(app, method, maze, sentence):
    app.set_settings(maze_method=method)
    app.start(app.write('maze.txt', maze))
    app.wait_text('Opened')
    app.key('ctrl+Return')
    app.wait_text(sentence)


def test_switching_games_keeps_the_walk(app):
    app.start('--game', 'maze')
    app.key('Right', 'Up', 'alt+1', 'alt+2')
    app.maze.forget()
    wait_ball(app, 4, 1)
    app.key('Up')
    wait_ball(app, 3, 1)


def test_a_custom_maze_is_the_command_lines(app):
    app.start('--game', 'maze')
    app.activate('win.custom')
    dialog = app.wait_window('Custom Maze')
    for key, text in ('w', '7'), ('h', '4'), ('l', '30'), ('s', '12x'):
        app.key(f'alt+{key}', 'ctrl+a')
        app.type(text)
    app.wait_text('A seed is a whole number')
    assert not app.find('Play', within=dialog).has('sensitive')

    app.key('BackSpace', 'Return')
    app.wait_window()
    wait_ball(app, 1, 0)
    assert copy_maze(app) == app.run(
        CLI, 'maze', 'new', '--width=7', '--height=4', '--loops=30', '--seed=12').split()

    app.key('Right')
    wait_ball(app, 1, 1)


def test_a_tap_after_a_layout_is_never_lost(app):
    """A touchpad's tap is over before the window has handled its press. Here each comes after the
    bar's message has changed, when GDK is about to make up a motion event."""
    app.start('--game', 'maze')
    app.click('Solve')
    position = app.find('Position', role='slider')
    for _ in range(10):
        position.value = position.get('Value.MaximumValue')
        app.wait_text('Cleared in')
        app.click('Step Back')
        app.send('click', 1)
        wait_ball(app, 4, 9)


def test_the_chooser_ticks_the_maze_that_shows(app):
    def wait_ticks(*states):
        wait_until_equal(
            lambda: (app.action_state('win.size'), app.action_state('win.classroom')), states)

    app.start('--game', 'maze')
    wait_ticks('', 'lab1')
    app.activate('win.size', 'medium')
    wait_ticks('medium', '')
    app.restart()
    wait_ticks('medium', '')
    app.open(app.write('maze.txt', '11111\n20003\n11111\n'))
    wait_ticks('', '')


def test_the_pause_button_hides_the_maze(app):
    app.start('--game', 'maze')
    app.key('Right')
    app.click('Pause')
    app.wait_text('Paused')
    assert app.action_state('win.pause') is True

    app.key('Up')
    wait_ball(app, 4, 1)
    assert app.action_state('win.pause') is False
    assert 'Paused' not in app.labels()

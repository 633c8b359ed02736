# SPDX-License-Identifier: GPL-3.0-or-later
"""Mazes of other shapes in the window, and watching a maze being built."""

import json
import re

import pytest

from harness.paths import SOURCE
from test_maze_io import needs_poppler, pages, save
from test_maze_output import export

KEYS = {'up': 'Up', 'right': 'Right', 'down': 'Down', 'left': 'Left',
        'up-left': 'q', 'up-right': 'e', 'down-left': 'z', 'down-right': 'x'}


@pytest.mark.smoke
def test_a_json_maze_is_walked_resumed_and_finished(app):
    app.start(SOURCE / 'tests/fixtures/graphs/hex.json')
    app.maze.wait_name('start. Open: right')
    app.key('Right')
    app.maze.wait_name('Open: down-left, left')
    app.restart()
    app.wait_text('Paused')
    app.key('z')
    app.wait_text('Cleared in')


@pytest.mark.parametrize('shape', ['circle', 'weave'])
def test_a_hint_names_the_keys_that_follow_it(app, shape):
    app.start('--game', 'maze')
    app.wait_text('Roll the ball')
    app.activate('win.size', 'small')
    app.wait_text('Small Maze')
    app.activate('win.shape', shape)
    app.wait_text('Circular Maze' if shape == 'circle' else 'Woven Maze')
    app.activate('win.hint')
    app.wait_text('Next steps')
    hint = next(label for label in app.labels() if label.startswith('Next steps'))
    app.key(*[KEYS[word] for word in re.findall(r'[a-z-]+', hint.split(':')[1])])
    app.activate('win.solve')
    app.wait_text('Cleared in')


@needs_poppler
def test_a_shaped_maze_is_exported_and_saved(app, portal):
    app.start(SOURCE / 'tests/fixtures/graphs/hex.json')
    app.wait_text('Opened')
    app.open(save(app, portal, 'picture.png', export()))
    app.wait_text('Opened “picture”')
    assert json.loads(save(app, portal, 'a.json').read_text())['doors'] == [[0, 1], [1, 2]]
    assert len(pages(save(app, portal, 'a.pdf'))) == 1


def test_a_maze_is_watched_being_built(app):
    app.start('--game', 'maze')
    app.wait_text('Roll the ball')
    app.activate('win.size', 'tiny')
    app.wait_text('Tiny Maze')
    app.activate('win.watch-build')
    app.wait_text('Backtracker has built the maze.')
    app.key('Left')
    app.wait_text('Backtracker is building the maze.')

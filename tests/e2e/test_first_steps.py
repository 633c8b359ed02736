# SPDX-License-Identifier: GPL-3.0-or-later
"""A child's start in each game, and the way up from it."""

import pytest

import re

CLOCK = re.compile(r'^\d+:\d\d$')


def choose(app, card):
    app.click('Kind of Game')
    app.click(card)


@pytest.mark.smoke
def test_first_steps_has_large_cells_and_no_clock_and_leads_to_beginner(app):
    app.set_settings(cell_size=20, mines_autoplay_speed='fast')
    app.start()
    app.find(CLOCK)
    choose(app, 'First Steps')
    app.wait_gone(CLOCK)
    assert app.board.cell.extents[2] > 56

    app.activate('win.autoplay')
    app.wait_text('You found all the mines!')
    app.click('Next: Beginner')
    app.find(CLOCK)
    assert app.action_state('win.level') == 'beginner'
    assert app.action_state('win.no-guess')
    assert app.board.cell.extents[2] == 20


def test_a_tiny_maze_leads_to_a_small_one(app):
    app.start('--game', 'maze')
    choose(app, 'Tiny')
    app.wait_text('Tiny Maze')
    app.activate('win.solve')
    app.click('Next: Small')
    app.wait_text('Small Maze')

# SPDX-License-Identifier: GPL-3.0-or-later
"""The Learn page: lessons, drills and the review of a game."""

import re

import pytest

from harness import wait_until_equal
from harness.speech import Announcements

# A click at the start opens two rows, which show a 1-2-1.
BOARD = '*...*\n.*.*.\n.....\n..o..\n'


def test_first_launch_offers_a_lesson_whose_progress_is_kept(app):
    app.start()
    app.click('Take the first lesson')
    app.wait_text('Click the ticked cell')
    app.key('space')
    app.wait_text('Lesson done')
    app.key('Return')
    app.wait_text('Lesson 2, step 1 of 2')

    app.restart()
    app.wait_text('Next lesson: What a Number Means')
    app.wait_text('Lesson 1, done')
    app.wait_text('Finish a game of Minesweeper')
    app.key('alt+1')
    app.wait_text('Click any cell to begin')
    assert not app.find_all('Take the first lesson')


@pytest.mark.smoke
def test_a_lesson_can_be_played_without_sight(app):
    with Announcements(app) as speech:
        app.start('--game', 'learn')
        app.key('Tab', 'space')
        speech.hear('Flag the mine.*Outlined: 1 at column 3, row 2')
        app.key('Right', 'Down')
        speech.press('space', 'Column 4, row 3 is a mine.*taken back')
        speech.press('f', 'That is right')
        app.key('Escape', 'space')
        app.wait_text('Lesson 2, step 1 of 2')


def test_hints_solve_a_drill_and_count_as_a_miss(app):
    app.start('--game', 'learn')
    app.activate('win.drill', 'all-safe')
    app.key('h')
    app.wait_text('A second hint')
    app.key('h', 'space')
    app.wait_text('This position will come back')
    app.key('Return')
    app.wait_text('Look for the pattern')
    app.key('Escape')
    app.wait_text('0 of 1 right')
    app.key('F9')
    assert '0 of 1 right' in app.find('Your Progress', 'panel').description
    app.activate('win.drill', '9-9')
    app.wait_text('There is no pattern “9-9”')


@pytest.mark.smoke
def test_a_loss_is_reviewed_and_becomes_a_drill(app):
    app.start(app.write('board.txt', BOARD))
    app.wait_text('Start at the ticked cell')
    app.key('space')
    app.board.click(0, 0)
    app.wait_text('Pattern: 1-2-1')
    app.click('Review')
    app.click('Needless Guess')
    app.wait_text('Column 1, row 1 was opened, and lost the game')
    app.click('Drill This')
    app.key('Up', 'Right', 'space')
    app.wait_text(re.compile('1-2-1: solved in'))
    app.key('Escape', 'Escape')
    app.wait_text('The pattern that cost most is “1-2-1”')
    app.wait_text('Losses to a forced guess: 0 of 1')


def test_a_hint_links_to_its_lesson_and_the_last_leads_to_coach(app):
    app.start(app.write('board.txt', BOARD))
    app.wait_text('Start at the ticked cell')
    app.key('space', 'h')
    app.click('Lesson', 'push button')
    app.wait_text('Lesson 7, step 1 of 2')

    app.activate('win.lesson', 'no-flags')
    app.board.forget()
    app.board.click(4, 2)
    app.board.click(3, 3)
    app.click('Play with Coach')
    wait_until_equal(lambda: app.action_state('win.game'), 'mines')
    app.wait_text('Coach')

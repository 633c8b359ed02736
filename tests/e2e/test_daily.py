# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily puzzles and their calendar."""

import datetime
import re

import pytest

from harness.mines import wait_flags

MONDAY = '2024-01-01'


@pytest.fixture(autouse=True)
def far_from_midnight(app):
    """Moves to a time zone in which it is about noon, so that the date cannot change."""
    app.env['TZ'] = f'NOON{datetime.datetime.now(datetime.timezone.utc).hour - 12}'


def test_todays_maze_starts_a_streak_that_can_be_copied(app):
    app.start('--game', 'maze')
    app.click('Kind of Game')
    app.click('Daily Puzzle')
    app.wait_text('Daily Maze')
    app.activate('win.solve')
    app.wait_text('Cleared in')
    app.click('Calendar')
    app.wait_text('Streak: 1 day')
    app.click('Copy Result')
    app.wait(lambda: re.fullmatch(
        r'Mines & Mazes · Daily Maze · [-\d]{10} · Cleared in .*, with help · Streak: 1 day',
        app.desktop.get_clipboard()))


def test_a_past_board_is_resumed_and_does_not_start_a_streak(app):
    app.set_settings(mines_autoplay_speed='fast')
    app.start('--game', 'mines')
    app.activate('win.daily-date', MONDAY)
    app.wait_text('Start at the ticked cell.')
    app.board.click(4, 4)
    app.activate('win.new')
    app.activate('win.daily-date', MONDAY)
    app.wait_text('The clock is stopped')
    app.restart()
    app.wait_text('Daily Board')
    app.activate('win.pause')
    app.activate('win.autoplay')
    app.wait_text('does not change your streak')
    app.click('Calendar')
    app.wait_text('with help · after its day')
    app.click(re.compile('^Sunday 7 January 2024'))
    app.click('Play')
    wait_flags(app, 0, 99)


@pytest.mark.smoke
def test_a_maze_that_was_begun_is_assisted_the_next_time(app):
    app.start('--game', 'maze')
    app.activate('win.daily-date', MONDAY)
    app.wait_text('Daily Maze')
    app.key('Right')
    app.wait(lambda: app.get_setting('maze-begun-days') == [MONDAY])
    app.activate('win.restart')
    app.wait_text('assisted')


def test_a_wrong_or_future_date_is_named(app):
    app.start('--game', 'mines')
    for date in '2024-02-30', '9999-01-01':
        app.activate('win.daily-date', date)
        app.wait_text(date)

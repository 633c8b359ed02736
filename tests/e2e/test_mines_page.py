# SPDX-License-Identifier: GPL-3.0-or-later
"""What surrounds the Minesweeper board: the status row, the bar, the panel and the chooser."""

import re

import pytest

from harness import wait_until_equal
from harness.mines import wait_flags

# The click at the start opens two cells, which prove the third a mine.
ROW = 'o.*.*....\n'
# After the start, nothing tells which of the two cells on the right is the mine.
FIFTY_FIFTY = 'o.*\n...\n'


def begin(app, board):
    app.start(app.write('board.txt', board))
    app.wait_text('Start at the ticked cell')
    app.key('space')
    app.wait_gone(re.compile('Start at'), role='label')


def test_the_bar_teaches_the_controls_until_the_first_move(app):
    app.start()
    app.wait_text('Click any cell to begin')
    app.wait_text('press F to flag')
    app.key('space')
    app.wait_gone(re.compile('press F to flag'), role='label')


def test_more_flags_than_mines_is_a_warning(app):
    begin(app, FIFTY_FIFTY)
    app.board.click(2, 0, 3)
    app.board.wait_name('flag')
    assert 'More flags than mines' not in app.labels()
    app.board.click(2, 1, 3)
    app.wait_text('More flags than mines')


@pytest.mark.smoke
def test_a_win_is_ranked_and_enter_starts_the_next_game(app):
    begin(app, FIFTY_FIFTY)
    app.key('Right', 'Right', 'Down', 'Return')
    app.wait_text('Your first win of this kind')
    assert not any('3BV' in text for text in app.labels())
    app.key('Return')
    app.wait_text('Click any cell to begin')


def test_a_held_enter_does_not_skip_the_result(app):
    begin(app, FIFTY_FIFTY)
    app.key('Right', 'Right', 'Down')
    app.send('keydown', 'Return')
    app.wait_text('Cleared in')
    app.send('keydown', 'Return', 'sleep', 1, 'keyup', 'Return')
    app.settle()
    assert app.is_enabled('win.replay')


@pytest.mark.smoke
def test_a_loss_says_so_and_try_again_is_one_click(app):
    begin(app, ROW)
    app.board.click(2, 0)
    app.wait_text('You hit a mine and lost')
    app.wait_text('That was a certain mine')
    assert not app.find_all('No-Guess Board')
    app.click('Try Again')
    app.wait_text('Start at the ticked cell')


def test_a_forced_guess_leads_to_a_board_that_needs_none(app):
    begin(app, FIFTY_FIFTY)
    app.board.click(2, 0)
    app.wait_text('A guess was forced')
    app.click('No-Guess Board')
    app.wait_text('Click any cell to begin')
    assert app.get_setting('mines-rule') == 'no-guess'


def test_the_bar_gives_the_risk_of_the_cells_that_touch_no_number(app):
    begin(app, ROW)
    app.activate('win.probabilities')
    # One mine is left for six cells.
    assert 'will not set a best time' in app.wait_text('has a risk of 17%')
    app.board.click(2, 0, 3)
    wait_until_equal(lambda: app.wait_text('has a risk of 17%'),
                     'Each cell that touches no number has a risk of 17%.')
    app.activate('win.probabilities')
    app.wait_gone(re.compile('has a risk of'), role='label')


def test_the_panel_has_live_figures_and_adds_3bv_after_the_game(app):
    begin(app, FIFTY_FIFTY)
    app.key('F9')
    app.wait_text('80%')
    app.wait_text('its time shows here')
    assert not {'3BV', '–'} & set(app.labels())
    app.board.click(2, 1)
    app.wait_text('100%')
    app.find('3BV', 'label')
    app.wait_text(re.compile(r'^Best \d'))


def test_the_chooser_starts_a_level_and_shows_no_guessing(app):
    app.start()
    app.click('Kind of Game')
    app.wait_text('30 × 16 · 99 mines')
    app.wait_text('No best time yet')
    app.click('No Guessing')
    wait_until_equal(lambda: app.get_setting('mines-rule'), 'no-guess')
    app.click('Expert')
    wait_flags(app, 0, 99)
    app.wait_gone('Same Board Again')
    app.find('Expert', 'label')

# SPDX-License-Identifier: GPL-3.0-or-later
"""Forgiving, Strict and Coach in the window."""

import pytest

from harness import wait_until_equal


def start_custom(app, rule, width, height, mines):
    app.set_settings(mines_rule=rule, mines_level='custom', mines_width=width,
                     mines_height=height, mines_count=mines, mines_autoplay_speed='fast')
    app.start('--game', 'mines')


@pytest.mark.smoke
def test_forgiving_game_survives_a_restart_and_is_won_by_guessing(app):
    # The one safe cell besides the first is among three, of which nothing can be known.
    start_custom(app, 'forgiven', 2, 2, 2)
    app.board.click(0, 0)
    app.board.wait_name(': 2')
    app.restart()
    app.wait_text('Forgiving')
    app.activate('win.pause')
    app.board.click(1, 1)
    app.wait_text('Your first win of this kind')


def test_program_wins_a_dense_strict_game(app):
    start_custom(app, 'strict', 6, 6, 15)
    app.activate('win.autoplay')
    app.wait_text('Cleared in')
    app.restart()
    app.wait_text('Cleared in')


@pytest.mark.smoke
def test_coach_takes_back_a_needless_guess(app):
    # A zero in a corner of Expert leaves the far corner unknown, and this deal leaves a safe cell.
    app.env['MM_RANDOM_SEED'] = '1'
    start_custom(app, 'opening', 30, 16, 99)
    app.activate('win.coach')
    app.wait_text('Coach · assisted')
    app.board.click(0, 0)
    app.board.click(29, 15)
    app.wait_text('Coach took that move back')
    app.board.wait_name('covered')


def test_classic_comes_back_with_its_start(app):
    app.set_settings(mines_rule='safe')
    app.start('--game', 'mines')
    app.activate('win.guessing', 'forgiven')
    wait_until_equal(lambda: app.get_setting('mines-rule'), 'forgiven')
    app.activate('win.guessing', 'classic')
    wait_until_equal(lambda: app.get_setting('mines-rule'), 'safe')

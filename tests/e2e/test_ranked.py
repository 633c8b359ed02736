# SPDX-License-Identifier: GPL-3.0-or-later
"""The tools for serious Minesweeper players."""

import re

import pytest

from harness import FIXTURES, games


def test_ranked_preset_applies_at_once(app):
    app.start('--game', 'mines')
    app.set_settings(mines_ranked=True)
    app.wait_text('Ranked')
    assert not app.is_enabled('win.peek')
    app.key('f', 'f')
    app.board.wait_name('covered')
    app.click('Kind of Game')
    app.wait_text('8 × 8 · 10 mines')


@pytest.mark.smoke
def test_keys_step_a_replay_and_the_figures_follow(app):
    app.set_settings(mines_show_panel=True)
    app.start(FIXTURES / 'replays/small.rawvf')
    app.wait_text('Cleared in')
    app.wait_text('Throughput')
    app.key('Up')
    app.wait_text(re.compile(r'^0/4$'))
    app.key('Right')
    app.wait_text(re.compile(r'^[1-3]/4$'))
    app.key('space')
    app.wait_text('Cleared in')


def test_statistics_rank_and_filter_the_games(app):
    app.start()
    games.play(app, 'mines')
    app.activate('win.statistics')
    app.wait_text('Top Ten')
    app.click('All Games')
    app.wait_text('IOE')
    app.click('Filter by result')
    app.click('Losses')
    app.wait_text('No game passes this filter.')

# SPDX-License-Identifier: GPL-3.0-or-later
"""F1 opens How to Play for the game that is showing."""

import pytest


@pytest.mark.smoke
@pytest.mark.parametrize('game, topic', [('mines', 'Read the Numbers'), ('maze', 'Reach the Exit')])
def test_help_fits_a_narrow_window_and_closes_with_escape(app, game, topic):
    app.start('--game', game)
    app.resize(360, 640)
    app.key('F1')
    app.wait_window('How to Play')
    assert app.screen_extents(app.find(topic, role='list item'))[2] < 360

    app.key('Escape')
    app.wait_gone('How to Play')

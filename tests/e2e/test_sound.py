# SPDX-License-Identifier: GPL-3.0-or-later
"""Which sound each move asks for. GTK is given no media back end, which must cause no warning."""

import re

import pytest

from harness import games, wait_until_equal


@pytest.mark.smoke
def test_moves_have_sounds_once_they_are_turned_on(app):
    def wait_sounds(expected):
        wait_until_equal(lambda: ' '.join(re.findall(r'Playing /mm/sounds/(\w+)', app.log)),
                         expected)

    app.env.update(GTK_MEDIA='none', G_MESSAGES_DEBUG='all')
    app.start()
    games.load(app, 'mines')
    games.begin(app, 'mines')
    app.activate('app.preferences')
    app.wait_window('Preferences')
    app.key('alt+o', 'Escape')
    app.wait_window()
    wait_sounds('')

    app.activate('win.restart')
    app.board.click(0, 0)
    app.board.click(4, 2, button=3)
    app.board.click(4, 0)
    app.activate('win.undo')
    games.finish(app, 'mines')
    wait_sounds('drop tick thud tick win')

    games.load(app, 'maze')
    app.key('Up')
    games.begin(app, 'maze')
    games.finish(app, 'maze')
    wait_sounds('drop tick thud tick win thud tick tick tick win')

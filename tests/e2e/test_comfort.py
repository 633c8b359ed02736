# SPDX-License-Identifier: GPL-3.0-or-later
"""The comfort options of Minesweeper."""

import pytest

from harness.mines import wait_flags

BOARD = '..*..\n.....\n'


@pytest.mark.smoke
def test_flag_mode_swaps_digging_and_flagging(app):
    app.set_settings(mines_flag_button=True)
    app.start(app.write('board.txt', BOARD))
    app.click('Flag Mode')
    app.board.click(0, 0)
    app.board.click(2, 0)
    app.board.wait_name('flag')
    app.key('t')
    app.board.click(2, 1)
    app.board.wait_name(': 1')
    wait_flags(app, 1, 1)


def test_automatic_flags_are_assistance(app):
    app.set_settings(mines_auto_flags=True, mines_dim_numbers=True)
    app.start(app.write('board.txt', BOARD))
    assert not app.is_enabled('win.flag-mode')
    app.board.click(0, 0)
    app.board.click(2, 1)
    wait_flags(app, 1, 1)
    app.wait_text('assisted')

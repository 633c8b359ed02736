# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real program on a private desktop, with real input, and reads it over AT-SPI.

    with Desktop() as desktop, App(desktop) as app:
        app.start('--game', 'mines')
        app.board.click(4, 4)
        app.click('Hint')
        app.wait_text('safe')
        app.screenshot('hint.png')

Under pytest, the `app` fixture is such an App, not yet started.
"""

from .app import App
from .desktop import Desktop
from .paths import BUILD, FIXTURES, SOURCE
from .waiting import wait_for, wait_until_equal

__all__ = ['App', 'BUILD', 'Desktop', 'FIXTURES', 'SOURCE', 'wait_for', 'wait_until_equal']

# SPDX-License-Identifier: GPL-3.0-or-later
"""The board or the maze, reached through the one cell that a screen reader sees."""

import re

from .waiting import wait_for


class Grid:
    """Cells are (x, y), column first and from 0, in both games. Where the ball moves by rooms, the
    cursor counts rooms from 1, as it is spoken."""

    def __init__(self, app, title, read_address):
        self._app = app
        self._title = title
        self._read_address = read_address
        self._table = None

    def _find_cell(self):
        # Several cells take turns, so that every move is a change of focus.
        cells = [cell for cell in (self._table.children if self._table else ())
                 if cell.role == 'table cell' and cell.name]
        if cells:
            return next((cell for cell in cells if cell.has('focused')), cells[0])
        self._table = self._app.find_first(self._title, 'table', self._app.window)
        return None

    def forget(self):
        self._table = None

    @property
    def cell(self):
        """The control that stands for the cursor's or the ball's cell."""
        return wait_for(self._find_cell, 'a grid cell')

    @property
    def name(self):
        # A cell loses its name when another takes over, which can happen as it is read.
        return wait_for(lambda: self.cell.name, 'a named grid cell')

    @property
    def cursor(self):
        return self._address(self.name)

    def _address(self, name):
        return self._read_address(*map(int, re.findall(r'\d+', name)[:2]))

    def wait_name(self, text):
        """Waits until the cell's name contains `text`, and returns the name."""
        __tracebackhide__ = True
        return wait_for(lambda: text in (name := self.name) and name,
                        lambda: f'{text!r} in {self.name!r}')

    def point(self, x, y):
        """Returns the centre of a cell on the screen, provided that all cells have one size."""
        self._app.settle()
        left, top, width, height = self._app.screen_extents(self.cell)
        column, row = self.cursor
        return left + (x - column) * width + width // 2, top + (y - row) * height + height // 2

    def hover(self, x, y):
        self._app.move_pointer(*self.point(x, y))

    def click(self, x, y, button=1):
        """Clicks with button 1 (left), 2 (middle) or 3 (right)."""
        self._app.click_at(*self.point(x, y), button)

# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the Minesweeper page."""


def wait_flags(app, flags, mines):
    """Waits for the status row to count `flags` flags and `mines` mines."""
    def shows():
        labels = app.labels()
        return (str(flags), f'of {mines}') in zip(labels, labels[1:])

    app.wait(shows, lambda: f'{flags} of {mines} among {app.labels()}')

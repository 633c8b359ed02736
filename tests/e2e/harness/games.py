# SPDX-License-Identifier: GPL-3.0-or-later
"""A small game of each kind and how to win it, for tests that are about something else."""

from .waiting import wait_until_equal

# Revealing the top left cell opens all but the two mines and the cell between them.
BOARD = '....*\n.....\n....*\n'
MAZE = '1111111\n1011003\n1002011\n1111111\n'
MAZE_START = (3, 2)
MAZE_BEGUN = (4, 1)
GAMES = ('mines', 'maze')


def write(app, game):
    return app.write(f'small-{game}.txt', BOARD if game == 'mines' else MAZE)


def load(app, game):
    """Opens the small game in the running program, and waits until it shows."""
    def last_column():
        app.key('End')
        return app.board.cursor[0]

    app.open(write(app, game))
    if game == 'mines':
        wait_until_equal(last_column, 4)
    else:
        wait_until_equal(lambda: app.maze.cursor, MAZE_START)


def begin(app, game):
    if game == 'mines':
        app.board.click(0, 0)
    else:
        app.key('Right', 'Up')
        wait_until_equal(lambda: app.maze.cursor, MAZE_BEGUN)


def resume(app):
    if app.find_all('Paused', within=app.window):
        app.key('p')


def finish(app, game):
    """Wins a game that has been begun."""
    resume(app)
    if game == 'mines':
        app.board.click(4, 1)
    else:
        app.key('Right', 'Right')
    app.wait_text(app.pattern_of_messages('Cleared in'))


def play(app, game):
    load(app, game)
    begin(app, game)
    finish(app, game)

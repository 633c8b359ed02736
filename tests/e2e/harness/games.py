# SPDX-License-Identifier: GPL-3.0-or-later
"""A small game of each kind and how to win it, for tests that are about something else."""

# Revealing the top left cell opens all but the two mines and the cell between them.
BOARD = '....*\n.....\n....*\n'
MAZE = '1111111\n2001003\n1100011\n1111111\n'
GAMES = ('mines', 'maze')


def write(app, game):
    return app.write(f'small-{game}.txt', BOARD if game == 'mines' else MAZE)


def wait_opened(app, game):
    """Waits until the small game shows, as nothing else has cells so large."""
    def opened():
        for table in app.find_all(role='table', within=app.window):
            for cell in table.children:
                return cell.extents[2] > 0 and app.action_state('win.game') == game
    app.wait(opened, f'the small {game}')


def begin(app, game):
    if game == 'mines':
        app.board.click(0, 0)
    else:
        app.key('Right', 'Right', 'Down')


def finish(app, game):
    """Wins a game that begin() has begun."""
    __tracebackhide__ = True
    if game == 'mines':
        app.board.click(4, 1)
    else:
        app.key('Right', 'Right', 'Up', 'Right', 'Right')
    app.wait_text(app.pattern_of_messages('Cleared in'))

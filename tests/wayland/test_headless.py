# SPDX-License-Identifier: GPL-3.0-or-later
"""What headless Weston shows of the program, which is driven through its actions."""

from harness import games
from harness.paths import APP_ID

DIALOGS = {'app.preferences': 'Preferences', 'win.help': 'How to Play',
           'win.statistics': 'Statistics', 'app.about': 'About Mines & Mazes'}


def is_sea(red, green, blue):
    return blue > 130 and blue - red > 50


def is_sand(red, green, blue):
    return red > 240 and green > 230 and red - blue > 8


def is_hedge(red, green, blue):
    return green - red > 40 and green > blue


def is_ball(red, green, blue):
    return red > 180 and green < 70 and blue < 70


def wait_picture(app, control, shares):
    """Waits until a control is sharp, and has at least the given share of each colour."""
    def is_drawn():
        picture = app.picture(control)
        return (all(picture.share(color) >= share for color, share in shares.items())
                and picture.is_sharp())
    app.wait(is_drawn, f'a sharp picture of {control} with {shares}')


def test_every_page_is_drawn_and_both_games_are_won(headless_app):
    app = headless_app
    app.env['MM_RANDOM_SEED'] = '1'
    app.set_settings(mines_rule='no-guess', mines_autoplay_speed='fast')
    app.start('--game', 'mines')
    board = app.find('Board', 'table')
    app.wait(lambda: app.picture(board).share(is_sea) > 0.9, 'a covered board')
    app.activate('win.autoplay')
    app.wait_text('Cleared in')
    wait_picture(app, board, {is_sand: 0.6})

    app.open(games.write(app, 'maze'))
    wait_picture(app, app.find('Maze', 'table'), {is_hedge: 0.5, is_sand: 0.1, is_ball: 0.005})
    app.activate('win.solve')
    app.wait(lambda: app.maze.cursor == (6, 1), 'the ball at the exit')

    app.activate('win.game', 'learn')
    app.wait_text('Lesson 1')
    wait_picture(app, app.window, {is_sea: 0.01})

    for action, title in DIALOGS.items():
        app.activate(action)
        app.wait_window(title)
    assert {surface.title: surface.app_id for surface in app.weston.surfaces()} == dict.fromkeys(
        ['Mines & Mazes', *DIALOGS.values()], APP_ID)

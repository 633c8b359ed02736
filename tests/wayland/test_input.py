# SPDX-License-Identifier: GPL-3.0-or-later
"""The pointer and the keyboard, whose events GTK reads in another way on Wayland than on X11."""

from harness import wait_until_equal
from harness.mines import wait_flags

LEFT, MIDDLE, RIGHT = 1, 2, 3

# A click at (4, 0) opens the three columns on the right.
BOARD = '*....\n.*...\n.....\n.*...\n'
WALLED_MAZE = '111111111111111\n201110000000003\n111111111111111\n'


def drag(app, button, start, end):
    app.move_pointer(*start)
    app.send('mousedown', button)
    app.move_pointer(*end)
    app.send('mouseup', button)


def test_mines_is_won_with_every_kind_of_chord_and_menus_open(app):
    app.set_settings(left_click_chords=False)
    app.start(app.write('board.txt', BOARD))
    wait_flags(app, 0, 3)
    cells = [(4, 0), (1, 1), (2, 0), (2, 1), (0, 1), (0, 2), (0, 3)]
    points = {cell: app.board.point(*cell) for cell in cells}
    app.click_at(*points[4, 0])
    app.click_at(*points[1, 1], RIGHT)
    wait_flags(app, 1, 3)

    # Only these two chords open (1, 0) and (1, 2).
    app.click_at(*points[2, 0], MIDDLE)
    app.move_pointer(*points[2, 1])
    app.send('mousedown', RIGHT, 'mousedown', LEFT, 'mouseup', LEFT, 'mouseup', RIGHT)
    for cell in (0, 1), (0, 2), (0, 3):
        app.click_at(*points[cell])
    app.wait_text('Cleared in')

    app.click('Kind of Game')
    app.click('Expert', 'push button')
    wait_until_equal(lambda: app.action_state('win.level'), 'expert')
    app.wait_gone('Expert', 'push button')

    app.click('Main Menu')
    app.find('Statistics', 'menu item')
    left, _, width, _ = app.screen_extents(app.window)
    app.wait(lambda: [popup for popup in app.popups() if popup.box[3] > 300
                      and popup.box[0] + popup.box[2] <= left + width], 'a menu inside the window')
    app.key('f')
    app.wait_window('Preferences')


def test_the_maze_is_erased_and_panned_and_its_window_resized(app):
    app.set_settings(window_width=700, window_height=560)
    app.start('--game', 'maze', app.write('maze.txt', WALLED_MAZE))
    wait_until_equal(lambda: app.maze.cursor, (0, 1))
    app.key('Right')
    wait_until_equal(lambda: app.maze.cursor, (1, 1))
    app.resize(360, 560)
    app.restart()
    assert app.size_of(app.window) == (360, 560)

    app.key('F9')
    app.click('Edit', 'page tab')
    app.wait_text('The exit cannot be reached.')
    drag(app, RIGHT, app.maze.point(2, 1), app.maze.point(4, 1))
    app.wait_text('The exit can be reached in 14 moves.')

    fitted = app.maze.cell.extents[2]
    app.key('ctrl+plus')
    app.wait(lambda: app.maze.cell.extents[2] > fitted, 'larger cells')
    left, top, _, height = app.screen_extents(app.find('Maze', 'table'))
    x, y = app.maze.point(4, 1)
    drag(app, MIDDLE, (left + 130, top + height // 2), (left + 100, top + height // 2))
    wait_until_equal(lambda: app.maze.point(4, 1), (x - 30, y))

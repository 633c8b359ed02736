# SPDX-License-Identifier: GPL-3.0-or-later
"""How the board looks: its themes, the player's pictures and its animations."""

import pytest

from harness import wait_until_equal

# A click at (4, 0) opens the three columns on the right.
BOARD = '*....\n.*...\n.....\n.*...\n'

SAND, CLASSIC_OPEN, SLATE_OPEN = 'FFF9EC', 'D2D2D2', 'FBFCFE'
STAR, RED = 'FFD166', 'FF0000'


def color(app, point):
    return app.desktop.run('import', '-silent', '-window', 'root', '-crop', '1x1+%d+%d' % point,
                           '-depth', 8, 'txt:').split('#')[-1][:6]


def wait_color(app, point, expected):
    wait_until_equal(lambda: color(app, point), expected)


def start(app):
    app.start(app.write('board.txt', BOARD))
    app.board.click(4, 0)


def open_preferences(app):
    app.key('ctrl+comma')
    app.wait_window('Preferences')


def close_preferences(app):
    app.key('Escape')
    app.wait_window()


@pytest.mark.smoke
def test_a_stored_choice_of_classic_is_kept_and_thumbnails_change_it(app):
    app.set_settings(tile_style='classic')
    start(app)
    wait_color(app, app.board.point(4, 1), CLASSIC_OPEN)
    for name, setting, expected in ('Slate', 'modern', SLATE_OPEN), ('Lagoon', 'lagoon', SAND):
        open_preferences(app)
        app.click(name, role='push button')
        wait_until_equal(lambda: app.get_setting('tile-style'), setting)
        close_preferences(app)
        if 'hidden' in app.board.name:
            app.key('p')
        wait_color(app, app.board.point(4, 1), expected)


def test_a_picture_outlasts_its_file_and_a_bad_file_changes_nothing(app, portal, tmp_path):
    picture = tmp_path / 'red.png'
    app.run('convert', '-size', '40x40', 'xc:red', picture)
    app.set_settings(tile_style='pictures')
    app.start()
    open_preferences(app)
    portal.answer('OpenFile', picture)
    app.click('Covered', role='push button')
    app.find('Remove the Picture “Covered”')

    # The slot still has the focus, so the keyboard opens the chooser again.
    portal.answer('OpenFile', app.write('notes.png', 'Not a picture\n'))
    app.key('space')
    app.wait_text('Could not use “notes.png”. It is not a PNG, GIF, JPEG or SVG picture.')

    picture.unlink()
    close_preferences(app)
    app.restart()
    wait_color(app, app.board.point(4, 4), RED)

    open_preferences(app)
    app.click('Remove the Picture “Covered”')
    app.wait_gone('Remove the Picture “Covered”')
    close_preferences(app)
    app.wait(lambda: color(app, app.board.point(4, 4)) != RED, 'the sea')


def test_the_cell_size_can_be_fixed(app):
    app.set_settings(cell_size=24)
    app.start()
    wait_until_equal(lambda: app.screen_extents(app.board.cell)[2], 24)
    app.set_settings(cell_size=40)
    wait_until_equal(lambda: app.screen_extents(app.board.cell)[2], 40)


@pytest.mark.parametrize('animations', ['true', 'false'])
def test_quick_clicks_all_count_and_the_window_then_rests(app, animations):
    app.set_gtk_settings(gtk_enable_animations=animations)
    app.start(app.write('board.txt', BOARD))
    cells = (4, 0), (1, 0), (1, 2), (0, 1), (0, 2), (0, 3)
    points = [app.board.point(*cell) for cell in cells]
    mine = app.board.point(1, 1)
    app.send(*(word for point in points
               for word in ('mousemove', *point, 'mousedown', 1, 'mouseup', 1)))
    wait_color(app, mine, STAR)
    app.wait_for_background_work()

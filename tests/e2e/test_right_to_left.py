# SPDX-License-Identifier: GPL-3.0-or-later
"""In Arabic the interface mirrors, and boards, mazes, arrow keys and code do not."""

from harness import games, wait_until_equal
from harness.control import Atspi

PATH = '[(1, 1)]'


def left_of(app, name):
    return app.screen_extents(app.find(name))[0]


def test_arabic_mirrors_the_interface_but_not_the_games(app):
    app.set_locale('ar_EG')
    app.start(games.write(app, 'mines'))
    app.click('Kind of Game')
    card_left, _, card_width, _ = app.screen_extents(app.find('Expert'))
    window_left, _, window_width, _ = app.screen_extents(app.window)
    assert window_left < card_left < card_left + card_width < window_left + window_width
    app.key('Escape')

    app.key('F9')
    board_left = app.screen_extents(app.find(role='table'))[0]
    assert left_of(app, 'Main Menu') < left_of(app, 'Kind of Game')
    assert left_of(app, 'Analysis') < board_left

    app.key('Home')
    x, y, width, height = app.screen_extents(app.board.cell)
    app.key('Right')
    assert app.board.cursor[0] == 1
    assert app.screen_extents(app.board.cell)[0] == x + width
    app.click_at(x + width // 2, y + height // 2)
    app.board.wait_name(app.translate('empty'))
    assert app.board.cursor[0] == 0

    games.load(app, 'maze')
    ball_left = app.screen_extents(app.maze.cell)[0]
    app.key('Right')
    wait_until_equal(lambda: app.maze.cursor, (games.MAZE_START[0] + 1, games.MAZE_START[1]))
    assert app.screen_extents(app.maze.cell)[0] > ball_left

    app.key('F9')
    app.click('Check')
    app.fill('Path to check', PATH)
    box = app.find('Path to check')
    # Without the left-to-right mark, an Arabic keyboard would reverse the cursor's line.
    assert box.text == '\u200e' + PATH
    places = [box.call('Text.GetCharacterExtents', 'iu', 1 + offset, Atspi.CoordType.WINDOW)[0]
              for offset in range(len(PATH))]
    assert places == sorted(set(places))
    app.click('Check the Path')
    app.wait_text(app.pattern_of_messages('The path begins at'))


def test_the_direction_is_that_of_the_language_that_shows(app, tmp_path):
    """GTK has an Arabic catalogue, but the program finds none of its own here."""
    app.env['MM_LOCALE_DIR'] = str(tmp_path)
    app.set_locale('ar_EG')
    app.start()
    assert left_of(app, 'Kind of Game') < left_of(app, 'Main Menu')

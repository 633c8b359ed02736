# SPDX-License-Identifier: GPL-3.0-or-later
"""The frame round the grid: its layout at each size, its colours and its fades."""

import re

import pytest

from harness import SOURCE, games, wait_until_equal

PANEL_ROOM = 288


def cell_size(app):
    app.settle()
    return app.board.cell.extents[2]


def window_width(app):
    return app.size_of(app.window)[0]


def read_colors(name):
    text = (SOURCE / f'src/ui/colors/{name}.css').read_text()
    return dict(re.findall(r'@define-color mm_(\w+) #(\w+);', text))


def luminance(color):
    channels = [value / 255 for value in bytes.fromhex(color)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_expert_has_30_pixel_cells_in_a_new_window(app):
    app.set_settings(mines_level='expert')
    app.start()
    assert cell_size(app) == 30


def test_the_panel_widens_the_window_and_gives_the_width_back(app):
    app.set_settings(mines_level='expert', window_width=900)
    app.start()
    width, size = window_width(app), cell_size(app)
    app.key('F9')
    wait_until_equal(lambda: window_width(app), width + PANEL_ROOM)
    assert cell_size(app) == size
    app.restart()
    wait_until_equal(lambda: window_width(app), width + PANEL_ROOM)
    app.key('F9')
    wait_until_equal(lambda: window_width(app), width)


def test_the_status_row_is_as_wide_as_the_tray(app):
    app.set_settings(mines_level='intermediate')
    app.start()
    app.resize(1200, 700)
    app.settle()
    x, _, width, _ = app.find(role='table').extents
    pause_x, _, pause_width, _ = app.find('Pause', 'push button').extents
    assert 480 <= width < 600
    assert abs(pause_x + pause_width - x - width) <= 10


@pytest.mark.smoke
def test_a_narrow_window_has_the_board_at_the_top(app):
    app.start()
    app.resize(360, 900)
    app.settle()
    _, y, _, height = app.find(role='table').extents
    assert y < 100 and height <= 360


@pytest.mark.parametrize('game', games.GAMES)
def test_the_chooser_fits_a_small_window_in_german(app, game):
    app.set_locale('de_DE')
    app.start('--game', game)
    app.resize(360, 420)
    app.click('Kind of Game')
    chooser = app.wait(lambda: [each for each in app.find_all()
                                if each.parent and each.is_popover], 'the chooser')[0]
    _, _, width, height = chooser.extents
    assert width <= 360 and height <= 420 - 46


@pytest.mark.smoke
@pytest.mark.parametrize('colors, settings', [
    ('light', {}),
    ('dark', {'gtk_application_prefer_dark_theme': 'true'}),
    ('high-contrast', {'gtk_theme_name': 'HighContrast'}),
    ('high-contrast-dark', {'gtk_theme_name': 'HighContrast',
                            'gtk_application_prefer_dark_theme': 'true'}),
])
def test_the_window_takes_the_colors_of_the_theme(app, tmp_path, colors, settings):
    app.set_gtk_settings(**settings)
    app.start()
    picture = app.screenshot(tmp_path / 'window.png')
    pixel = app.run('convert', picture, '-depth', '8', '-format', '%[hex:p{30,300}]', 'info:')
    assert pixel.lower()[:6] == read_colors(colors)['window']


@pytest.mark.parametrize('name', ['light', 'dark', 'high-contrast', 'high-contrast-dark'])
def test_text_has_a_contrast_of_five_to_one(name):
    colors = read_colors(name)
    pairs = [(text, ground) for text in ('text', 'secondary', 'danger')
             for ground in ('window', 'card', 'won')]
    pairs += [('text', 'button'), ('text', 'raised'), ('secondary', 'button'), ('text', 'tint'),
              ('secondary', 'tint'), ('on_accent', 'accent')]
    for pair in pairs:
        darker, lighter = sorted(luminance(colors[role]) for role in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 5, pair


def test_the_window_rests_after_its_fades(app):
    app.set_gtk_settings(gtk_enable_animations='true')
    app.start()
    for game in games.GAMES:
        games.play(app, game)
        app.wait_for_background_work()

# SPDX-License-Identifier: GPL-3.0-or-later
"""What the window does for both games: the command line, files, zoom, width and preferences."""

import contextlib
import os
import signal
import subprocess
import sys

import pytest

from harness import App, appearance, drag_source, games, wait_for, wait_until_equal
from harness.app import PROGRAM
from harness.desktop import spawn


def showing(app):
    return app.action_state('win.game')


def cell_width(grid):
    return grid.cell.extents[2]


@contextlib.contextmanager
def helper(app, module, *arguments):
    with spawn([sys.executable, '-I', module.__file__, *arguments], env=app.env) as process:
        try:
            yield process
        finally:
            process.terminate()


def brightness(app, tmp_path):
    """Returns the mean brightness of the window, from 0 to 1."""
    app.screenshot(tmp_path / 'window.png')
    return float(app.run('convert', tmp_path / 'window.png', '-format', '%[fx:mean]', 'info:'))


@pytest.mark.parametrize('arguments, status, text', [
    (['--help'], 0, '--game'),
    (['--version'], 0, 'mines-and-mazes 2.'),
    (['--game', 'chess'], 2, 'mines, maze'),
    (['one', 'two'], 2, 'Only one file'),
])
def test_command_line_needs_no_display(arguments, status, text):
    run = subprocess.run([PROGRAM, *arguments], env={'LC_ALL': 'C.UTF-8'}, text=True,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert (run.returncode, text in run.stdout) == (status, True)


@pytest.mark.smoke
def test_second_launch_hands_its_file_to_the_first(app):
    app.start('--game', 'mines')
    app.run(PROGRAM, games.write(app, 'maze').name)
    wait_until_equal(lambda: showing(app), 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_START)
    app.run(PROGRAM, '--game', 'mines')
    wait_until_equal(lambda: showing(app), 'mines')


def test_dot_dot_in_an_argument_follows_links(app):
    app.write('real/game.txt', games.MAZE)
    app.write('game.txt', games.BOARD)
    (app.home / 'real/sub').mkdir()
    (app.home / 'link').symlink_to('real/sub')
    app.start('link/../game.txt')
    wait_until_equal(lambda: showing(app), 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_START)


def test_bad_file_names_its_cause_and_leaves_the_game(app):
    app.start()
    games.load(app, 'mines')
    games.begin(app, 'mines')
    app.open(app.write('<b>short & bad.txt', '11111\n20003\n111\n11111\n'))
    assert 'Line 3' in app.wait_text('“<b>short & bad.txt”')
    app.open(app.home / 'absent')
    assert 'No such file' in app.wait_text('“absent”')
    assert showing(app) == 'mines'
    games.finish(app, 'mines')


def test_open_asks_for_a_file(app, portal):
    portal.answer('OpenFile', games.write(app, 'maze'))
    app.start()
    app.key('ctrl+o')
    wait_until_equal(lambda: showing(app), 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_START)


def test_dropped_file_opens(app):
    app.start('--game', 'mines')
    target = app.board.point(4, 4)
    with helper(app, drag_source, games.write(app, 'maze')):
        source = app.wait(lambda: app.desktop.xdotool(
            'search', '--onlyvisible', '--name', drag_source.TITLE, check=False).strip())
        app.send('windowmove', '--sync', source, 0, 0)

        # Each side of a drag has to answer the other's motion before the button is released.
        def drag():
            x, y, width, height = app.desktop.geometry(source)
            app.send('mousemove', x + width // 2, y + height // 2, 'mousedown', 1)
            for step in range(1, 9):
                app.move_pointer(*(x + 60 + (end - x - 60) * step // 8 for end in target))
                app.settle()
            app.send('mouseup', 1)
            app.settle()
            return showing(app) == 'maze'
        app.wait(drag, 'the dropped maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_START)


def test_paste_finds_its_game(app):
    app.start('--game', 'mines')
    app.desktop.set_clipboard(games.MAZE)
    app.key('ctrl+v')
    wait_until_equal(lambda: showing(app), 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_START)


def test_a_paste_that_is_neither_game_says_so(app):
    app.start('--game', 'mines')
    app.desktop.set_clipboard('hello')
    app.key('ctrl+v')
    assert 'No maze was found' in app.wait_text('It is not a board')


def test_zoom_grows_cells_and_returns_to_the_fit(app):
    app.set_settings(mines_level='expert')
    app.start()
    app.settle()
    fitted = cell_width(app.board)
    app.key('ctrl+plus', 'ctrl+plus')
    app.wait(lambda: cell_width(app.board) > 1.8 * fitted, 'larger cells')
    app.key('ctrl+0')
    wait_until_equal(lambda: cell_width(app.board), fitted)
    app.board.hover(5, 5)
    app.send('keydown', 'ctrl', 'click', 4, 'click', 4, 'keyup', 'ctrl')
    app.wait(lambda: cell_width(app.board) > fitted, 'larger cells')


@pytest.mark.parametrize('game', games.GAMES)
def test_a_full_header_bar_moves_the_panel_toggle_to_the_menu(app, game):
    app.set_gtk_settings(gtk_decoration_layout='close:minimize,maximize,close')
    app.start('--game', game)
    app.key('F9')
    assert app.resize(360, 640) == (360, 640)
    app.wait_gone('Panel', 'push button')
    app.key('F9')
    app.resize(860, 640)
    app.click('Panel', 'push button')
    assert app.action_state('win.show-panel')


@pytest.mark.parametrize('game', games.GAMES)
def test_zoom_actions_are_enabled_only_when_they_do_something(app, game):
    def enabled():
        return [way for way in ('in', 'out', 'fit') if app.is_enabled(f'win.zoom-{way}')]

    app.start('--game', game)
    wait_until_equal(enabled, ['in'])
    app.key('ctrl+plus')
    wait_until_equal(enabled, ['in', 'out', 'fit'])
    app.key(*['ctrl+plus'] * 10)
    wait_until_equal(enabled, ['out', 'fit'])
    app.key('alt+2' if game == 'mines' else 'alt+1')
    wait_until_equal(enabled, ['in'])


def test_each_panel_stays_as_it_was_left(app):
    app.start('--game', 'maze')
    app.key('F9')
    app.restart()
    assert app.action_state('win.show-panel')
    app.key('F9', 'alt+1')
    assert not app.action_state('win.show-panel')
    app.key('F9')
    app.restart()
    assert app.action_state('win.show-panel')
    app.key('alt+2')
    assert not app.action_state('win.show-panel')


@pytest.mark.parametrize('locale', [None, 'de_DE'])
def test_about_fits_the_narrowest_window(app, locale):
    if locale:
        app.set_locale(locale)
    app.start()
    app.resize(360, 640)
    app.activate('app.about')
    about = app.wait(lambda: app.root.children[1:], 'the About dialog')[0]
    assert app.wait(lambda: app.size_of(about)[0], 'its size') <= 360


def test_a_fixed_random_seed_deals_the_same_games(desktop):
    def deal(seed):
        with App(desktop) as app:
            app.env['MM_RANDOM_SEED'] = seed
            app.start('--game', 'mines')
            app.board.click(4, 4)
            copies = []
            for game in games.GAMES:
                app.activate('win.game', game)
                if game == 'maze':  # The first maze is always the classroom's.
                    app.activate('win.size', 'medium')
                    app.wait_for_background_work()
                desktop.set_clipboard('nothing')
                app.activate('win.copy')
                copies.append(app.wait(lambda: desktop.get_clipboard().replace('nothing', '')))
            return copies

    first = deal('1')
    assert deal('1') == first
    assert not set(deal('2')) & set(first)


def test_arrows_play_after_a_button_is_clicked(app):
    app.start()
    games.load(app, 'maze')
    app.click('Panel', 'push button')
    app.settle()
    games.begin(app, 'maze')
    app.click('Mines', 'page tab')
    app.click('Maze', 'page tab')
    app.settle()
    games.finish(app, 'maze')


def test_an_opened_game_takes_the_focus(app):
    app.start('--game', 'maze')
    app.key('F9')
    menu = app.find('Main Menu').children[0]
    app.wait(lambda: app.key('Tab') or menu.has('focused'), 'the focus to reach the header bar')
    games.play(app, 'maze')


def test_size_and_game_are_remembered(app):
    app.start()
    app.resize(720, 540)
    size = app.desktop.geometry(app.x_window())[2:]
    app.key('alt+2')
    wait_until_equal(lambda: showing(app), 'maze')
    app.restart()
    assert showing(app) == 'maze'
    assert app.desktop.geometry(app.x_window())[2:] == size


def test_preferences_apply_at_once(app, tmp_path):
    app.start()
    assert brightness(app, tmp_path) > 0.7
    app.key('ctrl+comma')
    app.wait_window('Preferences')
    app.key('alt+q')
    wait_until_equal(lambda: app.get_setting('question-marks'), False)
    app.key('Escape')
    app.wait_window()
    app.set_settings(color_scheme='dark')
    app.wait(lambda: brightness(app, tmp_path) < 0.4, 'a dark window')
    app.set_settings(color_scheme='system')
    app.wait(lambda: brightness(app, tmp_path) > 0.7, 'a light window')


@pytest.mark.smoke
@pytest.mark.parametrize('setting', [{'gtk_theme_name': 'Adwaita-dark'},
                                     {'gtk_application_prefer_dark_theme': 'true'}])
def test_light_overrides_a_dark_theme_and_gives_it_back(app, tmp_path, setting):
    app.set_gtk_settings(**setting)
    app.start()
    app.wait(lambda: brightness(app, tmp_path) < 0.4, 'a dark window')
    app.set_settings(color_scheme='light')
    app.wait(lambda: brightness(app, tmp_path) > 0.7, 'a light window')
    app.set_settings(color_scheme='system')
    app.wait(lambda: brightness(app, tmp_path) < 0.4, 'a dark window')


@pytest.mark.parametrize('game', games.GAMES)
def test_a_dialog_pauses_the_game_and_the_menu_does_not(app, game):
    app.start()
    games.load(app, game)
    games.begin(app, game)
    app.click('Main Menu')
    app.find(role='menu item')
    app.settle()
    assert not app.find_all('Paused')
    assert app.is_enabled('win.undo')
    app.key('Escape')
    app.wait_gone(role='menu item')
    assert not app.find_all('Paused')

    app.click('Main Menu')
    app.find(role='menu item')
    app.key('f')
    app.wait_window('Preferences')
    app.find('Paused')


def test_the_chooser_is_that_of_the_game_that_shows(app):
    app.start()
    for game, action, choice in (('mines', 'win.level', 'expert'), ('maze', 'win.size', 'large'),
                                 ('mines', 'win.level', 'beginner')):
        app.activate('win.game', game)
        app.click('Kind of Game')
        app.click(choice.capitalize(), 'push button')
        wait_until_equal(lambda: app.action_state(action), choice)
        app.wait_gone(choice.capitalize(), 'push button')


def test_f10_opens_the_main_menu(app):
    app.start()
    app.key('F10')
    app.find('Statistics' if app.names_menu_items else None, role='menu item')
    app.key('f')
    app.wait_window('Preferences')


def test_the_window_has_an_icon(app):
    app.start()
    app.wait(lambda: 'CARDINAL' in app.desktop.run('xprop', '-id', app.x_window(), '-len', 8,
                                                   '_NET_WM_ICON'), 'the icon')


def test_style_follows_the_desktop(app, tmp_path):
    with helper(app, appearance) as portal:
        wait_for(lambda: app.desktop.owner(appearance.NAME) == portal.pid, 'the portal')
        app.start()
        app.wait(lambda: brightness(app, tmp_path) < 0.4, 'a dark window')
        portal.send_signal(signal.SIGUSR1)
        app.wait(lambda: brightness(app, tmp_path) > 0.7, 'a light window')


def test_slow_opening_shows_progress_and_can_be_cancelled(app):
    app.start('--game', 'mines')
    pipe = app.home / 'slow'
    os.mkfifo(pipe)
    app.open(pipe)
    with pipe.open('w') as writer:
        app.find('Progress', 'progress bar')
        app.click('Cancel')
        app.wait_gone('Progress')
        writer.write(games.MAZE)
    games.play(app, 'mines')
    assert showing(app) == 'mines'

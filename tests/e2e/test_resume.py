# SPDX-License-Identifier: GPL-3.0-or-later
"""Both games come back as they were left, however the program ended."""

import contextlib
import os
import shutil
import signal
import time

import pytest
from gi.repository import GLib

from harness import FIXTURES, games, wait_for, wait_until_equal
from harness.desktop import spawn
from harness.paths import PROGRAM


def slot(app, game):
    return app.state_dir / 'mines-and-mazes' / game


def saved(app, game):
    progress = slot(app, game) / 'progress'
    return progress.read_bytes() if progress.exists() else None


def saved_clock_ms(app, game):
    body = GLib.Bytes(saved(app, game).partition(b'\n')[2])
    progress = GLib.Variant.new_from_bytes(GLib.VariantType('a{sv}'), body, False).unpack()
    return progress.get('walk', progress)['elapsed-ms']


def count_recorded(app):
    path = app.data_dir / 'mines-and-mazes/history/games-2'
    return path.read_bytes().count(b'\nresult=') if path.exists() else 0


def play_and_wait_for_save(app, game, move):
    """Makes `move` just after a save, when none is under way, and waits for the next."""
    before = saved(app, game)
    games.load(app, game)
    app.wait(lambda: saved(app, game) != before, 'a save')
    before = saved(app, game)
    move()
    app.wait(lambda: saved(app, game) != before, 'a save')


def finish_both(app):
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_BEGUN)
    app.key('ctrl+z')
    app.wait(lambda: app.maze.cursor != games.MAZE_BEGUN, 'the last move to be undone')
    app.key('ctrl+shift+z')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_BEGUN)
    games.finish(app, 'maze')

    app.key('alt+1')
    wait_until_equal(lambda: app.action_state('win.game'), 'mines')
    if app.action_state('win.pause'):
        app.key('p')
    games.finish(app, 'mines')


@pytest.mark.smoke
def test_both_games_survive_sigkill(app):
    app.start()
    for game in games.GAMES:
        play_and_wait_for_save(app, game, lambda: games.begin(app, game))
    app.kill()
    app.start()
    finish_both(app)


@pytest.mark.parametrize('game', games.GAMES)
def test_sigterm_saves_at_once(app, game):
    """The ordinary autosave follows moves alone, so it never holds the time that passes after."""
    app.start()
    play_and_wait_for_save(app, game, lambda: games.begin(app, game))
    begun, autosaved_ms = time.monotonic(), saved_clock_ms(app, game)
    app.wait(lambda: time.monotonic() - begun > 2.5, 'the clock to pass any autosave')
    app.kill(signal.SIGTERM)
    assert saved_clock_ms(app, game) >= autosaved_ms + 2400


def test_both_games_survive_sigterm(app):
    app.start()
    for game in games.GAMES:
        games.load(app, game)
        games.begin(app, game)
        app.settle()
    app.kill(signal.SIGTERM)
    app.start()
    finish_both(app)


@pytest.mark.parametrize('game', games.GAMES)
def test_a_game_whose_save_lags_behind_its_result_is_recorded_once(app, game):
    app.start()
    games.load(app, game)
    games.begin(app, game)
    app.quit()
    shutil.copytree(slot(app, game), app.home / 'before')
    for _ in range(2):
        app.start('--game', game)
        games.finish(app, game)
        app.wait(lambda: count_recorded(app), 'the game in the history')
        app.quit()
        # SIGKILL between the writing of the history and that of the save leaves these files.
        shutil.rmtree(slot(app, game))
        shutil.copytree(app.home / 'before', slot(app, game))
    assert count_recorded(app) == 1


@contextlib.contextmanager
def instance_without_bus(app, *arguments):
    """Runs the program for the same user, as over ssh, and has it quit at the end."""
    def has_window():
        return app.desktop.xdotool('search', '--all', '--onlyvisible', '--pid', process.pid,
                                   '--name', 'Maze', check=False)

    env = {**app.env, 'DBUS_SESSION_BUS_ADDRESS': 'disabled:', 'GTK_A11Y': 'none'}
    with spawn([PROGRAM, '--game', 'maze', *arguments], env=env) as process:
        try:
            wait_for(has_window, 'the other window')
            yield
        finally:
            process.terminate()
    assert process.returncode == 0


def test_two_instances_lose_neither_game(app):
    # An instance in which nothing is done leaves nothing, although it quits last.
    with instance_without_bus(app):
        app.start('--game', 'maze')
        games.load(app, 'maze')
        games.begin(app, 'maze')
        app.quit()
    app.start('--game', 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_BEGUN)
    assert not app.is_enabled('win.other-game')

    with instance_without_bus(app, games.write(app, 'maze')):
        wait_for(lambda: saved(app, 'maze'), 'its save')
        app.quit()
    # The newer save is resumed, and the older one is offered.
    os.utime(slot(app, 'maze-2') / 'progress', (1, 1))
    app.start('--game', 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_START)
    app.click('Switch to It')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_BEGUN)
    app.restart('--game', 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_BEGUN)

    app.click('Discard It…')
    app.wait_text('Discard the Other Game?')
    app.key('alt+d')
    app.wait_gone('Switch to It')
    app.restart('--game', 'maze')
    wait_until_equal(lambda: app.maze.cursor, games.MAZE_BEGUN)
    assert not app.is_enabled('win.other-game')


def test_switching_between_two_boards_loses_neither(app):
    app.start()
    games.load(app, 'mines')
    games.begin(app, 'mines')
    app.quit()
    slot(app, 'mines').rename(slot(app, 'mines-2'))
    shutil.copytree(FIXTURES / 'saves/v1/mines', slot(app, 'mines'))
    app.start()
    for _ in range(2):
        app.click('Switch to It')
    assert count_recorded(app) == 0
    games.finish(app, 'mines')
    app.activate('win.other-game')
    games.finish(app, 'mines')
    app.quit()
    assert count_recorded(app) == 2


def test_a_disk_that_fails_again_is_reported_again_and_retried(app):
    def warned():
        return any('cannot be saved' in text for text in app.labels())

    folder, away = slot(app, 'maze'), app.home / 'away'
    app.start()
    play_and_wait_for_save(app, 'maze', lambda: app.key('Right'))
    for key in ('Up', 'Right'):
        app.wait_for_background_work()
        folder.rename(away)
        folder.write_text('a file where the folder should be')
        app.key(key)
        app.wait(warned, 'a warning')
        folder.unlink()
        away.rename(folder)
        app.wait(lambda: not warned(), 'the warning to go')

    cursor = app.maze.cursor
    app.kill()
    app.start('--game', 'maze')
    wait_until_equal(lambda: app.maze.cursor, cursor)


@pytest.mark.smoke
@pytest.mark.parametrize('version', ['v1', 'v2'])
def test_saves_of_every_version_open(app, version):
    shutil.copytree(FIXTURES / 'saves' / version, app.state_dir / 'mines-and-mazes')
    app.start('--game', 'maze')
    finish_both(app)


@pytest.mark.parametrize('content, cause', [
    (b'mines-and-mazes-save 1 - 0\nrubbish', 'damaged'),
    (b'mines-and-mazes-save 99\nfrom the future', 'newer version'),
])
def test_unreadable_save_is_set_aside(app, content, cause):
    slot(app, 'mines').mkdir(parents=True)
    (slot(app, 'mines') / 'progress').write_bytes(content)
    app.start()
    assert cause in app.wait_text('mines.kept-1')
    games.play(app, 'mines')
    app.quit()
    assert saved(app, 'mines.kept-1') == content


def test_unwritable_folder_is_reported_once_and_play_goes_on(app):
    app.write('.local/state/mines-and-mazes', 'a file where the folder should be')
    app.start()
    games.load(app, 'mines')
    app.wait_text('cannot be saved')
    games.begin(app, 'mines')
    app.settle()
    app.wait_text('cannot be saved')
    app.click(max(app.find_all('Close', 'push button'), key=lambda button: button.extents[1]))
    app.wait(lambda: not any('cannot be saved' in text for text in app.labels()), 'an empty bar')
    games.finish(app, 'mines')

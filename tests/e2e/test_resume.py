# SPDX-License-Identifier: GPL-3.0-or-later
"""Both games come back as they were left, however the program ended."""

import shutil
import signal

import pytest

from harness import FIXTURES, games, wait_until_equal


def slot(app, game):
    return app.state_dir / 'mines-and-mazes' / game


def saved(app, game):
    progress = slot(app, game) / 'progress'
    return progress.read_bytes() if progress.exists() else None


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


def test_sigterm_saves_at_once(app):
    app.start()
    for game in games.GAMES:
        games.load(app, game)
        games.begin(app, game)
        app.settle()
    app.kill(signal.SIGTERM)
    app.start()
    finish_both(app)


def test_saves_of_version_1_open(app):
    shutil.copytree(FIXTURES / 'saves/v1', app.state_dir / 'mines-and-mazes')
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

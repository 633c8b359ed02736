#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""The CPU time of a flooding click until it is drawn, beside GNOME Mines, and the cost of idling.

Both programs get a window of one size and a real click in its middle; ours shows the whole board.
The time is that of all the program's threads, from the press until it has stopped working.
"""

import shutil
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'e2e'))

from harness import App, Desktop, wait_for  # noqa: E402
from harness.desktop import spawn  # noqa: E402

WIDTH, HEIGHT = 1000, 900
MINES = 10
RUNS = 5
QUIET_SECONDS = 0.3
IDLE_SECONDS = 3
PEER = shutil.which('gnome-mines') or shutil.which('gnome-mines', path='/usr/games')


def cpu_ms(pid):
    tasks = Path(f'/proc/{pid}/task').glob('*/schedstat')
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6


def rest(pid):
    """Returns the CPU time of a process once it has all but stopped growing."""
    while True:
        before = cpu_ms(pid)
        time.sleep(QUIET_SECONDS)
        state = Path(f'/proc/{pid}/stat').read_text().rpartition(') ')[2][0]
        if cpu_ms(pid) - before < 0.5 and state == 'S':
            return before


def time_click(desktop, pid, x, y):
    desktop.xdotool('mousemove', x, y)
    before = rest(pid)
    desktop.xdotool('click', 1)
    return rest(pid) - before


def start(app, side):
    app.set_settings(mines_level='custom', mines_width=side, mines_height=side, mines_count=MINES,
                     window_width=WIDTH, window_height=HEIGHT)
    app.start()
    app.key(*['ctrl+minus'] * 30)
    left, top, width, height = app.screen_extents(app.window)
    return left + width // 2, top + height // 2


def time_ours(desktop, side):
    with App(desktop) as app:
        x, y = start(app, side)
        times = []
        for _ in range(RUNS):
            times.append(time_click(desktop, app.pid, x, y))
            assert app.is_enabled('win.undo') or app.is_enabled('win.replay'), 'the click missed'
            app.activate('win.new')
        return statistics.median(times)


def time_idle(desktop):
    """Returns the CPU time a second with the clock running, then paused."""
    with App(desktop) as app:
        app.set_settings(mines_level='expert')
        app.start()
        costs = []
        for key in 'space', 'p':
            app.key(key)
            time.sleep(IDLE_SECONDS)  # past the automatic save
            before = cpu_ms(app.pid)
            time.sleep(IDLE_SECONDS)
            costs.append((cpu_ms(app.pid) - before) / IDLE_SECONDS)
        return costs


def time_peer(desktop, side):
    with App(desktop) as user:
        del user.env['GSETTINGS_SCHEMA_DIR']
        user.env.update(XDG_DATA_DIRS='/usr/share', NO_AT_BRIDGE='1')
        for key, value in {'xsize': side, 'ysize': side, 'nmines': MINES, 'window-width': WIDTH,
                           'window-height': HEIGHT, 'use-animations': 'false'}.items():
            user.run('gsettings', 'set', 'org.gnome.Mines', key, value)
        with spawn([PEER], env=user.env) as peer:
            try:
                window = wait_for(lambda: desktop.xdotool('search', '--onlyvisible', '--pid',
                                                          peer.pid, check=False).split())[-1]
                rest(peer.pid)
                desktop.call('org.gnome.Mines', '/org/gnome/Mines', 'org.gtk.Actions.Activate',
                             '(sava{sv})', 'custom-size', [], {})
                rest(peer.pid)
                desktop.xdotool('key', 'alt+p')
                rest(peer.pid)
                left, top, width, height = desktop.geometry(window)
                return time_click(desktop, peer.pid, left + min(width, WIDTH) // 2,
                                  top + min(height, HEIGHT) // 2)
            finally:
                peer.terminate()


def main():
    with Desktop() as desktop:
        small, large = time_ours(desktop, 100), time_ours(desktop, 1000)
        print(f'flood-100-ms: {small:.1f}\nflood-1000-ms: {large:.1f}')
        print('idle-running-ms-per-s: {:.2f}\nidle-paused-ms-per-s: {:.2f}'.format(
            *time_idle(desktop)))
        if PEER:
            peer = statistics.median(time_peer(desktop, 100) for _ in range(RUNS))
            print(f'gnome-mines-flood-100-ms: {peer:.1f}')
            print(f'flood-100-times-less: {peer / small:.1f}')
            print(f'flood-1000-times-less: {peer / large:.1f}')
        else:
            print('gnome-mines-flood-100-ms: skipped')


if __name__ == '__main__':
    main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""What the benchmarks of the window share: a desktop, programs to run on it, and their clocks.

Every program draws with Cairo under Xvfb, with animations on and without accessibility. The X
server does much of that drawing, so a CPU time is that of all the program's threads and the server.
"""

import contextlib
import ctypes
import os
import re
import shutil
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'e2e'))

from harness import BUILD, App, Desktop, wait_for  # noqa: E402
from harness.desktop import LIBC, spawn  # noqa: E402
from harness.paths import CLI, PROGRAM  # noqa: E402, F401
from harness.screen import Screen  # noqa: E402
from harness.waiting import TIMEOUT  # noqa: E402

EMPTY_WINDOW = BUILD / 'tests/bench/empty-window'
GNOME_MINES = shutil.which('gnome-mines', path='/usr/games:/usr/bin')
LEFT_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
RESTING_CPU_MS = 0.5
CELL_SIZE_MESSAGE = re.compile(r'now has cells of (\S+) pixels')


def get_cpu_ms(pid):
    clock = ctypes.c_int()
    LIBC.clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value) * 1000


def is_runnable(pid):
    with contextlib.suppress(OSError):  # a thread has just ended
        return any(') R' in path.read_text() for path in Path(f'/proc/{pid}/task').glob('*/stat'))
    return True


@contextlib.contextmanager
def open_desktop(width, height):
    """Yields a Desktop whose `screen` is a Screen."""
    with Desktop(width, height) as desktop, Screen(desktop) as desktop.screen:
        yield desktop


def create_user(desktop, seed=1, **settings):
    """Returns an App that has these settings, and none of the tests' slow checks."""
    user = App(desktop)
    user.env.update(GTK_A11Y='none', NO_AT_BRIDGE='1', G_DEBUG='', G_SLICE='',
                    G_MESSAGES_DEBUG='all', MM_RANDOM_SEED=str(seed))
    user.set_gtk_settings(gtk_enable_animations='true')
    user.set_settings(**settings)
    return user


class Program:
    """A context manager that starts a command as `user`, and kills it at the end."""

    def __init__(self, user, *command):
        self.desktop = user.desktop
        self.screen = user.desktop.screen
        self._server = self.screen.server_pid
        self._server_cpu_ms = get_cpu_ms(self._server)
        self.screen.forget_drawing()
        self.log = user.home / 'output.log'
        with self.log.open('w') as log:
            self._process = spawn(command, env=user.env, stdout=log, stderr=log)
        self._start = time.perf_counter()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.kill()
        self._process.wait()
        wait_for(lambda: not self._find_windows(), 'the window to go')

    def _find_windows(self):
        return self.desktop.xdotool('search', '--onlyvisible', '--pid', self._process.pid,
                                    check=False).split()

    @property
    def window(self):
        return wait_for(self._find_windows, 'the window')[-1]

    @property
    def elapsed_ms(self):
        """The time since the command was started."""
        return (time.perf_counter() - self._start) * 1000

    @property
    def cpu_ms(self):
        return get_cpu_ms(self._process.pid) + get_cpu_ms(self._server) - self._server_cpu_ms

    @property
    def memory_mb(self):
        pages = int(Path(f'/proc/{self._process.pid}/statm').read_text().split()[1])
        return pages * os.sysconf('SC_PAGE_SIZE') / 1e6

    def watch(self, quiet_seconds):
        """Yields the pixel count of each frame, until the program has rested for that long."""
        while True:
            assert self._process.poll() is None, 'the program has ended'
            before = self.cpu_ms
            if pixels := self.screen.wait_for_drawing(quiet_seconds):
                yield pixels
            elif self.cpu_ms - before < RESTING_CPU_MS and not (is_runnable(self._process.pid)
                                                                or is_runnable(self._server)):
                return

    def rest(self, quiet_seconds=0.15):
        """Waits until the program rests, and returns how many pixels it drew meanwhile."""
        return sum(self.watch(quiet_seconds))

    def wait_until_shown(self):
        """Returns the x, y, width and height of the window, once it shows and the program rests."""
        window = self.window
        self.rest(0.3)
        return self.desktop.geometry(window)

    @property
    def cell_size(self):
        """The width of our program's cells in pixels, which it logs whenever that changes."""
        return float(CELL_SIZE_MESSAGE.findall(self.log.read_text())[-1])

    def wait_for_change(self, area, pixels):
        """Waits for the first frame in which an area of the screen no longer shows `pixels`."""
        while self.screen.read_pixels(*area) == pixels:
            assert self.screen.wait_for_drawing(TIMEOUT), f'nothing was drawn at {area}'

    def press_keys(self, *keys, quiet_seconds=0.15):
        self.desktop.xdotool('key', *keys)
        self.rest(quiet_seconds)

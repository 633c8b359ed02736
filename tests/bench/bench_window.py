#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the real window beside an empty GTK window and GNOME Mines.

All draw with Cairo under Xvfb, without accessibility. Times are medians of the program's own CPU
time over all its threads, but for launch, which is elapsed time. Arguments choose among the parts:
launch, scroll, idle.
"""

import contextlib
import ctypes
import itertools
import select
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'e2e'))

from harness import BUILD, App, Desktop, wait_for  # noqa: E402
from harness.desktop import spawn  # noqa: E402
from harness.paths import CLI, PROGRAM  # noqa: E402

EMPTY = BUILD / 'tests/bench/empty-window'
GNOME_MINES = shutil.which('gnome-mines', path='/usr/games:/usr/bin')
SCREEN = (1920, 1080)
WHEEL_DOWN = 5
CLOCK_MS_A_SECOND = 3  # more than a running clock costs


def report(key, value):
    print(f'{key}: {value:.1f}' if isinstance(value, float) else f'{key}: {value}', flush=True)


class Running:
    """A program whose window is on the screen."""

    def __init__(self, user, process, window, launch_ms):
        self.desktop = user.desktop
        self.process = process
        self.window = window
        self.launch_ms = launch_ms

    def cpu_ms(self):
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value) * 1000

    def memory_mb(self):
        pages = int(Path(f'/proc/{self.process.pid}/statm').read_text().split()[1])
        return pages * 4096 / 1e6

    def rest(self, seconds=0.15):
        """Waits until the program has all but stopped working for `seconds`."""
        def quiet():
            before = self.cpu_ms()
            time.sleep(seconds)
            runnable = any(') R' in path.read_text()
                           for path in Path(f'/proc/{self.process.pid}/task').glob('*/stat'))
            return self.cpu_ms() - before < 1 + CLOCK_MS_A_SECOND * seconds and not runnable
        wait_for(quiet, 'the program to rest')

    def cost(self, *words, rest=0.15):
        """Sends input, and returns the CPU time that it took to handle and draw."""
        before = self.cpu_ms()
        self.desktop.xdotool(*words)
        self.rest(rest)
        return self.cpu_ms() - before

    def point_at(self, across, down):
        left, top, width, height = self.desktop.geometry(self.window)
        self.cost('mousemove', left + int(width * across), top + int(height * down))

    def fill_screen(self):
        self.cost('windowmove', self.window, 0, 0, 'windowsize', self.window, *SCREEN)

    def count_frames(self, seconds):
        """Counts the bursts of drawing that the X server sees in the window."""
        x11, damage = ctypes.CDLL('libX11.so.6'), ctypes.CDLL('libXdamage.so.1')
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.desktop.env['DISPLAY'].encode()))
        event = ctypes.create_string_buffer(256)
        damage.XDamageCreate(display, ctypes.c_ulong(self.window), 0)
        x11.XSync(display, True)

        frames, end = 0, time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(0.01)
            frames += x11.XPending(display) > 0
            while x11.XPending(display):
                x11.XNextEvent(display, event)
        x11.XCloseDisplay(display)
        return frames


@contextlib.contextmanager
def running(desktop, *command, **settings):
    """Starts a program for a new user, and stops it afterwards."""
    with App(desktop) as user:
        user.env.update(GTK_A11Y='none', NO_AT_BRIDGE='1', G_DEBUG='', G_SLICE='')
        user.set_settings(**settings)
        wait_for(lambda: '0x' not in desktop.run('xprop', '-root', '_NET_CLIENT_LIST'), 'no window')

        with contextlib.ExitStack() as cleanup:
            spy = cleanup.enter_context(spawn(['xprop', '-spy', '-root', '_NET_CLIENT_LIST'],
                                              env=desktop.env, stdout=subprocess.PIPE, bufsize=0))
            cleanup.callback(spy.kill)
            spy.stdout.readline()
            began = time.perf_counter()
            process = cleanup.enter_context(spawn(command, env=user.env, stderr=subprocess.DEVNULL))
            cleanup.callback(process.kill)
            if not select.select([spy.stdout], [], [], 60)[0]:
                sys.exit(f'{command[0]} showed no window')
            launch_ms = (time.perf_counter() - began) * 1000
            program = Running(user, process, int(spy.stdout.readline().split()[-1], 16), launch_ms)
            program.rest(0.3)
            yield program


def measure_launch(desktop):
    commands = {'empty': [EMPTY], 'ours': [PROGRAM]}
    if GNOME_MINES:
        commands['gnome-mines'] = [GNOME_MINES, '--big']
    samples = {name: [] for name in commands}
    for _, name in itertools.product(range(21), commands):
        with running(desktop, *commands[name], mines_level='expert') as program:
            samples[name].append((program.launch_ms, program.cpu_ms(), program.memory_mb()))
    for name, rows in samples.items():
        for figure, values in zip(('ms', 'cpu-ms', 'memory-mb'), zip(*rows)):
            report(f'launch-{name}-{figure}', statistics.median(values))


def scroll_frame_ms(program):
    """Each turn of the wheel is one frame. The mean counts those that paint new chunks."""
    return statistics.mean(program.cost('click', '--delay', 0, WHEEL_DOWN, rest=0.04)
                           for _ in range(12))


def measure_scroll(desktop):
    with running(desktop, EMPTY, '--fill') as program:
        program.fill_screen()
        program.point_at(0.5, 0.5)
        report('scroll-plain-fill-cpu-ms', scroll_frame_ms(program))

    board, maze = desktop.folder / 'board.txt', desktop.folder / 'maze.txt'
    board.write_text(desktop.run(
        CLI, *'mines new --width 1000 --height 1000 --mines 60000 --seed 1'.split()))
    desktop.run(CLI, *'maze new --width 3000 --height 3000 --seed 1 -o'.split(), maze)
    for name, path in (('board', board), ('maze', maze)):
        with running(desktop, PROGRAM, path) as program:
            program.fill_screen()
            program.point_at(0.5, 0.5)
            program.cost('key', 'space', *['ctrl+minus'] * 30, rest=2.5)
            figures = []
            for _ in range(6):
                program.cost('key', *['ctrl+plus'] * 3)
                figures.append(scroll_frame_ms(program))
            report(f'scroll-{name}-by-zoom-cpu-ms', ' '.join(f'{ms:.1f}' for ms in figures))
            report(f'scroll-{name}-worst-cpu-ms', max(figures))


def measure_idle(desktop):
    for game, move in (('mines', 'space'), ('maze', 'Right')):
        with running(desktop, PROGRAM, '--game', game, mines_level='expert') as program:
            for state, keys in (('ready', ['Shift_L']), ('playing', [move]), ('paused', ['p'])):
                program.cost('key', *keys, rest=0.4)
                report(f'idle-{game}-{state}-frames-in-3-s', program.count_frames(3))


PARTS = {'launch': measure_launch, 'scroll': measure_scroll, 'idle': measure_idle}

with Desktop(*SCREEN) as screen:
    for part in sys.argv[1:] or PARTS:
        PARTS[part](screen)
